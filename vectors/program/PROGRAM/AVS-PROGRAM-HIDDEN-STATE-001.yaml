id: AVS-PROGRAM-HIDDEN-STATE-001
summary: "PROGRAM: hidden state"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: The open bundle, a reservation of another line and the tiles stay
given: {tpc: 0xfa, x3: 0x380, tiles: {T#1: U8 | 1 2}}
expect: {tpc: 0x17a, a2: 1, x3: 0, memory: {0x380: 8003}}
cases:
- name: HL.ADDIW
  given: {a0: 0xa195a33b50e827e8, a1: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.addiw a0, 0xaccc31, ->a1; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a1: 0x5194f419, x3: 0, memory: {0x380: 8003}}
- name: C.OR
  given: {a0: 0x50579a5a1779fae6, a1: 0x7665138b722d9987}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; c.or a0, a1, ->t; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, t: [0x76779bdb777dfbe7], memory: {0x380: 8003}}
- name: HL.CASB
  given: {a0: 0xab6, a1: 0xc75cec51859fcdca, a2: 0xebaa8c4cbcbbc530, a3: -91, memory: {0xab6: ca}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.casb [a0], a1, a2, ->a3; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a3: 0xca, x3: 0, memory: {0x380: 8003, 0xab6: 30}}
- name: CASW
  given: {a0: 0x6b8, a1: 0x837e4a919a270912, a2: 0x789af4d8e8fa2d40, a3: -91, memory: {0x6b8: 1209279a}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; casw.rl [a0], a1, a2, ->a3; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a3: 0xffffffff9a270912, x3: 0, memory: {0x380: 8003, 0x6b8: 402dfae8}}
- name: SW.SMIN
  given: {a0: 0x8ac, a1: 0x6bfbfd8b, memory: {0x8ac: 4be8f67a}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; sw.smin.f [a0], a1; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, memory: {0x380: 8003, 0x8ac: 8bfdfb6b}}
- name: BCNT
  given: {a0: 0xbac5b4e92d888d70, a1: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; bcnt a0, 19, 61, ->a1; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a1: 31, x3: 0, memory: {0x380: 8003}}
- name: CMP.ORI
  given: {a1: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; cmp.ori a0, -0x236, ->a1; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a1: 1, x3: 0, memory: {0x380: 8003}}
- name: CMP.LT
  given: {a0: 0x5fa051db2a0831fd, a1: 0x5fa051db2a0831fe, a2: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; cmp.lt a0, a1, ->a2; sc.d x3, [x3], ->x3; C.BSTOP
- name: HL.CMP.GEUI
  given: {a0: 0x592d6a, a1: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.cmp.geui a0, 0x592d6b, ->a1; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a1: 0, x3: 0, memory: {0x380: 8003}}
- name: C.CMP.EQI
  given: {tpc: 0xf6, x2: -5}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; addi x2, 1, ->t; c.cmp.eqi t#1, -3, ->t; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x176, x3: 0, t: [0, -4], memory: {0x380: 8003}}
- name: FMSUB
  tags: [numeric-profile]
  given: {a0: 0xc012609ccc800d69, a1: 0x40274dd649ef114e, a2: 0xc0166d4a798f3d30, a3: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; fmsub.fd a0, a1, a2, ->a3; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a3: 0xc047f69f2a7ae57e, x3: 0, flags: inexact, memory: {0x380: 8003}}
- name: FLT
  given: {a0: 0xc0381d8f15398466, a1: 0xbfe7c1f03e52f468, a2: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; flt.fd a0, a1, ->a2; sc.d x3, [x3], ->x3; C.BSTOP
- name: FCVTN
  tags: [numeric-profile]
  given: {a0: 0x3ff35a835ec3848f, a1: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; fcvtn.fd2sw a0, ->a1; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a1: 1, x3: 0, flags: inexact, memory: {0x380: 8003}}
- name: ADDTPC
  given: {a0: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; addtpc 0x35d1d, ->a0; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a0: 0x35d1d100, x3: 0, memory: {0x380: 8003}}
- name: HL.ADDTPC
  given: {a0: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.addtpc 0x21ce2992, ->a0; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a0: 0x21ce2992100, x3: 0, memory: {0x380: 8003}}
- name: LHU
  given: {a0: 0x76e, a1: -8, a2: -91, memory: {0x766: 63df}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; lhu [a0, a1], ->a2; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a2: 0xdf63, x3: 0, memory: {0x380: 8003}}
- name: LBI
  given: {a0: 0x8af, a1: -91, memory: {0x8b4: 0b}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; lbi [a0, 5], ->a1; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a1: 11, x3: 0, memory: {0x380: 8003}}
- name: LB.PCR
  given: {a0: -91, memory: {0xaa0: 87}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; lb.pcr [0x268], ->a0; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a0: -121, x3: 0, memory: {0x380: 8003}}
- name: HL.LBI
  given: {a0: 0x9c1, a1: -91, memory: {0x9b7: 69}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.lbi [a0, -10], ->a1; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a1: 105, x3: 0, memory: {0x380: 8003}}
- name: HL.LWU.PCR
  given: {a0: -91, memory: {0x6c8: 934278d2}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.lwu.pcr [0x172], ->a0; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a0: 0xd2784293, x3: 0, memory: {0x380: 8003}}
- name: HL.LH.PR
  given: {a0: 0x853, a1: 13, a2: -91, a3: -91, memory: {0x860: 8d9a}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.lh.pr [a0, a1], ->a2, a3; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a2: 0xffffffffffff9a8d, a3: 0x860, x3: 0, memory: {0x380: 8003}}
- name: HL.LHI.PR
  given: {a0: 0x4bc, a1: -91, a2: -91, memory: {0x4c8: 818b}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.lhi.pr [a0, 6], ->a1, a2; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a1: 0xffffffffffff8b81, a2: 0x4c8, x3: 0, memory: {0x380: 8003}}
- name: C.LWI
  given: {a0: 0x56c, memory: {0x580: 415fa88a}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; c.lwi [a0, 5], ->t; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, t: [0xffffffff8aa85f41], memory: {0x380: 8003}}
- name: HL.PRF
  given: {a0: 0xd44331ad26aea89f, a1: 0xf2389f86203b5b43}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.prf.l2 [a0, a1.neg<<8]; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, memory: {0x380: 8003}}
- name: HL.PRF.A
  given: {a0: 0x964905983521de1a, a1: 0xa72fecb8214136f4, a2: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.prf.a.l2 [a0, a1.uw<<7], ->a2; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a2: 0x964905a8d5bd581a, x3: 0, memory: {0x380: 8003}}
- name: C.MOVR
  given: {a0: 0x708b7335c82574c5, a1: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; c.movr a0, ->a1; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a1: 0x708b7335c82574c5, x3: 0, memory: {0x380: 8003}}
- name: C.MOVI
  given: {a0: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; c.movi -13, ->a0; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a0: -13, x3: 0, memory: {0x380: 8003}}
- name: LUI
  given: {a0: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; lui -0x1a081, ->a0; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a0: 0xffffffffe5f7f000, x3: 0, memory: {0x380: 8003}}
- name: HL.LIU
  given: {a0: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.liu 0x5622ed83, ->a0; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a0: 0x5622ed83, x3: 0, memory: {0x380: 8003}}
- name: C.SEXT.B
  given: {a0: 0xec87a12885b5c7d8}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; c.sext.b a0, ->t; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, t: [-40], memory: {0x380: 8003}}
- name: MADD
  given: {a0: 0x6d9a27a729454144, a1: 0xc8c47215f6c4ec48, a2: 0x5ec2ea238e3e2a2, a3: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; madd a0, a1, a2, ->a3; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a3: 0x45483802fc98edc2, x3: 0, memory: {0x380: 8003}}
- name: HL.MADDW
  given: {a0: 0xb481a2f06114a700, a1: 0xc38adf3898e2a11a, a2: 0x13ed0bd35dbb804d, a3: -91, a4: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.maddw a0, a1, a2, ->a3, a4; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a3: 0xffffffffa4db764d, a4: 0xffffffffd8e58d7b, x3: 0, memory: {0x380: 8003}}
- name: HL.DIV
  given: {a0: 0x6b044a337ce7341b, a1: 0x7b8e, a2: -91, a3: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.div a0, a1, ->a2, a3; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a2: 0xddbbef4221c2, a3: 0x447f, x3: 0, memory: {0x380: 8003}}
- name: DIVU
  given: {a0: 0x9e6c24a55c5fd143, a1: 0x6109, a2: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; divu a0, a1, ->a2; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a2: 0x1a1f3fd8a6ae8, x3: 0, memory: {0x380: 8003}}
- name: HL.MISUB
  given: {a0: 0xb3da51151d5e0b5e, a1: 0xde82a79e5a4078df, a2: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.misub a0, a1, 0xeaa, ->a2; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a2: 0xcbec58fda7f19548, x3: 0, memory: {0x380: 8003}}
- name: CSEL
  given: {a1: 0x504fd21799b27210, a2: 0xc968c55f2ebafc3b, a3: -91}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; csel a0, a1, a2.alias1, ->a3; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a3: 0xc968c55f2ebafc3b, x3: 0, memory: {0x380: 8003}}
