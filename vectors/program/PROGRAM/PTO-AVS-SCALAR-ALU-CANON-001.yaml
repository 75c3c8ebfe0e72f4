id: PTO-AVS-SCALAR-ALU-CANON-001
summary: "PROGRAM: alu forms"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each form runs, with legal operands and in its own kind of bundle
cases:
- name: ADD
  given: {a0: 0xc21a551c45ab2d42, a1: 0x957ea07236b31196, a2: -91}
  run: add a0, a1.neg<<1, ->a2
  expect: {a2: 0x971d1437d8450a16}
- name: ADDI
  given: {a0: 0x71f3b9afabf12fad, a1: -91}
  run: addi a0, 0xfc2, ->a1
  expect: {a1: 0x71f3b9afabf13f6f}
- name: HL.ADDI
  given: {a0: 0xc18f4a4203a254e1, a1: -91}
  run: hl.addi a0, 0xc8f687, ->a1
  expect: {a1: 0xc18f4a42046b4b68}
- name: ADDW
  given: {a0: 0xf7f0bd3c4c0cc29e, a1: 0x712cbb7729b5cae7, a2: -91}
  run: addw a0, a1<<20, ->a2
  expect: {a2: 0xfffffffffa7cc29e}
- name: ADDIW
  given: {a0: 0xbd2e4c18441e4990, a1: -91}
  run: addiw a0, 0xa48, ->a1
  expect: {a1: 0x441e53d8}
- name: HL.ADDIW
  given: {a0: 0xeb12acfce30c906b, a1: -91}
  run: hl.addiw a0, 0x82c54d, ->a1
  expect: {a1: 0xffffffffe38f55b8}
- name: SUB
  given: {a0: 0x7f058310bfb525a4, a1: 0x36ce8f5007058a59, a2: -91}
  run: sub a0, a1.neg<<12, ->a2
  expect: {a2: 0x67fa8381185ab5a4}
- name: SUBI
  given: {a0: 0x6c37d805f4c09cb2, a1: -91}
  run: subi a0, 0xfea, ->a1
  expect: {a1: 0x6c37d805f4c08cc8}
- name: HL.SUBI
  given: {a0: 0xe025c61dcca6fcc7, a1: -91}
  run: hl.subi a0, 0x5114cc, ->a1
  expect: {a1: 0xe025c61dcc55e7fb}
- name: SUBW
  given: {a0: 0x27e7429f91843394, a1: 0xc4ccbf21a2d18468, a2: -91}
  run: subw a0, a1<<1, ->a2
  expect: {a2: 0x4be12ac4}
- name: SUBIW
  given: {a0: 0xda84ec0c512947e0, a1: -91}
  run: subiw a0, 0xddb, ->a1
  expect: {a1: 0x51293a05}
- name: HL.SUBIW
  given: {a0: 0x2af2443bad2a9ce9, a1: -91}
  run: hl.subiw a0, 0xd03997, ->a1
  expect: {a1: 0xffffffffac5a6352}
- name: AND
  given: {a0: 0xcd4dce43d456f732, a1: 0xe841629edafdd83f, a2: -91}
  run: and a0, a1<<11, ->a2
  expect: {a2: 0x904c643c440f000}
- name: ANDI
  given: {a0: 0xbc2c3a84b69c1e63, a1: -91}
  run: andi a0, 0x371, ->a1
  expect: {a1: 0x261}
- name: HL.ANDI
  given: {a0: 0xb24ecb6359efd5f3, a1: -91}
  run: hl.andi a0, -0x1461a0, ->a1
  expect: {a1: 0xb24ecb6359eb9460}
- name: ANDW
  given: {a0: 0xd9afbbe047a6042c, a1: 0xf95bf1a28be7c2db, a2: -91}
  run: andw a0, a1.not<<17, ->a2
  expect: {a2: 0x42000000}
- name: ANDIW
  given: {a0: 0x75fe31ec5a523b08, a1: -91}
  run: andiw a0, 0x1d1, ->a1
  expect: {a1: 0x100}
