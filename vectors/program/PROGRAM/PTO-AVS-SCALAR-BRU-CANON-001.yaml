id: PTO-AVS-SCALAR-BRU-CANON-001
summary: "PROGRAM: bru forms"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each form runs, with legal operands and in its own kind of bundle
expect: {tpc: 0x180}
cases:
- name: CMP.EQ
  given: {a0: 0x4db0603d8b46bb96, a1: 0x4db0603d8b46bb96, a2: -91}
  run: cmp.eq a0, a1, ->a2
  expect: {a2: 1}
- name: CMP.EQI
  given: {a0: 0x348, a1: -91}
  run: cmp.eqi a0, 0x349, ->a1
  expect: {a1: 0}
- name: HL.CMP.EQI
  given: {a0: 0xffffffffffef8af4, a1: -91}
  run: hl.cmp.eqi a0, -0x10750b, ->a1
  expect: {a1: 0}
- name: SETC.EQ
  given: {a0: 0xbba591bd42f4ab8b, a1: 0xbba591bd42f4ab8b}
  run: BSTART COND, 64; setc.eq a0, a1.alias3; BSTOP
- name: SETC.EQI
  given: {a0: 0xffffffffffb50000}
  run: BSTART COND, 64; setc.eqi a0, -0x12c<<14; BSTOP
- name: HL.SETC.EQI
  given: {a0: 0x1caa30000000}
  run: BSTART COND, 64; hl.setc.eqi a0, 0xe5518<<25; BSTOP
- name: CMP.NE
  given: {a0: 0x56e64475ee6a447b, a1: 0x56e64475ee6a447b, a2: -91}
  run: cmp.ne a0, a1.alias3, ->a2
  expect: {a2: 0}
- name: CMP.NEI
  given: {a0: 0xfffffffffffffda1, a1: -91}
  run: cmp.nei a0, -0x25e, ->a1
  expect: {a1: 1}
- name: HL.CMP.NEI
  given: {a0: 0xffffffffff9830d8, a1: -91}
  run: hl.cmp.nei a0, -0x67cf28, ->a1
  expect: {a1: 0}
- name: SETC.NE
  given: {a0: 0x59b28980, a1: 0xff22555759b28980}
  run: BSTART COND, 64; setc.ne a0, a1.sw; BSTOP
  expect: {}
- name: SETC.NEI
  given: {a0: 0xfffffffffcf07fff}
  run: BSTART COND, 64; setc.nei a0, -0x61f<<15; BSTOP
- name: HL.SETC.NEI
  given: {a0: 0xffffffffffae3582}
  run: BSTART COND, 64; hl.setc.nei a0, -0x51ca7e; BSTOP
  expect: {}
- name: CMP.AND
  given: {a0: 1, a1: 0x85481734bc84621d, a2: -91}
  run: cmp.and a0, a1, ->a2
  expect: {a2: 1}
- name: CMP.ANDI
  given: {a0: 0xfffffffffffffe33, a1: -91}
  run: cmp.andi a0, 0x1cc, ->a1
  expect: {a1: 0}
- name: HL.CMP.ANDI
  given: {a0: 4, a1: -91}
  run: hl.cmp.andi a0, 0x7067c4, ->a1
  expect: {a1: 1}
- name: SETC.AND
  given: {a0: 0x1e4dabad2663ac84, a1: 0x1e4dabad2663ac84}
  run: BSTART COND, 64; setc.and a0, a1.not; BSTOP
  expect: {}
- name: SETC.ANDI
  given: {a0: 0x8000000}
  run: BSTART COND, 64; setc.andi a0, 0x319<<27; BSTOP
- name: HL.SETC.ANDI
  given: {a0: 0xcd1a05ff}
  run: BSTART COND, 64; hl.setc.andi a0, -0x668d03<<9; BSTOP
  expect: {}
- name: CMP.OR
  given: {a1: -1, a2: -91}
  run: cmp.or a0, a1.sw, ->a2
  expect: {a2: 1}
- name: CMP.ORI
  given: {a1: -91}
  run: cmp.ori a0, -0x25b, ->a1
  expect: {a1: 1}
- name: HL.CMP.ORI
  given: {a1: -91}
  run: hl.cmp.ori a0, 0x7ed9b9, ->a1
  expect: {a1: 1}
- name: SETC.OR
  given: {a0: 0x38c2, a1: -1}
  run: BSTART COND, 64; setc.or a0, a1; BSTOP
- name: SETC.ORI
  run: BSTART COND, 64; setc.ori a0, 0x2d3<<16; BSTOP
- name: HL.SETC.ORI
  run: BSTART COND, 64; hl.setc.ori a0, 0x6ea1ac<<16; BSTOP
- name: CMP.LT
  given: {a0: 0xe43191bfafbca0de, a1: 0xe43191bfafbca0de, a2: -91}
  run: cmp.lt a0, a1.alias3, ->a2
  expect: {a2: 0}
- name: CMP.LTI
  given: {a0: 0x25a, a1: -91}
  run: cmp.lti a0, 0x25a, ->a1
  expect: {a1: 0}
- name: HL.CMP.LTI
  given: {a0: 0x412bb1, a1: -91}
  run: hl.cmp.lti a0, 0x412bb2, ->a1
  expect: {a1: 1}
- name: SETC.LT
  given: {a0: 0x30bcf7d84d3d063, a1: 0x30bcf7d84d3d064}
  run: BSTART COND, 64; setc.lt a0, a1.alias3; BSTOP