- name: C.SRLI
  given: {tpc: 0xf6, x2: 0x2230578aeffbaded}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; addi x2, 1, ->t; c.srli t#1, 10, ->t; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x176, x3: 0, t: [0x88c15e2bbfeeb, 0x2230578aeffbadee], memory: {0x380: 8003}}
- name: SD
  given: {a0: 0x7201a1a0f2cb8144, a1: 0x880, a2: -7, memory: {0x848: ddc2f2eb83ab2fea}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; sd a0, [a1, a2<<3]; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, memory: {0x380: 8003, 0x848: 4481cbf2a0a10172}}
- name: SWI.U
  given: {a0: 0xa09750de70bf342d, a1: 0x561, memory: {0x560: 13710e6f}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; swi.u a0, [a1, -1]; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, memory: {0x380: 8003, 0x560: 2d34bf70}}
- name: SW.PCR
  given: {a0: 0xdadf58e857530106, memory: {0x6e4: 9958d484}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; sw.pcr a0, [0x179]; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, memory: {0x380: 8003, 0x6e4: 06015357}}
- name: HL.SDI
  given: {a0: 0x3072ff731b174ea7, a1: 0x6a0, memory: {0x6d8: 8d9778d4799a5537}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.sdi a0, [a1, 7]; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, memory: {0x380: 8003, 0x6d8: a74e171b73ff7230}}
