id: AVS-PROGRAM-HIDDEN-STATE-001
summary: Scalar instructions inside a bundle and a reservation
instruction: PROGRAM
origin: avs fill, with the model's results
given:
  tpc: 0xfa
  x0: 0x380
  tiles:
    T#1: {dtype: U8, rows: [1 2]}
cases:
- rule: The open bundle, a reservation of another line and the tiles stay
  cases:
  - name: MAXU
    given: {a0: 0xcd072cf4f5b815fe, a1: 0x8d650149dab15214, a2: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; maxu a0, a1, ->a2; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a2: 0xcd072cf4f5b815fe, u: [0], memory: {0x380: 8003}}
  - name: SRLI
    given: {a0: 0x9fff82867f4c4609, a1: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; srli a0, 46, ->a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a1: 0x27ffe, u: [0], memory: {0x380: 8003}}
  - name: HL.XORIW
    given: {a0: 0xf2b03c671ce31703, a1: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.xoriw a0, 0x669ffe, ->a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a1: 0x1c8588fd, u: [0], memory: {0x380: 8003}}
  - name: C.SUB
    given: {a0: 0xea94419e7864993a, a1: 0x3f5857adcf81d51}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; c.sub a0, a1, ->t; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, t: [0xe69ebc239b6c7be9], u: [0], memory: {0x380: 8003}}
  - name: C.ZEXT.B
    given: {a0: 0x9bf2223681a8d188}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; c.zext.b a0, ->t; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, t: [0x88], u: [0], memory: {0x380: 8003}}
  - name: LD.UMIN
    given: {a0: 0x920, a1: 0x43764ab444915234, a2: -91, memory: {0x920: f3cdf267d20b3879}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; ld.umin.rl [a0], a1, ->a2; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a2: 0x79380bd267f2cdf3, u: [0], memory: {0x380: 8003, 0x920: 34529144b44a7643}}
  - name: CASH
    given: {a0: 0x44c, a1: 0x682643314c0df13a, a2: 0x1ce75bbe3e10763e, a3: -91, memory: {0x44c: 3af1}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; cash.aqrl [a0], a1, a2, ->a3; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a3: 0xf13a, u: [0], memory: {0x380: 8003, 0x44c: 3e76}}
  - name: HL.CASD
    given: {a0: 0xa38, a1: 0xfdedf6c39217b1a9, a2: 0x2085acfe78403cb, a3: -91, memory: {0xa38: a9b11792c3f6edfd}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.casd.aqrl [a0], a1, a2, ->a3; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a3: 0xfdedf6c39217b1a9, u: [0], memory: {0x380: 8003, 0xa38: cb0384e7cf5a0802}}
  - name: SW.OR
    given: {a0: 0x7cc, a1: 0x534dde82ee30f3ef, memory: {0x7cc: 2e0a38c0}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; sw.or [a0], a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0x7cc: effb38ee}}
  - name: DMA
    given: {a0: 0x49b, a1: 0x8e0, memory: {0x499: 7f442bb068ddbba8 5c6d7c2bcaec91f6 6b54944e897854a2 ded2e410a827256c a56176db43e3c9e6 091ce841809fcbaa bf201cf0c6d10e74 8abd8cceae87e282 11cadead}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; dma [a0], a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0x8e0: 2bb068ddbba85c6d 7c2bcaec91f66b54 944e897854a2ded2 e410a827256ca561 76db43e3c9e6091c e841809fcbaabf20 1cf0c6d10e748abd 8cceae87e28211ca}}
  - name: HL.BFI
    given: {a0: 0xe9a025aff0453b6c, a1: 0xc586dbb2c825eebd, a2: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.bfi a0, a1, 22, 3, ->a2; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a2: 0xecb2097baf453b66, u: [0], memory: {0x380: 8003}}
  - name: CMP.LT
    given: {a0: 0xc32f5eb9638427e4, a1: 0xc32f5eb9638427e5, a2: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; cmp.lt a0, a1, ->a2; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a2: 1, u: [0], memory: {0x380: 8003}}
  - name: CMP.ANDI
    given: {a0: 0x350, a1: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; cmp.andi a0, -0x351, ->a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a1: 0, u: [0], memory: {0x380: 8003}}
  - name: HL.CMP.LTUI
    given: {a0: 0x68ca87, a1: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.cmp.ltui a0, 0x68ca88, ->a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a1: 1, u: [0], memory: {0x380: 8003}}
  - name: C.CMP.EQI
    given: {t: [0]}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; c.cmp.eqi t#1, 0, ->t; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, t: [1, 0], u: [0], memory: {0x380: 8003}}
  - name: FMAX
    given: {a0: 0x41ce761b, a1: 0x419732af, a2: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; fmax.fs a0, a1, ->a2; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a2: 0x41ce761b, u: [0], memory: {0x380: 8003}}
