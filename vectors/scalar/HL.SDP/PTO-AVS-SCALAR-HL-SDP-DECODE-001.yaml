id: PTO-AVS-SCALAR-HL-SDP-DECODE-001
summary: "HL.SDP: encoding"
instruction: HL.SDP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdp t#1, s5, [sp, x2.neg<<3]
    given: {sp: 0xab0, s5: 0xc2185021edf1422e, x2: 8, t: [0x42514daf72a6c476], memory: {0xa70: 818c5591361aa026 a527c9292a6596bc}}
    run: hl.sdp t#1, s5, [sp, x2.neg<<3]
    expect: {memory: {0xa70: 76c4a672af4d5142 2e42f1ed215018c2}}
  - name: the fields of hl.sdp s3, a4, [t#2, s5.neg<<3]
    given: {a4: 0xf2cb31a04867e633, s3: 0x173aeba382261b71, s5: -12, t: [24, 0x4c0], memory: {0x520: 7fc61dec454f37a4 9994928d6913ad14}}
    run: hl.sdp s3, a4, [t#2, s5.neg<<3]
    expect: {memory: {0x520: 711b2682a3eb3a17 33e66748a031cbf2}}
  - name: the fields of hl.sdp s6, s5, [x2, t#4<<3]
    given: {s5: 0x472d1c7679ae1c5d, s6: 0xd46dbcf5d2e37f1a, x2: 0x438, t: [24, 25, 26, 4], memory: {0x458: 3b0987bb25ca1862 ddd77670e6aaa6dd}}
    run: hl.sdp s6, s5, [x2, t#4<<3]
    expect: {memory: {0x458: 1a7fe3d2f5bc6dd4 5d1cae79761c2d47}}
  - name: the fields of hl.sdp a2, u#3, [s6, a7<<3]
    given: {a2: 0xe1253b2db7503098, a7: -3, s6: 0x860, u: [28, 29, 0x3add7f0ce29d535], memory: {0x848: cf389b85105d9343 33ff3cff09dbceb4}}
    run: hl.sdp a2, u#3, [s6, a7<<3]
    expect: {memory: {0x848: 983050b72d3b25e1 35d529cef0d7ad03}}
  - name: the fields of hl.sdp a5, a7, [ra, a4.sw<<3]
    given: {a4: 7, a5: 0xc07098e847f3a476, a7: 0xcc138bd7bbe0ab12, ra: 0x6a0, memory: {0x6d8: 654a2fd3f3ea43ea 67304d3507d26a66}}
    run: hl.sdp a5, a7, [ra, a4.sw<<3]
    expect: {memory: {0x6d8: 76a4f347e89870c0 12abe0bbd78b13cc}}
  - name: the fields of hl.sdp s6, a1, [s1, sp.uw<<3]
    given: {sp: -1, a1: 0xc216f1720b9967d, s1: 0xfffffff8000004f0, s6: 0x826d283e2c97c4b5, memory: {0x4e8: 1f6e4479a3ae8d84 d7ba5baf00ce51a4}}
    run: hl.sdp s6, a1, [s1, sp.uw<<3]
    expect: {memory: {0x4e8: b5c4972c3e286d82 7d96b920176f210c}}
  - name: the fields of hl.sdp ra, s2, [a4, s1<<3]
    given: {a4: 0x5d0, ra: 0x773dfab52bcf7703, s1: -15, s2: 0x398589db13a74c5a, memory: {0x558: 730e534d1ab9f866 e3e31c4cf13bc7b8}}
    run: hl.sdp ra, s2, [a4, s1<<3]
    expect: {memory: {0x558: 0377cf2bb5fa3d77 5a4ca713db898539}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6581ea12cd9bd781, a1: 0x70cc0e28bcdb3684, a2: 0x460, a3: 14, memory: {0x4d0: b7c69cdc96f34293 2fbf5b7953aba81e}}
  cases:
  - name: bit 4 inverted
    run: 0x1052304900ce
  - name: bit 5 inverted
    run: 0x1052304900fe
  - name: bit 11 inverted
    run: 0x1052304908de
  - name: bit 12 inverted
    run: 0x1052304910de
  - name: bit 13 inverted
    run: 0x1052304920de
  - name: bit 14 inverted
    run: 0x1052304940de
  - name: bit 15 inverted
    run: 0x1052304980de
  - name: bit 16 inverted
    run: 0x1052304800de
  - name: bit 17 inverted
    run: 0x1052304b00de
  - name: bit 18 inverted
    run: 0x1052304d00de
  - name: bit 19 inverted
    run: 0x1052304100de
  - name: bit 22 inverted
    run: 0x1052300900de
  - name: bit 23 inverted
    run: 0x105230c900de
  - name: bit 24 inverted
    run: 0x1052314900de
  - name: bit 25 inverted
    run: 0x1052324900de
  - name: bit 26 inverted
    run: 0x1052344900de
  - name: bit 27 inverted
    run: 0x1052384900de
