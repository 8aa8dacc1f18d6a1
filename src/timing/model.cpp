#include "timing/model.h"

#include <algorithm>

namespace foothill::timing {
namespace {

uint32_t CoresOf(const device::Launch& launch) { return std::min(launch.blocks, launch.chip->vectorCores); }

}  // namespace

Model::Model(const Setup& setup, const device::Launch& launch)
    : setup_(setup),
      kernel_(launch.kernel->name),
      chip_{.setup = setup_,
            .autoSync = launch.kernel->autoSync != 0,
            .memory = Memory(setup_, launch),
            .pacer = Pacer(CoresOf(launch))},
      coreOfBlock_(launch.blocks) {
    const uint32_t cores = CoresOf(launch);
    for (uint32_t core = 0; core < cores; ++core) {
        cores_.emplace_back(chip_, core, (setup.traceSpans + cores - 1) / cores);
    }
}

void Model::OnBlockBegin(uint32_t block, const uint8_t* ub) {
    chip_.pacer.NoteProgress();
    uint32_t core = block;
    if (block >= cores_.size()) {
        const auto earliest =
            std::ranges::min_element(idleCores_, {}, [&](uint32_t idle) { return cores_[idle].GetPipes().Now(); });
        core = *earliest;
        idleCores_.erase(earliest);
    }
    coreOfBlock_[block] = core;
    cores_[core].BeginBlock(ub);
}

void Model::OnInstruction(uint32_t block, const device::Instruction& instruction) {
    chip_.pacer.NoteProgress();
    cores_[coreOfBlock_[block]].Execute(instruction);
}

void Model::OnBlockEnd(uint32_t block) {
    const uint32_t core = coreOfBlock_[block];
    cores_[core].EndBlock();
    if (coreOfBlock_.size() > cores_.size()) {
        // The next block goes to the core that ends first.
        chip_.pacer.Reach(core, cores_[core].GetPipes().Now());
        idleCores_.push_back(core);
    }
    chip_.pacer.NoteProgress();
}

Profile Model::Finish() {
    Profile profile;
    profile.kernel = kernel_;
    profile.chip = setup_.chip;
    profile.blocks = static_cast<uint32_t>(coreOfBlock_.size());
    profile.warm = setup_.warm;
    for (CoreModel& core : cores_) {
        Pipes& pipes = core.GetPipes();
        profile.cores.push_back(pipes.Totals());
        profile.total = std::max(profile.total, pipes.Totals().end);
        profile.trace.cut = profile.trace.cut || pipes.TraceWasCut();
        if (setup_.traceSpans != 0) {
            profile.trace.cores.push_back(std::move(pipes.Spans()));
        }
    }
    profile.memoryLoad = chip_.memory.MemoryBusy() / std::max(profile.total, 1.0);
    profile.l2Load = chip_.memory.L2Busy() / std::max(profile.total, 1.0);
    std::ranges::copy_if(chip_.sites, std::back_inserter(profile.sites),
                         [](const SiteProfile& site) { return site.calls != 0; });
    return profile;
}

}  // namespace foothill::timing
