id: PTO-AVS-SCALAR-LW-SMIN-PRECISE-001
summary: "LW.SMIN: faults, kept reservation, reissue, missing entries"
instruction: LW.SMIN
origin: avs fill, with the model's results
given: {a0: 0x958, a1: 0x58a77338, a2: -91}
run: lw.smin.aqrl [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7f9, a1: 0x4d8bd9a6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7f9: c012af76}}
    run: lw.smin.rl [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x7f9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7fa, a1: 0x4e826fba, memory: {0x7fa: 9246447f}}
    run: lw.smin.aq [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x7fa}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x61b2acb0}
    run: lw.smin [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x5104d31e}
    run: lw.smin.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x5ebbc589, ring: 2, memory: {0xc00: a30b2b60}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007f8, a1: 0x6e0387b0}
    run: lw.smin.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000007f8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000007f8, a1: 0x5508d342}
    expect: {fault: DataPage, address: 0x80000000000007f8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x6f6c9e3e}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100000000007f8, a1: 0x4f6a127d}
    run: lw.smin.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000000007f8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x6a9, a1: 1, reservation: 0x680, memory: {0x6a9: ffffffff}}
    run: lw.smin [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x6a9}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x610, a0: 0x611, a1: 0x42ec3e9a, a3: 0x200, handled_traps: 1, memory: {0x610: dd46ae78}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lw.smin.aqrlf [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lw.smin.aqrlf [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x610, a2: 0x78ae46dd, memory: {0x610: 9a3eec42}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x958: 3993b07a}}
    run: lw.smin.rlf [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x958: 3993b07a}}
    run: lw.smin.rlf [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x958: 3993b07a}}
    run: lw.smin.rlf [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x958: 3993b07a}}
    run: lw.smin.rlf [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x958: 3993b07a}}
    run: lw.smin.rlf [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x958: 3993b07a}}
    run: lw.smin.rlf [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x958: 3993b07a}}
    run: lw.smin.rlf [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x958: 3993b07a}}
    run: lw.smin.rlf [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x68c, a1: 0x50a8bcb3, u: [28, 29, 30, 31], memory: {0x68c: 52d51054}}
    run: lw.smin.aqrlf [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x68c, a1: 0x50a8bcb3, t: [24], memory: {0x68c: 52d51054}}
    run: lw.smin.aqrlf [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x68c, a1: 0x50a8bcb3, t: [24, 25], memory: {0x68c: 52d51054}}
    run: lw.smin.aqrlf [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x68c, a1: 0x50a8bcb3, t: [24, 25, 26], memory: {0x68c: 52d51054}}
    run: lw.smin.aqrlf [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x68c, a1: 0x50a8bcb3, t: [24, 25, 26, 27], memory: {0x68c: 52d51054}}
    run: lw.smin.aqrlf [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x68c, a1: 0x50a8bcb3, u: [28], memory: {0x68c: 52d51054}}
    run: lw.smin.aqrlf [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x68c, a1: 0x50a8bcb3, u: [28, 29], memory: {0x68c: 52d51054}}
    run: lw.smin.aqrlf [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x68c, a1: 0x50a8bcb3, u: [28, 29, 30], memory: {0x68c: 52d51054}}
    run: lw.smin.aqrlf [a0], u#4, ->a2
