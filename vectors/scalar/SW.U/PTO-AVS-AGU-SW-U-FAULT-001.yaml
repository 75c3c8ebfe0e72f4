id: PTO-AVS-AGU-SW-U-FAULT-001
summary: "SW.U: faults, reissue, missing entries"
instruction: SW.U
origin: avs fill, with the model's results
given: {a0: 0x90b184250c4617b, a1: 0x8af}
run: sw.u a0, [a1, a2]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xef85f55328afa1ce, a1: 0x689, a2: -8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x681: dd9ce8a2}}
    expect: {fault: DataAlignment, address: 0x681}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xdbc40c9d076b5ef1, a1: 0x67c, a2: 6, memory: {0x682: d9ede841}}
    expect: {fault: DataAlignment, address: 0x682}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x103ec306839e1e37, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xa742d6f0c78380de, a1: 0x1005, a2: -5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xcc883ca1336ef8fc, a1: 0xbf7, a2: 9, ring: 5, memory: {0xc00: c3ce59cb}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xab088ebc8013905b, a1: 0x10000067c, a2: 4}
    expect: {fault: DataPage, address: 0x100000680}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xa0d4a79e7e135bc4, a1: 0x8000000000000679, a2: 7}
    expect: {fault: DataPage, address: 0x8000000000000680}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x84d5937f4fc741f8, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x3d812e313591a56, a1: 0x40000067c, a2: 4}
    expect: {fault: DataPage, address: 0x400000680}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa95, a0: 0x1ac7ac783486ae14, a1: 0xa96, a2: -5, a3: 0x200, handled_traps: 1, memory: {0xa90: e932799f}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; sw.u a0, [a1, a2]; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; sw.u a0, [a1, a2]
    expect: {tpc: 0x104, a1: 0xa95, memory: {0xa90: 14ae8634}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -3}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x8ac: fdddb4d2}}
    run: sw.u t#1, [u#2, u#3]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x8ac: fdddb4d2}}
    run: sw.u t#2, [a1, a2]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x8ac: fdddb4d2}}
    run: sw.u t#3, [a1, a2]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x8ac: fdddb4d2}}
    run: sw.u t#4, [a1, a2]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x8ac: fdddb4d2}}
    run: sw.u u#1, [t#2, t#3]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x8ac: fdddb4d2}}
    run: sw.u u#2, [a1, a2]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x8ac: fdddb4d2}}
    run: sw.u u#3, [a1, a2]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x8ac: fdddb4d2}}
    run: sw.u u#4, [a1, a2]
  - name: SrcL is t#1
    given: {a0: 0x99b6d65b91bf26b2, a1: 0x5d0, a2: 8, u: [28, 29, 30, 31], memory: {0x5d8: ff379f30}}
    run: sw.u u#1, [t#1, u#3]
  - name: SrcL is t#2
    given: {a0: 0x99b6d65b91bf26b2, a1: 0x5d0, a2: 8, t: [24], memory: {0x5d8: ff379f30}}
    run: sw.u a0, [t#2, a2]
  - name: SrcL is t#3
    given: {a0: 0x99b6d65b91bf26b2, a1: 0x5d0, a2: 8, t: [24, 25], memory: {0x5d8: ff379f30}}
    run: sw.u a0, [t#3, a2]
  - name: SrcL is t#4
    given: {a0: 0x99b6d65b91bf26b2, a1: 0x5d0, a2: 8, t: [24, 25, 26], memory: {0x5d8: ff379f30}}
    run: sw.u a0, [t#4, a2]
  - name: SrcL is u#1
    given: {a0: 0x99b6d65b91bf26b2, a1: 0x5d0, a2: 8, t: [24, 25, 26, 27], memory: {0x5d8: ff379f30}}
    run: sw.u t#1, [u#1, t#3]
  - name: SrcL is u#2
    given: {a0: 0x99b6d65b91bf26b2, a1: 0x5d0, a2: 8, u: [28], memory: {0x5d8: ff379f30}}
    run: sw.u a0, [u#2, a2]
  - name: SrcL is u#3
    given: {a0: 0x99b6d65b91bf26b2, a1: 0x5d0, a2: 8, u: [28, 29], memory: {0x5d8: ff379f30}}
    run: sw.u a0, [u#3, a2]
  - name: SrcL is u#4
    given: {a0: 0x99b6d65b91bf26b2, a1: 0x5d0, a2: 8, u: [28, 29, 30], memory: {0x5d8: ff379f30}}
    run: sw.u a0, [u#4, a2]
  - name: SrcR is t#1
    given: {a0: 0xf55069d45014e5f1, a1: 0xa03, a2: 13, u: [28, 29, 30, 31], memory: {0xa10: ef3ddb62}}
    run: sw.u u#1, [u#2, t#1]
  - name: SrcR is t#2
    given: {a0: 0xf55069d45014e5f1, a1: 0xa03, a2: 13, t: [24], memory: {0xa10: ef3ddb62}}
    run: sw.u a0, [a1, t#2]
  - name: SrcR is t#3
    given: {a0: 0xf55069d45014e5f1, a1: 0xa03, a2: 13, t: [24, 25], memory: {0xa10: ef3ddb62}}
    run: sw.u a0, [a1, t#3]
  - name: SrcR is t#4
    given: {a0: 0xf55069d45014e5f1, a1: 0xa03, a2: 13, t: [24, 25, 26], memory: {0xa10: ef3ddb62}}
    run: sw.u a0, [a1, t#4]
  - name: SrcR is u#1
    given: {a0: 0xf55069d45014e5f1, a1: 0xa03, a2: 13, t: [24, 25, 26, 27], memory: {0xa10: ef3ddb62}}
    run: sw.u t#1, [t#2, u#1]
  - name: SrcR is u#2
    given: {a0: 0xf55069d45014e5f1, a1: 0xa03, a2: 13, u: [28], memory: {0xa10: ef3ddb62}}
    run: sw.u a0, [a1, u#2]
  - name: SrcR is u#3
    given: {a0: 0xf55069d45014e5f1, a1: 0xa03, a2: 13, u: [28, 29], memory: {0xa10: ef3ddb62}}
    run: sw.u a0, [a1, u#3]
  - name: SrcR is u#4
    given: {a0: 0xf55069d45014e5f1, a1: 0xa03, a2: 13, u: [28, 29, 30], memory: {0xa10: ef3ddb62}}
    run: sw.u a0, [a1, u#4]