- rule: The open bundle, a reservation of another line and the tiles stay
  tags: [numeric-profile]
  cases:
  - name: FNMSUB
    given: {a0: 0x41c9bc24, a1: 0xc12802f9, a2: 0xbf8d1c83, a3: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; fnmsub.fs a0, a1, a2, ->a3; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a3: 0x4383d8b3, u: [0], flags: inexact, memory: {0x380: 8003}}
  - name: FCVTP
    given: {a0: 0x40456bfb, a1: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; fcvtp.fs2u4 a0, ->a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a1: 4, u: [0], flags: inexact, memory: {0x380: 8003}}
- rule: The open bundle, a reservation of another line and the tiles stay
  cases:
  - name: ADDTPC
    given: {a0: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; addtpc -0x77511, ->a0; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a0: 0xffffffff88aef100, u: [0], memory: {0x380: 8003}}
  - name: HL.ADDTPC
    given: {a0: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.addtpc 0x2da083c4, ->a0; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a0: 0x2da083c4100, u: [0], memory: {0x380: 8003}}
  - name: LBU
    given: {a0: 0x765, a1: -11, a2: -91, memory: {0x75a: 7d}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; lbu [a0, a1], ->a2; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a2: 125, u: [0], memory: {0x380: 8003}}
  - name: LWUI.U
    given: {a0: 0x705, a1: -91, memory: {0x6fc: 97af0649}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; lwui.u [a0, -9], ->a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a1: 0x4906af97, u: [0], memory: {0x380: 8003}}
  - name: LB.PCR
    given: {a0: -91, memory: {0x52c: 41}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; lb.pcr [0x10b], ->a0; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a0: 65, u: [0], memory: {0x380: 8003}}
  - name: HL.LHUI.U
    given: {a0: 0x767, a1: -91, memory: {0x760: f531}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.lhui.u [a0, -7], ->a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a1: 0x31f5, u: [0], memory: {0x380: 8003}}
  - name: HL.LB.PCR
    given: {a0: -91, memory: {0x91c: af}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.lb.pcr [0x207], ->a0; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a0: -81, u: [0], memory: {0x380: 8003}}
  - name: HL.LBU.PR
    given: {a0: 0x921, a1: 10, a2: -91, a3: -91, memory: {0x92b: 5b}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.lbu.pr [a0, a1], ->a2, a3; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a2: 91, a3: 0x92b, u: [0], memory: {0x380: 8003}}
  - name: HL.LWIP.U
    given: {a0: 0xadd, a1: -91, a2: -91, memory: {0xad8: f7aa5c56a162b714}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.lwip.u [a0, -5], ->a1, a2; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a1: 0x565caaf7, a2: 0x14b762a1, u: [0], memory: {0x380: 8003}}
  - name: C.LDI
    given: {a0: 0x970, memory: {0x998: 0fc3274464875298}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; c.ldi [a0, 5], ->t; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, t: [0x985287644427c30f], u: [0], memory: {0x380: 8003}}
  - name: PRF
    given: {a0: 0x876c9eeb05bdf97c, a1: 0xcd52ba8d690b0659}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; prf [a0, a1.uw<<17], unused=18; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003}}
  - name: HL.PRF
    given: {a0: 0xd351b33886eeb75a, a1: 0x4c25c9e13aed7ede}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.prf.l1 [a0, a1.uw<<1]; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003}}
  - name: HL.PRF.A
    given: {a0: 0xe41048d8b4cd45f5, a1: 0x4122daab87697bda, a2: -91}
    run: |
      C.BSTART DIRECT, 64
      lr.d [x0], ->zero
      hl.prf.a.l3 [a0, a1.uw<<21], ->a2
      sc.d x0, [x0], ->u
      C.BSTOP
    expect: {tpc: 0x17a, a2: 0xe4213608300d45f5, u: [0], memory: {0x380: 8003}}
  - name: PRFI.U
    given: {a0: 0xb78c29c07add31bf}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; prfi.u [a0, 102], unused=6; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003}}
  - name: HL.PRFI.U
    given: {a0: 0xc1bdb029ec26f846}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.prfi.u.l1 [a0, -0x4aba]; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003}}
  - name: HL.PRFI.UA
    given: {a0: 0x98bb3ea9eba92c43, a1: -91}
    run: |
      C.BSTART DIRECT, 64
      lr.d [x0], ->zero
      hl.prfi.ua.l3 [a0, -0x5bc5], ->a1
      sc.d x0, [x0], ->u
      C.BSTOP
    expect: {tpc: 0x17a, a1: 0x98bb3ea9eba8d07e, u: [0], memory: {0x380: 8003}}
  - name: C.MOVR
    given: {a0: 0xe44a735b548ecf27, a1: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; c.movr a0, ->a1; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a1: 0xe44a735b548ecf27, u: [0], memory: {0x380: 8003}}
  - name: C.MOVI
    given: {a0: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; c.movi 9, ->a0; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a0: 9, u: [0], memory: {0x380: 8003}}
  - name: LUI
    given: {a0: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; lui 0x41238, ->a0; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a0: 0x41238000, u: [0], memory: {0x380: 8003}}
  - name: HL.LUI
    given: {a0: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.lui 0x383cab89, ->a0; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a0: 0x383cab8900000000, u: [0], memory: {0x380: 8003}}
  - name: HL.CCAT
    given: {a0: 0xd1a25cef16038c1d, a1: 0x657f2c0015f72fa1, a2: -91, a3: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.ccat a0, a1, 34, ->a2, a3; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a2: 0xc580e307595fcb00, a3: 0x3468973b, u: [0], memory: {0x380: 8003}}
  - name: MADD
    given: {a0: 0x3331e2cd2aab07e1, a1: 0xb63821523573d0ed, a2: 0xddd9f75f7652b534, a3: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; madd a0, a1, a2, ->a3; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a3: 0x8d53bc830c22d081, u: [0], memory: {0x380: 8003}}
  - name: HL.MADDW
    given: {a0: 0xf6ba6c218c1384c7, a1: 0xeb2e1ad831626513, a2: 0xf4ac38c97c96e1da, a3: -91, a4: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.maddw a0, a1, a2, ->a3, a4; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a3: 0xffffffff809a3f9f, a4: 0xffffffffe9a32e1e, u: [0], memory: {0x380: 8003}}
  - name: CSEL
    given: {a0: 0x12439a1a175ecd27, a1: 0x919b729ba0dbd23c, a2: 0xd0bcda9f6ef60c8f, a3: -91}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; csel a0, a1, a2.alias1, ->a3; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a3: 0x919b729ba0dbd23c, u: [0], memory: {0x380: 8003}}
  - name: C.SLLI
    given: {t: [0xd4e32492dde24304]}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; c.slli t#1, 16, ->t; sc.d x0, [x0], ->u; C.BSTOP
    expect:
    - {tpc: 0x17a, t: [0x2492dde243040000, 0xd4e32492dde24304], u: [0], memory: {0x380: 8003}}
    - {fault: IllegalInstruction, retired: 2, t: []}
  - name: SH.U
    given: {a0: 0xb991700d06c400c9, a1: 0x7b2, a2: -12, memory: {0x7a6: 4bf2}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; sh.u a0, [a1, a2]; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0x7a6: c900}}
  - name: SHI
    given: {a0: 0xd596130203db34e4, a1: 0x90c, memory: {0x900: 535c}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; shi a0, [a1, -6]; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0x900: e434}}
  - name: SB.PCR
    given: {a0: 0xe4a5dd373877a061, memory: {0x4d8: 79}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; sb.pcr a0, [246]; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0x4d8: 61}}
  - name: HL.SBI
    given: {a0: 0x5608f2b715311fbd, a1: 0x5a7, memory: {0x5a0: 07}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.sbi a0, [a1, -7]; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0x5a0: bd}}
  - name: HL.SD.PCR
    given: {a0: 0x52270a77771aa1b6, memory: {0xa70: 01c1fd351c816af5}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.sd.pcr a0, [0x25c]; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0xa70: b6a11a77770a2752}}
  - name: HL.SDP.U
    given: {a0: 0x296eaa813658e53e, a1: 0x295fa5027e00ac3f, a2: 0x5f7, a3: 1, memory: {0x5f8: 89d783b1ece94fa3 f923b9d34eea3ef2}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.sdp.u a0, a1, [a2, a3]; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0x5f8: 3ee5583681aa6e29 3fac007e02a55f29}}
  - name: HL.SDIP
    given: {a0: 0x63a34aecb7b4f3fd, a1: 0x598e00fb82bf798e, a2: 0x4f0, memory: {0x510: 03b5ab4682556071 c7ed03ec27dcb570}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.sdip a0, a1, [a2, 4]; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0x510: fdf3b4b7ec4aa363 8e79bf82fb008e59}}
  - name: HL.SD.PO
    given: {a0: 0xc5cb9a576ee40e6b, a1: 0xa68, a2: -9, a3: -91, memory: {0xa68: 45bd517a7041c645}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.sd.po a0, [a1, a2<<3], ->a3; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a3: 0xa20, u: [0], memory: {0x380: 8003, 0xa68: 6b0ee46e579acbc5}}
  - name: HL.SBI.PO
    given: {a0: 0xcb53ca033a17ff67, a1: 0x89f, a2: -91, memory: {0x89f: 25}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; hl.sbi.po a0, [a1, -2], ->a2; sc.d x0, [x0], ->u; C.BSTOP
    expect: {tpc: 0x17a, a2: 0x89d, u: [0], memory: {0x380: 8003, 0x89f: 67}}
  - name: C.SWI
    given: {a0: 0x948, t: [0xb525d2750fa7a43d], memory: {0x924: 1bd041b9}}
    run: C.BSTART DIRECT, 64; lr.d [x0], ->zero; c.swi t#1, [a0, -9]; sc.d x0, [x0], ->u; C.BSTOP
    expect:
    - {tpc: 0x17a, u: [0], memory: {0x380: 8003, 0x924: 3da4a70f}}
    - {fault: IllegalInstruction, retired: 2, t: []}
    - {tpc: 0x17a, t: [0], u: [0], memory: {0x380: 8003, 0x924: 00000000}}
