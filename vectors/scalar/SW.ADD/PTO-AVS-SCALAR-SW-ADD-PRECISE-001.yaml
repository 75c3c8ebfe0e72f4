id: PTO-AVS-SCALAR-SW-ADD-PRECISE-001
summary: "SW.ADD: faults, kept reservation, reissue, missing entries"
instruction: SW.ADD
origin: avs fill, with the model's results
given: {a0: 0x720, a1: 0x1e3bb39b78870784}
run: sw.add.rlf [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x979, a1: 0xd6e055548edb92ea, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x979: 91eefedc}}
    run: sw.add.f [a0], a1
    expect: {fault: DataAlignment, address: 0x979}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x97a, a1: 0x3af5ff2c2e4c75c8, memory: {0x97a: 6d40528e}}
    run: sw.add.f [a0], a1
    expect: {fault: DataAlignment, address: 0x97a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x73cb69cb747a11a3}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x74642edbfb2bd2a7}
    run: sw.add.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xc89d5dff8607b2c4, ring: 10, memory: {0xc00: 7dbcb9ea}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000978, a1: 0x1c2cf04e75c7ad5}
    expect: {fault: DataPage, address: 0x100000978}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000978, a1: 0x14c3ac3c68b78fd}
    run: sw.add.rl [a0], a1
    expect: {fault: DataPage, address: 0x8000000000000978}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x60a7180ab4ecdfbb}
    run: sw.add.rl [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8000000978, a1: 0x2fc0dc27af5b8f37}
    run: sw.add [a0], a1
    expect: {fault: DataPage, address: 0x8000000978}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x7a9, a1: 1, reservation: 0x780, memory: {0x7a9: ffffffff}}
    run: sw.add [a0], a1
    expect: {fault: DataAlignment, address: 0x7a9}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x9c0, a0: 0x9c1, a1: 0xbd8c10e84dbdff77, a2: 0x200, handled_traps: 1, memory: {0x9c0: d24fb7fa}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sw.add [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sw.add [a0], a1
    expect: {tpc: 0x104, a0: 0x9c0, memory: {0x9c0: 494f7548}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x720: 94d34062}}
    run: sw.add.rl [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x720: 94d34062}}
    run: sw.add.rl [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x720: 94d34062}}
    run: sw.add.rl [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x720: 94d34062}}
    run: sw.add.rl [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x720: 94d34062}}
    run: sw.add.rl [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x720: 94d34062}}
    run: sw.add.rl [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x720: 94d34062}}
    run: sw.add.rl [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x720: 94d34062}}
    run: sw.add.rl [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0xa98, a1: 0xfb64c30ae83329f4, u: [28, 29, 30, 31], memory: {0xa98: 772c3e20}}
    run: sw.add.rlf [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0xa98, a1: 0xfb64c30ae83329f4, t: [24], memory: {0xa98: 772c3e20}}
    run: sw.add.rlf [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0xa98, a1: 0xfb64c30ae83329f4, t: [24, 25], memory: {0xa98: 772c3e20}}
    run: sw.add.rlf [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0xa98, a1: 0xfb64c30ae83329f4, t: [24, 25, 26], memory: {0xa98: 772c3e20}}
    run: sw.add.rlf [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0xa98, a1: 0xfb64c30ae83329f4, t: [24, 25, 26, 27], memory: {0xa98: 772c3e20}}
    run: sw.add.rlf [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0xa98, a1: 0xfb64c30ae83329f4, u: [28], memory: {0xa98: 772c3e20}}
    run: sw.add.rlf [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0xa98, a1: 0xfb64c30ae83329f4, u: [28, 29], memory: {0xa98: 772c3e20}}
    run: sw.add.rlf [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0xa98, a1: 0xfb64c30ae83329f4, u: [28, 29, 30], memory: {0xa98: 772c3e20}}
    run: sw.add.rlf [a0], u#4
