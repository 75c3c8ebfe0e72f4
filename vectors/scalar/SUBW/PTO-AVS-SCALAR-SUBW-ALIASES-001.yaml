id: PTO-AVS-SCALAR-SUBW-ALIASES-001
summary: "SUBW: routing, own queue, aliasing, nowhere, missing entries"
instruction: SUBW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4e4a06038efc8e9e], u: [28, 29, 30, 0x6706767211053252]}
    run: subw t#4, u#4<<29, ->u
    expect: {u: [0x4efc8e9e, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x57cac1097620a746], u: [28, 29, 30, 0x18931d0baa9d18d]}
    run: subw u#4, t#4.neg<<7, ->t
    expect: {t: [0xffffffffcafd748d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x3e51612044b41be2, 0xa3655363c38fe8b]}
    run: subw u#1, u#2.sw<<26, ->u
    expect: {u: [0x18b41be2, 0x3e51612044b41be2, 0xa3655363c38fe8b]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x47640fb0521c5cc3]}
    run: "(subw t#1, t#1.uw<<21, ->t)*2"
    expect: {t: [0x215c5cc3, 0xffffffffb9bc5cc3, 0x47640fb0521c5cc3]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xbebd8d7615f436f7]}
    run: subw t#4, t#4<<18, ->t
    expect: {t: [0x3a1836f7, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x8bc4723505ec612a]}
    run: "(subw u#1, u#1.neg<<22, ->u)*2"
    expect: {u: [0xffffffff9aec612a, 0x506c612a, 0x8bc4723505ec612a]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x911e392f79415d7c]}
    run: subw u#4, u#4.neg<<14, ->u
    expect: {u: [0xffffffffd0a05d7c, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3e97f6505871a9cc, x3: 0xd24231524d822215}
    run: subw x3, a0.uw<<6, ->x3
    expect: {x3: 0x3117af15}
  - name: RegDst is SrcR
    given: {a0: 0x65da065a960d1157, x3: 0x988a2981d18c5c7}
    run: subw a0, x3.sw<<24, ->x3
    expect: {x3: 0xffffffffcf0d1157}
  - name: one register in every source
    given: {a0: -91, x3: 0x3429fc06d893cd62}
    run: subw x3, x3<<14, ->a0
    expect: {a0: 0xffffffffe53b4d62}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x29fa6c979da79631}
    run: subw zero, a0.uw<<25, ->a1
    expect: {a1: 0xffffffff9e000000}
  - name: SrcR is zero
    given: {a0: 0x9c19fb06ed4f8b8b}
    run: subw a0, zero.neg<<28, ->a1
    expect: {a1: 0xffffffffed4f8b8b}
  - name: RegDst is zero
    given: {a0: 0xdcdf7fd5ad07def6, a1: 0x85252f9fa40c09d0}
    run: subw a0, a1.uw<<28, ->zero
  - name: discard codes
    given: {a0: 0xda2d82412a33e357, a1: 0xb1c91bb52ad88ce0, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      subw a0, a1.neg<<8, ->discard29
      subw a0, a1.neg<<8, ->discard25
      subw a0, a1.neg<<8, ->discard28
      subw a0, a1.neg<<8, ->discard27
      subw a0, a1.neg<<8, ->discard26
      subw a0, a1.neg<<8, ->discard24
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xc51897fcbd8b54ae, a1: 0xa4876678f0d54843, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: subw t#1, u#2.sw<<3, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: subw t#2, a1.sw<<3, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: subw t#3, a1.sw<<3, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: subw t#4, a1.sw<<3, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: subw u#1, t#2.sw<<3, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: subw u#2, a1.sw<<3, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: subw u#3, a1.sw<<3, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: subw u#4, a1.sw<<3, ->a2
  - name: SrcR is t#1
    given: {a0: 0x97598be6b5ae051a, a1: 0xa56350db2eb4e118, u: [28, 29, 30, 31]}
    run: subw u#1, t#1.uw<<20, ->a2
  - name: SrcR is t#2
    given: {a0: 0x97598be6b5ae051a, a1: 0xa56350db2eb4e118, t: [24]}
    run: subw a0, t#2.uw<<20, ->a2
  - name: SrcR is t#3
    given: {a0: 0x97598be6b5ae051a, a1: 0xa56350db2eb4e118, t: [24, 25]}
    run: subw a0, t#3.uw<<20, ->a2
  - name: SrcR is t#4
    given: {a0: 0x97598be6b5ae051a, a1: 0xa56350db2eb4e118, t: [24, 25, 26]}
    run: subw a0, t#4.uw<<20, ->a2
  - name: SrcR is u#1
    given: {a0: 0x97598be6b5ae051a, a1: 0xa56350db2eb4e118, t: [24, 25, 26, 27]}
    run: subw t#1, u#1.uw<<20, ->a2
  - name: SrcR is u#2
    given: {a0: 0x97598be6b5ae051a, a1: 0xa56350db2eb4e118, u: [28]}
    run: subw a0, u#2.uw<<20, ->a2
  - name: SrcR is u#3
    given: {a0: 0x97598be6b5ae051a, a1: 0xa56350db2eb4e118, u: [28, 29]}
    run: subw a0, u#3.uw<<20, ->a2
  - name: SrcR is u#4
    given: {a0: 0x97598be6b5ae051a, a1: 0xa56350db2eb4e118, u: [28, 29, 30]}
    run: subw a0, u#4.uw<<20, ->a2