- name: HL.ANDIW
  given: {a0: 0x472eddb59a8ab61c, a1: -91}
  run: hl.andiw a0, 0xfb1ea, ->a1
  expect: {a1: 0xab008}
- name: OR
  given: {a0: 0xd44c07adc1b13fe1, a1: 0xbdb155b8fad7a041, a2: -91}
  run: or a0, a1.not<<21, ->a2
  expect: {a2: 0xdceca7aff7f13fe1}
- name: ORI
  given: {a0: 0x4ff9f1815e6b3a7f, a1: -91}
  run: ori a0, -239, ->a1
  expect: {a1: -129}
- name: HL.ORI
  given: {a0: 0xf667971fcb0cb669, a1: -91}
  run: hl.ori a0, -0xba011, ->a1
  expect: {a1: 0xfffffffffffcffef}
- name: ORW
  given: {a0: 0x89ef24ce11667276, a1: 0xaa397ab2b9dfce3, a2: -91}
  run: orw a0, a1.not<<24, ->a2
  expect: {a2: 0x1d667276}
- name: ORIW
  given: {a0: 0x48d7c61f0371fa3c, a1: -91}
  run: oriw a0, -0x486, ->a1
  expect: {a1: 0xfffffffffffffb7e}
- name: HL.ORIW
  given: {a0: 0xc70ac091d0d12e91, a1: -91}
  run: hl.oriw a0, -0x576480, ->a1
  expect: {a1: 0xfffffffffff9bf91}
- name: XOR
  given: {a0: 0x17d288019cb3895c, a1: 0x5aac461f8a168118, a2: -91}
  run: xor a0, a1.not<<2, ->a2
  expect: {a2: 0x829c6f804b1672c0}
- name: XORI
  given: {a0: 0x3df9215e4b8a19b6, a1: -91}
  run: xori a0, 0x5a5, ->a1
  expect: {a1: 0x3df9215e4b8a1c13}
- name: HL.XORI
  given: {a0: 0x808e2905badeebe9, a1: -91}
  run: hl.xori a0, -0x2c0b49, ->a1
  expect: {a1: 0x7f71d6fa450d1f5e}
- name: XORW
  given: {a0: 0xe29cde7ce8eae114, a1: 0x91990db1b2094ea2, a2: -91}
  run: xorw a0, a1.sw<<12, ->a2
  expect: {a2: 0x7c00c114}
- name: XORIW
  given: {a0: 0x6310802b0dae18a4, a1: -91}
  run: xoriw a0, -0x1f6, ->a1
  expect: {a1: 0xfffffffff251e6ae}
- name: HL.XORIW
  given: {a0: 0xf4749cb66a08008c, a1: -91}
  run: hl.xoriw a0, -0x6122e7, ->a1
  expect: {a1: 0xffffffff9596dd95}
- name: C.ADD
  given: {a0: 0xf9fbcbb1e34889c1, a1: 0xf5a4d04a2fcc88c0}
  run: c.add a0, a1, ->t
  expect: {t: [0xefa09bfc13151281]}
- name: C.SUB
  given: {a0: 0x9295b3f8283d4c11, a1: 0xf8fc90678e0dc21b}
  run: c.sub a0, a1, ->t
  expect: {t: [0x999923909a2f89f6]}
- name: C.AND
  given: {a0: 0x1e203b827f6b4701, a1: 0x3977ef720892966c}
  run: c.and a0, a1, ->t
  expect: {t: [0x18202b0208020600]}
- name: C.OR
  given: {a0: 0x96bc541b516217d7, a1: 0xc69a988f45f27ad5}
  run: c.or a0, a1, ->t
  expect: {t: [0xd6bedc9f55f27fd7]}
- name: C.ADDI
  given: {a0: 0xe775a32d060a6d1}
  run: c.addi a0, -4, ->t
  expect: {t: [0xe775a32d060a6cd]}
