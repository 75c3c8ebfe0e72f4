id: PTO-AVS-SCALAR-SW-SMIN-PRECISE-001
summary: "SW.SMIN: faults, kept reservation, reissue, missing entries"
instruction: SW.SMIN
origin: avs fill, with the model's results
given: {a0: 0x860, a1: 0x6534655e}
run: sw.smin [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x759, a1: 0x49c9cfcd, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x759: 9c984566}}
    run: sw.smin.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x759}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x75a, a1: 0x6387bd66, memory: {0x75a: 36e3106f}}
    run: sw.smin.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x75a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x50a9d481}
    run: sw.smin.f [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x4536ffc8}
    run: sw.smin.rlf [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x4f620573, ring: 15, memory: {0xc00: 6dc8a070}}
    run: sw.smin.rlf [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000758, a1: 0x6776097e}
    run: sw.smin.rlf [a0], a1
    expect: {fault: DataPage, address: 0x100000758}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000758, a1: 0x6a547a08}
    expect: {fault: DataPage, address: 0x8000000000000758}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x4bc20dae}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x2000000758, a1: 0x431a2fff}
    expect: {fault: DataPage, address: 0x2000000758}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xa01, a1: 1, reservation: 0xa00, memory: {0xa01: ffffffff}}
    expect: {fault: DataAlignment, address: 0xa01}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x678, a0: 0x679, a1: 0x55381a59, a2: 0x200, handled_traps: 1, memory: {0x678: 358bc778}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sw.smin.rlf [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sw.smin.rlf [a0], a1
    expect: {tpc: 0x104, a0: 0x678, memory: {0x678: 591a3855}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x860: b3c5bc7f}}
    run: sw.smin.f [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x860: b3c5bc7f}}
    run: sw.smin.f [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x860: b3c5bc7f}}
    run: sw.smin.f [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x860: b3c5bc7f}}
    run: sw.smin.f [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x860: b3c5bc7f}}
    run: sw.smin.f [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x860: b3c5bc7f}}
    run: sw.smin.f [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x860: b3c5bc7f}}
    run: sw.smin.f [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x860: b3c5bc7f}}
    run: sw.smin.f [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x888, a1: 0x448347db, u: [28, 29, 30, 31], memory: {0x888: 3a66076c}}
    run: sw.smin [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x888, a1: 0x448347db, t: [24], memory: {0x888: 3a66076c}}
    run: sw.smin [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x888, a1: 0x448347db, t: [24, 25], memory: {0x888: 3a66076c}}
    run: sw.smin [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x888, a1: 0x448347db, t: [24, 25, 26], memory: {0x888: 3a66076c}}
    run: sw.smin [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x888, a1: 0x448347db, t: [24, 25, 26, 27], memory: {0x888: 3a66076c}}
    run: sw.smin [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x888, a1: 0x448347db, u: [28], memory: {0x888: 3a66076c}}
    run: sw.smin [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x888, a1: 0x448347db, u: [28, 29], memory: {0x888: 3a66076c}}
    run: sw.smin [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x888, a1: 0x448347db, u: [28, 29, 30], memory: {0x888: 3a66076c}}
    run: sw.smin [a0], u#4
