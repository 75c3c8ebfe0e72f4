id: PTO-AVS-SCALAR-CASB-PRECISE-001
summary: "CASB: faults, kept reservation, reissue, missing entries"
instruction: CASB
origin: avs fill, with the model's results
given: {a0: 0x492, a1: 0x71b8bd326edf4734, a2: 0x7a383110f2bce763, a3: -91}
run: casb [a0], a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x3c61b39dd308e66f, a2: 0x315851dad9eac162, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: casb.aq [a0], a1, a2, ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xa570944a1727e8c9, a2: 0x85a449008fe139aa, ring: 3, memory: {0xc00: c9}}
    run: casb.aqrl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000898, a1: 0xb06f7f187eecb112, a2: 0x6cff9a2279eb54fa}
    run: casb.rl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x100000898}
  - name: bit 63 set
    given: {a0: 0x8000000000000898, a1: 0xdeb65c44dbb21e13, a2: 0xfdff37e0b9e628ba}
    expect: {fault: DataPage, address: 0x8000000000000898}
  - name: the top of the address space
    given: {a0: -1, a1: 0x5855b76fefc19ce0, a2: 0x84763354f7e82b02}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x100000000000898, a1: 0x294f0a0e80d8749f, a2: 0x1ac06df7354eca49}
    run: casb.rl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x100000000000898}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  tags: [memory-bound]
  cases:
  - name: with a reservation
    breaks: access-in-memory
    given: {a0: 0x10000000000, a1: 1, a2: 2, reservation: 0x8c0}
    expect: {fault: DataPage, address: 0x10000000000}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x9d0, a0: 0x1000, a1: 0xa5ada4d044f6d0d, a2: 0xfacbf2c6f986f6b0, a4: 0x200, handled_traps: 1, memory: {0x9d0: 0d}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; casb.aqrl [a0], a1, a2, ->a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; casb.aqrl [a0], a1, a2, ->a3
    expect: {tpc: 0x104, a0: 0x9d0, a3: 13, memory: {0x9d0: b0}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x492: 34}}
    run: casb.rl [t#1], u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x492: 34}}
    run: casb.rl [t#2], a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x492: 34}}
    run: casb.rl [t#3], a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x492: 34}}
    run: casb.rl [t#4], a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x492: 34}}
    run: casb.rl [u#1], t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x492: 34}}
    run: casb.rl [u#2], a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x492: 34}}
    run: casb.rl [u#3], a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x492: 34}}
    run: casb.rl [u#4], a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x999, a1: 0x8327ca25a8c499d7, a2: 0xec5f13819b859910, u: [28, 29, 30, 31], memory: {0x999: d7}}
    run: casb.aq [u#1], t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x999, a1: 0x8327ca25a8c499d7, a2: 0xec5f13819b859910, t: [24], memory: {0x999: d7}}
    run: casb.aq [a0], t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x999, a1: 0x8327ca25a8c499d7, a2: 0xec5f13819b859910, t: [24, 25], memory: {0x999: d7}}
    run: casb.aq [a0], t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x999, a1: 0x8327ca25a8c499d7, a2: 0xec5f13819b859910, t: [24, 25, 26], memory: {0x999: d7}}
    run: casb.aq [a0], t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x999, a1: 0x8327ca25a8c499d7, a2: 0xec5f13819b859910, t: [24, 25, 26, 27], memory: {0x999: d7}}
    run: casb.aq [t#1], u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x999, a1: 0x8327ca25a8c499d7, a2: 0xec5f13819b859910, u: [28], memory: {0x999: d7}}
    run: casb.aq [a0], u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x999, a1: 0x8327ca25a8c499d7, a2: 0xec5f13819b859910, u: [28, 29], memory: {0x999: d7}}
    run: casb.aq [a0], u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x999, a1: 0x8327ca25a8c499d7, a2: 0xec5f13819b859910, u: [28, 29, 30], memory: {0x999: d7}}
    run: casb.aq [a0], u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x4a6, a1: 0x6ff0e6089a0959c3, a2: 0x223928c490da0f80, u: [28, 29, 30, 31], memory: {0x4a6: c3}}
    run: casb [u#1], u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x4a6, a1: 0x6ff0e6089a0959c3, a2: 0x223928c490da0f80, t: [24], memory: {0x4a6: c3}}
    run: casb [a0], a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x4a6, a1: 0x6ff0e6089a0959c3, a2: 0x223928c490da0f80, t: [24, 25], memory: {0x4a6: c3}}
    run: casb [a0], a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x4a6, a1: 0x6ff0e6089a0959c3, a2: 0x223928c490da0f80, t: [24, 25, 26], memory: {0x4a6: c3}}
    run: casb [a0], a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x4a6, a1: 0x6ff0e6089a0959c3, a2: 0x223928c490da0f80, t: [24, 25, 26, 27], memory: {0x4a6: c3}}
    run: casb [t#1], t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x4a6, a1: 0x6ff0e6089a0959c3, a2: 0x223928c490da0f80, u: [28], memory: {0x4a6: c3}}
    run: casb [a0], a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x4a6, a1: 0x6ff0e6089a0959c3, a2: 0x223928c490da0f80, u: [28, 29], memory: {0x4a6: c3}}
    run: casb [a0], a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x4a6, a1: 0x6ff0e6089a0959c3, a2: 0x223928c490da0f80, u: [28, 29, 30], memory: {0x4a6: c3}}
    run: casb [a0], a1, u#4, ->a3