- name: MAX
  given: {a0: 0x68bbb650768d4a23, a1: 0x23432dd17204b7ce, a2: -91}
  run: max a0, a1, ->a2
  expect: {a2: 0x68bbb650768d4a23}
- name: MIN
  given: {a0: 0xf3abac7752255caf, a1: 0xd00532fa3fd56407, a2: -91}
  run: min a0, a1, ->a2
  expect: {a2: 0xd00532fa3fd56407}
- name: MAXU
  given: {a0: 0x230af2396c39c274, a1: 0x6280547f0ec32492, a2: -91}
  run: maxu a0, a1, ->a2
  expect: {a2: 0x6280547f0ec32492}
- name: MINU
  given: {a0: 0xbfca4f9521db6a29, a1: 0x944aaa324a3f1c2, a2: -91}
  run: minu a0, a1, ->a2
  expect: {a2: 0x944aaa324a3f1c2}
- name: BXS
  given: {a0: 0xfc19eeccc7a9f310, a1: -91}
  run: bxs a0, 32, 46, ->a1
  expect: {a1: 0xfffff310fc19eecc}
- name: BXU
  given: {a0: 0x3a0464115ddea1fd, a1: -91}
  run: bxu a0, 22, 60, ->a1
  expect: {a1: 0xa87f4e811904577}
- name: BIC
  given: {a0: 0x37cee20d57ace648, a1: -91}
  run: bic a0, 47, 1, ->a1
  expect: {a1: 0x37ce620d57ace648}
- name: BIS
  given: {a0: 0xfc834d53a6a633c4, a1: -91}
  run: bis a0, 13, 2, ->a1
  expect: {a1: 0xfc834d53a6a673c4}
- name: CTZ
  given: {a0: 0x2000001000, a1: -91}
  run: ctz a0, 15, 50, ->a1
  expect: {a1: 22}
- name: CLZ
  given: {a0: 0x4100000000000, a1: -91}
  run: clz a0, 30, 8, ->a1
  expect: {a1: 8}
- name: BCNT
  given: {a0: 0x56f5fec8ceae0f05, a1: -91}
  run: bcnt a0, 59, 49, ->a1
  expect: {a1: 24}
- name: REV
  given: {a0: 0xd60eafc226c5224a, a1: -91}
  run: rev a0, 59, 8, ->a1
  expect: {a1: 90}
- name: HL.BFI
  given: {a0: 0x7848bbc03405a2c6, a1: 0x1e61dd43336d6d0b, a2: -91}
  run: hl.bfi a0, a1, 63, 20, ->a2
  expect: {a2: 0xf848bbc03416b685}
- name: C.SETRET
  given: {ra: -91}
  run: c.setret 17, ->ra
  expect: {ra: 0x122}
- name: C.SETC.TGT
  given: {a0: 0xf3bb538c29ccf9ca}
  run: BSTART DIRECT, 64; c.setc.tgt a0; BSTOP
  expect: {tpc: 0xf3bb538c29ccf9ca}
- name: C.MOVR
  given: {a0: 0x11990a07b6fc906c, a1: -91}
  run: c.movr a0, ->a1
  expect: {a1: 0x11990a07b6fc906c}
- name: C.MOVI
  given: {a0: -91}
  run: c.movi -15, ->a0
  expect: {a0: -15}
- name: LUI
  given: {a0: -91}
  run: lui 0x185e, ->a0
  expect: {a0: 0x185e000}
- name: HL.LUI
  given: {a0: -91}
  run: hl.lui 0xea41678a, ->a0
  expect: {a0: 0xea41678a00000000}
- name: HL.LIS
  given: {a0: -91}
  run: hl.lis -0x9e04b59, ->a0
  expect: {a0: 0xfffffffff61fb4a7}
- name: HL.LIU
  given: {a0: -91}
  run: hl.liu 0x3fd192e8, ->a0
  expect: {a0: 0x3fd192e8}
