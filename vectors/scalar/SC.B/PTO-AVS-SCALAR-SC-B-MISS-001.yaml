id: PTO-AVS-SCALAR-SC-B-MISS-001
summary: "SC.B: misses, losses"
instruction: SC.B
origin: avs fill, with the model's results
run: lr.b [a0], ->zero; sc.b a0, [a1], ->u
expect: {u: [1]}
cases:
- rule: Without a reservation of its line, SC gives 1, checks nothing and stores nothing
  cases:
  - name: no reservation
    given: {a0: 0x818, a1: 0x800, a2: 0x82f8f8cb9a355d1a}
    run: sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: no reservation, at address 0
    given: {a0: 0x818, a2: 0x82f8372917ef4a54}
    run: sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: the line below
    given: {a0: 0x818, a1: 0x7ff, a2: 0xe27fb83350a71b81}
    run: lr.b [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: the line above
    given: {a0: 0x818, a1: 0x840, a2: 0x5b82d52ba34e2811}
    run: lr.b [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: a misaligned address
    given: {a0: 0x818, a1: 0x841, a2: 0x79b67116c4998ea8}
    run: lr.b [a0], ->zero; sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: an address out of reach
    given: {a0: 0x818, a1: -1, a2: 0xf752db5430f4640a}
    run: sc.b a2, [a1], ->t
    expect: {t: [1]}
  - name: after a store that succeeded
    given: {a0: 0x818, a1: 0x800, a2: 0x24b46099ea775e68}
    run: &run1 lr.b [a0], ->zero; sc.b a2, [a1], ->t; sc.b a0, [a0], ->t
    expect: {t: [1, 0], memory: {0x800: 68}}
  - name: after one that missed
    given: {a0: 0x818, a1: 0x840, a2: 0x60adc0ad12450be3}
    run: *run1
    expect: {t: [1, 1]}
  - name: a status of 1 to every destination
    run: |
      sc.b zero, [zero], ->zero
      sc.b zero, [zero], ->sp
      sc.b zero, [zero], ->a0
      sc.b zero, [zero], ->a1
      sc.b zero, [zero], ->a2
      sc.b zero, [zero], ->a3
      sc.b zero, [zero], ->a4
      sc.b zero, [zero], ->a5
      sc.b zero, [zero], ->a6
      sc.b zero, [zero], ->a7
      sc.b zero, [zero], ->ra
      sc.b zero, [zero], ->s0
      sc.b zero, [zero], ->s1
      sc.b zero, [zero], ->s2
      sc.b zero, [zero], ->s3
      sc.b zero, [zero], ->s4
      sc.b zero, [zero], ->s5
      sc.b zero, [zero], ->s6
      sc.b zero, [zero], ->s7
      sc.b zero, [zero], ->s8
      sc.b zero, [zero], ->x0
      sc.b zero, [zero], ->x1
      sc.b zero, [zero], ->x2
      sc.b zero, [zero], ->x3
      sc.b zero, [zero], ->discard24
      sc.b zero, [zero], ->discard25
      sc.b zero, [zero], ->discard26
      sc.b zero, [zero], ->discard27
      sc.b zero, [zero], ->discard28
      sc.b zero, [zero], ->discard29
      sc.b zero, [zero], ->u
      sc.b zero, [zero], ->t
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1, t: [1], u: [1]}
  - name: a difference only in bit 6
    given: {a0: 0x800, a1: 0x840}
  - name: a difference only in bit 7
    given: {a0: 0x800, a1: 0x880}
  - name: a difference only in bit 8
    given: {a0: 0x800, a1: 0x900}
  - name: a difference only in bit 9
    given: {a0: 0x800, a1: 0xa00}
  - name: a difference only in bit 10
    given: {a0: 0x800, a1: 0xc00}
  - name: a difference only in bit 11
    given: {a0: 0x800}
  - name: a difference only in bit 12
    given: {a0: 0x800, a1: 0x1800}
  - name: a difference only in bit 13
    given: {a0: 0x800, a1: 0x2800}
  - name: a difference only in bit 14
    given: {a0: 0x800, a1: 0x4800}
  - name: a difference only in bit 15
    given: {a0: 0x800, a1: 0x8800}
  - name: a difference only in bit 16
    given: {a0: 0x800, a1: 0x10800}
  - name: a difference only in bit 17
    given: {a0: 0x800, a1: 0x20800}
  - name: a difference only in bit 18
    given: {a0: 0x800, a1: 0x40800}
  - name: a difference only in bit 19
    given: {a0: 0x800, a1: 0x80800}
  - name: a difference only in bit 20
    given: {a0: 0x800, a1: 0x100800}
  - name: a difference only in bit 21
    given: {a0: 0x800, a1: 0x200800}
  - name: a difference only in bit 22
    given: {a0: 0x800, a1: 0x400800}
  - name: a difference only in bit 23
    given: {a0: 0x800, a1: 0x800800}
  - name: a difference only in bit 24
    given: {a0: 0x800, a1: 0x1000800}
  - name: a difference only in bit 25
    given: {a0: 0x800, a1: 0x2000800}
  - name: a difference only in bit 26
    given: {a0: 0x800, a1: 0x4000800}
  - name: a difference only in bit 27
    given: {a0: 0x800, a1: 0x8000800}
  - name: a difference only in bit 28
    given: {a0: 0x800, a1: 0x10000800}
  - name: a difference only in bit 29
    given: {a0: 0x800, a1: 0x20000800}
  - name: a difference only in bit 30
    given: {a0: 0x800, a1: 0x40000800}
  - name: a difference only in bit 31
    given: {a0: 0x800, a1: 0x80000800}
  - name: a difference only in bit 32
    given: {a0: 0x800, a1: 0x100000800}
  - name: a difference only in bit 33
    given: {a0: 0x800, a1: 0x200000800}
  - name: a difference only in bit 34
    given: {a0: 0x800, a1: 0x400000800}
  - name: a difference only in bit 35
    given: {a0: 0x800, a1: 0x800000800}
  - name: a difference only in bit 36
    given: {a0: 0x800, a1: 0x1000000800}
  - name: a difference only in bit 37
    given: {a0: 0x800, a1: 0x2000000800}
  - name: a difference only in bit 38
    given: {a0: 0x800, a1: 0x4000000800}
  - name: a difference only in bit 39
    given: {a0: 0x800, a1: 0x8000000800}
  - name: a difference only in bit 40
    given: {a0: 0x800, a1: 0x10000000800}
  - name: a difference only in bit 41
    given: {a0: 0x800, a1: 0x20000000800}
  - name: a difference only in bit 42
    given: {a0: 0x800, a1: 0x40000000800}
  - name: a difference only in bit 43
    given: {a0: 0x800, a1: 0x80000000800}
  - name: a difference only in bit 44
    given: {a0: 0x800, a1: 0x100000000800}
  - name: a difference only in bit 45
    given: {a0: 0x800, a1: 0x200000000800}
  - name: a difference only in bit 46
    given: {a0: 0x800, a1: 0x400000000800}
  - name: a difference only in bit 47
    given: {a0: 0x800, a1: 0x800000000800}
  - name: a difference only in bit 48
    given: {a0: 0x800, a1: 0x1000000000800}
  - name: a difference only in bit 49
    given: {a0: 0x800, a1: 0x2000000000800}
  - name: a difference only in bit 50
    given: {a0: 0x800, a1: 0x4000000000800}
  - name: a difference only in bit 51
    given: {a0: 0x800, a1: 0x8000000000800}
  - name: a difference only in bit 52
    given: {a0: 0x800, a1: 0x10000000000800}
  - name: a difference only in bit 53
    given: {a0: 0x800, a1: 0x20000000000800}
  - name: a difference only in bit 54
    given: {a0: 0x800, a1: 0x40000000000800}
  - name: a difference only in bit 55
    given: {a0: 0x800, a1: 0x80000000000800}
  - name: a difference only in bit 56
    given: {a0: 0x800, a1: 0x100000000000800}
  - name: a difference only in bit 57
    given: {a0: 0x800, a1: 0x200000000000800}
  - name: a difference only in bit 58
    given: {a0: 0x800, a1: 0x400000000000800}
  - name: a difference only in bit 59
    given: {a0: 0x800, a1: 0x800000000000800}
  - name: a difference only in bit 60
    given: {a0: 0x800, a1: 0x1000000000000800}
  - name: a difference only in bit 61
    given: {a0: 0x800, a1: 0x2000000000000800}
  - name: a difference only in bit 62
    given: {a0: 0x800, a1: 0x4000000000000800}
  - name: a difference only in bit 63
    given: {a0: 0x800, a1: 0x8000000000000800}
- rule: Any write to the line ends its reservation
  given: {tpc: 0xfc, x3: 0x818}
  cases:
  - name: after SB
    given: {a0: 0xe7685def2a4b2a1b, a1: 0x83e, a2: -15, memory: {0x82f: c3}}
    run: lr.b [x3], ->zero; sb a0, [a1, a2]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x82f: 1b}}
  - name: after SBI
    given: {a0: 0xeb89526183f1c515, a1: 0x83a, memory: {0x83e: 97}}
    run: lr.b [x3], ->zero; sbi a0, [a1, 4]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x83e: 15}}
  - name: after SB.PCR
    given: {a0: 0x87bf3e75ccdb6303, memory: {0x80c: 13}}
    run: lr.b [x3], ->zero; sb.pcr a0, [0x1c3]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x80c: 03}}
  - name: after HL.SBI
    given: {a0: 0xfabd95d69280e6e5, a1: 0x808, memory: {0x80b: b3}}
    run: lr.b [x3], ->zero; hl.sbi a0, [a1, 3]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x80b: e5}}
  - name: after HL.SB.PCR
    given: {a0: 0x63bf08e26d51d40, memory: {0x814: e1}}
    run: lr.b [x3], ->zero; hl.sb.pcr a0, [0x1c5]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x814: 40}}
  - name: after HL.SBP
    given: {a0: 0x5c7b846315d5dfb2, a1: 0x5e9fc6b987fac240, a2: 0x804, a3: -5, memory: {0x7ff: afd1}}
    run: lr.b [x3], ->zero; hl.sbp a0, a1, [a2, a3]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x7ff: b240}}
  - name: after HL.SBIP
    given: {a0: 0xd6018fbf6fbee8ec, a1: 0x2eec5e59d3b152f9, a2: 0x803, memory: {0x7ff: ef89}}
    run: lr.b [x3], ->zero; hl.sbip a0, a1, [a2, -4]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x7ff: ecf9}}
  - name: after HL.SB.PR
    given: {a0: 0x2ac56af5bba6d057, a1: 0x82e, a2: 3, a3: -91, memory: {0x831: 7b}}
    run: lr.b [x3], ->zero; hl.sb.pr a0, [a1, a2], ->a3; sc.b x3, [x3], ->u
    expect: {a3: 0x831, u: [1], memory: {0x831: 57}}
  - name: after HL.SBI.PR
    given: {a0: 0x8a1fbd92228dba77, a1: 0x832, a2: -91, memory: {0x836: 01}}
    run: lr.b [x3], ->zero; hl.sbi.pr a0, [a1, 4], ->a2; sc.b x3, [x3], ->u
    expect: {a2: 0x836, u: [1], memory: {0x836: 77}}
  - name: after HL.SB.PO
    given: {a0: 0x72c9a0028a38256, a1: 0x812, a2: 10, a3: -91, memory: {0x812: b7}}
    run: lr.b [x3], ->zero; hl.sb.po a0, [a1, a2], ->a3; sc.b x3, [x3], ->u
    expect: {a3: 0x81c, u: [1], memory: {0x812: 56}}
  - name: after HL.SBI.PO
    given: {a0: 0x9037a4bb5c2885b5, a1: 0x821, a2: -91, memory: {0x821: 19}}
    run: lr.b [x3], ->zero; hl.sbi.po a0, [a1, -14], ->a2; sc.b x3, [x3], ->u
    expect: {a2: 0x813, u: [1], memory: {0x821: b5}}
  - name: after SWAPB
    given: {a0: 0x810, a1: 0x596076d454f8b4a9, a2: -91, memory: {0x810: 04}}
    run: lr.b [x3], ->zero; swapb.f [a0], a1, ->a2; sc.b x3, [x3], ->u
    expect: {a2: 4, u: [1], memory: {0x810: a9}}
  - name: after CASB
    given: {a0: 0x829, a1: 0xd5c3cab5a227a99c, a2: 0xd1b7887b7552cef8, a3: -91, memory: {0x829: 9c}}
    run: lr.b [x3], ->zero; casb.aqrl [a0], a1, a2, ->a3; sc.b x3, [x3], ->u
    expect: {a3: 0x9c, u: [1], memory: {0x829: f8}}
  - name: after HL.CASB
    given: {a0: 0x815, a1: 0xa3811f63b3271351, a2: 0x55fcec6957685089, a3: -91, memory: {0x815: 51}}
    run: lr.b [x3], ->zero; hl.casb.f [a0], a1, a2, ->a3; sc.b x3, [x3], ->u
    expect: {a3: 81, u: [1], memory: {0x815: 89}}
  - name: after DMA
    given: {a0: 0x400, a1: 0x7c1, memory: {0x3fe: 73e4c2cf6ace5355 0332957e380ac2eb 6470df02fa2d625b 12edfae0a5ef24a3 9c44bc1ad5ca23bd d9eee44cbe884e95 fdc200b6121eead6 67f02be2030ba031 6cb4b763}}
    run: lr.b [x3], ->zero; dma [a0], a1; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x7c1: c2cf6ace53550332 957e380ac2eb6470 df02fa2d625b12ed fae0a5ef24a39c44 bc1ad5ca23bdd9ee e44cbe884e95fdc2 00b6121eead667f0 2be2030ba0316cb4}}
