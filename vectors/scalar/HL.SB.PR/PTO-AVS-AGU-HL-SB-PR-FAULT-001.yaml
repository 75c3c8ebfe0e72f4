id: PTO-AVS-AGU-HL-SB-PR-FAULT-001
summary: "HL.SB.PR: faults, reissue, missing entries"
instruction: HL.SB.PR
origin: avs fill, with the model's results
given: {a0: 0x8f7b24c8be19a523, a1: 0x4e4, a3: -91}
run: hl.sb.pr a0, [a1, a2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x9fe2d182053e6a11, a1: 0x1008, a2: -8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sb.pr a0, [a1, a2], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x558e14b11547f498, a1: 0xc0c, a2: -12, ring: 2, memory: {0xc00: d5}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0xa3a04be1f6bf13cc, a1: 0x1000004fa, a2: -2}
    expect: {fault: DataPage, address: 0x1000004f8}
  - name: bit 63 set
    given: {a0: 0xed30ea6a432dd9f3, a1: 0x8000000000000503, a2: -11}
    expect: {fault: DataPage, address: 0x80000000000004f8}
  - name: the top of the address space
    given: {a0: 0x9dfbbb89ece247e6, a1: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0xc6059611c3679a28, a1: 0x2000000000503, a2: -11}
    expect: {fault: DataPage, address: 0x20000000004f8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x57f, a0: 0x93809fb86d84214f, a1: 0xff7, a2: 9, a4: 0x200, handled_traps: 1, memory: {0x588: b3}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sb.pr a0, [a1, a2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sb.pr a0, [a1, a2], ->a3
    expect: {tpc: 0x106, a1: 0x57f, a3: 0x588, memory: {0x588: 4f}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -4}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x4e0: cf}}
    run: hl.sb.pr t#1, [u#2, u#3], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0x4e0: cf}}
    run: hl.sb.pr t#2, [a1, a2], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x4e0: cf}}
    run: hl.sb.pr t#3, [a1, a2], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x4e0: cf}}
    run: hl.sb.pr t#4, [a1, a2], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x4e0: cf}}
    run: hl.sb.pr u#1, [t#2, t#3], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0x4e0: cf}}
    run: hl.sb.pr u#2, [a1, a2], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x4e0: cf}}
    run: hl.sb.pr u#3, [a1, a2], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x4e0: cf}}
    run: hl.sb.pr u#4, [a1, a2], ->a3
  - name: SrcL is t#1
    given: {a0: 0x1edfd0eead4d3c8e, a1: 0x5aa, a2: 4, u: [28, 29, 30, 31], memory: {0x5ae: f3}}
    run: hl.sb.pr u#1, [t#1, u#3], ->a3
  - name: SrcL is t#2
    given: {a0: 0x1edfd0eead4d3c8e, a1: 0x5aa, a2: 4, t: [24], memory: {0x5ae: f3}}
    run: hl.sb.pr a0, [t#2, a2], ->a3
  - name: SrcL is t#3
    given: {a0: 0x1edfd0eead4d3c8e, a1: 0x5aa, a2: 4, t: [24, 25], memory: {0x5ae: f3}}
    run: hl.sb.pr a0, [t#3, a2], ->a3
  - name: SrcL is t#4
    given: {a0: 0x1edfd0eead4d3c8e, a1: 0x5aa, a2: 4, t: [24, 25, 26], memory: {0x5ae: f3}}
    run: hl.sb.pr a0, [t#4, a2], ->a3
  - name: SrcL is u#1
    given: {a0: 0x1edfd0eead4d3c8e, a1: 0x5aa, a2: 4, t: [24, 25, 26, 27], memory: {0x5ae: f3}}
    run: hl.sb.pr t#1, [u#1, t#3], ->a3
  - name: SrcL is u#2
    given: {a0: 0x1edfd0eead4d3c8e, a1: 0x5aa, a2: 4, u: [28], memory: {0x5ae: f3}}
    run: hl.sb.pr a0, [u#2, a2], ->a3
  - name: SrcL is u#3
    given: {a0: 0x1edfd0eead4d3c8e, a1: 0x5aa, a2: 4, u: [28, 29], memory: {0x5ae: f3}}
    run: hl.sb.pr a0, [u#3, a2], ->a3
  - name: SrcL is u#4
    given: {a0: 0x1edfd0eead4d3c8e, a1: 0x5aa, a2: 4, u: [28, 29, 30], memory: {0x5ae: f3}}
    run: hl.sb.pr a0, [u#4, a2], ->a3
  - name: SrcR is t#1
    given: {a0: 0xab344bf40ce0a1a5, a1: 0x5ba, a2: -10, u: [28, 29, 30, 31], memory: {0x5b0: 21}}
    run: hl.sb.pr u#1, [u#2, t#1], ->a3
  - name: SrcR is t#2
    given: {a0: 0xab344bf40ce0a1a5, a1: 0x5ba, a2: -10, t: [24], memory: {0x5b0: 21}}
    run: hl.sb.pr a0, [a1, t#2], ->a3
  - name: SrcR is t#3
    given: {a0: 0xab344bf40ce0a1a5, a1: 0x5ba, a2: -10, t: [24, 25], memory: {0x5b0: 21}}
    run: hl.sb.pr a0, [a1, t#3], ->a3
  - name: SrcR is t#4
    given: {a0: 0xab344bf40ce0a1a5, a1: 0x5ba, a2: -10, t: [24, 25, 26], memory: {0x5b0: 21}}
    run: hl.sb.pr a0, [a1, t#4], ->a3
  - name: SrcR is u#1
    given: {a0: 0xab344bf40ce0a1a5, a1: 0x5ba, a2: -10, t: [24, 25, 26, 27], memory: {0x5b0: 21}}
    run: hl.sb.pr t#1, [t#2, u#1], ->a3
  - name: SrcR is u#2
    given: {a0: 0xab344bf40ce0a1a5, a1: 0x5ba, a2: -10, u: [28], memory: {0x5b0: 21}}
    run: hl.sb.pr a0, [a1, u#2], ->a3
  - name: SrcR is u#3
    given: {a0: 0xab344bf40ce0a1a5, a1: 0x5ba, a2: -10, u: [28, 29], memory: {0x5b0: 21}}
    run: hl.sb.pr a0, [a1, u#3], ->a3
  - name: SrcR is u#4
    given: {a0: 0xab344bf40ce0a1a5, a1: 0x5ba, a2: -10, u: [28, 29, 30], memory: {0x5b0: 21}}
    run: hl.sb.pr a0, [a1, u#4], ->a3
