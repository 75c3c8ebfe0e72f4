id: PTO-AVS-SCALAR-HL-MADD-ACCUMULATE-001
summary: "HL.MADD: products, addends, limits, aliasing"
instruction: HL.MADD
origin: avs fill, with the model's results
run: |
  hl.madd sp, a0, a1, ->a2, a3
  hl.madd sp, a4, a5, ->a6, a7
  hl.madd sp, ra, a1, ->s0, s1
  hl.madd sp, s2, a5, ->s3, s4
  hl.madd sp, s5, a1, ->s6, s7
  hl.madd sp, s8, a5, ->x0, x1
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  run: hl.madd sp, a0, a1, ->a2, a3; hl.madd a4, a5, a1, ->a6, a7; hl.madd ra, s0, a1, ->s1, s2; hl.madd s3, s4, a1, ->s5, s6; hl.madd s7, s8, a1, ->x0, x1
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a3: -91, a4: -91}
    run: hl.madd a0, a1, a2, ->a3, a4
    expect: {a3: -2, a4: -1}
  - name: left repeats the digit 0 to 5
    given: {a0: 0x9da500dc536f2563, a3: 0x1111111111111111, a6: 0x2222222222222222, s0: 0x3333333333333333, s3: 0x4444444444444444, s6: 0x5555555555555555}
    run: |
      hl.madd sp, a0, sp, ->a1, a2
      hl.madd a3, a0, sp, ->a4, a5
      hl.madd a6, a0, sp, ->a7, ra
      hl.madd s0, a0, sp, ->s1, s2
      hl.madd s3, a0, sp, ->s4, s5
      hl.madd s6, a0, sp, ->s7, s8
    expect: {a4: 0x179faa9bfa700e93, a5: 0xf971667516a1027e, a7: 0x2f3f5537f4e01d26, ra: 0xf2e2ccea2d4204fc, s1: 0x46deffd3ef502bb9, s2: 0xec54335f43e3077a, s4: 0x5e7eaa6fe9c03a4c, s5: 0xe5c599d45a8409f8, s7: 0x761e550be43048df, s8: 0xdf37004971250c76}
  - name: left repeats the digit 6 to 11
    given: {sp: 0x6666666666666666, a0: 0x9da500dc536f2563, a4: 0x7777777777777777, a7: 0x8888888888888888, s1: 0x9999999999999999, s4: 0xaaaaaaaaaaaaaaaa, s7: 0xbbbbbbbbbbbbbbbb}
    run: |
      hl.madd sp, a0, a1, ->a2, a3
      hl.madd a4, a0, a1, ->a5, a6
      hl.madd a7, a0, a1, ->ra, s0
      hl.madd s1, a0, a1, ->s2, s3
      hl.madd s4, a0, a1, ->s5, s6
      hl.madd s7, a0, a1, ->s8, x0
    expect: {a2: 0x8dbdffa7dea05772, a3: 0xd8a866be87c60ef4, a5: 0xa55daa43d9106605, a6: 0xd219cd339e671172, ra: 0xbcfd54dfd3807498, s0: 0x2de632cc6198ee8d, s2: 0xd49cff7bcdf0832b, s3: 0x275799417839f10b, s5: 0xec3caa17c86091be, s6: 0x20c8ffb68edaf389, s8: 0x3dc54b3c2d0a051, x0: 0x1a3a662ba57bf608}
  - name: left repeats the digit 12 to 15
    given: {sp: 0xcccccccccccccccc, a0: 0x9da500dc536f2563, a4: 0xdddddddddddddddd, a7: 0xeeeeeeeeeeeeeeee, s1: -1}
    run: hl.madd sp, a0, a1, ->a2, a3; hl.madd a4, a0, a1, ->a5, a6; hl.madd a7, a0, a1, ->ra, s0; hl.madd s1, a0, a1, ->s2, s3
    expect: {a2: 0x1b7bff4fbd40aee4, a3: 0x13abcca0bc1cf886, a5: 0x331ba9ebb7b0bd77, a6: 0xd1d3315d2bdfb04, ra: 0x4abb5487b220cc0a, s0: 0x68e998ae95efd82, s2: 0x625aff23ac90da9d}
  - name: right repeats the digit 0 to 5
    given: {sp: 0x625aff23ac90da9d, a3: 0x1111111111111111, a6: 0x2222222222222222, s0: 0x3333333333333333, s3: 0x4444444444444444, s6: 0x5555555555555555}
    run: |
      hl.madd sp, a0, a0, ->a1, a2
      hl.madd sp, a3, a0, ->a4, a5
      hl.madd sp, a6, a0, ->a7, ra
      hl.madd sp, s0, a0, ->s1, s2
      hl.madd sp, s3, a0, ->s4, s5
      hl.madd sp, s6, a0, ->s7, s8
    expect: {a4: 0xe8605564058ff16d, a5: 0x68e998ae95efd81, a7: 0xd0c0aac80b1fe2da, ra: 0xd1d3315d2bdfb03, s1: 0xb921002c10afd447, s2: 0x13abcca0bc1cf885, s4: 0xa1815590163fc5b4, s5: 0x1a3a662ba57bf607, s7: 0x89e1aaf41bcfb721, s8: 0x20c8ffb68edaf389}
  - name: right repeats the digit 6 to 11
    given: {sp: 0x625aff23ac90da9d, a0: 0x6666666666666666, a4: 0x7777777777777777, a7: 0x8888888888888888, s1: 0x9999999999999999, s4: 0xaaaaaaaaaaaaaaaa, s7: 0xbbbbbbbbbbbbbbbb}
    run: |
      hl.madd sp, a0, a1, ->a2, a3
      hl.madd sp, a4, a1, ->a5, a6
      hl.madd sp, a7, a1, ->ra, s0
      hl.madd sp, s1, a1, ->s2, s3
      hl.madd sp, s4, a1, ->s5, s6
      hl.madd sp, s7, a1, ->s8, x0
    expect: {a2: 0x72420058215fa88e, a3: 0x275799417839f10b, a5: 0x5aa255bc26ef99fb, a6: 0x2de632cc6198ee8d, ra: 0x4302ab202c7f8b68, s0: 0xd219cd339e671172, s2: 0x2b630084320f7cd5, s3: 0xd8a866be87c60ef4, s5: 0x13c355e8379f6e42, s6: 0xdf37004971250c76, s8: 0xfc23ab4c3d2f5faf, x0: 0xe5c599d45a8409f7}
  - name: right repeats the digit 12 to 15
    given: {sp: 0x625aff23ac90da9d, a0: 0xcccccccccccccccc, a4: 0xdddddddddddddddd, a7: 0xeeeeeeeeeeeeeeee, s1: -1}
    run: hl.madd sp, a0, a1, ->a2, a3; hl.madd sp, a4, a1, ->a5, a6; hl.madd sp, a7, a1, ->ra, s0; hl.madd sp, s1, a1, ->s2, s3
    expect: {a2: 0xe48400b042bf511c, a3: 0xec54335f43e30779, a5: 0xcce45614484f4289, a6: 0xf2e2ccea2d4204fb, ra: 0xb544ab784ddf33f6, s0: 0xf971667516a1027d, s2: 0x9da500dc536f2563, s3: -1}
  - name: factors of the lengths, 16 and 16 to 32 and 16
    given: {sp: 0xbfe1, a0: 0x8bbe, a4: 0x9e6d, a5: 0x95868173, ra: 0xad67, s0: 0x81f674d2b6f3, s3: 0x96b4, s4: 0x95690aad850f40cb, s7: 0x876bb5d6, s8: 0xa7d9}
    expect: {a2: 0x68bd93fe, a6: 0x5c88ae2a17f7, s1: 0x5807d71b6669d2c5, s5: 0x9a1d2df87eb080bc, s6: 0xffffffffffffc140, x0: 0x58ca0debbc66}
  - name: factors of the lengths, 32 and 32 to 48 and 32
    given: {sp: 0x902873d4, a0: 0xf571c7c8, a4: 0xf0e611e2, a5: 0xfede0731dd09, ra: 0xf2cc1842, s0: 0xbba2e3a70e390ee8, s3: 0xd51b6b4bb594, s4: 0xde94, s7: 0x943da60fe41e, s8: 0xcf10ed26}
    expect: {a2: 0x8a36c935163849a0, a6: 0x3406f481afc8baf2, a7: 0xefd5, s1: 0xf9e79ff634fb97d0, s2: 0xffffffffbf297a86, s5: 0xb948fae5af3b5190, x0: 0xa6744e55e06ba274, x1: 0x77e7}
  - name: factors of the lengths, 48 and 48 to 64 and 48
    given: {sp: 0xc85002a7f794, a0: 0xe55b98d7473e, a4: 0xdba688804728, a5: 0xafb4803ea0e71167, ra: 0x866ed9d049a2e4b1, s0: 0xa30d, s3: 0xe33d76ad4a81557d, s4: 0xe8cbdf5b, s7: 0xb659440d7105ca8f, s8: 0xf6af79540ecf}
    expect: {a2: 0x26b10fca07a401d8, a3: 0xb3773e69, a6: 0xea4902faa56e4918, a7: 0xffffbb1b2df06451, s1: 0x6850ae7674e24ffd, s2: 0xffffffffffffb292, s5: 0x78296d883790466f, s6: 0xffffffffe5d8cc32, x0: 0xd6567771c2ae9ba1, x1: 0xffffb9074b8271fd}
  - name: factors of the lengths, 64 and 64
    given: {sp: 0xbfdd3af28a6d243f, a0: 0xd82b2914c967cda8}
    run: hl.madd sp, a0, a1, ->a2, a3
    expect: {a2: 0xc192374f49ff3c58, a3: 0x9fa9ea83a60578e}
  - name: a low half, of zeros to of ones
    given: {sp: 0x536f256300000000, a0: 0xac90da9d00000000, a4: 0x9da500dc536f2563, a5: 0x33f750a75afc7bb5}
    run: hl.madd sp, a0, a1, ->a2, a3; hl.madd a4, a5, a1, ->a6, a7
    expect: {a3: 0xe4cebd805cb03bb7, a6: -1, a7: 0xec08da62fd270faf}
