id: AVS-PROGRAM-ZERO-REGISTER-001
summary: "PROGRAM: zero register, lost results"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {}
cases:
- rule: The zero register still reads as 0 after a result is sent to it
  cases:
  - name: SUB
    given: {a0: 0x72f0f8a3f94231f7, a1: 0x3b05b52938f3311, a2: -91}
    run: sub a0, a1<<4, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.ORI
    given: {a0: 0x4e1b2aa2a7dde03a, a1: -91}
    run: hl.ori a0, -0xb90fa, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: LR.B
    given: {a0: 0x5da, a1: -91, memory: {0x5da: 33}}
    run: lr.b.aqrlf [a0], ->zero, unused=26; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.CASB
    given: {a0: 0x5bf, a1: 0x9138de572850703e, a2: 0x484d6c3ef1ed70ba, a3: -91, memory: {0x5bf: 3e}}
    run: hl.casb.aqrlf [a0], a1, a2, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
    expect: {memory: {0x5bf: ba}}
  - name: CASH
    given: {a0: 0x4be, a1: 0x9627bb549f7c3819, a2: 0xed97327ff0c74748, a3: -91, memory: {0x4be: 1938}}
    run: cash.aq [a0], a1, a2, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
    expect: {memory: {0x4be: 4847}}
  - name: LW.UMIN
    given: {a0: 0x89c, a1: 0x71a102f8, a2: -91, memory: {0x89c: edead77e}}
    run: lw.umin.aqrl [a0], a1, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
    expect: {memory: {0x89c: f802a171}}
  - name: HL.BFI
    given: {a0: 0x15d9415b55a9b0b6, a1: 0xf3672ed555eaf814, a2: -91}
    run: hl.bfi a0, a1, 25, 44, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.CMP.ORI
    given: {a1: -91}
    run: hl.cmp.ori a0, -0x76d36e, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: CMP.GE
    given: {a0: 0x2fe8eecb916e18ac, a1: 0x2fe8eecb916e18ad, a2: -91}
    run: cmp.ge a0, a1.alias3, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: CMP.LTUI
    given: {a0: 0xfb5, a1: -91}
    run: cmp.ltui a0, 0xfb5, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: FDIV
    tags: [numeric-profile]
    given: {a0: 0x41df5908, a1: 0x4220d4e2, a2: -91}
    run: fdiv.fs a0, a1, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
    expect: {flags: inexact}
  - name: FMSUB
    tags: [numeric-profile]
    given: {a0: 0xc1eb69d0, a1: 0x3fa48ee7, a2: 0xbff2b5a4, a3: -91}
    run: fmsub.fs a0, a1, a2, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
    expect: {flags: inexact}
  - name: FCVTA
    tags: [numeric-profile]
    given: {a0: 0xc044256ab00b3aa6, a1: -91}
    run: fcvta.fd2sb a0, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
    expect: {flags: inexact}
  - name: ADDTPC
    given: {a0: -91}
    run: addtpc -0x197e6, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.ADDTPC
    given: {a0: -91}
    run: hl.addtpc -0x7ed79bb6, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: LW
    given: {a0: 0x692, a1: -14, a2: -91, memory: {0x684: fbdd8899}}
    run: lw [a0, a1], ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: LWUI.U
    given: {a0: 0x739, a1: -91, memory: {0x740: b15bb553}}
    run: lwui.u [a0, 7], ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: LWU.PCR
    given: {a0: -91, memory: {0x8b0: f93cd8a5}}
    run: lwu.pcr [0x1ec], ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.LWUI
    given: {a0: 0x904, a1: -91, memory: {0x920: c7893327}}
    run: hl.lwui [a0, 7], ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.LBU.PCR
    given: {a0: -91, memory: {0x910: 0b}}
    run: hl.lbu.pcr [0x204], ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.LHP
    given: {a0: 0x781, a1: 7, a2: -91, a3: -91, memory: {0x788: 0520f5c2}}
    run: hl.lhp [a0, a1], ->zero, zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.LWUI.PO
    given: {a0: 0x908, a1: -91, a2: -91, memory: {0x908: f3f75745}}
    run: hl.lwui.po [a0, -14], ->zero, zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.PRF.A
    given: {a0: 0x8236477bdf8b30e8, a1: 0x8b0f8fe7b9c3a131, a2: -91}
    run: hl.prf.a.l2 [a0, a1.neg<<7], ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: C.MOVR
    given: {a0: 0xd80a43af45ebdca8, a1: -91}
    run: c.movr a0, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: C.MOVI
    given: {a0: -91}
    run: c.movi 5, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: LUI
    given: {a0: -91}
    run: lui -0x18f08, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.LUI
    given: {a0: -91}
    run: hl.lui 0x92e4a4b0, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: MADD
    given: {a0: 0xb1534f50d191c8e1, a1: 0xd60b4ae86a201a6f, a2: 0xf9d588a6411f65b7, a3: -91}
    run: madd a0, a1, a2, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.MADDW
    given: {a0: 0x56c77ab393642f9a, a1: 0xdf8c58aedb73cdd7, a2: 0xc2ce77145cd4d8fc, a3: -91, a4: -91}
    run: hl.maddw a0, a1, a2, ->zero, zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: CSEL
    given: {a1: 0x8a5db4ff4efa97e0, a2: 0x12d9bc6e852ad36d, a3: -91}
    run: csel a0, a1, a2, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: SLLIW
    given: {a0: 0xbf5a73bf7cb458ac, a1: -91}
    run: slliw a0, 11, ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.CCATW
    given: {a0: 0x783fcd23c6567cfb, a1: 0xfe02d83ec53bb667, a2: -91, a3: -91}
    run: hl.ccatw a0, a1, 8, ->zero, zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
  - name: HL.SB.PR
    given: {a0: 0x8a4a325696f33ef6, a1: 0x8e2, a2: 15, a3: -91, memory: {0x8f1: 59}}
    run: hl.sb.pr a0, [a1, a2], ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
    expect: {memory: {0x8f1: f6}}
  - name: HL.SBI.PO
    given: {a0: 0xdb5d4cc2bb55d653, a1: 0x9b1, a2: -91, memory: {0x9b1: 01}}
    run: hl.sbi.po a0, [a1, -3], ->zero; add zero, zero<<1, ->x3; add zero, zero<<1, ->x2
    expect: {memory: {0x9b1: 53}}
