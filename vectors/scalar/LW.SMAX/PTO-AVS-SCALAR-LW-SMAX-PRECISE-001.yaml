id: PTO-AVS-SCALAR-LW-SMAX-PRECISE-001
summary: "LW.SMAX: faults, kept reservation, reissue, missing entries"
instruction: LW.SMAX
origin: avs fill, with the model's results
given: {a0: 0x870, a1: 0x647b91c5, a2: -91}
run: lw.smax.aqrlf [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xa59, a1: 0x6a765f0d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa59: a03d5d60}}
    run: lw.smax.rlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0xa59}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xa5a, a1: 0x7f25f365, memory: {0xa5a: 854e6254}}
    run: lw.smax.aq [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xa5a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x6ba6ae9d}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x7d4d8302}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x7e8dbfa7, ring: 2, memory: {0xc00: 4c5a037b}}
    run: lw.smax.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000a58, a1: 0x6c754f45}
    run: lw.smax.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000a58}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000a58, a1: 0x773213ca}
    run: lw.smax [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000a58}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x79f3f8d9}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4000000000000a58, a1: 0x6448c0e0}
    run: lw.smax.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x4000000000000a58}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x831, a1: 1, reservation: 0x800, memory: {0x831: ffffffff}}
    run: lw.smax [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x831}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa38, a0: 0xa39, a1: 0x503a665b, a3: 0x200, handled_traps: 1, memory: {0xa38: 34380546}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lw.smax.aqrlf [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lw.smax.aqrlf [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0xa38, a2: 0x46053834, memory: {0xa38: 5b663a50}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x870: 42edd244}}
    run: lw.smax.rlf [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x870: 42edd244}}
    run: lw.smax.rlf [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x870: 42edd244}}
    run: lw.smax.rlf [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x870: 42edd244}}
    run: lw.smax.rlf [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x870: 42edd244}}
    run: lw.smax.rlf [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x870: 42edd244}}
    run: lw.smax.rlf [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x870: 42edd244}}
    run: lw.smax.rlf [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x870: 42edd244}}
    run: lw.smax.rlf [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xa7c, a1: 0x7a664b3b, u: [28, 29, 30, 31], memory: {0xa7c: 07fd6543}}
    run: lw.smax.aqrlf [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xa7c, a1: 0x7a664b3b, t: [24], memory: {0xa7c: 07fd6543}}
    run: lw.smax.aqrlf [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xa7c, a1: 0x7a664b3b, t: [24, 25], memory: {0xa7c: 07fd6543}}
    run: lw.smax.aqrlf [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xa7c, a1: 0x7a664b3b, t: [24, 25, 26], memory: {0xa7c: 07fd6543}}
    run: lw.smax.aqrlf [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xa7c, a1: 0x7a664b3b, t: [24, 25, 26, 27], memory: {0xa7c: 07fd6543}}
    run: lw.smax.aqrlf [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xa7c, a1: 0x7a664b3b, u: [28], memory: {0xa7c: 07fd6543}}
    run: lw.smax.aqrlf [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xa7c, a1: 0x7a664b3b, u: [28, 29], memory: {0xa7c: 07fd6543}}
    run: lw.smax.aqrlf [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xa7c, a1: 0x7a664b3b, u: [28, 29, 30], memory: {0xa7c: 07fd6543}}
    run: lw.smax.aqrlf [a0], u#4, ->a2
