id: PTO-AVS-AGU-HL-LHIP-FAULT-001
summary: "HL.LHIP: faults, reissue, missing entries"
instruction: HL.LHIP
origin: avs fill, with the model's results
given: {a0: 0xa1c, a1: -91, a2: -91}
run: hl.lhip [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x9c5, memory: {0x9a9: 4188cb92}}
    run: hl.lhip [a0, -14], ->a1, a2
    expect: {fault: DataAlignment, address: 0x9a9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1004, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: ebc8}}
    run: hl.lhip [a0, -3], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf6, ring: 2, memory: {0xbfe: 17c5ed4c}}
    run: hl.lhip [a0, 4], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000009a2}
    run: hl.lhip [a0, 3], ->a1, a2
    expect: {fault: DataPage, address: 0x1000009a8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000098a}
    run: hl.lhip [a0, 15], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000009a8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000000009bc}
    run: hl.lhip [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0x800000000009a8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x678, a0: 0x1006, a3: 0x200, handled_traps: 1, memory: {0x670: 314b99ed}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lhip [a0, -4], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhip [a0, -4], ->a1, a2
    expect: {tpc: 0x106, a0: 0x678, a1: 0x4b31, a2: 0xffffffffffffed99}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xa0c: 4d174fd0}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lhip [t#1, -8], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lhip [t#2, -8], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lhip [t#3, -8], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lhip [t#4, -8], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lhip [u#1, -8], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lhip [u#2, -8], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lhip [u#3, -8], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lhip [u#4, -8], ->a1, a2