- name: SETC.LTI
  given: {a0: 0x5370000000}
  run: BSTART COND, 64; setc.lti a0, 0x537<<28; BSTOP
  expect: {}
- name: HL.SETC.LTI
  given: {a0: 0xfffff1da46000000}
  run: BSTART COND, 64; hl.setc.lti a0, -0x712dd0<<21; BSTOP
  expect: {}
- name: CMP.GE
  given: {a0: 0xb624083f2ffeac29, a1: 0xb624083f2ffeac2a, a2: -91}
  run: cmp.ge a0, a1.alias3, ->a2
  expect: {a2: 0}
- name: CMP.GEI
  given: {a0: 0x546, a1: -91}
  run: cmp.gei a0, 0x546, ->a1
  expect: {a1: 1}
- name: HL.CMP.GEI
  given: {a0: 0x5ae4ed, a1: -91}
  run: hl.cmp.gei a0, 0x5ae4ed, ->a1
  expect: {a1: 1}
- name: SETC.GE
  given: {a0: 0xaf8f1688, a1: 0xc05d0709af8f1689}
  run: BSTART COND, 64; setc.ge a0, a1.uw; BSTOP
  expect: {}
- name: SETC.GEI
  given: {a0: 0x138000000}
  run: BSTART COND, 64; setc.gei a0, 0x4e0<<22; BSTOP
- name: HL.SETC.GEI
  given: {a0: 0x565877ffff}
  run: BSTART COND, 64; hl.setc.gei a0, 0x565878<<16; BSTOP
  expect: {}
- name: CMP.LTU
  given: {a0: 0x83d0601a9c458263, a1: 0x83d0601a9c458263, a2: -91}
  run: cmp.ltu a0, a1.alias3, ->a2
  expect: {a2: 0}
- name: CMP.LTUI
  given: {a0: 0x7ed, a1: -91}
  run: cmp.ltui a0, 0x7ed, ->a1
  expect: {a1: 0}
- name: HL.CMP.LTUI
  given: {a0: 0x7766e6, a1: -91}
  run: hl.cmp.ltui a0, 0x7766e7, ->a1
  expect: {a1: 1}
- name: SETC.LTU
  given: {a0: 0x27614d3557b8686b, a1: 0x27614d3557b8686b}
  run: BSTART COND, 64; setc.ltu a0, a1.alias3; BSTOP
  expect: {}
- name: SETC.LTUI
  given: {a0: 0x18b5f}
  run: BSTART COND, 64; setc.ltui a0, 0xc5b<<5; BSTOP
- name: HL.SETC.LTUI
  given: {a0: 0x15fc80f}
  run: BSTART COND, 64; hl.setc.ltui a0, 0x15fc81<<4; BSTOP
- name: CMP.GEU
  given: {a0: 0x4bc81554, a1: 0x51a9a25a4bc81555, a2: -91}
  run: cmp.geu a0, a1.uw, ->a2
  expect: {a2: 0}
- name: CMP.GEUI
  given: {a0: 0x215, a1: -91}
  run: cmp.geui a0, 0x215, ->a1
  expect: {a1: 1}
- name: HL.CMP.GEUI
  given: {a0: 0x6fe0e8, a1: -91}
  run: hl.cmp.geui a0, 0x6fe0e8, ->a1
  expect: {a1: 1}
- name: SETC.GEU
  given: {a0: 0xd19784c2ffcf7b89, a1: 0xd19784c2ffcf7b89}
  run: BSTART COND, 64; setc.geu a0, a1.alias3; BSTOP
- name: SETC.GEUI
  given: {a0: 0x748000000}
  run: BSTART COND, 64; setc.geui a0, 233<<27; BSTOP
- name: HL.SETC.GEUI
  given: {a0: 0xb65ad00000}
  run: BSTART COND, 64; hl.setc.geui a0, 0x16cb5a<<19; BSTOP
- name: C.CMP.EQI
  given: {t: [-6]}
  run: c.cmp.eqi t#1, -6, ->t
  expect: {t: [1, -6]}
- name: C.CMP.NEI
  given: {t: [14]}
  run: c.cmp.nei t#1, 15, ->t
  expect: {t: [1, 14]}
- name: C.SETC.EQ
  given: {a0: 0xae1c309f957db6d6, a1: 0xae1c309f957db6d6}
  run: BSTART COND, 64; c.setc.eq a0, a1; BSTOP
- name: C.SETC.NE
  given: {a0: 0x299cf053647b4015, a1: 0x299cf053647b4015}
  run: BSTART COND, 64; c.setc.ne a0, a1; BSTOP
  expect: {}
- name: J
  run: j 0x140493
  expect: {tpc: 0x280a26}
- name: JR
  given: {a0: 0x53b0d98ada203b20}
  run: jr a0, -0x467, unused=29
  expect: {tpc: 0x53b0d98ada203252}
- name: ADDTPC
  given: {a0: -91}
  run: addtpc 0x72132, ->a0
  expect: {a0: 0x72132100}
- name: HL.ADDTPC
  given: {a0: -91}
  run: hl.addtpc 0x4213ef6, ->a0
  expect: {a0: 0x4213ef6100}
- name: SETRET
  given: {ra: -91}
  run: setret 0x3ac64, ->ra
  expect: {ra: 0x759c8}
- name: HL.SETRET
  given: {ra: -91}
  run: hl.setret 0x1a9363ed, ->ra
  expect: {ra: 0x3526c8da}
