id: PTO-AVS-SCALAR-LD-UMAX-PRECISE-001
summary: "LD.UMAX: faults, kept reservation, reissue, missing entries"
instruction: LD.UMAX
origin: avs fill, with the model's results
given: {a0: 0x890, a1: 0x7e3e10f8c6d52c2b, a2: -91}
run: ld.umax.aqrl [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x531, a1: 0x5f6dc764b31c821f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x531: 2c3e766a4f75e64d}}
    run: ld.umax [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x531}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x532, a1: 0x530493eb3d010759, memory: {0x532: 0353e4c718d33752}}
    expect: {fault: DataAlignment, address: 0x532}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x534, a1: 0x7be2d845848f5d1c, memory: {0x534: f22133355c86085e}}
    run: ld.umax.rlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x534}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x6d8f6bee4d8b7615}
    run: ld.umax.aq [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x54782a5f593afbc0}
    run: ld.umax.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x7a8691d8b816c312, ring: 2, memory: {0xc00: 8be54bd9c431836b}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000530, a1: 0x5d8461f4508702f3}
    run: ld.umax.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000530}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000530, a1: 0x7e73404fa6d0e3f6}
    run: ld.umax.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000530}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x6552470170a43e8a}
    run: ld.umax.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000530, a1: 0x71cd85fe35bd4736}
    run: ld.umax.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000530}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x901, a1: 1, reservation: 0x900, memory: {0x901: ffffffffffffffff}}
    run: ld.umax [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x901}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa20, a0: 0xa21, a1: 0x7f01d2c053de0a9b, a3: 0x200, handled_traps: 1, memory: {0xa20: 550d99cbdcf9dd6d}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; ld.umax.rlf [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ld.umax.rlf [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0xa20, a2: 0x6dddf9dccb990d55, memory: {0xa20: 9b0ade53c0d2017f}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x890: df0c727966312853}}
    run: ld.umax.aq [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x890: df0c727966312853}}
    run: ld.umax.aq [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x890: df0c727966312853}}
    run: ld.umax.aq [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x890: df0c727966312853}}
    run: ld.umax.aq [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x890: df0c727966312853}}
    run: ld.umax.aq [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x890: df0c727966312853}}
    run: ld.umax.aq [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x890: df0c727966312853}}
    run: ld.umax.aq [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x890: df0c727966312853}}
    run: ld.umax.aq [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x5c8, a1: 0x7ca2ea05be804776, u: [28, 29, 30, 31], memory: {0x5c8: acd55c4a03444462}}
    run: ld.umax.aqrl [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x5c8, a1: 0x7ca2ea05be804776, t: [24], memory: {0x5c8: acd55c4a03444462}}
    run: ld.umax.aqrl [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x5c8, a1: 0x7ca2ea05be804776, t: [24, 25], memory: {0x5c8: acd55c4a03444462}}
    run: ld.umax.aqrl [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x5c8, a1: 0x7ca2ea05be804776, t: [24, 25, 26], memory: {0x5c8: acd55c4a03444462}}
    run: ld.umax.aqrl [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x5c8, a1: 0x7ca2ea05be804776, t: [24, 25, 26, 27], memory: {0x5c8: acd55c4a03444462}}
    run: ld.umax.aqrl [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x5c8, a1: 0x7ca2ea05be804776, u: [28], memory: {0x5c8: acd55c4a03444462}}
    run: ld.umax.aqrl [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x5c8, a1: 0x7ca2ea05be804776, u: [28, 29], memory: {0x5c8: acd55c4a03444462}}
    run: ld.umax.aqrl [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x5c8, a1: 0x7ca2ea05be804776, u: [28, 29, 30], memory: {0x5c8: acd55c4a03444462}}
    run: ld.umax.aqrl [a0], u#4, ->a2
