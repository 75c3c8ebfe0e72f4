id: PTO-AVS-AGU-HL-SWI-UPO-FAULT-001
summary: "HL.SWI.UPO: faults, reissue, missing entries"
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
given: {a0: 0xeb1c9282aeb7cb10, a1: 0x81c, a2: -91}
run: hl.swi.upo a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x5dcec541bd55a4e9, a1: 0x751, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x751: 7d17f31f}}
    run: hl.swi.upo a0, [a1, -15], ->t
    expect: {fault: DataAlignment, address: 0x751}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x2c67d3838f672cdb, a1: 0x752, memory: {0x752: 13eef313}}
    run: hl.swi.upo a0, [a1, 13], ->a2
    expect: {fault: DataAlignment, address: 0x752}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x4a29f483fbcfdd40, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x16db61694b488733, a1: 0x1000}
    run: hl.swi.upo a0, [a1, -15], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x5cffc505582f50b4, a1: 0xc00, ring: 10, memory: {0xc00: 43783b93}}
    run: hl.swi.upo a0, [a1, -8], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xde1e4b7b4d86a658, a1: 0x100000750}
    run: hl.swi.upo a0, [a1, 14], ->a2
    expect: {fault: DataPage, address: 0x100000750}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x43a0320c94281c48, a1: 0x8000000000000750}
    run: hl.swi.upo a0, [a1, 14], ->a2
    expect: {fault: DataPage, address: 0x8000000000000750}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xce068885976a274f, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xd7fd979c5ce17fff, a1: 0x8000000000750}
    run: hl.swi.upo a0, [a1, 9], ->a2
    expect: {fault: DataPage, address: 0x8000000000750}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x840, a0: 0xa9bdd6f47eb5aab9, a1: 0x841, a3: 0x200, handled_traps: 1, memory: {0x840: 6bee7e1b}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.swi.upo a0, [a1, 2], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.swi.upo a0, [a1, 2], ->a2
    expect: {tpc: 0x106, a1: 0x840, a2: 0x842, memory: {0x840: b9aab57e}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x81c: a54ab3dc}}
    run: hl.swi.upo t#1, [u#2, -9], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x81c: a54ab3dc}}
    run: hl.swi.upo t#2, [a1, -9], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x81c: a54ab3dc}}
    run: hl.swi.upo t#3, [a1, -9], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x81c: a54ab3dc}}
    run: hl.swi.upo t#4, [a1, -9], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x81c: a54ab3dc}}
    run: hl.swi.upo u#1, [t#2, -9], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x81c: a54ab3dc}}
    run: hl.swi.upo u#2, [a1, -9], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x81c: a54ab3dc}}
    run: hl.swi.upo u#3, [a1, -9], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x81c: a54ab3dc}}
    run: hl.swi.upo u#4, [a1, -9], ->a2
  - name: SrcR is t#1
    given: {a0: 0xd305894e372dc48, a1: 0x740, u: [28, 29, 30, 31], memory: {0x740: 931dc9f5}}
    run: hl.swi.upo u#1, [t#1, 1], ->a2
  - name: SrcR is t#2
    given: {a0: 0xd305894e372dc48, a1: 0x740, t: [24], memory: {0x740: 931dc9f5}}
    run: hl.swi.upo a0, [t#2, 1], ->a2
  - name: SrcR is t#3
    given: {a0: 0xd305894e372dc48, a1: 0x740, t: [24, 25], memory: {0x740: 931dc9f5}}
    run: hl.swi.upo a0, [t#3, 1], ->a2
  - name: SrcR is t#4
    given: {a0: 0xd305894e372dc48, a1: 0x740, t: [24, 25, 26], memory: {0x740: 931dc9f5}}
    run: hl.swi.upo a0, [t#4, 1], ->a2
  - name: SrcR is u#1
    given: {a0: 0xd305894e372dc48, a1: 0x740, t: [24, 25, 26, 27], memory: {0x740: 931dc9f5}}
    run: hl.swi.upo t#1, [u#1, 1], ->a2
  - name: SrcR is u#2
    given: {a0: 0xd305894e372dc48, a1: 0x740, u: [28], memory: {0x740: 931dc9f5}}
    run: hl.swi.upo a0, [u#2, 1], ->a2
  - name: SrcR is u#3
    given: {a0: 0xd305894e372dc48, a1: 0x740, u: [28, 29], memory: {0x740: 931dc9f5}}
    run: hl.swi.upo a0, [u#3, 1], ->a2
  - name: SrcR is u#4
    given: {a0: 0xd305894e372dc48, a1: 0x740, u: [28, 29, 30], memory: {0x740: 931dc9f5}}
    run: hl.swi.upo a0, [u#4, 1], ->a2
