id: PTO-AVS-AGU-HL-LBUIP-FAULT-001
summary: "HL.LBUIP: faults, reissue, missing entries"
instruction: HL.LBUIP
origin: avs fill, with the model's results
given: {a0: 0x944, a1: -91, a2: -91}
run: hl.lbuip [a0, 1], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1006, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xfff: 8f}}
    run: hl.lbuip [a0, -7], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfe, ring: 2, memory: {0xbff: df41}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x10000056f}
    expect: {fault: DataPage, address: 0x100000570}
  - name: bit 63 set
    given: {a0: 0x8000000000000561}
    run: hl.lbuip [a0, 15], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000570}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbuip [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x2000000000056e}
    run: hl.lbuip [a0, 2], ->a1, a2
    expect: {fault: DataPage, address: 0x20000000000570}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xae0, a0: 0xff7, a3: 0x200, handled_traps: 1, memory: {0xae8: efd9}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lbuip [a0, 8], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbuip [a0, 8], ->a1, a2
    expect: {tpc: 0x106, a0: 0xae0, a1: 0xef, a2: 0xd9}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x94b: 6f3f}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lbuip [t#1, 7], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lbuip [t#2, 7], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lbuip [t#3, 7], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lbuip [t#4, 7], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lbuip [u#1, 7], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lbuip [u#2, 7], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lbuip [u#3, 7], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lbuip [u#4, 7], ->a1, a2
