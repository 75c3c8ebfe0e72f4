id: PTO-AVS-SCALAR-LD-SMIN-PRECISE-001
summary: "LD.SMIN: faults, kept reservation, reissue, missing entries"
instruction: LD.SMIN
origin: avs fill, with the model's results
given: {a0: 0x520, a1: 0x480f964369b45ea8, a2: -91}
run: ld.smin.rlf [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7a1, a1: 0x41b7c951eb824665, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7a1: 57265b23c8d8f158}}
    run: ld.smin.aqrlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x7a1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7a2, a1: 0x42b2400d50a33fcf, memory: {0x7a2: 22b439eeeb25d874}}
    run: ld.smin.aqrl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x7a2}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x7a4, a1: 0x59a3fda37a81ad94, memory: {0x7a4: a1ae24e9fca30b71}}
    run: ld.smin.aqf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x7a4}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x4471c2cf1c1a8ded}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x6362eea299f32b36}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x53c1d9ea1ff256b0, ring: 2, memory: {0xc00: b69b33d7347b877c}}
    run: ld.smin.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007a0, a1: 0x543876426891b66d}
    run: ld.smin.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000007a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000007a0, a1: 0x73fe9c375f71c30c}
    expect: {fault: DataPage, address: 0x80000000000007a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x4618b2c4da72e4db}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x10000000000007a0, a1: 0x5d0e54884f87e878}
    run: ld.smin.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x10000000000007a0}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x6e9, a1: 1, reservation: 0x6c0, memory: {0x6e9: ffffffffffffffff}}
    run: ld.smin [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x6e9}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xaf0, a0: 0xaf1, a1: 0x7106cd2f2fa22f2e, a3: 0x200, handled_traps: 1, memory: {0xaf0: faa3bbaaea7c2f77}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; ld.smin.rl [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ld.smin.rl [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0xaf0, a2: 0x772f7ceaaabba3fa, memory: {0xaf0: 2e2fa22f2fcd0671}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x520: 76261c2d8d31b079}}
    run: ld.smin.rlf [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x520: 76261c2d8d31b079}}
    run: ld.smin.rlf [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x520: 76261c2d8d31b079}}
    run: ld.smin.rlf [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x520: 76261c2d8d31b079}}
    run: ld.smin.rlf [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x520: 76261c2d8d31b079}}
    run: ld.smin.rlf [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x520: 76261c2d8d31b079}}
    run: ld.smin.rlf [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x520: 76261c2d8d31b079}}
    run: ld.smin.rlf [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x520: 76261c2d8d31b079}}
    run: ld.smin.rlf [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x968, a1: 0x75d9eeae015add3a, u: [28, 29, 30, 31], memory: {0x968: 18cec48a0e70187e}}
    run: ld.smin.f [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x968, a1: 0x75d9eeae015add3a, t: [24], memory: {0x968: 18cec48a0e70187e}}
    run: ld.smin.f [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x968, a1: 0x75d9eeae015add3a, t: [24, 25], memory: {0x968: 18cec48a0e70187e}}
    run: ld.smin.f [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x968, a1: 0x75d9eeae015add3a, t: [24, 25, 26], memory: {0x968: 18cec48a0e70187e}}
    run: ld.smin.f [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x968, a1: 0x75d9eeae015add3a, t: [24, 25, 26, 27], memory: {0x968: 18cec48a0e70187e}}
    run: ld.smin.f [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x968, a1: 0x75d9eeae015add3a, u: [28], memory: {0x968: 18cec48a0e70187e}}
    run: ld.smin.f [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x968, a1: 0x75d9eeae015add3a, u: [28, 29], memory: {0x968: 18cec48a0e70187e}}
    run: ld.smin.f [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x968, a1: 0x75d9eeae015add3a, u: [28, 29, 30], memory: {0x968: 18cec48a0e70187e}}
    run: ld.smin.f [a0], u#4, ->a2
