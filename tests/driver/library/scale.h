#pragma once

struct ScaleTiling {
    float factor;
};
