// Launches need nothing more in cpu mode than in any other.
#pragma once
