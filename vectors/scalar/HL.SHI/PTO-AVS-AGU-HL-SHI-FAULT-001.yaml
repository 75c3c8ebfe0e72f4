id: PTO-AVS-AGU-HL-SHI-FAULT-001
summary: "HL.SHI: faults, reissue, missing entries"
instruction: HL.SHI
origin: avs fill, with the model's results
given: {a0: 0x8b8771101d66e659, a1: 0x750}
run: hl.shi a0, [a1, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xff0c9ef829adc77b, a1: 0x86b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x871: bd0f}}
    run: hl.shi a0, [a1, 3]
    expect: {fault: DataAlignment, address: 0x871}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x4ac316628d8827a2, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x9946f29674e85ab4, a1: 0x100a}
    run: hl.shi a0, [a1, -5]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xe1f9b43c661ceffe, a1: 0xc14, ring: 2, memory: {0xc00: d334}}
    run: hl.shi a0, [a1, -10]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x78ab9333a471806a, a1: 0x100000866}
    run: hl.shi a0, [a1, 5]
    expect: {fault: DataPage, address: 0x100000870}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x91307b73164b6f4c, a1: 0x800000000000087e}
    run: hl.shi a0, [a1, -7]
    expect: {fault: DataPage, address: 0x8000000000000870}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x6cdb3064c203d373, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x95b43c3bbb595331, a1: 0x800000000000886}
    run: hl.shi a0, [a1, -11]
    expect: {fault: DataPage, address: 0x800000000000870}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa48, a0: 0xd85a12ccc5025726, a1: 0xa49, a2: 0x200, handled_traps: 1, memory: {0xa40: 51a9}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; hl.shi a0, [a1, -4]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.shi a0, [a1, -4]
    expect: {tpc: 0x106, a1: 0xa48, memory: {0xa40: 2657}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x744: e344}}
    run: hl.shi t#1, [u#2, -6]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x744: e344}}
    run: hl.shi t#2, [a1, -6]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x744: e344}}
    run: hl.shi t#3, [a1, -6]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x744: e344}}
    run: hl.shi t#4, [a1, -6]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x744: e344}}
    run: hl.shi u#1, [t#2, -6]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x744: e344}}
    run: hl.shi u#2, [a1, -6]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x744: e344}}
    run: hl.shi u#3, [a1, -6]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x744: e344}}
    run: hl.shi u#4, [a1, -6]
  - name: SrcR is t#1
    given: {a0: 0x11109e876691a2c6, a1: 0x878, u: [28, 29, 30, 31], memory: {0x85e: 55ec}}
    run: hl.shi u#1, [t#1, -13]
  - name: SrcR is t#2
    given: {a0: 0x11109e876691a2c6, a1: 0x878, t: [24], memory: {0x85e: 55ec}}
    run: hl.shi a0, [t#2, -13]
  - name: SrcR is t#3
    given: {a0: 0x11109e876691a2c6, a1: 0x878, t: [24, 25], memory: {0x85e: 55ec}}
    run: hl.shi a0, [t#3, -13]
  - name: SrcR is t#4
    given: {a0: 0x11109e876691a2c6, a1: 0x878, t: [24, 25, 26], memory: {0x85e: 55ec}}
    run: hl.shi a0, [t#4, -13]
  - name: SrcR is u#1
    given: {a0: 0x11109e876691a2c6, a1: 0x878, t: [24, 25, 26, 27], memory: {0x85e: 55ec}}
    run: hl.shi t#1, [u#1, -13]
  - name: SrcR is u#2
    given: {a0: 0x11109e876691a2c6, a1: 0x878, u: [28], memory: {0x85e: 55ec}}
    run: hl.shi a0, [u#2, -13]
  - name: SrcR is u#3
    given: {a0: 0x11109e876691a2c6, a1: 0x878, u: [28, 29], memory: {0x85e: 55ec}}
    run: hl.shi a0, [u#3, -13]
  - name: SrcR is u#4
    given: {a0: 0x11109e876691a2c6, a1: 0x878, u: [28, 29, 30], memory: {0x85e: 55ec}}
    run: hl.shi a0, [u#4, -13]