- name: HL.SW.PCR
  given: {a0: 0x20bcc3c90cf8516a, memory: {0x76c: 2952bd23}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.sw.pcr a0, [0x19b]; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, memory: {0x380: 8003, 0x76c: 6a51f80c}}
- name: HL.SDP
  given: {a0: 0x71c5118508447cb3, a1: 0xabd98207756fbb78, a2: 0x678, a3: -9, memory: {0x630: b9d82862fc5c102e 814a316956288043}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.sdp a0, a1, [a2, a3<<3]; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, memory: {0x380: 8003, 0x630: b37c44088511c571 78bb6f750782d9ab}}
- name: HL.SDIP
  given: {a0: 0x841c9778064fdb12, a1: 0x8ea0a6a1d63302e2, a2: 0x818, memory: {0x800: 2b0316fb3f1a7694 95590cb5d8dcfd86}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.sdip a0, a1, [a2, -3]; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, x3: 0, memory: {0x380: 8003, 0x800: 12db4f0678971c84 e20233d6a1a6a08e}}
- name: HL.SH.PO
  given: {a0: 0xe02b23e40d8808dc, a1: 0x916, a2: -10, a3: -91, memory: {0x916: 3ba9}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.sh.po a0, [a1, a2<<1], ->a3; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a3: 0x902, x3: 0, memory: {0x380: 8003, 0x916: dc08}}
- name: HL.SWI.PO
  given: {a0: 0xcee7a1dff783c4ea, a1: 0x7a4, a2: -91, memory: {0x7a4: bff30b9b}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; hl.swi.po a0, [a1, -7], ->a2; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x17a, a2: 0x788, x3: 0, memory: {0x380: 8003, 0x7a4: eac483f7}}
- name: C.SDI
  given: {tpc: 0xf6, a0: 0x5e8, x2: 0x18f37efc6f048eea, memory: {0x5b8: c79a8946440921a4}}
  run: C.BSTART DIRECT, 64; lr.d [x3], ->zero; addi x2, 1, ->t; c.sdi t#1, [a0, -6]; sc.d x3, [x3], ->x3; C.BSTOP
  expect: {tpc: 0x176, x3: 0, t: [0x18f37efc6f048eeb], memory: {0x380: 8003, 0x5b8: eb8e046ffc7ef318}}