- rule: SrcD is signed, and its carry goes on into the high half
  cases:
  - name: a carry that ends at bit 1 to 6
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0x6842c5ae70bad3ff, a1: 0x5555555555555555, a4: 0x894ddc6833a623fb, a5: 0x2aaaaaaaaaaaaaab, ra: 0xd9d367c5151bcbf9, s2: 0x6c6f20957c6813ef, s5: 0xa015f01fa69fabe1, s8: 0xf8f4314a9f6fd3bf}
    expect: {a2: 0xaaaaaaaaaaaaaaaa, a3: 0xd8d63d7200870231, a6: 0x5555555555555554, a7: 0x2c95d666a50f5a4b, s0: 0xaaaaaaaaaaaaaaa8, s1: 0xe56d85393663b58, s3: 0x5555555555555550, s4: 0xd744f00615aa59ef, s6: 0xaaaaaaaaaaaaaaa0, s7: 0x240727b629bfad4a, x0: 0x5555555555555540, x1: 0x2a58ecb425d3dd3}
  - name: a carry that ends at bit 7 to 12
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xb9201189ecaf2b81, a1: 0x5555555555555555, a4: 0x2b08741f2b8ed2ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0x1d48973304ed2a01, s2: 0xf3597f715c0acfff, s5: 0xadeaadd765e52401, s8: 0x149dacba1dfac3ff}
    expect: {a2: 0xaaaaaaaaaaaaaa80, a3: 0x1a9f572ea893bbbd, a6: 0x5555555555555500, a7: 0xefd5edbc40055ab9, s0: 0xaaaaaaaaaaaaaa00, s1: 0xf5001510a3e3f589, s3: 0x5555555555555400, s4: 0x4c07792113787a6, s6: 0xaaaaaaaaaaaaa800, s7: 0x1ed528bc46484f63, x0: 0x5555555555555000, x1: 0xf84190d77b6e8205}
  - name: a carry that ends at bit 13 to 18
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xf0730868e9c50c01, a1: 0x5555555555555555, a4: 0x99ae61dd25ba93ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0xfa9472aef944ac01, s2: 0xadf1366944b9d3ff, s5: 0x231a1bc737432c01, s8: 0xfefc8899c0b6d3ff}
    expect: {a2: 0xaaaaaaaaaaaaa000, a3: 0x5d75b471ab64421, a6: 0x5555555555554000, a7: 0x266f03fefedc24d6, s0: 0xaaaaaaaaaaaa8000, s1: 0x209338446ffd06e, s3: 0x5555555555550000, s4: 0x1ed2b479576f3d70, s6: 0xaaaaaaaaaaaa0000, s7: 0xf2d09478f82601a2, x0: 0x5555555555540000, x1: 0x617662b9bb9fd8}
  - name: a carry that ends at bit 19 to 24
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xc530c0282f3d2c01, a1: 0x5555555555555555, a4: 0x4329d15bb0aad3ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0x4d8b51ac0f252c01, s2: 0x53def463707ad3ff, s5: 0x6ef597bb8ec52c01, s8: 0x96b380826fbad3ff}
    expect: {a2: 0xaaaaaaaaaaa80000, a3: 0x1617265d97507fc7, a6: 0x5555555555500000, a7: 0xe6c58c1a1d7ee2cd, s0: 0xaaaaaaaaaaa00000, s1: 0xe2df51cc5ed705b1, s3: 0x5555555555400000, s4: 0xe07ef109871da7f6, s6: 0xaaaaaaaaaa800000, s7: 0xd6521bab32149003, x0: 0x5555555555000000, x1: 0x278d92d9082a75ef}
  - name: a carry that ends at bit 25 to 30
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xf49eaff98d452c01, a1: 0x5555555555555555, a4: 0xa205b0fe6cbad3ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0xb4310f187452c01, s2: 0xcf4e72ee60bad3ff, s5: 0x65d494d16f452c01, s8: 0x84717aae30bad3ff}
    expect: {a2: 0xaaaaaaaaaa000000, a3: 0x4465138599c72a0, a6: 0x5555555554000000, a7: 0x234cefe17ca881d4, s0: 0xaaaaaaaaa8000000, s1: 0xfbc50b4942988a6a, s3: 0x5555555550000000, s4: 0x124a64034ea0b168, s6: 0xaaaaaaaaa0000000, s7: 0xd9bff38ce688e992, x0: 0x5555555540000000, x1: 0x2e69429c7113290d}
  - name: a carry that ends at bit 31 to 36
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xd01aa4510f452c01, a1: 0x5555555555555555, a4: 0x58fd99ad70bad3ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0x7932e24f8f452c01, s2: 0xab2e15aa70bad3ff, s5: 0x1d93da498f452c01, s8: 0xf3f0059e70bad3ff}
    expect: {a2: 0xaaaaaaaa80000000, a3: 0x11fdb0bf2b6dd8dc, a6: 0x5555555500000000, a7: 0xde92a0dd45b994f7, s0: 0xaaaaaaaa00000000, s1: 0xd2797b52af4c6a05, s3: 0x5555555400000000, s4: 0x1fdc5228029a29f3, s6: 0xaaaaaaa800000000, s7: 0xf4e3cfd64e7bdaa8, x0: 0x5555555000000000, x1: 0x487ed1d666751e4}
  - name: a carry that ends at bit 37 to 42
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xaf17ba318f452c01, a1: 0x5555555555555555, a4: 0x16f7c56e70bad3ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0xf52739d18f452c01, s2: 0xa316c4ae70bad3ff, s5: 0xd6538518f452c01, s8: 0xd392c1ae70bad3ff}
    expect: {a2: 0xaaaaaaa000000000, a3: 0x1e6413d2f0a7e3df, a6: 0x5555554000000000, a7: 0xf75f6704d02daafd, s0: 0xaaaaaa8000000000, s1: 0x41307a1c4349611, s3: 0x5555550000000000, s4: 0x22e65cb451d8c8b6, s6: 0xaaaaaa0000000000, s7: 0xfaf7e4eeecf9182e, x0: 0x5555540000000000, x1: 0x10b0174ea361ccf0}
  - name: a carry that ends at bit 43 to 48
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0x6e5d32518f452c01, a1: 0x5555555555555555, a4: 0x9582b5ae70bad3ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0xf23d1a518f452c01, s2: 0x9d4285ae70bad3ff, s5: 0x1bcba518f452c01, s8: 0xbc41c5ae70bad3ff}
    expect: {a2: 0xaaaaa80000000000, a3: 0xd68b5a23900b20a2, a6: 0x5555500000000000, a7: 0x28000fc9c417972d, s0: 0xaaaaa00000000000, s1: 0x52b4b19d176b51c, s3: 0x5555400000000000, s4: 0x2516e3a46c5d06cc, s6: 0xaaaa800000000000, s7: 0xff58f2cf2201945a, x0: 0x5555000000000000, x1: 0x1972330f0d72c548}
  - name: a carry that ends at bit 49 to 54
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0x3fbb3a518f452c01, a1: 0x5555555555555555, a4: 0x383ec5ae70bad3ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0x37b53a518f452c01, s2: 0x2832c5ae70bad3ff, s5: 0x179d3a518f452c01, s8: 0xe802c5ae70bad3ff}
    expect: {a2: 0xaaaa000000000000, a3: 0xe80f91a4642d1152, a6: 0x5554000000000000, a7: 0xeadf70b991c9bf38, s0: 0xaaa8000000000000, s1: 0xeb131b0b476cbe87, s3: 0x5550000000000000, s4: 0xf0e68387584919a2, s6: 0xaaa0000000000000, s7: 0xf72140a6d46b735b, x0: 0x5540000000000000, x1: 0x902cebe7246834a}
  - name: a carry that ends at bit 55 to 60
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0x973d3a518f452c01, a1: 0x5555555555555555, a4: 0xe742c5ae70bad3ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0x95bd3a518f452c01, s2: 0xe442c5ae70bad3ff, s5: 0x8fbd3a518f452c01, s8: 0xd842c5ae70bad3ff}
    expect: {a2: 0xaa80000000000000, a3: 0x2759d715086646ab, a6: 0x5500000000000000, a7: 0x94aed88ffaa7095, s0: 0xaa00000000000000, s1: 0x27ea14aa232e2141, s3: 0x5400000000000000, s4: 0xa6b68b3353a25c1, s6: 0xa800000000000000, s7: 0x2a2b0afe8e4d8b99, x0: 0x5000000000000000, x1: 0xeed555c0b78fa71}
  - name: a carry that ends at bit 61 to 64
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0x77bd3a518f452c01, a1: 0x5555555555555555, a4: 0xa842c5ae70bad3ff, a5: 0x2aaaaaaaaaaaaaab, ra: 0x17bd3a518f452c01, s2: 0xe842c5ae70bad3ff}
    run: hl.madd sp, a0, a1, ->a2, a3; hl.madd sp, a4, a5, ->a6, a7; hl.madd sp, ra, a1, ->s0, s1; hl.madd sp, s2, a5, ->s3, s4
    expect: {a2: 0xa000000000000000, a3: 0xd305d63e60397ba4, a6: 0x4000000000000000, a7: 0x20f507ff64744d31, s0: 0x8000000000000000, s1: 0xf7153b8512302124, s4: 0x8eac47aedcfdedc}
  - name: the limits, 0 and 0 to 1 and 0
    given: {sp: 0x9fd6f1ee256e46ab, a3: 1, a6: -1, s0: 0x7fffffffffffffff, s3: 0x8000000000000000, s6: 0xc737aef4adcf8403}
    run: |
      hl.madd sp, a0, a0, ->a1, a2
      hl.madd sp, a0, a3, ->a4, a5
      hl.madd sp, a0, a6, ->a7, ra
      hl.madd sp, a0, s0, ->s1, s2
      hl.madd sp, a0, s3, ->s4, s5
      hl.madd sp, s6, a0, ->s7, s8
    expect: {a4: 1, a7: -1, ra: -1, s1: 0x7fffffffffffffff, s4: 0x8000000000000000, s5: -1, s7: 1, s8: 0x1554399823d94017}
  - name: the limits, 1 and 1 to -1 and 1
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xc737aef4adcf8403, a1: 1, a4: -1, a7: 0x7fffffffffffffff, s1: 0x8000000000000000, s4: 0x38c8510b52307bfd}
    run: |
      hl.madd sp, a0, a1, ->a2, a3
      hl.madd sp, a0, a4, ->a5, a6
      hl.madd sp, a0, a7, ->ra, s0
      hl.madd sp, a0, s1, ->s2, s3
      hl.madd sp, s4, s5, ->s6, s7
      hl.madd sp, s4, a1, ->s8, x0
    expect: {a2: 2, a3: 0x1554399823d94017, a6: 0x1554399823d94017, ra: 0x8000000000000000, s0: 0x1554399823d94017, s2: 0x8000000000000001, s3: 0x1554399823d94016, s6: -1, s7: 0xeaabc667dc26bfe8, x0: 0xeaabc667dc26bfe9}
  - name: the limits, -1 and -1 to the largest and -1
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0x38c8510b52307bfd, a1: -1, a4: 0x7fffffffffffffff, a7: 0x8000000000000000, s1: 0xb8c8510b52307bfd, s5: 1}
    run: |
      hl.madd sp, a0, a1, ->a2, a3
      hl.madd sp, a0, a4, ->a5, a6
      hl.madd sp, a0, a7, ->ra, s0
      hl.madd sp, s1, s2, ->s3, s4
      hl.madd sp, s1, s5, ->s6, s7
      hl.madd sp, s1, a1, ->s8, x0
    expect: {a2: -2, a3: 0xeaabc667dc26bfe8, a5: 0x7ffffffffffffffe, a6: 0xeaabc667dc26bfe9, ra: 0x7fffffffffffffff, s0: 0xeaabc667dc26bfe8, s3: 0x7fffffffffffffff, s4: 0x1ac04d70c96f9c93, s6: 0x8000000000000000, s7: 0x1ac04d70c96f9c93, s8: 0x7ffffffffffffffe, x0: 0x1ac04d70c96f9c93}
  - name: the limits, the largest and the largest to the smallest and the largest
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xb8c8510b52307bfd, a1: 0x7fffffffffffffff, a4: 0x8000000000000000, s1: 1, s4: -1}
    run: |
      hl.madd sp, a0, a1, ->a2, a3
      hl.madd sp, a0, a4, ->a5, a6
      hl.madd sp, a4, a7, ->ra, s0
      hl.madd sp, a4, s1, ->s2, s3
      hl.madd sp, a4, s4, ->s5, s6
      hl.madd sp, a4, a1, ->s7, s8
    expect: {a2: -2, a3: 0x1ac04d70c96f9c93, a5: -1, a6: 0x1ac04d70c96f9c92, ra: 0x8000000000000000, s0: 0x30148708ed48dcaa, s2: 0x8000000000000001, s3: 0x30148708ed48dcaa, s5: 0x7fffffffffffffff, s6: 0x30148708ed48dcaa, s7: -1, s8: 0x30148708ed48dcaa}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0x8000000000000000}
    run: hl.madd sp, a0, a0, ->a1, a2
    expect: {a2: 0x30148708ed48dcaa}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0x8fb0130cd2307bfd, a1: 1, a4: 0xe697d50e52307bfd, a7: 0x56e7c20180000000, ra: 0x80000000, s2: 0xa9183dfe80000000, s3: -1, s6: 0xadcf840300000000}
    run: hl.madd sp, a0, a1, ->a2, a3; hl.madd sp, a4, a1, ->a5, a6; hl.madd sp, a7, ra, ->s0, s1; hl.madd sp, s2, s3, ->s4, s5; hl.madd sp, s6, a1, ->s7, s8
    expect: {a2: 0x80000000, a3: 0x2a2ffbd458482ec0, a5: 0x100000000, a6: 0x98b232ef9d7e442, s0: 0x100000000, s1: 0xdf5b275aa18fb582, s4: 0xffffffff7fffffff, s5: 0x20a4d8a55e704a7d, s7: 0x100000001, s8: 0x1edf5cc71db12459}
  - name: where the halves meet, 1 and bit 32 to 0 and the smallest doubleword
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xc737aef4adcf8403, a1: 0x100000000, a4: 0x8000000000000000}
    run: hl.madd sp, a0, a1, ->a2, a3; hl.madd sp, a4, a4, ->a5, a6; hl.madd sp, a7, a4, ->ra, s0
    expect: {a2: 0x100000001, a3: 0x1554399823d94017, a6: 0x30148708ed48dcaa, ra: 0x8000000000000000, s0: -1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x9fd6f1ee256e46ab, a0: 0xb9a0f9edc642050, a1: 0x4e03b7b4f00a1d05, a4: 0xb1fc484b0ff5e2fa, a7: 0x2d2e416c75cc5bad}
    run: hl.madd sp, a0, a1, ->a2, a3; hl.madd sp, a0, a4, ->a5, a6; hl.madd sp, a7, a1, ->ra, s0; hl.madd sp, a7, a4, ->s1, s2
    expect: {a2: 0xb4b01d26fa219275, a3: 0xfba45dd4b0eba248, a5: 0x18a8adbd1a0d586a, a6: 0xfba45dd4b0eba248, ra: 0xe7575242e5f2a794, s0: 0xef0768932b3b1da0, s1: 0x4b4fe2d905de6d89, s2: 0xef0768932b3b1da0}
  - name: a borrow from the high half
    given: {a0: 0x100000000, a1: 0x100000000, a2: -1, a3: -91, a4: -91}
    run: hl.madd a0, a1, a2, ->a3, a4
    expect: {a3: -1, a4: 0}
  - name: a carry into the high half
    given: {a0: 3, a1: 0x3fffffffffffffff, a2: 0x7fffffffffffffff, a3: -91, a4: -91}
    run: hl.madd a0, a1, a2, ->a3, a4
    expect: {a3: 0x3ffffffffffffffc, a4: 1}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to 1 and 1
    given: {a2: 1, a5: -1, ra: 0x7fffffffffffffff, s2: 0x8000000000000000}
    run: |
      hl.madd sp, sp, sp, ->a0, a1
      hl.madd sp, a2, sp, ->a3, a4
      hl.madd sp, a5, sp, ->a6, a7
      hl.madd sp, ra, sp, ->s0, s1
      hl.madd sp, s2, sp, ->s3, s4
      hl.madd a2, sp, sp, ->s5, s6
      hl.madd a2, a2, sp, ->s7, s8
    expect: {s7: 1}
  - name: the limits, 1 and -1 to -1 and the largest
    given: {sp: 1, a0: -1, a4: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      hl.madd sp, a0, a1, ->a2, a3
      hl.madd sp, a4, a1, ->a5, a6
      hl.madd sp, a7, a1, ->ra, s0
      hl.madd a0, a1, a1, ->s1, s2
      hl.madd a0, sp, a1, ->s3, s4
      hl.madd a0, a0, a1, ->s5, s6
      hl.madd a0, a4, a1, ->s7, s8
    expect: {a2: -1, a3: -1, a5: 0x7fffffffffffffff, ra: 0x8000000000000000, s0: -1, s3: -1, s4: -1, s5: 1, s7: 0x8000000000000001, s8: -1}
  - name: the limits, -1 and the smallest to the smallest and 0
    given: {sp: -1, a0: 0x8000000000000000, a4: 0x7fffffffffffffff, a7: 1}
    run: |
      hl.madd sp, a0, a1, ->a2, a3
      hl.madd a4, a1, a1, ->a5, a6
      hl.madd a4, a7, a1, ->ra, s0
      hl.madd a4, sp, a1, ->s1, s2
      hl.madd a4, a4, a1, ->s3, s4
      hl.madd a4, a0, a1, ->s5, s6
      hl.madd a0, a1, a1, ->s7, s8
    expect: {a2: 0x8000000000000000, ra: 0x7fffffffffffffff, s1: 0x8000000000000001, s2: -1, s3: 1, s4: 0x3fffffffffffffff, s5: 0x8000000000000000, s6: 0xc000000000000000}
  - name: the limits, the smallest and 1 to the smallest and the smallest
    given: {sp: 0x8000000000000000, a0: 1, a4: -1, a7: 0x7fffffffffffffff}
    run: hl.madd sp, a0, a1, ->a2, a3; hl.madd sp, a4, a1, ->a5, a6; hl.madd sp, a7, a1, ->ra, s0; hl.madd sp, sp, a1, ->s1, s2
    expect: {a2: 0x8000000000000000, a3: -1, a5: 0x8000000000000000, ra: 0x8000000000000000, s0: 0xc000000000000000, s2: 0x4000000000000000}
  - name: where the halves meet, a carry into bit 31 to 1 and bit 32
    given: {sp: 0x7fffffff, a0: 1, a4: 0xffffffff, a7: 0x80000000, s1: 0xffffffff80000000, s2: -1, s5: 0x100000000}
    run: |
      hl.madd sp, a0, a1, ->a2, a3
      hl.madd a4, a0, a1, ->a5, a6
      hl.madd a7, a7, a1, ->ra, s0
      hl.madd s1, s2, a1, ->s3, s4
      hl.madd s5, a0, a1, ->s6, s7
      hl.madd a0, s5, a1, ->s8, x0
    expect: {a2: 0x7fffffff, a5: 0xffffffff, ra: 0x4000000000000000, s3: 0x80000000, s6: 0x100000000, s8: 0x100000000}
  - name: where the halves meet, the smallest doubleword twice to 0 and the smallest doubleword
    given: {sp: 0x8000000000000000}
    run: hl.madd sp, sp, a0, ->a1, a2; hl.madd a0, sp, a0, ->a3, a4
    expect: {a2: 0x4000000000000000}
  - name: mixed bits, positive and one value to negative and its complement, for limits
    given: {sp: 0x61e74fe63de2e14a, a0: 0x605a53c42d86200c, a4: 0x9fa5ac3bd279dff3, a7: 0x9e18b019c21d1eb5}
    run: hl.madd sp, a0, a1, ->a2, a3; hl.madd sp, a4, a1, ->a5, a6; hl.madd a7, a0, a1, ->ra, s0; hl.madd a7, a4, a1, ->s1, s2
    expect: {a2: 0xb0fd478b3187cf78, a3: 0x24d9495173909cf7, a5: 0xed1b688e90954f3e, a6: 0xdb26b6ae8c6f6307, ra: 0xeea864b0a0f2107c, s0: 0xdb26b6ae8c6f6307, s1: 0x733eeb359cf0d0cf, s2: 0x24d9495173909cf8}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xd707fac69a806f5c, a1: 0x7f645afe52f89e55, a2: -91, x3: 0x406cb150714c14aa}
    run: hl.madd x3, a0, a1, ->x3, a2
    expect: {a2: 0xf5b099af172951ab, x3: 0x17625efba045c16d}
  - name: RegDst1 is SrcL
    given: {a0: 0xd494c48169bde373, a1: 0x475a695ef952bd76, a2: -91, x3: 0x116edae662ef0417}
    run: hl.madd x3, a0, a1, ->a2, x3
    expect: {a2: 0xc5cac751cf4cf8cb, x3: 0xfd0b13d8a3d8356e}
  - name: RegDst0 is SrcR
    given: {a0: 0x8a63bd493a959270, a1: 0xcf501d619a1499b8, a2: -91, x3: 0x74da7e831f2f5da4}
    run: hl.madd a0, x3, a1, ->x3, a2
    expect: {a2: 0xca50d09538c7e23e, x3: 0x5d7fe814eaa91978}
  - name: RegDst1 is SrcR
    given: {a0: 0xb10cf11d2d4e66dc, a1: 0x8c9f160ef26543cd, a2: -91, x3: 0x78cf53d5e409965a}
    run: hl.madd a0, x3, a1, ->a2, x3
    expect: {a2: 0x404c47465df65525, x3: 0xdabe20a1df720767}
  - name: RegDst0 is SrcD
    given: {a0: 0xe43b5c036792af94, a1: 0x2f6a48cba31afca9, a2: -91, x3: 0x736b30f183dbe47e}
    run: hl.madd a0, a1, x3, ->x3, a2
    expect: {a2: 0xfadb5e9354ae9b03, x3: 0x52740e32598f7d32}
  - name: RegDst1 is SrcD
    given: {a0: 0xfea456f29622128a, a1: 0x83e144832dda06bf, a2: -91, x3: 0x6931239200e733ff}
    run: hl.madd a0, a1, x3, ->a2, x3
    expect: {a2: 0xb875acf8dc4644f5, x3: 0xa88f9eecd9fa1a}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xe9c10cffd8fb581b}
    run: hl.madd x3, x3, x3, ->a0, a1
    expect: {a0: 0x755c363d4c3feaf4, a1: 0x1eee13ea170fd2f}
  - name: both results to one register
    given: {a0: 0x350716a899febe40, a1: 0x12c370b87fd7c137, a2: 0x3408a69eb8c228bc, x3: -91}
    run: hl.madd a0, a1, a2, ->x3, x3
    expect: {x3: 0x3e2fb576ebe7831}
  - name: both results to one queue
    given: {a0: 0xa5d56f8aff97b4fe, a1: 0x323fda7f9c039a96, a2: 0x57fe837a8af8548e}
    run: hl.madd a0, a1, a2, ->t, t
    expect: {t: [0xee4d325a680c0652, 0xd6e03c177b72d62]}
