id: PTO-AVS-AGU-HL-SDP-U-BOUND-001
summary: "HL.SDP.U: offsets, crossings, last places"
instruction: HL.SDP.U
origin: avs fill, with the model's results
given: {a3: 8}
run: hl.sdp.u a0, a1, [a2, a3]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x1f9eca59006246ab, a0: 0x7734ae0bba9f56f2, a1: 0x948428b8798490d9, a2: 0x6b7bd747867b7607, a3: 0xd0aa1b8fcb5251de, a4: 0x9d354845cfab4b0a, a5: 0xe59d72891143ff6, a6: 0xf1a628d76eebc872, a7: 0xc25dc0706f1d0379, ra: 0x3f58bd1005480be1, s0: 0x514faf6a, s1: 0x3f72c389aeb0582e, s2: 0x8c04482f2e116110, s3: 0x528113d9078b0666, s4: 0xffffffff9682f5ba, s5: 0xa2698edb697d1166, s6: 0xc9258e1e854f4a69, s7: 0x90b52d50fc3e45f4, s8: 0xffffffff68dafd34, x0: 0xb2c181d97250cc4, memory: {0x6e0: 791254f1cbf7ad95 2df7821e9d20a059, 0x720: 3ddd8d39496165eb bdb74125956d06e9, 0x798: 39a5e7246c380a2b 39c5327bd47bf248, 0x868: eb2e3ef9aae50fcb f92759c3ffd6fb13, 0x9f8: 87e6a6378e714441 df24a3bfe757efdf}}
    run: hl.sdp.u sp, a0, [a1, a2]; hl.sdp.u a3, a4, [a5, a6]; hl.sdp.u a7, ra, [s0, s1.sw]; hl.sdp.u s2, s3, [s4, s5.sw]; hl.sdp.u s6, s7, [s8, x0.uw]
    expect: {memory: {0x6e0: ab46620059ca9e1f f2569fba0bae3477, 0x720: 1061112e2f48048c 66068b07d9138152, 0x798: 79031d6f70c05dc2 e10b480510bd583f, 0x868: de5152cb8f1baad0 0a4babcf4548359d, 0x9f8: 694a4f851e8e25c9 f4453efc502db590}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0x3a60a02b518422ff, a0: 0x88fb5377417e565b, a1: 0xffffffffb4a3ad57, a2: 0x939d57c74b5c5b31, a3: 0xc9eb12db1ec6cb46, a4: 0x2f1216261596849e, a5: 0x47b7ee25bd0c6d3f, a6: 0x47b7ee25bd0c6507, a7: 0x79e271aa27667612, ra: 0xfd16fb7311b64e96, s0: 0xc8756813799fea38, s1: 0xc8756813799fe150, memory: {0x838: 6da77a2243e5f772 89dc4bee512eadc8, 0x888: 51ff8b1e39822dd2 c9c520c1f233d6b8, 0x8e8: 0faed756b4fa2c42 fdb4b1a2c057d0cb}}
    run: hl.sdp.u sp, a0, [a1, a2.uw]; hl.sdp.u a3, a4, [a5, a6.neg]; hl.sdp.u a7, ra, [s0, s1.neg]
    expect: {memory: {0x838: 46cbc61edb12ebc9 9e8496152616122f, 0x888: ff2284512ba0603a 5b567e417753fb88, 0x8e8: 12766627aa71e279 964eb61173fb16fd}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x67e35ac192f9217, a1: 0x59c4c660383b1731, a2: 0x538, memory: {0x540: ff1432edcb9bdea4 e33e37cb9d42a192}}
    expect: {memory: {0x540: 17922f19ac357e06 31173b3860c6c459}}
  - name: down across a line
    given: {a0: 0x5f552f0dd22565d0, a1: 0x4eafeeaca6bb0c8b, a2: 0xa80, a3: -8, memory: {0xa78: 2945f4e73cc92376 b561fd9e530cc57b}}
    expect: {memory: {0xa78: d06525d20d2f555f 8b0cbba6aceeaf4e}}
  - name: up across a page
    given: {a0: 0x31edf3bdc1bafb6a, a1: 0xf475298cf3c3fc34, a2: 0x4ff8, memory_size: 32768, memory: {0x5000: 63de5acde6697ba0 a7337d6d68749dc4}}
    expect: {memory: {0x5000: 6afbbac1bdf3ed31 34fcc3f38c2975f4}}
  - name: down across a page
    given: {a0: 0x406290a5eba181ac, a1: 0x282de444f8770487, a2: 0xf000, a3: -8, memory_size: 65536, memory: {0xeff8: b3b29a32f23e1641 49f2aea34890f314}}
    expect: {memory: {0xeff8: ac81a1eba5906240 870477f844e42d28}}
  - name: up past the top
    given: {a0: 0xc4e4d286d343cd6b, a1: 0xa9e0afafea04f309, a2: -8, a3: 16, memory: {0x8: a9b86d706788fe3d 51e094a4c50de9bf}}
    expect: {memory: {0x8: 6bcd43d386d2e4c4 09f304eaafafe0a9}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xc6f0c0b4cfe24e18, a1: 0xdd75a49c11d82860, a2: 0xfed, a3: 3, memory: {0xff0: 0ff08975cea69fad 5b223b4cd2ef3183}}
    expect: {memory: {0xff0: 184ee2cfb4c0f0c6 6028d8119ca475dd}}
  - name: the end of an application's memory
    given: {a0: 0x8a9fc5a79d6a9186, a1: 0xb5fe6f50c8706bc8, a2: 0xbe5, a3: 11, ring: 7, memory: {0xbf0: 796dc5e38f181d88 5328fea93833b685}}
    expect: {memory: {0xbf0: 86916a9da7c59f8a c86b70c8506ffeb5}}
