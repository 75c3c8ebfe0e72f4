id: PTO-AVS-AGU-HL-LHIP-U-FAULT-001
summary: "HL.LHIP.U: faults, reissue, missing entries"
instruction: HL.LHIP.U
origin: avs fill, with the model's results
given: {a0: 0x57b, a1: -91, a2: -91}
run: hl.lhip.u [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x62f, memory: {0x639: 2fb8d1b8}}
    run: hl.lhip.u [a0, 10], ->a1, a2
    expect: {fault: DataAlignment, address: 0x639}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1008, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: 3fcf}}
    run: hl.lhip.u [a0, -10], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc0b, ring: 3, memory: {0xbfe: 13b9e9ef}}
    run: hl.lhip.u [a0, -13], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000635}
    run: hl.lhip.u [a0, 3], ->a1, a2
    expect: {fault: DataPage, address: 0x100000638}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000063a}
    run: hl.lhip.u [a0, -2], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000638}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x80000636}
    run: hl.lhip.u [a0, 2], ->a1, a2
    expect: {fault: DataPage, address: 0x80000638}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x839, a0: 0xfff, a3: 0x200, handled_traps: 1, memory: {0x838: 99e44331}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhip.u [a0, -1], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhip.u [a0, -1], ->a1, a2
    expect: {tpc: 0x106, a0: 0x839, a1: 0xffffffffffffe499, a2: 0x3143}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x57c: f53cf39b}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhip.u [t#1, 1], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhip.u [t#2, 1], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhip.u [t#3, 1], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhip.u [t#4, 1], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhip.u [u#1, 1], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhip.u [u#2, 1], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhip.u [u#3, 1], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhip.u [u#4, 1], ->a1, a2