- name: C.SEXT.B
  given: {a0: 0x73edb092da20f163}
  run: c.sext.b a0, ->t
  expect: {t: [99]}
- name: C.SEXT.H
  given: {a0: 0x3829b858501eee61}
  run: c.sext.h a0, ->t
  expect: {t: [0xffffffffffffee61]}
- name: C.SEXT.W
  given: {a0: 0x881f2fb023b2027}
  run: c.sext.w a0, ->t
  expect: {t: [0x23b2027]}
- name: C.ZEXT.B
  given: {a0: 0x241fa17bd6f4a18}
  run: c.zext.b a0, ->t
  expect: {t: [24]}
- name: C.ZEXT.H
  given: {a0: 0x9c1cff840f4e35ee}
  run: c.zext.h a0, ->t
  expect: {t: [0x35ee]}
- name: C.ZEXT.W
  given: {a0: 0xf68743f941bbbeaa}
  run: c.zext.w a0, ->t
  expect: {t: [0x41bbbeaa]}
- name: MUL
  given: {a0: 0xc3e3b444a55626, a1: 0x9e6fa052d1e6e3ae, a2: -91}
  run: mul a0, a1, ->a2
  expect: {a2: 0x19559d71afe83fd4}
- name: HL.MUL
  given: {a0: 0x729eecc31ff14147, a1: 0x67567d649ab76fa3, a2: -91, a3: -91}
  run: hl.mul a0, a1, ->a2, a3
  expect: {a2: 0x4a837c8d51ab5935, a3: 0x2e44aacab05c4b25}
- name: MULU
  given: {a0: 0x17172ed7660f9cf9, a1: 0x20f8b39538dc07e8, a2: -91}
  run: mulu a0, a1, ->a2
  expect: {a2: 0x71c9eead496d10a8}
- name: HL.MULU
  given: {a0: 0xb10c55f68389410f, a1: 0xd8baa0bab43a8a10, a2: -91, a3: -91}
  run: hl.mulu a0, a1, ->a2, a3
  expect: {a2: 0xccbb360d7f0c26f0, a3: 0x95e37aa7496d10a7}
- name: MULW
  given: {a0: 0x466fa8502360e0d9, a1: 0x8065ddabdb2f0f17, a2: -91}
  run: mulw a0, a1, ->a2
  expect: {a2: 0xffffffffc5b7ea7f}
- name: MULUW
  given: {a0: 0x20749b1bbfd87b4b, a1: 0x7ab623e348301b1e, a2: -91}
  run: muluw a0, a1, ->a2
  expect: {a2: 0xffffffff866f5bca}
- name: MADD
  given: {a0: 0xeebce4ffdc2509ff, a1: 0x201ab408ab33e12c, a2: 0xae22f8532346e9e1, a3: -91}
  run: madd a0, a1, a2, ->a3
  expect: {a3: 0x12fa69cfda3ac0b5}
- name: HL.MADD
  given: {a0: 0x7c5c6ff51877829, a1: 0x1cd7fb4ab053ddcf, a2: 0xf1ca4ae24ed43ef2, a3: -91, a4: -91}
  run: hl.madd a0, a1, a2, ->a3, a4
  expect: {a3: 0xcebd1d195364cd19, a4: 0xe0307f3bfaa952}
- name: MADDW
  given: {a0: 0x2d8ada7d9e5615ba, a1: 0x6e277fad03d3a265, a2: 0xa6cefbcaaae72550, a3: -91}
  run: maddw a0, a1, a2, ->a3
  expect: {a3: 0xffffffffb2eb6bb2}
- name: HL.MADDW
  given: {a0: 0x4344d35a5e05abdc, a1: 0x7974c5b47d44696e, a2: 0x612c5dc31090f5e, a3: -91, a4: -91}
  run: hl.maddw a0, a1, a2, ->a3, a4
  expect: {a3: 0xfffffffffd6623e6, a4: 0x2e01e524}
