id: PTO-AVS-SCALAR-CASD-PRECISE-001
summary: "CASD: faults, kept reservation, reissue, missing entries"
instruction: CASD
origin: avs fill, with the model's results
given: {a0: 0x950, a1: 0x8558f43cd7162e3, a2: 0xa365ba8575552a26, a3: -91}
run: casd.rl [a0], a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x5f9, a1: 0xa8552f52aa3bd3fa, a2: 0x3abaca865a50ff5b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x5f9: fad33baa522f55a8}}
    run: casd.aq [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0x5f9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x5fa, a1: 0x5e6785e1041be763, a2: 0x36535e7b3d9ed3a4, memory: {0x5fa: 63e71b04e185675e}}
    expect: {fault: DataAlignment, address: 0x5fa}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x5fc, a1: 0x7f145d42ed8f9b0a, a2: 0xa459669bc918c28, memory: {0x5fc: 0a9b8fed425d147f}}
    run: casd.aqrl [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x5fc}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0xa2d8430ba6312302, a2: 0xcf22b0643f970e0}
    run: casd.aq [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x479f8cc05c13ba01, a2: 0xc70b43b9054b1c9f}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x3256ae7d6c7267ec, a2: 0x28265009674f58f8, ring: 2, memory: {0xc00: ec67726c7dae5632}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000005f8, a1: 0xc55fa97c86a721bb, a2: 0x7b85aa0cb66b0199}
    expect: {fault: DataPage, address: 0x1000005f8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000005f8, a1: 0x707f9d191012a773, a2: 0x17c003f634783e47}
    run: casd.aqrl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x80000000000005f8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0xf740bc5159d924, a2: 0x5a3dbd8e5430b0a0}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x400000000005f8, a1: 0x41a5fd3ca0b2f6f8, a2: 0xd46a9f0c1bd2d3b2}
    expect: {fault: DataPage, address: 0x400000000005f8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x841, a1: 1, a2: 2, reservation: 0x840, memory: {0x841: ffffffffffffffff}}
    run: casd [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x841}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x6e0, a0: 0x6e1, a1: 0xafe21d2eca38669f, a2: 0xefdf0a5a17cc1241, a4: 0x200, handled_traps: 1, memory: {0x6e0: 9f6638ca2e1de2af}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; casd.rl [a0], a1, a2, ->a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; casd.rl [a0], a1, a2, ->a3
    expect: {tpc: 0x104, a0: 0x6e0, a3: 0xafe21d2eca38669f, memory: {0x6e0: 4112cc175a0adfef}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x950: e36271cd438f5508}}
    run: casd.rl [t#1], u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x950: e36271cd438f5508}}
    run: casd.rl [t#2], a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x950: e36271cd438f5508}}
    run: casd.rl [t#3], a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x950: e36271cd438f5508}}
    run: casd.rl [t#4], a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x950: e36271cd438f5508}}
    run: casd.rl [u#1], t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x950: e36271cd438f5508}}
    run: casd.rl [u#2], a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x950: e36271cd438f5508}}
    run: casd.rl [u#3], a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x950: e36271cd438f5508}}
    run: casd.rl [u#4], a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0xa40, a1: 0xaf9c07ef44fcb2a, a2: 0xd67bb45d36fe55e0, u: [28, 29, 30, 31], memory: {0xa40: 2acb4ff47ec0f90a}}
    run: casd.aqrl [u#1], t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0xa40, a1: 0xaf9c07ef44fcb2a, a2: 0xd67bb45d36fe55e0, t: [24], memory: {0xa40: 2acb4ff47ec0f90a}}
    run: casd.aqrl [a0], t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0xa40, a1: 0xaf9c07ef44fcb2a, a2: 0xd67bb45d36fe55e0, t: [24, 25], memory: {0xa40: 2acb4ff47ec0f90a}}
    run: casd.aqrl [a0], t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0xa40, a1: 0xaf9c07ef44fcb2a, a2: 0xd67bb45d36fe55e0, t: [24, 25, 26], memory: {0xa40: 2acb4ff47ec0f90a}}
    run: casd.aqrl [a0], t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0xa40, a1: 0xaf9c07ef44fcb2a, a2: 0xd67bb45d36fe55e0, t: [24, 25, 26, 27], memory: {0xa40: 2acb4ff47ec0f90a}}
    run: casd.aqrl [t#1], u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0xa40, a1: 0xaf9c07ef44fcb2a, a2: 0xd67bb45d36fe55e0, u: [28], memory: {0xa40: 2acb4ff47ec0f90a}}
    run: casd.aqrl [a0], u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0xa40, a1: 0xaf9c07ef44fcb2a, a2: 0xd67bb45d36fe55e0, u: [28, 29], memory: {0xa40: 2acb4ff47ec0f90a}}
    run: casd.aqrl [a0], u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0xa40, a1: 0xaf9c07ef44fcb2a, a2: 0xd67bb45d36fe55e0, u: [28, 29, 30], memory: {0xa40: 2acb4ff47ec0f90a}}
    run: casd.aqrl [a0], u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x5f8, a1: 0x3d905792ed6238c0, a2: 0x41a6423e162ef132, u: [28, 29, 30, 31], memory: {0x5f8: c03862ed9257903d}}
    run: casd.aq [u#1], u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x5f8, a1: 0x3d905792ed6238c0, a2: 0x41a6423e162ef132, t: [24], memory: {0x5f8: c03862ed9257903d}}
    run: casd.aq [a0], a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x5f8, a1: 0x3d905792ed6238c0, a2: 0x41a6423e162ef132, t: [24, 25], memory: {0x5f8: c03862ed9257903d}}
    run: casd.aq [a0], a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x5f8, a1: 0x3d905792ed6238c0, a2: 0x41a6423e162ef132, t: [24, 25, 26], memory: {0x5f8: c03862ed9257903d}}
    run: casd.aq [a0], a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x5f8, a1: 0x3d905792ed6238c0, a2: 0x41a6423e162ef132, t: [24, 25, 26, 27], memory: {0x5f8: c03862ed9257903d}}
    run: casd.aq [t#1], t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x5f8, a1: 0x3d905792ed6238c0, a2: 0x41a6423e162ef132, u: [28], memory: {0x5f8: c03862ed9257903d}}
    run: casd.aq [a0], a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x5f8, a1: 0x3d905792ed6238c0, a2: 0x41a6423e162ef132, u: [28, 29], memory: {0x5f8: c03862ed9257903d}}
    run: casd.aq [a0], a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x5f8, a1: 0x3d905792ed6238c0, a2: 0x41a6423e162ef132, u: [28, 29, 30], memory: {0x5f8: c03862ed9257903d}}
    run: casd.aq [a0], a1, u#4, ->a3