- rule: A result that goes to zero or is discarded is forwarded to no source
  given: {a0: 0x400, a1: -1}
  expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  cases:
  - name: a sum to zero, then a read of zero
    given: {a0: 72, a2: -1, a3: -1, a4: -1}
    run: |
      C.BSTART.STD FALL
      addi a0, 5, ->zero
      add zero, zero<<8, ->a1
      addi a0, 5, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a2
      addi a0, 5, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a3
      addi a0, 5, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a4
      C.BSTOP
    expect: {a1: 0, a2: 0, a3: 0, a4: 0, x3: 6}
  - name: a sum to discard24, then a read of t#1
    given: {a0: 72, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      addi a0, 5, ->discard24
      add t#1, t#1<<8, ->a1
      addi a0, 5, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a sum to discard25, then a read of t#2
    given: {a0: 72, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      addi a0, 5, ->discard25
      add t#2, t#2<<8, ->a1
      addi a0, 5, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a sum to discard26, then a read of t#3
    given: {a0: 72, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      addi a0, 5, ->discard26
      add t#3, t#3<<8, ->a1
      addi a0, 5, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a2: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a sum to discard27, then a read of t#4
    given: {a0: 72, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      addi a0, 5, ->discard27
      add t#4, t#4<<8, ->a1
      addi a0, 5, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a sum to discard28, then a read of u#1
    given: {a0: 72, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      addi a0, 5, ->discard28
      add u#1, u#1<<8, ->a1
      addi a0, 5, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a sum to discard29, then a read of u#2
    given: {a0: 72, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      addi a0, 5, ->discard29
      add u#2, u#2<<8, ->a1
      addi a0, 5, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a sum to u, then a read of u#3
    given: {a0: 72, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      addi a0, 5, ->u
      add u#3, u#3<<8, ->a1
      addi a0, 5, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a sum to t, then a read of u#4
    given: {a0: 72, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      addi a0, 5, ->t
      add u#4, u#4<<8, ->a1
      addi a0, 5, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a shift to zero, then a read of zero
    given: {a0: 0x4d5, a2: -1, a3: -1, a4: -1}
    run: |
      C.BSTART.STD FALL
      srai a0, 4, ->zero
      add zero, zero<<8, ->a1
      srai a0, 4, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a2
      srai a0, 4, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a3
      srai a0, 4, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a4
      C.BSTOP
    expect: {a1: 0, a2: 0, a3: 0, a4: 0, x3: 6}
  - name: a shift to discard24, then a read of t#1
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      srai a0, 4, ->discard24
      add t#1, t#1<<8, ->a1
      srai a0, 4, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a shift to discard25, then a read of t#2
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      srai a0, 4, ->discard25
      add t#2, t#2<<8, ->a1
      srai a0, 4, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a shift to discard26, then a read of t#3
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      srai a0, 4, ->discard26
      add t#3, t#3<<8, ->a1
      srai a0, 4, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a2: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a shift to discard27, then a read of t#4
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      srai a0, 4, ->discard27
      add t#4, t#4<<8, ->a1
      srai a0, 4, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a shift to discard28, then a read of u#1
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      srai a0, 4, ->discard28
      add u#1, u#1<<8, ->a1
      srai a0, 4, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a shift to discard29, then a read of u#2
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      srai a0, 4, ->discard29
      add u#2, u#2<<8, ->a1
      srai a0, 4, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a shift to u, then a read of u#3
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      srai a0, 4, ->u
      add u#3, u#3<<8, ->a1
      srai a0, 4, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a shift to t, then a read of u#4
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      srai a0, 4, ->t
      add u#4, u#4<<8, ->a1
      srai a0, 4, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a bit field to zero, then a read of zero
    given: {a0: 0x4d5, a2: -1, a3: -1, a4: -1}
    run: |
      C.BSTART.STD FALL
      bxs a0, 4, 48, ->zero
      add zero, zero<<8, ->a1
      bxs a0, 4, 48, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a2
      bxs a0, 4, 48, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a3
      bxs a0, 4, 48, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a4
      C.BSTOP
    expect: {a1: 0, a2: 0, a3: 0, a4: 0, x3: 6}
  - name: a bit field to discard24, then a read of t#1
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      bxs a0, 4, 48, ->discard24
      add t#1, t#1<<8, ->a1
      bxs a0, 4, 48, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a bit field to discard25, then a read of t#2
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      bxs a0, 4, 48, ->discard25
      add t#2, t#2<<8, ->a1
      bxs a0, 4, 48, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a bit field to discard26, then a read of t#3
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      bxs a0, 4, 48, ->discard26
      add t#3, t#3<<8, ->a1
      bxs a0, 4, 48, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a2: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a bit field to discard27, then a read of t#4
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      bxs a0, 4, 48, ->discard27
      add t#4, t#4<<8, ->a1
      bxs a0, 4, 48, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a bit field to discard28, then a read of u#1
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      bxs a0, 4, 48, ->discard28
      add u#1, u#1<<8, ->a1
      bxs a0, 4, 48, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a bit field to discard29, then a read of u#2
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      bxs a0, 4, 48, ->discard29
      add u#2, u#2<<8, ->a1
      bxs a0, 4, 48, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a bit field to u, then a read of u#3
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      bxs a0, 4, 48, ->u
      add u#3, u#3<<8, ->a1
      bxs a0, 4, 48, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a bit field to t, then a read of u#4
    given: {a0: 0x4d5, a2: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      bxs a0, 4, 48, ->t
      add u#4, u#4<<8, ->a1
      bxs a0, 4, 48, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a selection to zero, then a read of zero
    given: {a0: 3, a1: 77, a2: -1, a3: -1, a4: -1, a5: -1}
    run: |
      C.BSTART.STD FALL
      csel a0, a1, zero, ->zero
      add zero, zero<<8, ->a2
      csel a0, a1, zero, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      csel a0, a1, zero, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a4
      csel a0, a1, zero, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a5
      C.BSTOP
    expect: {a2: 0, a3: 0, a4: 0, a5: 0, x3: 6}
  - name: a selection to discard24, then a read of t#1
    given: {a0: 3, a1: 77, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      csel a0, a1, zero, ->discard24
      add t#1, t#1<<8, ->a2
      csel a0, a1, zero, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
  - name: a selection to discard25, then a read of t#2
    given: {a0: 3, a1: 77, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      csel a0, a1, zero, ->discard25
      add t#2, t#2<<8, ->a2
      csel a0, a1, zero, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a selection to discard26, then a read of t#3
    given: {a0: 3, a1: 77, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      csel a0, a1, zero, ->discard26
      add t#3, t#3<<8, ->a2
      csel a0, a1, zero, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a selection to discard27, then a read of t#4
    given: {a0: 3, a1: 77, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      csel a0, a1, zero, ->discard27
      add t#4, t#4<<8, ->a2
      csel a0, a1, zero, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a selection to discard28, then a read of u#1
    given: {a0: 3, a1: 77, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      csel a0, a1, zero, ->discard28
      add u#1, u#1<<8, ->a2
      csel a0, a1, zero, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a selection to discard29, then a read of u#2
    given: {a0: 3, a1: 77, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      csel a0, a1, zero, ->discard29
      add u#2, u#2<<8, ->a2
      csel a0, a1, zero, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a selection to u, then a read of u#3
    given: {a0: 3, a1: 77, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      csel a0, a1, zero, ->u
      add u#3, u#3<<8, ->a2
      csel a0, a1, zero, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a selection to t, then a read of u#4
    given: {a0: 3, a1: 77, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      csel a0, a1, zero, ->t
      add u#4, u#4<<8, ->a2
      csel a0, a1, zero, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a comparison to zero, then a read of zero
    given: {a0: -1, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      cmp.nei zero, 5, ->zero
      add zero, zero<<8, ->a0
      cmp.nei zero, 5, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a1
      cmp.nei zero, 5, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a2
      cmp.nei zero, 5, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a3
      C.BSTOP
    expect: {a0: 0, a1: 0, a2: 0, a3: 0, x3: 6}
  - name: a comparison to discard24, then a read of t#1
    given: {a0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      cmp.nei zero, 5, ->discard24
      add t#1, t#1<<8, ->a0
      cmp.nei zero, 5, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a1
      C.BSTOP
    expect: {a0: 0xfffffffffffffbfc, a1: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a comparison to discard25, then a read of t#2
    given: {a0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      cmp.nei zero, 5, ->discard25
      add t#2, t#2<<8, ->a0
      cmp.nei zero, 5, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a1
      C.BSTOP
    expect: {a0: 0xfffffffffffffcfd, a1: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a comparison to discard26, then a read of t#3
    given: {a0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      cmp.nei zero, 5, ->discard26
      add t#3, t#3<<8, ->a0
      cmp.nei zero, 5, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a1
      C.BSTOP
    expect: {a0: 0xfffffffffffffdfe, a1: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a comparison to discard27, then a read of t#4
    given: {a0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      cmp.nei zero, 5, ->discard27
      add t#4, t#4<<8, ->a0
      cmp.nei zero, 5, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a1
      C.BSTOP
    expect: {a0: 0xfffffffffffffeff, a1: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a comparison to discard28, then a read of u#1
    given: {a0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      cmp.nei zero, 5, ->discard28
      add u#1, u#1<<8, ->a0
      cmp.nei zero, 5, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a1
      C.BSTOP
    expect: {a0: 0xfffffffffffffbfc, a1: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a comparison to discard29, then a read of u#2
    given: {a0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      cmp.nei zero, 5, ->discard29
      add u#2, u#2<<8, ->a0
      cmp.nei zero, 5, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a1
      C.BSTOP
    expect: {a0: 0xfffffffffffffcfd, a1: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a comparison to u, then a read of u#3
    given: {a0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      cmp.nei zero, 5, ->u
      add u#3, u#3<<8, ->a0
      cmp.nei zero, 5, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a1
      C.BSTOP
    expect: {a0: 0xfffffffffffffcfd, a1: 0xfffffffffffffbfc, x3: 1, u: [1, 1, -4, -3]}
  - name: a comparison to t, then a read of u#4
    given: {a0: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      cmp.nei zero, 5, ->t
      add u#4, u#4<<8, ->a0
      cmp.nei zero, 5, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a1
      C.BSTOP
    expect: {a0: 0xfffffffffffffeff, a1: 0xfffffffffffffeff, x3: 1, t: [1, 1], u: [-4, -3, -2, -1]}
  - name: a product to zero, then a read of zero
    given: {a0: 0x555555555555556f, a1: 3, a2: -1, a3: -1, a4: -1, a5: -1}
    run: |
      C.BSTART.STD FALL
      mul a0, a1, ->zero
      add zero, zero<<8, ->a2
      mul a0, a1, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      mul a0, a1, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a4
      mul a0, a1, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a5
      C.BSTOP
    expect: {a2: 0, a3: 0, a4: 0, a5: 0, x3: 6}
  - name: a product to discard24, then a read of t#1
    given: {a0: 0x555555555555556f, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      mul a0, a1, ->discard24
      add t#1, t#1<<8, ->a2
      mul a0, a1, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
  - name: a product to discard25, then a read of t#2
    given: {a0: 0x555555555555556f, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      mul a0, a1, ->discard25
      add t#2, t#2<<8, ->a2
      mul a0, a1, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a product to discard26, then a read of t#3
    given: {a0: 0x555555555555556f, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      mul a0, a1, ->discard26
      add t#3, t#3<<8, ->a2
      mul a0, a1, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a product to discard27, then a read of t#4
    given: {a0: 0x555555555555556f, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      mul a0, a1, ->discard27
      add t#4, t#4<<8, ->a2
      mul a0, a1, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a product to discard28, then a read of u#1
    given: {a0: 0x555555555555556f, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      mul a0, a1, ->discard28
      add u#1, u#1<<8, ->a2
      mul a0, a1, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a product to discard29, then a read of u#2
    given: {a0: 0x555555555555556f, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      mul a0, a1, ->discard29
      add u#2, u#2<<8, ->a2
      mul a0, a1, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a product to u, then a read of u#3
    given: {a0: 0x555555555555556f, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      mul a0, a1, ->u
      add u#3, u#3<<8, ->a2
      mul a0, a1, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a product to t, then a read of u#4
    given: {a0: 0x555555555555556f, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      mul a0, a1, ->t
      add u#4, u#4<<8, ->a2
      mul a0, a1, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a high product to zero, then a read of zero
    given: {a0: 0x9a0000, a1: 0x800000000000, a2: -1, a3: -1, a4: -1, a5: -1}
    run: |
      C.BSTART.STD FALL
      hl.mul a0, a1, ->ra, zero
      add zero, zero<<8, ->a2
      hl.mul a0, a1, ->ra, zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      hl.mul a0, a1, ->ra, zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a4
      hl.mul a0, a1, ->ra, zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a5
      C.BSTOP
    expect: {a2: 0, a3: 0, a4: 0, a5: 0, x3: 6}
  - name: a high product to discard24, then a read of t#1
    given: {a0: 0x9a0000, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.mul a0, a1, ->ra, discard24
      add t#1, t#1<<8, ->a2
      hl.mul a0, a1, ->ra, discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
  - name: a high product to discard25, then a read of t#2
    given: {a0: 0x9a0000, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.mul a0, a1, ->ra, discard25
      add t#2, t#2<<8, ->a2
      hl.mul a0, a1, ->ra, discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a high product to discard26, then a read of t#3
    given: {a0: 0x9a0000, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.mul a0, a1, ->ra, discard26
      add t#3, t#3<<8, ->a2
      hl.mul a0, a1, ->ra, discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a high product to discard27, then a read of t#4
    given: {a0: 0x9a0000, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.mul a0, a1, ->ra, discard27
      add t#4, t#4<<8, ->a2
      hl.mul a0, a1, ->ra, discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a high product to discard28, then a read of u#1
    given: {a0: 0x9a0000, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.mul a0, a1, ->ra, discard28
      add u#1, u#1<<8, ->a2
      hl.mul a0, a1, ->ra, discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a high product to discard29, then a read of u#2
    given: {a0: 0x9a0000, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.mul a0, a1, ->ra, discard29
      add u#2, u#2<<8, ->a2
      hl.mul a0, a1, ->ra, discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a high product to u, then a read of u#3
    given: {a0: 0x9a0000, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.mul a0, a1, ->ra, u
      add u#3, u#3<<8, ->a2
      hl.mul a0, a1, ->ra, u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a high product to t, then a read of u#4
    given: {a0: 0x9a0000, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.mul a0, a1, ->ra, t
      add u#4, u#4<<8, ->a2
      hl.mul a0, a1, ->ra, t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a quotient to zero, then a read of zero
    given: {a0: 0xe7, a1: 3, a2: -1, a3: -1, a4: -1, a5: -1}
    run: |
      C.BSTART.STD FALL
      div a0, a1, ->zero
      add zero, zero<<8, ->a2
      div a0, a1, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      div a0, a1, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a4
      div a0, a1, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a5
      C.BSTOP
    expect: {a2: 0, a3: 0, a4: 0, a5: 0, x3: 6}
  - name: a quotient to discard24, then a read of t#1
    given: {a0: 0xe7, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      div a0, a1, ->discard24
      add t#1, t#1<<8, ->a2
      div a0, a1, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
  - name: a quotient to discard25, then a read of t#2
    given: {a0: 0xe7, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      div a0, a1, ->discard25
      add t#2, t#2<<8, ->a2
      div a0, a1, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a quotient to discard26, then a read of t#3
    given: {a0: 0xe7, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      div a0, a1, ->discard26
      add t#3, t#3<<8, ->a2
      div a0, a1, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a quotient to discard27, then a read of t#4
    given: {a0: 0xe7, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      div a0, a1, ->discard27
      add t#4, t#4<<8, ->a2
      div a0, a1, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a quotient to discard28, then a read of u#1
    given: {a0: 0xe7, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      div a0, a1, ->discard28
      add u#1, u#1<<8, ->a2
      div a0, a1, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a quotient to discard29, then a read of u#2
    given: {a0: 0xe7, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      div a0, a1, ->discard29
      add u#2, u#2<<8, ->a2
      div a0, a1, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a quotient to u, then a read of u#3
    given: {a0: 0xe7, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      div a0, a1, ->u
      add u#3, u#3<<8, ->a2
      div a0, a1, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a quotient to t, then a read of u#4
    given: {a0: 0xe7, a1: 3, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      div a0, a1, ->t
      add u#4, u#4<<8, ->a2
      div a0, a1, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a remainder to zero, then a read of zero
    given: {a0: 0x280000000004d, a1: 0x800000000000, a2: -1, a3: -1, a4: -1, a5: -1}
    run: |
      C.BSTART.STD FALL
      hl.div a0, a1, ->ra, zero
      add zero, zero<<8, ->a2
      hl.div a0, a1, ->ra, zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      hl.div a0, a1, ->ra, zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a4
      hl.div a0, a1, ->ra, zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a5
      C.BSTOP
    expect: {a2: 0, a3: 0, a4: 0, a5: 0, ra: 5, x3: 6}
  - name: a remainder to discard24, then a read of t#1
    given: {a0: 0x280000000004d, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.div a0, a1, ->ra, discard24
      add t#1, t#1<<8, ->a2
      hl.div a0, a1, ->ra, discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, ra: 5, x3: 1, t: [-4, -3, -2, -1]}
  - name: a remainder to discard25, then a read of t#2
    given: {a0: 0x280000000004d, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.div a0, a1, ->ra, discard25
      add t#2, t#2<<8, ->a2
      hl.div a0, a1, ->ra, discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, ra: 5, x3: 1, t: [-4, -3, -2, -1]}
  - name: a remainder to discard26, then a read of t#3
    given: {a0: 0x280000000004d, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.div a0, a1, ->ra, discard26
      add t#3, t#3<<8, ->a2
      hl.div a0, a1, ->ra, discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, ra: 5, x3: 1, t: [-4, -3, -2, -1]}
  - name: a remainder to discard27, then a read of t#4
    given: {a0: 0x280000000004d, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.div a0, a1, ->ra, discard27
      add t#4, t#4<<8, ->a2
      hl.div a0, a1, ->ra, discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, ra: 5, x3: 1, t: [-4, -3, -2, -1]}
  - name: a remainder to discard28, then a read of u#1
    given: {a0: 0x280000000004d, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.div a0, a1, ->ra, discard28
      add u#1, u#1<<8, ->a2
      hl.div a0, a1, ->ra, discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, ra: 5, x3: 1, u: [-4, -3, -2, -1]}
  - name: a remainder to discard29, then a read of u#2
    given: {a0: 0x280000000004d, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.div a0, a1, ->ra, discard29
      add u#2, u#2<<8, ->a2
      hl.div a0, a1, ->ra, discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, ra: 5, x3: 1, u: [-4, -3, -2, -1]}
  - name: a remainder to u, then a read of u#3
    given: {a0: 0x280000000004d, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.div a0, a1, ->ra, u
      add u#3, u#3<<8, ->a2
      hl.div a0, a1, ->ra, u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, ra: 5, x3: 1, u: [77, 77, -4, -3]}
  - name: a remainder to t, then a read of u#4
    given: {a0: 0x280000000004d, a1: 0x800000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.div a0, a1, ->ra, t
      add u#4, u#4<<8, ->a2
      hl.div a0, a1, ->ra, t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, ra: 5, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a load to zero, then a read of zero
    given: {a2: 0x440, a3: -1, a4: 0x480, a5: -1, a6: 0x4c0, a7: -1, memory: {0x400: 4d, 0x440: 4d, 0x480: 4d, 0x4c0: 4d}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->zero
      add zero, zero<<8, ->a1
      ldi [a2, 0], ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      ldi [a4, 0], ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a5
      ldi [a6, 0], ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a7
      C.BSTOP
    expect: {a1: 0, a3: 0, a5: 0, a7: 0, x3: 6}
  - name: a load to discard24, then a read of t#1
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ldi [a0, 0], ->discard24
      add t#1, t#1<<8, ->a1
      ldi [a2, 0], ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a load to discard25, then a read of t#2
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ldi [a0, 0], ->discard25
      add t#2, t#2<<8, ->a1
      ldi [a2, 0], ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a load to discard26, then a read of t#3
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ldi [a0, 0], ->discard26
      add t#3, t#3<<8, ->a1
      ldi [a2, 0], ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a load to discard27, then a read of t#4
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ldi [a0, 0], ->discard27
      add t#4, t#4<<8, ->a1
      ldi [a2, 0], ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a load to discard28, then a read of u#1
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ldi [a0, 0], ->discard28
      add u#1, u#1<<8, ->a1
      ldi [a2, 0], ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a load to discard29, then a read of u#2
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ldi [a0, 0], ->discard29
      add u#2, u#2<<8, ->a1
      ldi [a2, 0], ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a load to u, then a read of u#3
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ldi [a0, 0], ->u
      add u#3, u#3<<8, ->a1
      ldi [a2, 0], ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a load to t, then a read of u#4
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ldi [a0, 0], ->t
      add u#4, u#4<<8, ->a1
      ldi [a2, 0], ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a pair's first to zero, then a read of zero
    given: {a2: 0x440, a3: -1, a4: 0x480, a5: -1, a6: 0x4c0, a7: -1, memory: {0x400: 4d00000000000000 09, 0x440: 4d00000000000000 09, 0x480: 4d00000000000000 09, 0x4c0: 4d00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, 0], ->zero, ra
      add zero, zero<<8, ->a1
      hl.ldip [a2, 0], ->zero, ra
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      hl.ldip [a4, 0], ->zero, ra
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a5
      hl.ldip [a6, 0], ->zero, ra
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a7
      C.BSTOP
    expect: {a1: 0, a3: 0, a5: 0, a7: 0, ra: 9, x3: 6}
  - name: a pair's first to discard24, then a read of t#1
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d00000000000000 09, 0x440: 4d00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.ldip [a0, 0], ->discard24, ra
      add t#1, t#1<<8, ->a1
      hl.ldip [a2, 0], ->discard24, ra
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, ra: 9, x3: 1, t: [-4, -3, -2, -1]}
  - name: a pair's first to discard25, then a read of t#2
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d00000000000000 09, 0x440: 4d00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.ldip [a0, 0], ->discard25, ra
      add t#2, t#2<<8, ->a1
      hl.ldip [a2, 0], ->discard25, ra
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, ra: 9, x3: 1, t: [-4, -3, -2, -1]}
  - name: a pair's first to discard26, then a read of t#3
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d00000000000000 09, 0x440: 4d00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.ldip [a0, 0], ->discard26, ra
      add t#3, t#3<<8, ->a1
      hl.ldip [a2, 0], ->discard26, ra
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, ra: 9, x3: 1, t: [-4, -3, -2, -1]}
  - name: a pair's first to discard27, then a read of t#4
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d00000000000000 09, 0x440: 4d00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.ldip [a0, 0], ->discard27, ra
      add t#4, t#4<<8, ->a1
      hl.ldip [a2, 0], ->discard27, ra
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, ra: 9, x3: 1, t: [-4, -3, -2, -1]}
  - name: a pair's first to discard28, then a read of u#1
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d00000000000000 09, 0x440: 4d00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.ldip [a0, 0], ->discard28, ra
      add u#1, u#1<<8, ->a1
      hl.ldip [a2, 0], ->discard28, ra
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, ra: 9, x3: 1, u: [-4, -3, -2, -1]}
  - name: a pair's first to discard29, then a read of u#2
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d00000000000000 09, 0x440: 4d00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.ldip [a0, 0], ->discard29, ra
      add u#2, u#2<<8, ->a1
      hl.ldip [a2, 0], ->discard29, ra
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, ra: 9, x3: 1, u: [-4, -3, -2, -1]}
  - name: a pair's first to u, then a read of u#3
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d00000000000000 09, 0x440: 4d00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.ldip [a0, 0], ->u, ra
      add u#3, u#3<<8, ->a1
      hl.ldip [a2, 0], ->u, ra
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, ra: 9, x3: 1, u: [77, 77, -4, -3]}
  - name: a pair's first to t, then a read of u#4
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d00000000000000 09, 0x440: 4d00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.ldip [a0, 0], ->t, ra
      add u#4, u#4<<8, ->a1
      hl.ldip [a2, 0], ->t, ra
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, ra: 9, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a pair's second to zero, then a read of zero
    given: {a2: 0x440, a3: -1, a4: 0x480, a5: -1, a6: 0x4c0, a7: -1, memory: {0x400: 0900000000000000 4d, 0x440: 0900000000000000 4d, 0x480: 0900000000000000 4d, 0x4c0: 0900000000000000 4d}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, 0], ->ra, zero
      add zero, zero<<8, ->a1
      hl.ldip [a2, 0], ->ra, zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      hl.ldip [a4, 0], ->ra, zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a5
      hl.ldip [a6, 0], ->ra, zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a7
      C.BSTOP
    expect: {a1: 0, a3: 0, a5: 0, a7: 0, ra: 9, x3: 6}
  - name: a pair's second to discard24, then a read of t#1
    given: {a2: 0x440, a3: -1, memory: {0x400: 0900000000000000 4d, 0x440: 0900000000000000 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.ldip [a0, 0], ->ra, discard24
      add t#1, t#1<<8, ->a1
      hl.ldip [a2, 0], ->ra, discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, ra: 9, x3: 1, t: [-4, -3, -2, -1]}
  - name: a pair's second to discard25, then a read of t#2
    given: {a2: 0x440, a3: -1, memory: {0x400: 0900000000000000 4d, 0x440: 0900000000000000 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.ldip [a0, 0], ->ra, discard25
      add t#2, t#2<<8, ->a1
      hl.ldip [a2, 0], ->ra, discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, ra: 9, x3: 1, t: [-4, -3, -2, -1]}
  - name: a pair's second to discard26, then a read of t#3
    given: {a2: 0x440, a3: -1, memory: {0x400: 0900000000000000 4d, 0x440: 0900000000000000 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.ldip [a0, 0], ->ra, discard26
      add t#3, t#3<<8, ->a1
      hl.ldip [a2, 0], ->ra, discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, ra: 9, x3: 1, t: [-4, -3, -2, -1]}
  - name: a pair's second to discard27, then a read of t#4
    given: {a2: 0x440, a3: -1, memory: {0x400: 0900000000000000 4d, 0x440: 0900000000000000 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.ldip [a0, 0], ->ra, discard27
      add t#4, t#4<<8, ->a1
      hl.ldip [a2, 0], ->ra, discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, ra: 9, x3: 1, t: [-4, -3, -2, -1]}
  - name: a pair's second to discard28, then a read of u#1
    given: {a2: 0x440, a3: -1, memory: {0x400: 0900000000000000 4d, 0x440: 0900000000000000 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.ldip [a0, 0], ->ra, discard28
      add u#1, u#1<<8, ->a1
      hl.ldip [a2, 0], ->ra, discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, ra: 9, x3: 1, u: [-4, -3, -2, -1]}
  - name: a pair's second to discard29, then a read of u#2
    given: {a2: 0x440, a3: -1, memory: {0x400: 0900000000000000 4d, 0x440: 0900000000000000 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.ldip [a0, 0], ->ra, discard29
      add u#2, u#2<<8, ->a1
      hl.ldip [a2, 0], ->ra, discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, ra: 9, x3: 1, u: [-4, -3, -2, -1]}
  - name: a pair's second to u, then a read of u#3
    given: {a2: 0x440, a3: -1, memory: {0x400: 0900000000000000 4d, 0x440: 0900000000000000 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.ldip [a0, 0], ->ra, u
      add u#3, u#3<<8, ->a1
      hl.ldip [a2, 0], ->ra, u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, ra: 9, x3: 1, u: [77, 77, -4, -3]}
  - name: a pair's second to t, then a read of u#4
    given: {a2: 0x440, a3: -1, memory: {0x400: 0900000000000000 4d, 0x440: 0900000000000000 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.ldip [a0, 0], ->ra, t
      add u#4, u#4<<8, ->a1
      hl.ldip [a2, 0], ->ra, t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, ra: 9, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a load's new base to zero, then a read of zero
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1, a4: -1, a5: -1}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a0, a1], ->ra, zero
      add zero, zero<<8, ->a2
      hl.lb.po [a0, a1], ->ra, zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      hl.lb.po [a0, a1], ->ra, zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a4
      hl.lb.po [a0, a1], ->ra, zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a5
      C.BSTOP
    expect: {a2: 0, a3: 0, a4: 0, a5: 0, x3: 6}
  - name: a load's new base to discard24, then a read of t#1
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.lb.po [a0, a1], ->ra, discard24
      add t#1, t#1<<8, ->a2
      hl.lb.po [a0, a1], ->ra, discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
  - name: a load's new base to discard25, then a read of t#2
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.lb.po [a0, a1], ->ra, discard25
      add t#2, t#2<<8, ->a2
      hl.lb.po [a0, a1], ->ra, discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a load's new base to discard26, then a read of t#3
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.lb.po [a0, a1], ->ra, discard26
      add t#3, t#3<<8, ->a2
      hl.lb.po [a0, a1], ->ra, discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a load's new base to discard27, then a read of t#4
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.lb.po [a0, a1], ->ra, discard27
      add t#4, t#4<<8, ->a2
      hl.lb.po [a0, a1], ->ra, discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a load's new base to discard28, then a read of u#1
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.lb.po [a0, a1], ->ra, discard28
      add u#1, u#1<<8, ->a2
      hl.lb.po [a0, a1], ->ra, discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a load's new base to discard29, then a read of u#2
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.lb.po [a0, a1], ->ra, discard29
      add u#2, u#2<<8, ->a2
      hl.lb.po [a0, a1], ->ra, discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a load's new base to u, then a read of u#3
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.lb.po [a0, a1], ->ra, u
      add u#3, u#3<<8, ->a2
      hl.lb.po [a0, a1], ->ra, u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a load's new base to t, then a read of u#4
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.lb.po [a0, a1], ->ra, t
      add u#4, u#4<<8, ->a2
      hl.lb.po [a0, a1], ->ra, t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a store's new base to zero, then a read of zero
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1, a4: -1, a5: -1}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a0, a1], ->zero
      add zero, zero<<8, ->a2
      hl.sb.po x3, [a0, a1], ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      hl.sb.po x3, [a0, a1], ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a4
      hl.sb.po x3, [a0, a1], ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a5
      C.BSTOP
    expect: {a2: 0, a3: 0, a4: 0, a5: 0, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base to discard24, then a read of t#1
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.sb.po x3, [a0, a1], ->discard24
      add t#1, t#1<<8, ->a2
      hl.sb.po x3, [a0, a1], ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
  - name: a store's new base to discard25, then a read of t#2
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.sb.po x3, [a0, a1], ->discard25
      add t#2, t#2<<8, ->a2
      hl.sb.po x3, [a0, a1], ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a store's new base to discard26, then a read of t#3
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.sb.po x3, [a0, a1], ->discard26
      add t#3, t#3<<8, ->a2
      hl.sb.po x3, [a0, a1], ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a store's new base to discard27, then a read of t#4
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      hl.sb.po x3, [a0, a1], ->discard27
      add t#4, t#4<<8, ->a2
      hl.sb.po x3, [a0, a1], ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a store's new base to discard28, then a read of u#1
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.sb.po x3, [a0, a1], ->discard28
      add u#1, u#1<<8, ->a2
      hl.sb.po x3, [a0, a1], ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a store's new base to discard29, then a read of u#2
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.sb.po x3, [a0, a1], ->discard29
      add u#2, u#2<<8, ->a2
      hl.sb.po x3, [a0, a1], ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a store's new base to u, then a read of u#3
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.sb.po x3, [a0, a1], ->u
      add u#3, u#3<<8, ->a2
      hl.sb.po x3, [a0, a1], ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a store's new base to t, then a read of u#4
    given: {a0: 0xb00, a1: 0xfffffffffffff54d, a2: -1, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      hl.sb.po x3, [a0, a1], ->t
      add u#4, u#4<<8, ->a2
      hl.sb.po x3, [a0, a1], ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: an atomic to zero, then a read of zero
    given: {a1: 3, a2: -1, a3: 0x440, a4: -1, a5: 0x480, a6: -1, a7: 0x4c0, s0: -1, memory: {0x400: 4d, 0x440: 4d, 0x480: 4d, 0x4c0: 4d}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->zero
      add zero, zero<<8, ->a2
      ld.add [a3], a1, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a4
      ld.add [a5], a1, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a6
      ld.add [a7], a1, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->s0
      C.BSTOP
    expect: {a2: 0, a4: 0, a6: 0, s0: 0, x3: 6, memory: {0x400: 50, 0x440: 50, 0x480: 50, 0x4c0: 50}}
  - name: an atomic to discard24, then a read of t#1
    given: {a1: 3, a2: -1, a3: 0x440, a4: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ld.add [a0], a1, ->discard24
      add t#1, t#1<<8, ->a2
      ld.add [a3], a1, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a4
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a4: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1], memory: {0x400: 50, 0x440: 50}}
  - name: an atomic to discard25, then a read of t#2
    given: {a1: 3, a2: -1, a3: 0x440, a4: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ld.add [a0], a1, ->discard25
      add t#2, t#2<<8, ->a2
      ld.add [a3], a1, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a4
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a4: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1], memory: {0x400: 50, 0x440: 50}}
  - name: an atomic to discard26, then a read of t#3
    given: {a1: 3, a2: -1, a3: 0x440, a4: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ld.add [a0], a1, ->discard26
      add t#3, t#3<<8, ->a2
      ld.add [a3], a1, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a4
      C.BSTOP
    expect: {a2: 0xfffffffffffffdfe, a4: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1], memory: {0x400: 50, 0x440: 50}}
  - name: an atomic to discard27, then a read of t#4
    given: {a1: 3, a2: -1, a3: 0x440, a4: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ld.add [a0], a1, ->discard27
      add t#4, t#4<<8, ->a2
      ld.add [a3], a1, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a4
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a4: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1], memory: {0x400: 50, 0x440: 50}}
  - name: an atomic to discard28, then a read of u#1
    given: {a1: 3, a2: -1, a3: 0x440, a4: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ld.add [a0], a1, ->discard28
      add u#1, u#1<<8, ->a2
      ld.add [a3], a1, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a4
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a4: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1], memory: {0x400: 50, 0x440: 50}}
  - name: an atomic to discard29, then a read of u#2
    given: {a1: 3, a2: -1, a3: 0x440, a4: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ld.add [a0], a1, ->discard29
      add u#2, u#2<<8, ->a2
      ld.add [a3], a1, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a4
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a4: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1], memory: {0x400: 50, 0x440: 50}}
  - name: an atomic to u, then a read of u#3
    given: {a1: 3, a2: -1, a3: 0x440, a4: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ld.add [a0], a1, ->u
      add u#3, u#3<<8, ->a2
      ld.add [a3], a1, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a4
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a4: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3], memory: {0x400: 50, 0x440: 50}}
  - name: an atomic to t, then a read of u#4
    given: {a1: 3, a2: -1, a3: 0x440, a4: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ld.add [a0], a1, ->t
      add u#4, u#4<<8, ->a2
      ld.add [a3], a1, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a4
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a4: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1], memory: {0x400: 50, 0x440: 50}}
  - name: a reserved load to zero, then a read of zero
    given: {a2: 0x440, a3: -1, a4: 0x480, a5: -1, a6: 0x4c0, a7: -1, memory: {0x400: 4d, 0x440: 4d, 0x480: 4d, 0x4c0: 4d}}
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->zero
      add zero, zero<<8, ->a1
      lr.d [a2], ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      lr.d [a4], ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a5
      lr.d [a6], ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a7
      C.BSTOP
    expect: {a1: 0, a3: 0, a5: 0, a7: 0, x3: 6}
  - name: a reserved load to discard24, then a read of t#1
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      lr.d [a0], ->discard24
      add t#1, t#1<<8, ->a1
      lr.d [a2], ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a reserved load to discard25, then a read of t#2
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      lr.d [a0], ->discard25
      add t#2, t#2<<8, ->a1
      lr.d [a2], ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a reserved load to discard26, then a read of t#3
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      lr.d [a0], ->discard26
      add t#3, t#3<<8, ->a1
      lr.d [a2], ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a reserved load to discard27, then a read of t#4
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      lr.d [a0], ->discard27
      add t#4, t#4<<8, ->a1
      lr.d [a2], ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a reserved load to discard28, then a read of u#1
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      lr.d [a0], ->discard28
      add u#1, u#1<<8, ->a1
      lr.d [a2], ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a reserved load to discard29, then a read of u#2
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      lr.d [a0], ->discard29
      add u#2, u#2<<8, ->a1
      lr.d [a2], ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a reserved load to u, then a read of u#3
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      lr.d [a0], ->u
      add u#3, u#3<<8, ->a1
      lr.d [a2], ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a reserved load to t, then a read of u#4
    given: {a2: 0x440, a3: -1, memory: {0x400: 4d, 0x440: 4d}}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      lr.d [a0], ->t
      add u#4, u#4<<8, ->a1
      lr.d [a2], ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a failed SC to zero, then a read of zero
    given: {a2: 0x440, a3: -1, a4: 0x480, a5: -1, a6: 0x4c0, a7: -1}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a0], ->zero
      add zero, zero<<8, ->a1
      sc.d x3, [a2], ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      sc.d x3, [a4], ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a5
      sc.d x3, [a6], ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a7
      C.BSTOP
    expect: {a1: 0, a3: 0, a5: 0, a7: 0, x3: 6}
  - name: a failed SC to discard24, then a read of t#1
    given: {a2: 0x440, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      sc.d x3, [a0], ->discard24
      add t#1, t#1<<8, ->a1
      sc.d x3, [a2], ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a failed SC to discard25, then a read of t#2
    given: {a2: 0x440, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      sc.d x3, [a0], ->discard25
      add t#2, t#2<<8, ->a1
      sc.d x3, [a2], ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a failed SC to discard26, then a read of t#3
    given: {a2: 0x440, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      sc.d x3, [a0], ->discard26
      add t#3, t#3<<8, ->a1
      sc.d x3, [a2], ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a failed SC to discard27, then a read of t#4
    given: {a2: 0x440, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      sc.d x3, [a0], ->discard27
      add t#4, t#4<<8, ->a1
      sc.d x3, [a2], ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a failed SC to discard28, then a read of u#1
    given: {a2: 0x440, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      sc.d x3, [a0], ->discard28
      add u#1, u#1<<8, ->a1
      sc.d x3, [a2], ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a failed SC to discard29, then a read of u#2
    given: {a2: 0x440, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      sc.d x3, [a0], ->discard29
      add u#2, u#2<<8, ->a1
      sc.d x3, [a2], ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a failed SC to u, then a read of u#3
    given: {a2: 0x440, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      sc.d x3, [a0], ->u
      add u#3, u#3<<8, ->a1
      sc.d x3, [a2], ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [1, 1, -4, -3]}
  - name: a failed SC to t, then a read of u#4
    given: {a2: 0x440, a3: -1}
    run: |
      C.BSTART.STD FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      sc.d x3, [a0], ->t
      add u#4, u#4<<8, ->a1
      sc.d x3, [a2], ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [1, 1], u: [-4, -3, -2, -1]}
  - name: a floating sum to zero, then a read of zero
    tags: [numeric-profile]
    given: {a0: 0x800000000000004d, a2: -1, a3: -1, a4: -1}
    run: |
      C.BSTART.FP FALL
      fsub.fd zero, a0, ->zero
      add zero, zero<<8, ->a1
      fsub.fd zero, a0, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a2
      fsub.fd zero, a0, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a3
      fsub.fd zero, a0, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a4
      C.BSTOP
    expect: {a1: 0, a2: 0, a3: 0, a4: 0, x3: 6}
  - name: a floating sum to discard24, then a read of t#1
    tags: [numeric-profile]
    given: {a0: 0x800000000000004d, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fsub.fd zero, a0, ->discard24
      add t#1, t#1<<8, ->a1
      fsub.fd zero, a0, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a floating sum to discard25, then a read of t#2
    tags: [numeric-profile]
    given: {a0: 0x800000000000004d, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fsub.fd zero, a0, ->discard25
      add t#2, t#2<<8, ->a1
      fsub.fd zero, a0, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a floating sum to discard26, then a read of t#3
    tags: [numeric-profile]
    given: {a0: 0x800000000000004d, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fsub.fd zero, a0, ->discard26
      add t#3, t#3<<8, ->a1
      fsub.fd zero, a0, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a2: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a floating sum to discard27, then a read of t#4
    tags: [numeric-profile]
    given: {a0: 0x800000000000004d, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fsub.fd zero, a0, ->discard27
      add t#4, t#4<<8, ->a1
      fsub.fd zero, a0, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a floating sum to discard28, then a read of u#1
    tags: [numeric-profile]
    given: {a0: 0x800000000000004d, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fsub.fd zero, a0, ->discard28
      add u#1, u#1<<8, ->a1
      fsub.fd zero, a0, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a floating sum to discard29, then a read of u#2
    tags: [numeric-profile]
    given: {a0: 0x800000000000004d, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fsub.fd zero, a0, ->discard29
      add u#2, u#2<<8, ->a1
      fsub.fd zero, a0, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a floating sum to u, then a read of u#3
    tags: [numeric-profile]
    given: {a0: 0x800000000000004d, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fsub.fd zero, a0, ->u
      add u#3, u#3<<8, ->a1
      fsub.fd zero, a0, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a floating sum to t, then a read of u#4
    tags: [numeric-profile]
    given: {a0: 0x800000000000004d, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fsub.fd zero, a0, ->t
      add u#4, u#4<<8, ->a1
      fsub.fd zero, a0, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a floating quotient to zero, then a read of zero
    tags: [numeric-profile]
    given: {a0: 77, a1: 0x3ff0000000000000, a2: -1, a3: -1, a4: -1, a5: -1}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a0, a1, ->zero
      add zero, zero<<8, ->a2
      fdiv.fd a0, a1, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a3
      fdiv.fd a0, a1, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a4
      fdiv.fd a0, a1, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a5
      C.BSTOP
    expect: {a2: 0, a3: 0, a4: 0, a5: 0, x3: 6}
  - name: a floating quotient to discard24, then a read of t#1
    tags: [numeric-profile]
    given: {a0: 77, a1: 0x3ff0000000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fdiv.fd a0, a1, ->discard24
      add t#1, t#1<<8, ->a2
      fdiv.fd a0, a1, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a3
      C.BSTOP
  - name: a floating quotient to discard25, then a read of t#2
    tags: [numeric-profile]
    given: {a0: 77, a1: 0x3ff0000000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fdiv.fd a0, a1, ->discard25
      add t#2, t#2<<8, ->a2
      fdiv.fd a0, a1, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a floating quotient to discard26, then a read of t#3
    tags: [numeric-profile]
    given: {a0: 77, a1: 0x3ff0000000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fdiv.fd a0, a1, ->discard26
      add t#3, t#3<<8, ->a2
      fdiv.fd a0, a1, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffdfe, a3: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a floating quotient to discard27, then a read of t#4
    tags: [numeric-profile]
    given: {a0: 77, a1: 0x3ff0000000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fdiv.fd a0, a1, ->discard27
      add t#4, t#4<<8, ->a2
      fdiv.fd a0, a1, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a floating quotient to discard28, then a read of u#1
    tags: [numeric-profile]
    given: {a0: 77, a1: 0x3ff0000000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fdiv.fd a0, a1, ->discard28
      add u#1, u#1<<8, ->a2
      fdiv.fd a0, a1, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffbfc, a3: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a floating quotient to discard29, then a read of u#2
    tags: [numeric-profile]
    given: {a0: 77, a1: 0x3ff0000000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fdiv.fd a0, a1, ->discard29
      add u#2, u#2<<8, ->a2
      fdiv.fd a0, a1, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a floating quotient to u, then a read of u#3
    tags: [numeric-profile]
    given: {a0: 77, a1: 0x3ff0000000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fdiv.fd a0, a1, ->u
      add u#3, u#3<<8, ->a2
      fdiv.fd a0, a1, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffcfd, a3: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a floating quotient to t, then a read of u#4
    tags: [numeric-profile]
    given: {a0: 77, a1: 0x3ff0000000000000, a2: -1, a3: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fdiv.fd a0, a1, ->t
      add u#4, u#4<<8, ->a2
      fdiv.fd a0, a1, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a3
      C.BSTOP
    expect: {a2: 0xfffffffffffffeff, a3: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a conversion to zero, then a read of zero
    tags: [numeric-profile]
    given: {a0: 0x4053400000000000, a2: -1, a3: -1, a4: -1}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a0, ->zero
      add zero, zero<<8, ->a1
      fcvtz.fd2sd a0, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a2
      fcvtz.fd2sd a0, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a3
      fcvtz.fd2sd a0, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a4
      C.BSTOP
    expect: {a1: 0, a2: 0, a3: 0, a4: 0, x3: 6}
  - name: a conversion to discard24, then a read of t#1
    tags: [numeric-profile]
    given: {a0: 0x4053400000000000, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fcvtz.fd2sd a0, ->discard24
      add t#1, t#1<<8, ->a1
      fcvtz.fd2sd a0, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a conversion to discard25, then a read of t#2
    tags: [numeric-profile]
    given: {a0: 0x4053400000000000, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fcvtz.fd2sd a0, ->discard25
      add t#2, t#2<<8, ->a1
      fcvtz.fd2sd a0, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a conversion to discard26, then a read of t#3
    tags: [numeric-profile]
    given: {a0: 0x4053400000000000, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fcvtz.fd2sd a0, ->discard26
      add t#3, t#3<<8, ->a1
      fcvtz.fd2sd a0, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a2: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a conversion to discard27, then a read of t#4
    tags: [numeric-profile]
    given: {a0: 0x4053400000000000, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      fcvtz.fd2sd a0, ->discard27
      add t#4, t#4<<8, ->a1
      fcvtz.fd2sd a0, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a conversion to discard28, then a read of u#1
    tags: [numeric-profile]
    given: {a0: 0x4053400000000000, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fcvtz.fd2sd a0, ->discard28
      add u#1, u#1<<8, ->a1
      fcvtz.fd2sd a0, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a conversion to discard29, then a read of u#2
    tags: [numeric-profile]
    given: {a0: 0x4053400000000000, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fcvtz.fd2sd a0, ->discard29
      add u#2, u#2<<8, ->a1
      fcvtz.fd2sd a0, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a conversion to u, then a read of u#3
    tags: [numeric-profile]
    given: {a0: 0x4053400000000000, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fcvtz.fd2sd a0, ->u
      add u#3, u#3<<8, ->a1
      fcvtz.fd2sd a0, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a conversion to t, then a read of u#4
    tags: [numeric-profile]
    given: {a0: 0x4053400000000000, a2: -1}
    run: |
      C.BSTART.FP FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      fcvtz.fd2sd a0, ->t
      add u#4, u#4<<8, ->a1
      fcvtz.fd2sd a0, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
  - name: a system register to zero, then a read of zero
    given: {a0: 77, a2: -1, a3: -1, a4: -1}
    run: |
      C.BSTART.SYS FALL
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->zero
      add zero, zero<<8, ->a1
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->zero
      addi x3, 1, ->x3
      add zero, zero<<8, ->a2
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->zero
      (addi x3, 1, ->x3)*2
      add zero, zero<<8, ->a3
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->zero
      (addi x3, 1, ->x3)*3
      add zero, zero<<8, ->a4
      C.BSTOP
    expect: {a1: 0, a2: 0, a3: 0, a4: 0, x3: 6}
  - name: a system register to discard24, then a read of t#1
    given: {a0: 77, a2: -1}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard24
      add t#1, t#1<<8, ->a1
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard24
      addi x3, 1, ->x3
      add t#1, t#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, t: [-4, -3, -2, -1]}
  - name: a system register to discard25, then a read of t#2
    given: {a0: 77, a2: -1}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard25
      add t#2, t#2<<8, ->a1
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard25
      addi x3, 1, ->x3
      add t#2, t#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, t: [-4, -3, -2, -1]}
  - name: a system register to discard26, then a read of t#3
    given: {a0: 77, a2: -1}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard26
      add t#3, t#3<<8, ->a1
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard26
      addi x3, 1, ->x3
      add t#3, t#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffdfe, a2: 0xfffffffffffffdfe, x3: 1, t: [-4, -3, -2, -1]}
  - name: a system register to discard27, then a read of t#4
    given: {a0: 77, a2: -1}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->t
      c.movi -2, ->t
      c.movi -3, ->t
      c.movi -4, ->t
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard27
      add t#4, t#4<<8, ->a1
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard27
      addi x3, 1, ->x3
      add t#4, t#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [-4, -3, -2, -1]}
  - name: a system register to discard28, then a read of u#1
    given: {a0: 77, a2: -1}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard28
      add u#1, u#1<<8, ->a1
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard28
      addi x3, 1, ->x3
      add u#1, u#1<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffbfc, a2: 0xfffffffffffffbfc, x3: 1, u: [-4, -3, -2, -1]}
  - name: a system register to discard29, then a read of u#2
    given: {a0: 77, a2: -1}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard29
      add u#2, u#2<<8, ->a1
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->discard29
      addi x3, 1, ->x3
      add u#2, u#2<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffcfd, x3: 1, u: [-4, -3, -2, -1]}
  - name: a system register to u, then a read of u#3
    given: {a0: 77, a2: -1}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->u
      add u#3, u#3<<8, ->a1
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->u
      addi x3, 1, ->x3
      add u#3, u#3<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffcfd, a2: 0xfffffffffffffbfc, x3: 1, u: [77, 77, -4, -3]}
  - name: a system register to t, then a read of u#4
    given: {a0: 77, a2: -1}
    run: |
      C.BSTART.SYS FALL
      c.movi -1, ->u
      c.movi -2, ->u
      c.movi -3, ->u
      c.movi -4, ->u
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->t
      add u#4, u#4<<8, ->a1
      ssrset a0, THREAD_PTR
      ssrget THREAD_PTR, ->t
      addi x3, 1, ->x3
      add u#4, u#4<<8, ->a2
      C.BSTOP
    expect: {a1: 0xfffffffffffffeff, a2: 0xfffffffffffffeff, x3: 1, t: [77, 77], u: [-4, -3, -2, -1]}
