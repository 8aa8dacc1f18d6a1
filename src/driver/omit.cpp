#include "driver/omit.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "driver/absent_features.h"
#include "driver/declarations.h"
#include "driver/editor.h"
#include "driver/passes.h"

namespace foothill::driver {
namespace {

/// By the index of each token that needs an absent feature, that feature.
using Uses = std::map<size_t, std::string>;

bool IsMemberName(const Tokens& tokens, size_t index) {
    return tokens.IsOneOf(tokens.Is(index - 1, "template") ? index - 2 : index - 1, {".", "->"});
}

bool IsVendors(const Tokens& tokens, size_t index) {
    return tokens.Is(index - 1, "::") && tokens.IsOneOf(index - 2, {"AscendC", "matmul"});
}

/// A name that follows a type, or a word such as `class`.
bool SeemsDeclared(const Tokens& tokens, size_t index) {
    if (tokens.Is(index - 1, "using") || tokens.Is(index - 2, "using")) {
        return tokens.Is(index + 1, "=");
    }
    return tokens.IsWord(index - 1) && !tokens[index - 1].text.starts_with("__") && !tokens.Is(index + 1, "::") &&
           !tokens.IsOneOf(index - 1, {"return", "else", "do", "case", "new", "template", "typedef", "const",
                                       "constexpr", "volatile", "static", "inline", "extern", "public", "private"});
}

Uses FindNames(const Tokens& tokens, const std::vector<bool>& inSystem) {
    std::unordered_map<std::string_view, const char*> features;
    std::set<std::string_view> ours;
    std::set<std::string_view> programs;
    Uses uses;
    for (size_t index = 1; index < tokens.Size(); ++index) {
        if (!tokens.IsWord(index) || IsMemberName(tokens, index)) {
            continue;
        }
        const std::string_view word = tokens[index].text;
        const auto [known, isNew] = features.try_emplace(word);
        if (isNew) {
            known->second = FeatureOfName(word);
        }
        if (known->second == nullptr || ours.contains(word)) {
            continue;
        }
        if (tokens.Is(index - 1, "namespace")) {
            continue;  // Foothill has these, empty.
        }
        if (inSystem[index]) {
            ours.insert(word);
        } else if (SeemsDeclared(tokens, index)) {
            programs.insert(word);
        } else if (!programs.contains(word) || IsVendors(tokens, index)) {
            uses[index] = fmt::format("{} ({})", known->second, word);
        }
    }
    return uses;
}

bool IsSimtLaunch(const Tokens& tokens, size_t index) {
    return StartsLaunch(tokens, index) &&
           SplitAtCommas(tokens, index + 3, ConfigurationEnd(tokens, index + 3)).size() == 4;
}

class Omitter {
public:
    Omitter(std::string_view preprocessed, Evidence evidence) : editor_(preprocessed), tokens_(editor_.GetTokens()) {
        for (const auto& [index, feature] : FindNames(tokens_, inSystem_)) {
            result_.suspects.emplace(tokens_[index].text);
            if (evidence == Evidence::KEYWORDS_AND_NAMES) {
                uses_[index] = feature;
            }
        }
        for (size_t index = 1; index < tokens_.Size(); ++index) {
            ReadKeyword(index);
        }
    }

    Omission Omit() {
        if (!uses_.empty()) {
            if (!result_.fatal) {
                Blame(uses_.begin()->first, uses_.begin()->second);
            }
            for (const Declaration& declaration : NamespaceDeclarations(tokens_)) {
                OmitFrom(declaration);
            }
        }
        result_.text = editor_.Result();
        return result_;
    }

private:
    struct Use {
        size_t token = 0;
        std::string feature;
    };
    struct Stub {
        Declaration function;
        Use use;
    };

    void Blame(size_t token, const std::string& feature) { result_.use = {tokens_.Location(token), feature}; }

