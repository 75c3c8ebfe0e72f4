id: PTO-AVS-AGU-HL-SWP-U-BOUND-001
summary: "HL.SWP.U: offsets, crossings, last places"
instruction: HL.SWP.U
origin: avs fill, with the model's results
given: {a3: 4}
run: hl.swp.u a0, a1, [a2, a3]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0xaf81601c9a980dd4, a0: 0x4c1f5b5bd65f03ba, a1: 0xcf6123c04dea3cca, a2: 0x309edc3fb215c7da, a3: 0x200bd75d42a3aef4, a4: 0x40c7fccffe50d11a, a5: 0x2bd17fc089359c9b, a6: 0xd42e803f76ca690d, a7: 0x623d874374fced17, ra: 0xd294f0e929d85208, s0: 0x43da9931, s1: 0x6b745623bc256c23, s2: 0x24e6265ceb01e134, s3: 0x871cd9f82447e528, s4: 0xffffffff860ce32b, s5: 0x8ac3d92779f324c5, s6: 0x86e1dd125c11efda, s7: 0xb139a5b1cfa1d291, s8: 0xffffffff54bf68eb, x0: 0x108d5d2fab409ed5, memory: {0x4a4: 77fc8de1c3866faf, 0x554: 7b8a89eeb35c1165, 0x5a8: 6ba424e24b631cba, 0x7c0: 5d89adae07d91f1a, 0x7f0: 638158aca1f0b2ea}}
    run: hl.swp.u sp, a0, [a1, a2]; hl.swp.u a3, a4, [a5, a6]; hl.swp.u a7, ra, [s0, s1.sw]; hl.swp.u s2, s3, [s4, s5.sw]; hl.swp.u s6, s7, [s8, x0.uw]
    expect: {memory: {0x4a4: d40d989aba035fd6, 0x554: 17edfc740852d829, 0x5a8: f4aea3421ad150fe, 0x7c0: daef115c91d2a1cf, 0x7f0: 34e101eb28e54724}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xa7ffda7a26959f13, a0: 0xa50f051b789e4b5d, a1: 0xffffffffaf3fc2a3, a2: 0x9dda940750c04699, a3: 0xb36e58b1abe47e40, a4: 0x738c12d25c081560, a5: 0x32f0ad25851ac501, a6: 0x32f0ad25851abaa9, a7: 0x5df54356fcd70ba0, ra: 0xce3aa3aae5a20463, s0: 0xd07324cd6c48dc87, s1: 0xd07324cd6c48d2f3, memory: {0x93c: ef0efc1a71ad2e10, 0x994: 17b5d4eba527ed10, 0xa58: 33911d872d6a8cd7}}
    run: hl.swp.u sp, a0, [a1, a2.uw]; hl.swp.u a3, a4, [a5, a6.neg]; hl.swp.u a7, ra, [s0, s1.neg]
    expect: {memory: {0x93c: 139f95265d4b9e78, 0x994: a00bd7fc6304a2e5, 0xa58: 407ee4ab6015085c}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x885eee6405648371, a1: 0x1c5b516fab754ce9, a2: 0x53c, memory: {0x540: 6d0ed9f5ff42a092}}
    expect: {memory: {0x540: 71836405e94c75ab}}
  - name: down across a line
    given: {a0: 0x942de80df51cf5c, a1: 0xa8fccf7a1f04e694, a2: 0xa80, a3: -4, memory: {0xa7c: 7764085c3166629d}}
    expect: {memory: {0xa7c: 5ccf51df94e6041f}}
  - name: up across a page
    given: {a0: 0xd681fb028ec2f3c4, a1: 0xeae7d3f26030ed40, a2: 0x4ffc, memory_size: 32768, memory: {0x5000: fd5bfa3665fa373e}}
    expect: {memory: {0x5000: c4f3c28e40ed3060}}
  - name: down across a page
    given: {a0: 0x3ceaeb8c656482be, a1: 0xabfdaf0e0febc5a8, a2: 0xf000, a3: -4, memory_size: 65536, memory: {0xeffc: 296fe09afb2c14e2}}
    expect: {memory: {0xeffc: be826465a8c5eb0f}}
  - name: up past the top
    given: {a0: 0x6cb5b045bd3d4cdf, a1: 0xdb360016af6aea5a, a2: -4, a3: 8, memory: {0x4: e36f4119c7139da8}}
    expect: {memory: {0x4: df4c3dbd5aea6aaf}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1d02066d4e276aa3, a1: 0x87f5235fdfcaa113, a2: 0xffa, a3: -2, memory: {0xff8: 4b14fe8403e7b697}}
    expect: {memory: {0xff8: a36a274e13a1cadf}}
  - name: the end of an application's memory
    given: {a0: 0x2e1bc9de3dd05fc1, a1: 0x97e28449cc391b4, a2: 0xbf9, a3: -1, ring: 2, memory: {0xbf8: 7d30f0b8873e8e45}}
    expect: {memory: {0xbf8: c15fd03db491c39c}}