- name: DIV
  given: {a0: 0x21c3f78a2fcc8daa, a1: 0x65dc, a2: -91}
  run: div a0, a1, ->a2
  expect: {a2: 0x54dc9d05b130}
- name: HL.DIV
  given: {a0: 0xba093bf655a0c141, a1: 0x44ad, a2: -91, a3: -91}
  run: hl.div a0, a1, ->a2, a3
  expect: {a2: 0xfffefb32bec19997, a3: 0xffffffffffffda36}
- name: DIVU
  given: {a0: 0xffbbdc2ba1864ae3, a1: 0x4550, a2: -91}
  run: divu a0, a1, ->a2
  expect: {a2: 0x3b08823b789e6}
- name: HL.DIVU
  given: {a0: 0xbfaab1c11635123a, a1: 0x5dc8, a2: -91, a3: -91}
  run: hl.divu a0, a1, ->a2, a3
  expect: {a2: 0x20b3423d6f300, a3: 0x3a3a}
- name: DIVW
  given: {a0: 0x7816f385bc51abd1, a1: 0x4add, a2: -91}
  run: divw a0, a1, ->a2
  expect: {a2: 0xffffffffffff1890}
- name: HL.DIVW
  given: {a0: 0xa08fbad314813e60, a1: 0x7e5b, a2: -91, a3: -91}
  run: hl.divw a0, a1, ->a2, a3
  expect: {a2: 0x298b, a3: 0xff7}
- name: DIVUW
  given: {a0: 0x485ded8d34e0743d, a1: 0x6c0d, a2: -91}
  run: divuw a0, a1, ->a2
  expect: {a2: 0x7d47}
- name: HL.DIVUW
  given: {a0: 0xb1d9f559c111c06b, a1: 0x5e27, a2: -91, a3: -91}
  run: hl.divuw a0, a1, ->a2, a3
  expect: {a2: 0x20cf4, a3: 0x2f3f}
- name: REM
  given: {a0: 0xff215809699214d1, a1: 0x7b14, a2: -91}
  run: rem a0, a1, ->a2
  expect: {a2: 0xffffffffffffaf6d}
- name: HL.REM
  given: {a0: 0xfa14b0d45bbb1b9f, a1: 0x67a8, a2: -91, a3: -91}
  run: hl.rem a0, a1, ->a2, a3
  expect: {a2: 0xffffffffffff9e07, a3: 0xfffff161a36da107}
- name: REMU
  given: {a0: 0x26986279f447308e, a1: 0x7dca, a2: -91}
  run: remu a0, a1, ->a2
  expect: {a2: 0x4034}
- name: HL.REMU
  given: {a0: 0xa3cffb2fc77d5286, a1: 0x6954, a2: -91, a3: -91}
  run: hl.remu a0, a1, ->a2, a3
  expect: {a2: 0x5daa, a3: 0x18e2566315d5b}
- name: REMW
  given: {a0: 0x9a03416af9841591, a1: 0x4c4f, a2: -91}
  run: remw a0, a1, ->a2
  expect: {a2: 0xffffffffffffcbd1}
- name: HL.REMW
  given: {a0: 0xb4a7171771b7632, a1: 0x47d4, a2: -91, a3: -91}
  run: hl.remw a0, a1, ->a2, a3
  expect: {a2: 0x245e, a3: 0x1a881}
- name: REMUW
  given: {a0: 0xc6cc1a54daf6b9d4, a1: 0x643a, a2: -91}
  run: remuw a0, a1, ->a2
  expect: {a2: 0x47be}
- name: HL.REMUW
  given: {a0: 0x2164b77347aa41c8, a1: 0x54d4, a2: -91, a3: -91}
  run: hl.remuw a0, a1, ->a2, a3
  expect: {a2: 0x2fd0, a3: 0xd846}
- name: HL.MIADD
  given: {a0: 0xc9ce87534b02b851, a1: 0x8cb989e2209c0a06, a2: -91}
  run: hl.miadd a0, a1, 0x54424, ->a2
  expect: {a2: 0x8df09ed585bbb929}
