id: PTO-AVS-SCALAR-LW-OR-PRECISE-001
summary: "LW.OR: faults, kept reservation, reissue, missing entries"
instruction: LW.OR
origin: avs fill, with the model's results
given: {a0: 0x6f0, a1: 0x96b3c302044ccd10, a2: -91}
run: lw.or [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x6f9, a1: 0x9c8aa5903c408836, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x6f9: 913188e9}}
    run: lw.or.aqrlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x6f9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x6fa, a1: 0xb13a0bc65702ab97, memory: {0x6fa: 1a27720c}}
    run: lw.or.aq [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x6fa}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x606ecdc5000ef8d1}
    run: lw.or.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x6f1f07e60ede10ba}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x42905735ecf5b6cd, ring: 13, memory: {0xc00: d7c8a904}}
    run: lw.or.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000006f8, a1: 0x7ccd0c92537834d4}
    expect: {fault: DataPage, address: 0x1000006f8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000006f8, a1: 0xe4c813868bbdb77a}
    run: lw.or.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x80000000000006f8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0xb9b80b68287326f2}
    run: lw.or.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100000006f8, a1: 0xd4f5a92b9a597091}
    expect: {fault: DataPage, address: 0x100000006f8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x9d1, a1: 1, reservation: 0x9c0, memory: {0x9d1: ffffffff}}
    expect: {fault: DataAlignment, address: 0x9d1}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x778, a0: 0x779, a1: 0x16693c1fbd4f9558, a3: 0x200, handled_traps: 1, memory: {0x778: 9362c81e}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lw.or.f [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lw.or.f [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x778, a2: 0x1ec86293, memory: {0x778: dbf7cfbf}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6f0: 6024b1de}}
    run: lw.or.aqrlf [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x6f0: 6024b1de}}
    run: lw.or.aqrlf [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x6f0: 6024b1de}}
    run: lw.or.aqrlf [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x6f0: 6024b1de}}
    run: lw.or.aqrlf [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6f0: 6024b1de}}
    run: lw.or.aqrlf [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x6f0: 6024b1de}}
    run: lw.or.aqrlf [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x6f0: 6024b1de}}
    run: lw.or.aqrlf [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x6f0: 6024b1de}}
    run: lw.or.aqrlf [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x688, a1: 0x9958c7265dae1abc, u: [28, 29, 30, 31], memory: {0x688: 81a9c622}}
    run: lw.or [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x688, a1: 0x9958c7265dae1abc, t: [24], memory: {0x688: 81a9c622}}
    run: lw.or [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x688, a1: 0x9958c7265dae1abc, t: [24, 25], memory: {0x688: 81a9c622}}
    run: lw.or [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x688, a1: 0x9958c7265dae1abc, t: [24, 25, 26], memory: {0x688: 81a9c622}}
    run: lw.or [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x688, a1: 0x9958c7265dae1abc, t: [24, 25, 26, 27], memory: {0x688: 81a9c622}}
    run: lw.or [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x688, a1: 0x9958c7265dae1abc, u: [28], memory: {0x688: 81a9c622}}
    run: lw.or [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x688, a1: 0x9958c7265dae1abc, u: [28, 29], memory: {0x688: 81a9c622}}
    run: lw.or [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x688, a1: 0x9958c7265dae1abc, u: [28, 29, 30], memory: {0x688: 81a9c622}}
    run: lw.or [a0], u#4, ->a2
