id: PTO-AVS-AGU-HL-LHP-FAULT-001
summary: "HL.LHP: faults, reissue, missing entries"
instruction: HL.LHP
origin: avs fill, with the model's results
given: {a0: 0x581, a2: -91, a3: -91}
run: hl.lhp [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x551, a1: 8, memory: {0x559: 2dfba56f}}
    expect: {fault: DataAlignment, address: 0x559}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1004, a1: -6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: b566}}
    run: hl.lhp [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf8, a1: 6, ring: 5, memory: {0xbfe: bb955d04}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x10000055a, a1: -2}
    expect: {fault: DataPage, address: 0x100000558}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000055e, a1: -6}
    expect: {fault: DataPage, address: 0x8000000000000558}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000000000563, a1: -11}
    expect: {fault: DataPage, address: 0x800000000000558}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x909, a0: 0x1007, a1: -9, a4: 0x200, handled_traps: 1, memory: {0x900: 9d97a547}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lhp [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhp [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x909, a2: 0xffffffffffff979d, a3: 0x47a5}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -1}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x580: 6db93783}}
    run: hl.lhp [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x580: 6db93783}}
    run: hl.lhp [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x580: 6db93783}}
    run: hl.lhp [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x580: 6db93783}}
    run: hl.lhp [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x580: 6db93783}}
    run: hl.lhp [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x580: 6db93783}}
    run: hl.lhp [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x580: 6db93783}}
    run: hl.lhp [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x580: 6db93783}}
    run: hl.lhp [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x5f6, a1: 14, u: [28, 29, 30, 31], memory: {0x604: e13cbfdb}}
    run: hl.lhp [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x5f6, a1: 14, t: [24], memory: {0x604: e13cbfdb}}
    run: hl.lhp [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x5f6, a1: 14, t: [24, 25], memory: {0x604: e13cbfdb}}
    run: hl.lhp [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x5f6, a1: 14, t: [24, 25, 26], memory: {0x604: e13cbfdb}}
    run: hl.lhp [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x5f6, a1: 14, t: [24, 25, 26, 27], memory: {0x604: e13cbfdb}}
    run: hl.lhp [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x5f6, a1: 14, u: [28], memory: {0x604: e13cbfdb}}
    run: hl.lhp [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x5f6, a1: 14, u: [28, 29], memory: {0x604: e13cbfdb}}
    run: hl.lhp [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x5f6, a1: 14, u: [28, 29, 30], memory: {0x604: e13cbfdb}}
    run: hl.lhp [a0, u#4], ->a2, a3