- name: HL.MISUB
  given: {a0: 0x707c3a8e63927d03, a1: 0x41cbe532242129aa, a2: -91}
  run: hl.misub a0, a1, 0x559bf, ->a2
  expect: {a2: 0xfcb316f017064d2d}
- name: CSEL
  given: {a1: 0xab4bc2e1c6e70335, a2: 0xb41558d84d001f74, a3: -91}
  run: csel a0, a1, a2, ->a3
  expect: {a3: 0xb41558d84d001f74}
- name: SRL
  given: {a0: 0x23d765e206b29b, a1: 0x284ebbf664f28a24, a2: -91}
  run: srl a0, a1, ->a2
  expect: {a2: 0x23d76}
- name: SRLI
  given: {a0: 0x2ca73d4c3ac509cc, a1: -91}
  run: srli a0, 2, ->a1
  expect: {a1: 0xb29cf530eb14273}
- name: SRLW
  given: {a0: 0x1b83a604cfc2c217, a1: 0x7ab60c6ad1696e51, a2: -91}
  run: srlw a0, a1, ->a2
  expect: {a2: 0x67e1}
- name: SRLIW
  given: {a0: 0xfaa8569d936da7f, a1: -91}
  run: srliw a0, 24, ->a1
  expect: {a1: 0xd9}
- name: SRA
  given: {a0: 0x3f6466643303cee5, a1: 0xae433ef5223bfc74, a2: -91}
  run: sra a0, a1, ->a2
  expect: {a2: 0x3f6}
- name: SRAI
  given: {a0: 0x39967f79564421b5, a1: -91}
  run: srai a0, 14, ->a1
  expect: {a1: 0xe659fde55910}
- name: SRAW
  given: {a0: 0xbe517be727123be8, a1: 0xf01815732a627502, a2: -91}
  run: sraw a0, a1, ->a2
  expect: {a2: 0x9c48efa}
- name: SRAIW
  given: {a0: 0xc93da287a47e2363, a1: -91}
  run: sraiw a0, 30, ->a1
  expect: {a1: -2}
- name: SLL
  given: {a0: 0x379de9183c25c707, a1: 0xc41380b845a32470, a2: -91}
  run: sll a0, a1, ->a2
  expect: {a2: 0xc707000000000000}
- name: SLLI
  given: {a0: 0x235110f076458f0d, a1: -91}
  run: slli a0, 10, ->a1
  expect: {a1: 0x4443c1d9163c3400}
- name: SLLW
  given: {a0: 0xde6a1035c58aa8e1, a1: 0xd7719094377f01b0, a2: -91}
  run: sllw a0, a1, ->a2
  expect: {a2: 0xffffffffa8e10000}
- name: SLLIW
  given: {a0: 0x66382e0d4e36a488, a1: -91}
  run: slliw a0, 15, ->a1
  expect: {a1: 0x52440000}
- name: C.SLLI
  given: {t: [0xa39eff8f2e8c0004]}
  run: c.slli t#1, 26, ->t
  expect: {t: [0x3cba300010000000, 0xa39eff8f2e8c0004]}
- name: C.SRLI
  given: {t: [0x4d1ad89362806794]}
  run: c.srli t#1, 16, ->t
  expect: {t: [0x4d1ad8936280, 0x4d1ad89362806794]}
- name: HL.CCAT
  given: {a0: 0xd29d86929bb1b5f, a1: 0x41a37ac54087c418, a2: -91, a3: -91}
  run: hl.ccat a0, a1, 15, ->a2, a3
  expect: {a2: 0x36be8346f58a810f, a3: 0x1a53b0d25376}
- name: HL.CCATW
  given: {a0: 0xf8dc53ae25911a0d, a1: 0xdf9111b16edf3f1d, a2: -91, a3: -91}
  run: hl.ccatw a0, a1, 11, ->a2, a3
  expect: {a2: 0x41addbe7, a3: 0x4b223}
