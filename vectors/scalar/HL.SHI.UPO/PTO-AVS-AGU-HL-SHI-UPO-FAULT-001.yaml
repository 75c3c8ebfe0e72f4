id: PTO-AVS-AGU-HL-SHI-UPO-FAULT-001
summary: "HL.SHI.UPO: faults, reissue, missing entries"
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
given: {a0: 0x2e6b25b3273de55d, a1: 0x5d8, a2: -91}
run: hl.shi.upo a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x74abf319e7906a1c, a1: 0x539, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x539: 115e}}
    run: hl.shi.upo a0, [a1, -6], ->t
    expect: {fault: DataAlignment, address: 0x539}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x80364570b1881c00, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x975de71c8bb69afe, a1: 0x1000}
    run: hl.shi.upo a0, [a1, 14], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x9ef452e4bd435725, a1: 0xc00, ring: 2, memory: {0xc00: 5b70}}
    run: hl.shi.upo a0, [a1, -12], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x3fd0d0bd6d0a68c2, a1: 0x100000538}
    run: hl.shi.upo a0, [a1, 1], ->a2
    expect: {fault: DataPage, address: 0x100000538}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x9a14f39d79e9a9d9, a1: 0x8000000000000538}
    run: hl.shi.upo a0, [a1, -1], ->a2
    expect: {fault: DataPage, address: 0x8000000000000538}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x8251049927db50c8, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xafe5b4f02d6ecfc9, a1: 0x100538}
    run: hl.shi.upo a0, [a1, -14], ->a2
    expect: {fault: DataPage, address: 0x100538}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x940, a0: 0xef8814e9a0297758, a1: 0x941, a3: 0x200, handled_traps: 1, memory: {0x940: 2bc9}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.shi.upo a0, [a1, 13], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.shi.upo a0, [a1, 13], ->a2
    expect: {tpc: 0x106, a1: 0x940, a2: 0x94d, memory: {0x940: 5877}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x5d8: b918}}
    run: hl.shi.upo t#1, [u#2, 12], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x5d8: b918}}
    run: hl.shi.upo t#2, [a1, 12], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x5d8: b918}}
    run: hl.shi.upo t#3, [a1, 12], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x5d8: b918}}
    run: hl.shi.upo t#4, [a1, 12], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x5d8: b918}}
    run: hl.shi.upo u#1, [t#2, 12], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x5d8: b918}}
    run: hl.shi.upo u#2, [a1, 12], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x5d8: b918}}
    run: hl.shi.upo u#3, [a1, 12], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x5d8: b918}}
    run: hl.shi.upo u#4, [a1, 12], ->a2
  - name: SrcR is t#1
    given: {a0: 0x54936de99a4bb626, a1: 0xa80, u: [28, 29, 30, 31], memory: {0xa80: 1bff}}
    run: hl.shi.upo u#1, [t#1, -3], ->a2
  - name: SrcR is t#2
    given: {a0: 0x54936de99a4bb626, a1: 0xa80, t: [24], memory: {0xa80: 1bff}}
    run: hl.shi.upo a0, [t#2, -3], ->a2
  - name: SrcR is t#3
    given: {a0: 0x54936de99a4bb626, a1: 0xa80, t: [24, 25], memory: {0xa80: 1bff}}
    run: hl.shi.upo a0, [t#3, -3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x54936de99a4bb626, a1: 0xa80, t: [24, 25, 26], memory: {0xa80: 1bff}}
    run: hl.shi.upo a0, [t#4, -3], ->a2
  - name: SrcR is u#1
    given: {a0: 0x54936de99a4bb626, a1: 0xa80, t: [24, 25, 26, 27], memory: {0xa80: 1bff}}
    run: hl.shi.upo t#1, [u#1, -3], ->a2
  - name: SrcR is u#2
    given: {a0: 0x54936de99a4bb626, a1: 0xa80, u: [28], memory: {0xa80: 1bff}}
    run: hl.shi.upo a0, [u#2, -3], ->a2
  - name: SrcR is u#3
    given: {a0: 0x54936de99a4bb626, a1: 0xa80, u: [28, 29], memory: {0xa80: 1bff}}
    run: hl.shi.upo a0, [u#3, -3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x54936de99a4bb626, a1: 0xa80, u: [28, 29, 30], memory: {0xa80: 1bff}}
    run: hl.shi.upo a0, [u#4, -3], ->a2
