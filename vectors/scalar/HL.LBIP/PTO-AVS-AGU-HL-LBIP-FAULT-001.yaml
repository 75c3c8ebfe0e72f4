id: PTO-AVS-AGU-HL-LBIP-FAULT-001
summary: "HL.LBIP: faults, reissue, missing entries"
instruction: HL.LBIP
origin: avs fill, with the model's results
given: {a0: 0x7a9, a1: -91, a2: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x100b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xfff: 3b}}
    run: hl.lbip [a0, -12], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc01, ring: 7, memory: {0xbff: 3ba1}}
    run: hl.lbip [a0, -2], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x1000005e3}
    run: hl.lbip [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0x1000005e8}
  - name: bit 63 set
    given: {a0: 0x80000000000005f2}
    run: hl.lbip [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000005e8}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbip [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x80005f3}
    run: hl.lbip [a0, -11], ->a1, a2
    expect: {fault: DataPage, address: 0x80005e8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xace, a0: 0x100d, a3: 0x200, handled_traps: 1, memory: {0xac0: c96f}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lbip [a0, -14], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbip [a0, -14], ->a1, a2
    expect: {tpc: 0x106, a0: 0xace, a1: -55, a2: 111}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x7b2: bf21}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lbip [t#1, 9], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lbip [t#2, 9], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lbip [t#3, 9], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lbip [t#4, 9], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lbip [u#1, 9], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lbip [u#2, 9], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lbip [u#3, 9], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lbip [u#4, 9], ->a1, a2
