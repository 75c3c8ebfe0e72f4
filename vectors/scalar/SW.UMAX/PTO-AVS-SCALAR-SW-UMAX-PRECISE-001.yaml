id: PTO-AVS-SCALAR-SW-UMAX-PRECISE-001
summary: "SW.UMAX: faults, kept reservation, reissue, missing entries"
instruction: SW.UMAX
origin: avs fill, with the model's results
given: {a0: 0x804, a1: 0x65ed59c2}
run: sw.umax.rlf [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x821, a1: 0x7464b4fe, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x821: df3e0b4b}}
    expect: {fault: DataAlignment, address: 0x821}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x822, a1: 0x61515383, memory: {0x822: 72059153}}
    expect: {fault: DataAlignment, address: 0x822}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x72e453c4}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x5d6f5a49}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x6ab1b5e4, ring: 14, memory: {0xc00: df0be359}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000820, a1: 0x6b2a20c6}
    expect: {fault: DataPage, address: 0x100000820}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000820, a1: 0x4acf845a}
    run: sw.umax [a0], a1
    expect: {fault: DataPage, address: 0x8000000000000820}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x6fbd8d6f}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8000000000820, a1: 0x5cc40f36}
    expect: {fault: DataPage, address: 0x8000000000820}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x7a9, a1: 1, reservation: 0x780, memory: {0x7a9: ffffffff}}
    run: sw.umax [a0], a1
    expect: {fault: DataAlignment, address: 0x7a9}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x780, a0: 0x781, a1: 0x7b5d7753, a2: 0x200, handled_traps: 1, memory: {0x780: c05d6b59}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sw.umax.rl [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sw.umax.rl [a0], a1
    expect: {tpc: 0x104, a0: 0x780, memory: {0x780: 53775d7b}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x804: c7c8985e}}
    run: sw.umax.rlf [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x804: c7c8985e}}
    run: sw.umax.rlf [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x804: c7c8985e}}
    run: sw.umax.rlf [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x804: c7c8985e}}
    run: sw.umax.rlf [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x804: c7c8985e}}
    run: sw.umax.rlf [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x804: c7c8985e}}
    run: sw.umax.rlf [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x804: c7c8985e}}
    run: sw.umax.rlf [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x804: c7c8985e}}
    run: sw.umax.rlf [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x9c0, a1: 0x57ae380a, u: [28, 29, 30, 31], memory: {0x9c0: 32be5652}}
    run: sw.umax.rlf [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x9c0, a1: 0x57ae380a, t: [24], memory: {0x9c0: 32be5652}}
    run: sw.umax.rlf [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x9c0, a1: 0x57ae380a, t: [24, 25], memory: {0x9c0: 32be5652}}
    run: sw.umax.rlf [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x9c0, a1: 0x57ae380a, t: [24, 25, 26], memory: {0x9c0: 32be5652}}
    run: sw.umax.rlf [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x9c0, a1: 0x57ae380a, t: [24, 25, 26, 27], memory: {0x9c0: 32be5652}}
    run: sw.umax.rlf [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x9c0, a1: 0x57ae380a, u: [28], memory: {0x9c0: 32be5652}}
    run: sw.umax.rlf [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x9c0, a1: 0x57ae380a, u: [28, 29], memory: {0x9c0: 32be5652}}
    run: sw.umax.rlf [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x9c0, a1: 0x57ae380a, u: [28, 29, 30], memory: {0x9c0: 32be5652}}
    run: sw.umax.rlf [a0], u#4
