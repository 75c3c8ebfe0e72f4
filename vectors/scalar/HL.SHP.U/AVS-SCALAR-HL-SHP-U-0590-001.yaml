id: AVS-SCALAR-HL-SHP-U-0590-001
summary: HL.SHP.U in 0.59.0
instruction: HL.SHP.U
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xd29d33ed26f8673a, a1: 0x4883d16a579f6c10, a2: 0xa7c, a3: 14, memory: {0xa6e: 21b4896c}}
    run: 0x1652504900de
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x192ec463a802dd5f, a0: 0x261551f1098f198b, a1: 0x4cace9e09e87149b, a2: 0x723f0db69af737ff, a3: 0xf340fadd1ff0ef00, a5: 0x16ab7452caece7f7, a6: 0x66068a499cfbae0, a7: 0x7c971da0d44b033a, ra: 0x29eea9102cc98ebe, s0: 0x493afecb13084e, s2: 0x4bf, s3: 0x54e, s4: 0xffffffff000007dd, s5: 0xa6e, s6: 0x540, s8: 5, x0: -4, x1: -11, x2: -10, x3: 8, memory: {0x4c4: b7e1091d, 0x548: ed7b3d165dad, 0x7d2: 0b2dd94c, 0xa64: ede7114f}}
    run: hl.shp.u sp, a5, [s2, s8]; hl.shp.u a0, a6, [s3, x0.sw]; hl.shp.u a1, a7, [s4, x1.uw]; hl.shp.u a2, ra, [s5, x2]; hl.shp.u a3, s0, [s6, x3]
    expect: {memory: {0x4c4: 5fddf7e7, 0x548: 00ef4e08e0ba, 0x7d2: 9b143a03, 0xa64: ff37be8e}}
  - name: turns 5 to 9
    given: {sp: 9, a0: 4, a1: -9, a2: 5, a3: 8, a4: 0x55524c8e9c870689, a5: 0x1b2b42ad4a4decf4, a6: 0x84318aa99866bb0a, a7: 0x4eb4c4b578083575, ra: 0x239c9d24f0ea8c58, s1: 0x13256a3c57dedb6c, s2: 0x30774dbe4c4c1a2e, s3: 0x742dc9c84234c57a, s4: 0x84d9791bdbcffd6, s5: 0xe5417dc75056abed, s7: 0x8ef, s8: 0x93e, x0: 0x6e7, x1: 0x61b, x2: 0x84e, memory: {0x620: 3182b530, 0x6de: 39323711, 0x856: 4fbac1b2, 0x8f8: 45be7d31, 0x942: d31e0f8b}}
    run: hl.shp.u a4, s1, [s7, sp.sw]; hl.shp.u a5, s2, [s8, a0.uw]; hl.shp.u a6, s3, [x0, a1]; hl.shp.u a7, s4, [x1, a2]; hl.shp.u ra, s5, [x2, a3.sw]
    expect: {memory: {0x620: 7535d6ff, 0x6de: 0abb7ac5, 0x856: 588cedab, 0x8f8: 89066cdb, 0x942: f4ec2e1a}}
  - name: turns 10 to 14
    given: {sp: 0xa80, a0: 0x530, a1: 0x7b2, a2: 0x8aa, a4: 2, a5: 6, a6: 12, a7: 6, ra: 10, s0: 0xb580c9140e290914, s1: 0x800ff63a508116ef, s2: 0x8e2b5a96aad3617d, s3: 0xc01dfa78fa43e699, s4: 0xec9d30b1421cb22a, s6: 0x34a7719007ca2262, s7: 0x3be6f95a4b6765cd, s8: 0x90a39e06e87f2a8e, x0: 0x2a88f7f0c28a3b01, x1: 0xb5b56600b68d760, x3: 0xa2a, memory: {0x53c: a53ac973, 0x7b8: 2bc24d8d, 0x8b4: ff5a114d, 0xa2c: 99155b71, 0xa86: 3b2823ce}}
    run: hl.shp.u s0, s6, [x3, a4.uw]; hl.shp.u s1, s7, [sp, a5]; hl.shp.u s2, s8, [a0, a6]; hl.shp.u s3, x0, [a1, a7.sw]; hl.shp.u s4, x1, [a2, ra.uw]
    expect: {memory: {0x53c: 7d618e2a, 0x7b8: 99e6013b, 0x8b4: 2ab260d7, 0xa2c: 14096222, 0xa86: ef16cd65}}
  - name: turns 15 to 19
    given: {sp: 0xbf77e504133597ba, a0: 0x109fa23bc32aae81, a1: 0x2ff0159fcba56bda, a3: 0x93d, a4: 0x567, a5: 0x4c9, a6: 0x8f1, a7: 0xa16, s0: -15, s1: 7, s2: 5, s3: 5, s4: 6, s5: 0x1a3881d27a900dfa, s6: 0x46e639bdcaa2e451, s7: 0x77b597649df1cd33, s8: 0x4336416598e37015, x0: 0x1ac25305543f928e, x2: 0xc38b997cae3ee6ab, x3: 0x706d9a38fd1e86d1, memory: {0x4ce: c52005ec, 0x56e: 6fe6f966, 0x8f6: 91afab5e, 0x92e: 9d84b758, 0xa1c: 6baa97e9}}
    run: hl.shp.u s5, x2, [a3, s0]; hl.shp.u s6, x3, [a4, s1]; hl.shp.u s7, sp, [a5, s2.sw]; hl.shp.u s8, a0, [a6, s3.uw]; hl.shp.u x0, a1, [a7, s4]
    expect: {memory: {0x4ce: 33cdba97, 0x56e: 51e4d186, 0x8f6: 157081ae, 0x92e: fa0dabe6, 0xa1c: 8e92da6b}}
  - name: turns 20 to 24
    given: {sp: 0xfe7aaf82eef5b997, a2: 0xa1bc0b9fcc33f19, a3: 0xfefe790c4c32e475, a4: 0x4e67f77746bde131, a5: 0x63fe904533617fd7, ra: 0x70c, s0: 0x553, s1: 0x76a, s2: 0x776, s5: -8, s6: 11, s7: 4, s8: -4, x1: 0xd56b83364d4bde40, x2: 0x9e6213229d41f9b6, x3: 0xa311fcd1ccc2c136, t: [0x63ceebee68e54ab2], u: [8, 0x7a0, 0xfbc12794561bad94], memory: {0x55e: 47bf3518, 0x704: 9f7d91e9, 0x76e: 35a373443171f1c2, 0x7a8: f7207152}}
    run: hl.shp.u x1, a2, [ra, s5]; hl.shp.u x2, a3, [s0, s6.sw]; hl.shp.u x3, a4, [s1, s7.uw]; hl.shp.u sp, a5, [s2, s8]; hl.shp.u t#1, u#3, [u#2, u#1]
    expect: {memory: {0x55e: b6f975e4, 0x704: 40de193f, 0x76e: 36c131e197b9d77f, 0x7a8: b24a94ad}}
  - name: turns 25
    given: {t: [24, 0x64550bebece68cef], u: [28, 5, 0x461, 0xcb851392cac079bf], memory: {0x466: e15bbd5b}}
    run: hl.shp.u t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0x466: ef8cbf79}}
  - name: turns 26
    given: {t: [0x9f0c588b291fa059, 25, 0xab93b1326bec45dd], u: [28, 29, -6, 0xffffffff00000474], memory: {0x46e: cf934118}}
    run: hl.shp.u t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0x46e: dd4559a0}}
  - name: turns 27
    given: {t: [0x846, 0xcac2cda2f99b9c1b, 26, 0x97776106ade920e6], u: [28, 29, 30, 10], memory: {0x850: 2f667575}}
    run: hl.shp.u t#4, t#2, [t#1, u#4]
    expect: {memory: {0x850: e6201b9c}}
  - name: turns 28
    given: {t: [-10, 0x7a2, 0xe7133b5f45ce9e78], u: [0x577791f4a6c09a13], memory: {0x798: 033cad77}}
    run: hl.shp.u u#1, t#3, [t#2, t#1]
    expect: {memory: {0x798: 139a789e}}
  - name: turns 29
    given: {t: [24, -13, 0x479, 0x5c1f8046095e938e], u: [28, 0xc046137874e996ac], memory: {0x46c: e756f158}}
    run: hl.shp.u u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0x46c: ac968e93}}
  - name: turns 30
    given: {t: [24, 25, -1, 0xffffffff00000a75], u: [0x60f54a6c9c94f5a4, 29, 0xa7238a268d7d3a54], memory: {0xa74: e7c599c8}}
    run: hl.shp.u u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0xa74: 543aa4f5}}
  - name: turns 31
    given: {t: [24, 25, 26, 8], u: [0xa00, 0xb9048927e4b141c9, 30, 0xbba5dc900b7c3aa9], memory: {0xa08: 9b0ab175}}
    run: hl.shp.u u#4, u#2, [u#1, t#4]
    expect: {memory: {0xa08: a93ac941}}