    void ReadKeyword(size_t index) {
        if (IsSimtLaunch(tokens_, index)) {
            uses_[index] = "SIMT (a launch with four values in <<<>>>)";
        }
        const char* feature = FeatureOfKeyword(tokens_[index].text);
        if (feature == nullptr) {
            return;
        }
        const bool hasOperand =
            tokens_.IsOneOf(index, {"__mix__", "__launch_bounds__", "__maxnreg__"}) && tokens_.Is(index + 1, "(");
        editor_.Erase(index, hasOperand ? tokens_.After(index + 1) : index + 1);
        if (tokens_.Is(index, "__mix__") && tokens_.Is(index + 2, "0")) {
            return;  // No Cube core.
        }
        uses_[index] = fmt::format("{} ({})", feature, tokens_[index].text);
        // Such a kernel is defined in a file that Foothill cannot compile.
        if (tokens_.Is(index, "__aicpu__") && !result_.fatal) {
            Blame(index, uses_[index]);
            result_.fatal = true;
        }
    }

    /// Keywords have been erased, so they count only where they say what a function does.
    [[nodiscard]] Use FirstUse(size_t first, size_t end, bool withKeywords) const {
        for (size_t index = first; index < end; ++index) {
            if (const auto use = uses_.find(index); use != uses_.end() && (withKeywords || !editor_.IsErased(index))) {
                return {index, use->second};
            }
            if (const auto gone = omitted_.find(tokens_[index].text); gone != omitted_.end() && !inSystem_[index] &&
                                                                      !IsMemberName(tokens_, index) &&
                                                                      !IsVendors(tokens_, index)) {
                return {index, gone->second};
            }
        }
        return {};
    }

    /// Whether callers need the body as they are compiled.
    [[nodiscard]] bool NeedsBody(const Declaration& function) const {
        for (size_t index = function.first; index < function.parameters; index = tokens_.After(index)) {
            if (index > function.templateEnd && tokens_.IsOneOf(index, {"constexpr", "auto"})) {
                return true;
            }
        }
        return false;
    }

    /// The use for which the declaration must go as a whole. Without one, it is enough to replace the `stubs`.
    Use Examine(const Declaration& declaration, std::vector<Stub>& stubs) const {
        const size_t inner = std::max(declaration.body, declaration.members);
        if (Use use = FirstUse(declaration.first, inner != 0 ? inner : declaration.end, false); use.token != 0) {
            return use;
        }
        if (declaration.body != 0) {
            Use use = FirstUse(declaration.first, declaration.end, true);
            if (use.token != 0 && NeedsBody(declaration)) {
                return use;
            }
            if (use.token != 0) {
                stubs.push_back({declaration, use});
            }
        } else if (declaration.members != 0) {
            for (const Declaration& member : DeclarationsIn(tokens_, declaration.members)) {
                if (Use use = Examine(member, stubs); use.token != 0) {
                    return use;
                }
            }
        }
        return {};
    }

    void OmitFrom(const Declaration& declaration) {
        std::vector<Stub> stubs;
        if (const Use use = Examine(declaration, stubs); use.token != 0) {
            editor_.Erase(declaration.first, declaration.end);
            // A qualified name is that of a member, such as Init, which other classes have too.
            if (declaration.name != 0 && !tokens_.Is(declaration.name - 1, "::")) {
                omitted_.emplace(tokens_[declaration.name].text, use.feature);
            }
            return;
        }
        for (const auto& [function, use] : stubs) {
            editor_.Erase(function.body + 1, function.end - 1);
            editor_.InsertAfter(std::clamp(use.token, function.body, function.end - 2),
                                fmt::format(R"( ::foothill::launch::Refuse("{}"); )", use.feature));
            if (tokens_.Is(function.name, "main") && !result_.fatal) {
                Blame(use.token, use.feature);
                result_.fatal = true;
            }
        }
    }

    Editor editor_;
    const Tokens& tokens_;
    Uses uses_;
    std::vector<bool> inSystem_ = tokens_.InSystemHeaders();
    /// By the name of each declaration that has gone, the feature that it needed.
    std::map<std::string_view, std::string> omitted_;
    Omission result_;
};

}  // namespace

std::string AbsentUse::Error(std::string_view more) const {
    return fmt::format("{}: error: Foothill does not support {}{}\n", location, feature, more);
}

std::string AbsentUse::Warning() const {
    return fmt::format("{}: warning: Foothill does not support {}; such code fails if it is run\n", location, feature);
}

Omission OmitAbsentCode(std::string_view preprocessed, Evidence evidence) {
    return Omitter(preprocessed, evidence).Omit();
}

}  // namespace foothill::driver
