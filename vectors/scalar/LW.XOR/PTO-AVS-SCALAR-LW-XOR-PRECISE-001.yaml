id: PTO-AVS-SCALAR-LW-XOR-PRECISE-001
summary: "LW.XOR: faults, kept reservation, reissue, missing entries"
instruction: LW.XOR
origin: avs fill, with the model's results
given: {a0: 0x8a4, a1: 0x48a57a5a5a12fabc, a2: -91}
run: lw.xor [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x609, a1: 0x548708b4b12a250c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x609: 578301b0}}
    run: lw.xor [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x609}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x60a, a1: 0xff2fc839c1bd5198, memory: {0x60a: f3fcfe44}}
    run: lw.xor.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x60a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x40559f53c507a9ff}
    run: lw.xor.aqrl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0xcf8f181a921957ed}
    run: lw.xor.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x6538e729878b5d9e, ring: 2, memory: {0xc00: f50f7136}}
    run: lw.xor.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000608, a1: 0xb5b321d3122fcfe4}
    expect: {fault: DataPage, address: 0x100000608}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000608, a1: 0xf3f8c7c5ddcec165}
    expect: {fault: DataPage, address: 0x8000000000000608}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x8a2be6d6fc31a1a0}
    run: lw.xor.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000000000608, a1: 0x4f2931b678e7600c}
    expect: {fault: DataPage, address: 0x40000000000608}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x8d9, a1: 1, reservation: 0x8c0, memory: {0x8d9: ffffffff}}
    expect: {fault: DataAlignment, address: 0x8d9}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x918, a0: 0x919, a1: 0x8b6c8c2b7d0653c7, a3: 0x200, handled_traps: 1, memory: {0x918: 41f5c013}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lw.xor.aqrlf [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lw.xor.aqrlf [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x918, a2: 0x13c0f541, memory: {0x918: 86a6c66e}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x8a4: 0fac2fd8}}
    run: lw.xor.rl [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x8a4: 0fac2fd8}}
    run: lw.xor.rl [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x8a4: 0fac2fd8}}
    run: lw.xor.rl [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x8a4: 0fac2fd8}}
    run: lw.xor.rl [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x8a4: 0fac2fd8}}
    run: lw.xor.rl [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x8a4: 0fac2fd8}}
    run: lw.xor.rl [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x8a4: 0fac2fd8}}
    run: lw.xor.rl [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x8a4: 0fac2fd8}}
    run: lw.xor.rl [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x94c, a1: 0x92ccba9b0836bf0d, u: [28, 29, 30, 31], memory: {0x94c: 1b66e73d}}
    run: lw.xor.rlf [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x94c, a1: 0x92ccba9b0836bf0d, t: [24], memory: {0x94c: 1b66e73d}}
    run: lw.xor.rlf [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x94c, a1: 0x92ccba9b0836bf0d, t: [24, 25], memory: {0x94c: 1b66e73d}}
    run: lw.xor.rlf [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x94c, a1: 0x92ccba9b0836bf0d, t: [24, 25, 26], memory: {0x94c: 1b66e73d}}
    run: lw.xor.rlf [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x94c, a1: 0x92ccba9b0836bf0d, t: [24, 25, 26, 27], memory: {0x94c: 1b66e73d}}
    run: lw.xor.rlf [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x94c, a1: 0x92ccba9b0836bf0d, u: [28], memory: {0x94c: 1b66e73d}}
    run: lw.xor.rlf [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x94c, a1: 0x92ccba9b0836bf0d, u: [28, 29], memory: {0x94c: 1b66e73d}}
    run: lw.xor.rlf [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x94c, a1: 0x92ccba9b0836bf0d, u: [28, 29, 30], memory: {0x94c: 1b66e73d}}
    run: lw.xor.rlf [a0], u#4, ->a2
