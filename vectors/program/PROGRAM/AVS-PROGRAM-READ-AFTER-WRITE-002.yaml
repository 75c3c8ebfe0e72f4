id: AVS-PROGRAM-READ-AFTER-WRITE-002
summary: "PROGRAM: after products"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a product as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x2a7f00c1f, a2: 3, a4: -91, a5: 0xaaaaaaad0f906bb6, a7: -91, s0: 0xaaaaaaac33687efe, s2: -91, s3: 0x5555555a3bd96665}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      add a0, a2, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x7f7d0245d, a3: 0x7f7d02460, a4: 0x72eb14322, a6: 0x72eb14325, a7: 0x49a397cfa, s1: 0x49a397cfd, s2: 0xeb38c332f, s4: 0xeb38c3332, x3: 6}
  - name: a product as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x329286013, a2: 3, a3: -91, a4: 0x38161b848, a5: -91, a6: 0x555555577532d0c6, a7: -91, s0: 0xaaaaaaafb18db977}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      add a0, a2, ->s1
      addi x3, 1, ->x3
      add a3, a2, ->s2
      addi x3, 1, ->x3
      add a5, a2, ->s3
      addi x3, 1, ->x3
      add a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0x97b792039, a3: 0xa842528d8, a5: 0x65f987252, a7: 0xf14a92c65, s1: 0x97b79203c, s2: 0xa842528db, s3: 0x65f987255, s4: 0xf14a92c68, x3: 4}
  - name: a product as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x5555555a7716ee06, a2: 3, a4: -91, a5: 0xaaaaaaaf6d78b37a, a7: -91, s0: 0x4d4caebd6, s2: -91, s3: 0xaaaaaaac033c8424}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a2, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a4, a2, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xf6544ca12, a3: 0xf6544ca15, a4: 0xe486a1a6e, a6: 0xe486a1a71, a7: 0xe7e60c382, s1: 0xe7e60c385, s2: 0x409b58c6c, s4: 0x409b58c6f, x3: 79}
  - name: a product as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x1a283b9ae, a2: 3, a4: -91, a5: 0x3fb6f83bc, a7: -91, s0: 0x55555557e537719f, s2: -91, s3: 0xaaaaaaae5bab38a2}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sub a2, a0, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x4e78b2d0a, a3: 0xfffffffb1874d2f9, a4: 0xbf24e8b34, a6: 0xfffffff40db174cf, a7: 0x7afa654dd, s1: 0xfffffff85059ab26, s2: 0xb1301a9e6, s4: 0xfffffff4ecfe561d, x3: 6}
  - name: a product as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x4a334ce2d, a2: 3, a3: -91, a4: 0x5555555a475f05e4, a5: -91, a6: 0x555555581f566974, a7: -91, s0: 0xaaaaaaacd2db2092}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      sub a2, a0, ->s1
      addi x3, 1, ->x3
      sub a2, a3, ->s2
      addi x3, 1, ->x3
      sub a2, a5, ->s3
      addi x3, 1, ->x3
      sub a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0xde99e6a87, a3: 0xed61d11ac, a5: 0x85e033c5c, a7: 0x6789161b6, s1: 0xfffffff21661957c, s2: 0xfffffff129e2ee57, s3: 0xfffffff7a1fcc3a7, s4: 0xfffffff9876e9e4d, x3: 4}
  - name: a product as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0xaaaaaaadb99d1fd2, a2: 3, a4: -91, a5: 0xaaaaaaac82fc70fb, a7: -91, s0: 0xaaaaaaab1623a910, s2: -91, s3: 0xaaaaaaaee8e73f0a}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sll a0, a2, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x92cd75f76, a3: 0x4966bafbb0, a4: 0x588f552f1, a6: 0x2c47aa9788, a7: 0x1426afb30, s1: 0xa1357d980, s2: 0xcbab5bd1e, s4: 0x65d5ade8f0, x3: 6}
  - name: a product as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0xaaaaaaae62b4bd82, a2: 3, a3: -91, a4: 0xaaaaaaaf2ff35821, a5: -91, a6: 0xaaaaaaac2df6a1d8, a7: -91, s0: 0x2122b1a52}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      sll a0, a2, ->s1
      addi x3, 1, ->x3
      sll a3, a2, ->s2
      addi x3, 1, ->x3
      sll a5, a2, ->s3
      addi x3, 1, ->x3
      sll a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0xb281e3886, a3: 0xd8fda0863, a5: 0x489e3e588, a7: 0x636814ef6, s1: 0x5940f1c430, s2: 0x6c7ed04318, s3: 0x244f1f2c40, s4: 0x31b40a77b0, x3: 4}
  - name: a product as a shift amount, at 1 to 4
    given: {a1: 1, a2: 3, s1: 0x5555555555555556}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sll a2, a0, ->a3
      mul a1, a2, ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a5
      mul a1, a2, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a6, ->a7
      mul s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      C.BSTOP
    expect: {a0: 3, a3: 24, a4: 3, a5: 24, a6: 3, a7: 24, s0: 2, s2: 12, x3: 6}
  - name: a product as a shift amount, at 5 to 8
    given: {a1: 2, a2: 3, a4: 1, a6: 0x5555555555555557, s0: 0xaaaaaaaaaaaaaaad}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      sll a2, a0, ->s1
      addi x3, 1, ->x3
      sll a2, a3, ->s2
      addi x3, 1, ->x3
      sll a2, a5, ->s3
      addi x3, 1, ->x3
      sll a2, a7, ->s4
      C.BSTOP
    expect: {a0: 6, a3: 3, a5: 5, a7: 7, s1: 0xc0, s2: 24, s3: 96, s4: 0x180, x3: 4}
  - name: a product as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x26d521d9e, a2: 3, a4: -91, a5: 0x5555555860602e64, a7: -91, s0: 0x4cc03f893, s2: -91, s3: 0x555555575eadd8b1}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      bxu a0, 0, 48, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x747f658da, a3: 0x747f658da, a4: 0x921208b2c, a6: 0x921208b2c, a7: 0xe640be9b9, s1: 0xe640be9b9, s2: 0x61c098a13, s4: 0x61c098a13, x3: 6}
  - name: a product as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x355b6ee90, a2: 3, a3: -91, a4: 0xaaaaaaaf0a352b26, a5: -91, a6: 0x80c6021b, a7: -91, s0: 0x493548edf}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0xa0124cbb0, a3: 0xd1e9f8172, a5: 0x182520651, a7: 0xdb9fdac9d, s1: 0xa0124cbb0, s2: 0xd1e9f8172, s3: 0x182520651, s4: 0xdb9fdac9d, x3: 4}
  - name: a product as a predicate, at 1 to 4
    given: {a1: 0x5555555555555556, a2: 3, a7: 0x5555555555555557, s2: 2}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      csel a0, a2, zero, ->a3
      mul a1, a2, ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a5
      mul a7, a2, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a6, a2, zero, ->s0
      mul s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, zero, ->s3
      C.BSTOP
    expect: {a0: 2, a3: 3, a4: 2, a5: 3, a6: 5, s0: 3, s1: 6, s3: 3, x3: 6}
  - name: a product as a predicate, at 5 to 8
    given: {a1: 0x5555555555555556, a2: 3, a4: 0xaaaaaaaaaaaaaaad, a7: 0x5555555555555557}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a1, a2, ->a5
      mul a7, a2, ->a6
      addi x3, 1, ->x3
      csel a0, a2, zero, ->s0
      addi x3, 1, ->x3
      csel a3, a2, zero, ->s1
      addi x3, 1, ->x3
      csel a5, a2, zero, ->s2
      addi x3, 1, ->x3
      csel a6, a2, zero, ->s3
      C.BSTOP
    expect: {a0: 2, a3: 7, a5: 2, a6: 5, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a product as a false predicate, at 1 to 4
    given: {a0: 5, a1: 3, a2: 0xfff1, a4: 5, a6: 5, s0: 5}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      csel a0, a2, a1, ->a3
      mul zero, a1, ->a4
      addi x3, 1, ->x3
      csel a4, a2, a1, ->a5
      mul zero, a1, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a6, a2, a1, ->a7
      mul zero, a1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a2, a1, ->s1
      C.BSTOP
    expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
  - name: a product as a false predicate, at 5 to 8
    given: {a0: 5, a1: 3, a2: 5, a3: 5, a4: 5, a5: 0xfff1}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      mul zero, a1, ->a2
      mul zero, a1, ->a3
      mul zero, a1, ->a4
      addi x3, 1, ->x3
      csel a0, a5, a1, ->a6
      addi x3, 1, ->x3
      csel a2, a5, a1, ->a7
      addi x3, 1, ->x3
      csel a3, a5, a1, ->s0
      addi x3, 1, ->x3
      csel a4, a5, a1, ->s1
      C.BSTOP
    expect: {a0: 0, a2: 0, a3: 0, a4: 0, a6: 3, a7: 3, s0: 3, s1: 3, x3: 4}
  - name: a product as a true choice, at 1 to 4
    given: {a0: -91, a1: 0xaaaaaaaced1a7cf0, a2: 3, a4: -91, a5: 0xaaaaaaab234539eb, a7: -91, s0: 0xaaaaaaad85dc466d, s2: -91, s3: 0x635bda58}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      csel a2, a0, zero, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0x6c74f76d0, a3: 0x6c74f76d0, a4: 0x169cfadc1, a6: 0x169cfadc1, a7: 0x89194d347, s1: 0x89194d347, s2: 0x12a138f08, s4: 0x12a138f08, x3: 6}
  - name: a product as a true choice, at 5 to 8
    given: {a0: -91, a1: 0xaaaaaaab9be55c6c, a2: 3, a3: -91, a4: 0x555555567399b186, a5: -91, a6: 0xaaaaaaafe632c49a, a7: -91, s0: 0x555555569d32ef73}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      csel a2, a0, zero, ->s1
      addi x3, 1, ->x3
      csel a2, a3, zero, ->s2
      addi x3, 1, ->x3
      csel a2, a5, zero, ->s3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s4
      C.BSTOP
    expect: {a0: 0x2d3b01544, a3: 0x35acd1492, a5: 0xfb2984dce, a7: 0x3d798ce59, s1: 0x2d3b01544, s2: 0x35acd1492, s3: 0xfb2984dce, s4: 0x3d798ce59, x3: 4}
  - name: a product as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x4250a949b, a2: 3, a4: -91, a5: 0xaaaaaaaea116ed1e, a7: -91, s0: 0x5555555850f01a8f, s2: -91, s3: 0x53c173223}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      csel zero, a2, a0, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xc6f1fbdd1, a3: 0xc6f1fbdd1, a4: 0xbe344c75a, a6: 0xbe344c75a, a7: 0x8f2d04fad, s1: 0x8f2d04fad, s2: 0xfb4459669, s4: 0xfb4459669, x3: 6}
  - name: a product as a false choice, at 5 to 8
    given: {a0: -91, a1: 0xaaaaaaae69409f33, a2: 3, a3: -91, a4: 0x55555559fdf6695f, a5: -91, a6: 0x3f649f7ba, a7: -91, s0: 0x55555559abe7f288}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      csel zero, a2, a0, ->s1
      addi x3, 1, ->x3
      csel zero, a2, a3, ->s2
      addi x3, 1, ->x3
      csel zero, a2, a5, ->s3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0xb3bc1dd99, a3: 0xdf9e33c1d, a5: 0xbe2dde72e, a7: 0xd03b7d798, s1: 0xb3bc1dd99, s2: 0xdf9e33c1d, s3: 0xbe2dde72e, s4: 0xd03b7d798, x3: 4}
  - name: a product as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x30242197c, a2: 3, a3: 0x906c64c74, a5: -91, a6: 0xaaaaaaae6f8bcfad, a7: 0xb4ea36f07, s1: -91, s2: 0xaaaaaaab1176d2a3, s3: 0x1346477e9, s5: -91, s6: 0xaaaaaaae985f39fd, s7: 0xbc91dadf7}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      cmp.eq a0, a3, ->a4
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      cmp.eq a5, a7, ->s0
      mul s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s3, ->s4
      mul s6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s5, s7, ->s8
      C.BSTOP
    expect: {a0: 0x906c64c74, a4: 1, a5: 0xb4ea36f07, s0: 1, s1: 0x1346477e9, s4: 1, s5: 0xbc91dadf7, s8: 1, x3: 6}
  - name: a product as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x55555559f6319e4f, a2: 3, a3: -91, a4: 0xfa6f1803, a5: -91, a6: 0x55555559c514bdde, a7: -91, s0: 0x5555555a22443a40, s1: 0xde294daed, s3: 0x2ef4d4809, s5: 0xd4f3e399a, s7: 0xe66ccaec0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      cmp.eq a0, s1, ->s2
      addi x3, 1, ->x3
      cmp.eq a3, s3, ->s4
      addi x3, 1, ->x3
      cmp.eq a5, s5, ->s6
      addi x3, 1, ->x3
      cmp.eq a7, s7, ->s8
      C.BSTOP
    expect: {a0: 0xde294daed, a3: 0x2ef4d4809, a5: 0xd4f3e399a, a7: 0xe66ccaec0, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a product as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x55555559b0323bf2, a2: 3, a3: 0xd1096b3d6, a5: -91, a6: 0x18d667ee0, a7: 0x4a8337ca0, s1: -91, s2: 0x2b018d4fb, s3: 0x8104a7ef1, s5: -91, s6: 0xaaaaaaab27017cf3, s7: 0x1750476d9}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      cmp.eq a3, a0, ->a4
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      cmp.eq a7, a5, ->s0
      mul s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s1, ->s4
      mul s6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s7, s5, ->s8
      C.BSTOP
    expect: {a0: 0xd1096b3d6, a4: 1, a5: 0x4a8337ca0, s0: 1, s1: 0x8104a7ef1, s4: 1, s5: 0x1750476d9, s8: 1, x3: 6}
  - name: a product as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x162bd7492, a2: 3, a3: -91, a4: 0x55555557b554d54e, a5: -91, a6: 0x555555578bcfbd4b, a7: -91, s0: 0xaaaaaaaced3feafb, s1: 0x428385db6, s3: 0x71ffe7fea, s5: 0x6a36f37e1, s7: 0x6c7bfc0f1}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      cmp.eq s1, a0, ->s2
      addi x3, 1, ->x3
      cmp.eq s3, a3, ->s4
      addi x3, 1, ->x3
      cmp.eq s5, a5, ->s6
      addi x3, 1, ->x3
      cmp.eq s7, a7, ->s8
      C.BSTOP
    expect: {a0: 0x428385db6, a3: 0x71ffe7fea, a5: 0x6a36f37e1, a7: 0x6c7bfc0f1, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a product as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x5555555820ca58ea, a2: 3, a4: -91, a5: 0xaaaaaaadcb25dd76, a7: -91, s0: 0xaaaaaaae53cc6c83, s2: -91, s3: 0x555555587f3feaf3}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a0, a2, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x8625f0abe, a3: 0x19271d203a, a4: 0x961719862, a6: 0x1c2454c926, a7: 0xafb654589, s1: 0x20f22fd09b, s2: 0x97dbfc0d9, s4: 0x1c793f428b, x3: 6}
  - name: a product as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x4b22e0377, a2: 3, a3: -91, a4: 0x5555555859bf74c4, a5: -91, a6: 0x23a513904, a7: -91, s0: 0x169407679}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      mul a0, a2, ->s1
      addi x3, 1, ->x3
      mul a3, a2, ->s2
      addi x3, 1, ->x3
      mul a5, a2, ->s3
      addi x3, 1, ->x3
      mul a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0xe168a0a65, a3: 0x90d3e5e4c, a5: 0x6aef3ab0c, a7: 0x43bc1636b, s1: 0x2a439e1f2f, s2: 0x1b27bb1ae4, s3: 0x140cdb0124, s4: 0xcb3442a41, x3: 4}
  - name: a product as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x55555558ad23ed69, a2: 3, a4: -91, a5: 0xaaaaaaae8dbba86b, a7: -91, s0: 0xaaaaaaabf5e36f63, s2: -91, s3: 0xaaaaaaaea3a1510d}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a2, a0, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xa076bc83b, a3: 0x1e164358b1, a4: 0xba932f941, a6: 0x22fb98ebc3, a7: 0x3e1aa4e29, s1: 0xba4feea7b, s2: 0xbeae3f327, s4: 0x23c0abd975, x3: 6}
  - name: a product as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0xaaaaaaae46542e32, a2: 3, a3: -91, a4: 0xaaaaaaaf3bfeff75, a5: -91, a6: 0x55555557f399e709, a7: -91, s0: 0x555555566fc63251}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      mul a2, a0, ->s1
      addi x3, 1, ->x3
      mul a2, a3, ->s2
      addi x3, 1, ->x3
      mul a2, a5, ->s3
      addi x3, 1, ->x3
      mul a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0xad2fc8a96, a3: 0xdb3fcfe5f, a5: 0x7dacdb51b, a7: 0x34f5296f3, s1: 0x2078f59fc2, s2: 0x291bf6fb1d, s3: 0x1790691f51, s4: 0x9edf7c4d9, x3: 4}
  - name: a product as an addend, at 1 to 4
    given: {a0: -91, a1: 0x555555585cdec2f1, a2: 3, a4: -91, a5: 0xaaaaaaad1485d00c, a7: -91, s0: 0xcd3b1c23, s2: -91, s3: 0x4371588f7}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      madd a2, a2, a0, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x9169c48d3, a3: 0x9169c48dc, a4: 0x73d917024, a6: 0x73d91702d, a7: 0x267b15469, s1: 0x267b15472, s2: 0xca5409ae5, s4: 0xca5409aee, x3: 6}
  - name: a product as an addend, at 5 to 8
    given: {a0: -91, a1: 0x555555574a19173c, a2: 3, a3: -91, a4: 0xaaaaaaadf9c20814, a5: -91, a6: 0xaaaaaaab0369bd57, a7: -91, s0: 0x44846dde3}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      madd a2, a2, a0, ->s1
      addi x3, 1, ->x3
      madd a2, a2, a3, ->s2
      addi x3, 1, ->x3
      madd a2, a2, a5, ->s3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0x5de4b45b4, a3: 0x9ed46183c, a5: 0x10a3d3805, a7: 0xcd8d499a9, s1: 0x5de4b45bd, s2: 0x9ed461845, s3: 0x10a3d380e, s4: 0xcd8d499b2, x3: 4}
  - name: a product as a dividend, at 1 to 4
    given: {a0: -91, a1: 0xaaaaaaac5d693886, a2: 3, a3: 0xfff1, a5: -91, a6: 0xaaaaaaaece3fe3df, s0: -91, s1: 0x39d5f4d11, s3: -91, s4: 0xaaaaaaafc216fa1d}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      rem a0, a3, ->a4
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      mul s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      mul s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x5183ba992, a4: 0x198a, a5: 0xc6abfab9d, a7: 0xf7b4, s0: 0xad81de733, s2: 0x9a73, s3: 0xf4644ee57, s5: 0x19cd, x3: 6}
  - name: a product as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x55555556c7de99f1, a2: 3, a3: -91, a4: 0xaaaaaaab5eda1ae0, a5: -91, a6: 0x5555555a3e88bc6a, a7: -91, s0: 0xaaaaaaacb3b430ed, s1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      rem a0, s1, ->s2
      addi x3, 1, ->x3
      rem a3, s1, ->s3
      addi x3, 1, ->x3
      rem a5, s1, ->s4
      addi x3, 1, ->x3
      rem a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x4579bcdd3, a3: 0x21c8e50a0, a5: 0xebb9a353e, a7: 0x61b1c92c7, s2: 0xf3b7, s3: 0xfec3, s4: 0x4037, s5: 0x2ecf, x3: 4}
  - name: a product as a divisor, at 1 to 4
    given: {a0: -91, a1: 0xaaaaaaad3b967c7d, a2: 3, a3: 0xffff7fffffffffb3, a5: -91, a6: 0x148041734, s0: -91, s1: 0x1fc12ad4b, s3: -91, s4: 0x23aced662}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      div a3, a0, ->a4
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      mul s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      mul s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x7b2c37577, a4: 0xffffffffffffef60, a5: 0x3d80c459c, a7: 0xffffffffffffdeb4, s0: 0x5f43807e1, s2: 0xffffffffffffea81, s3: 0x6b06c8326, s5: 0xffffffffffffecde, x3: 6}
  - name: a product as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x2035b5849, a2: 3, a3: -91, a4: 0x5555555936673eef, a5: -91, a6: 0xaaaaaaae14efb235, a7: -91, s0: 0x555555597bd8de5a, s1: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      div s1, a0, ->s2
      addi x3, 1, ->x3
      div s1, a3, ->s3
      addi x3, 1, ->x3
      div s1, a5, ->s4
      addi x3, 1, ->x3
      div s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x60a1208db, a3: 0xba335bccd, a5: 0xa3ecf169f, a7: 0xc738a9b0e, s2: 0xffffffffffffeacf, s3: 0xfffffffffffff501, s4: 0xfffffffffffff382, s5: 0xfffffffffffff5b9, x3: 4}
  - name: a product as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a2: 3, a4: 0xb08, a5: 0x55555555555556c0, a7: 0xb08, s0: 0x180, s2: 0xb08, s3: 0xaaaaaaaaaaaaac40, memory: {0x400: c187, 0x440: 5b62, 0x480: 2fc6, 0x4c0: 0d4c}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      ldi [a0, 0], ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x87c1, a4: 0x440, a6: 0x625b, a7: 0x480, s1: 0xc62f, s2: 0x4c0, s4: 0x4c0d, x3: 6}
  - name: a product as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, memory: {0x400: c346, 0x440: 95af, 0x480: 1d34, 0x4c0: 3d3b}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      ldi [a0, 0], ->s1
      addi x3, 1, ->x3
      ldi [a3, 0], ->s2
      addi x3, 1, ->x3
      ldi [a5, 0], ->s3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x46c3, s2: 0xaf95, s3: 0x341d, s4: 0x3b3d, x3: 4}
  - name: a product as a load's index, at 1 to 4
    given: {a1: 0x5555555555555557, a2: 3, a3: 0x400, a6: 2, a7: 0x440, s2: 0x480, s5: 0xaaaaaaaaaaaaaaac, s6: 0x4c0, memory: {0x400: 49698975695db18d, 0x440: 8f03f5a105d73335, 0x480: d39f4d81adb75991, 0x4c0: a943699bd371d721}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      lbu [a3, a0], ->a4
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      lbu [a7, a5], ->s0
      mul a1, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s1], ->s3
      mul s5, a2, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s4], ->s7
      C.BSTOP
    expect: {a0: 5, a4: 93, a5: 6, s0: 51, s1: 5, s3: 0xb7, s4: 4, s7: 0xd3, x3: 6}
  - name: a product as a load's index, at 5 to 8
    given: {a1: 1, a2: 3, a4: 2, a7: 0x5555555555555557, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: 531ba1c745cf290f, 0x440: f39dafe9a18beb5f, 0x480: e7f53df37fe7e929, 0x4c0: cde1876713218373}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a1, a2, ->a5
      mul a7, a2, ->a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a3], ->s3
      addi x3, 1, ->x3
      lbu [s4, a5], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 3, a3: 6, a5: 3, a6: 5, s1: 0xc7, s3: 0xeb, s5: 0xf3, s7: 33, x3: 4}
  - name: a product as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x40224cc66, a2: 3, a3: 0x400, a4: -91, a5: 0xaaaaaaaf098de574, a6: 0x440, a7: -91, s0: 0x55555558981b9324, s1: 0x480, s2: -91, s3: 0x55555556ba59e057, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sdi a0, [a3, 0]
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xc066e6532, a4: 0xd1ca9b05c, a7: 0x9c852b96c, s2: 0x42f0da105, x3: 6, memory: {0x400: 32656e060c, 0x440: 5cb0a91c0d, 0x480: 6cb952c809, 0x4c0: 05a10d2f04}}
  - name: a product as a store's data, at 5 to 8
    given: {a0: -91, a1: 0xaaaaaaad223c7e92, a2: 3, a3: -91, a4: 0xaaaaaaabc621e674, a5: -91, a6: 0x2015abd20, a7: -91, s0: 0x55555555fb210c93, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      sdi a0, [s1, 0]
      addi x3, 1, ->x3
      sdi a3, [s2, 0]
      addi x3, 1, ->x3
      sdi a5, [s3, 0]
      addi x3, 1, ->x3
      sdi a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x766b57bb6, a3: 0x35265b35c, a5: 0x604103760, a7: 0x1f16325b9, x3: 4, memory: {0x400: b67bb56607, 0x440: 5cb3655203, 0x480: 6037100406, 0x4c0: b92563f101}}
  - name: a product as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0xaaaaaaaf3f2e8724, a2: 3, a3: 0x400, a4: -91, a5: 0x1d6286aaa, a6: 0x440, a7: -91, s0: 0x17243f53d, s1: 0x480, s2: -91, s3: 0x27349211b, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      hl.sdip a2, a0, [a3, 0]
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xdbd8b956c, a4: 0x582793ffe, a7: 0x456cbdfb7, s2: 0x759db6351, x3: 6, memory: {0x400: 0300000000000000 6c958bbd0d, 0x440: 0300000000000000 fe3f798205, 0x480: 0300000000000000 b7dfcb5604, 0x4c0: 0300000000000000 5163db5907}}
  - name: a product as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0xaaaaaaad1e29df23, a2: 3, a3: -91, a4: 0xaaaaaaaf0600baab, a5: -91, a6: 0x4d2cfd874, a7: -91, s0: 0x555555574608e7d6, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      hl.sdip a2, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip a2, a3, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip a2, a5, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x75a7d9d69, a3: 0xd12023001, a5: 0xe786f895c, a7: 0x5d21ab782, x3: 4, memory: {0x400: 0300000000000000 699d7d5a07, 0x440: 0300000000000000 013002120d, 0x480: 0300000000000000 5c896f780e, 0x4c0: 0300000000000000 82b71ad205}}
  - name: a product as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, memory: {0x400: 47e9, 0x440: a91f, 0x480: dfe0, 0x4c0: e155}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sdi a2, [a0, 1]
      mul a4, a2, ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a product as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, memory: {0x400: 1fa3, 0x440: 2def, 0x480: 3b40, 0x4c0: 9313}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      sdi a2, [a0, 1]
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a product as a store's index, at 1 to 4
    given: {a1: 2, a2: 3, a3: 0x400, a5: 0xaaaaaaaaaaaaaaad, a6: 0x440, s0: 0xaaaaaaaaaaaaaaac, s1: 0x480, s3: 0x5555555555555557, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sb a2, [a3, a0]
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s4, s2]
      C.BSTOP
    expect: {a0: 6, a4: 7, a7: 4, s2: 5, x3: 6, memory: {0x406: 03, 0x447: 03, 0x484: 03, 0x4c5: 03}}
  - name: a product as a store's index, at 5 to 8
    given: {a1: 0x5555555555555556, a2: 3, a5: 0xaaaaaaaaaaaaaaac, a7: 2, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a3
      mul a5, a2, ->a4
      mul a7, a2, ->a6
      addi x3, 1, ->x3
      sb a2, [s0, a0]
      addi x3, 1, ->x3
      sb a2, [s1, a3]
      addi x3, 1, ->x3
      sb a2, [s2, a4]
      addi x3, 1, ->x3
      sb a2, [s3, a6]
      C.BSTOP
    expect: {a0: 2, a3: 2, a4: 4, a6: 6, x3: 4, memory: {0x402: 03, 0x442: 03, 0x484: 03, 0x4c6: 03}}
  - name: a product as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a2: 3, a4: 0xb08, a5: 0x55555555555556c0, a7: 0xb08, s0: 0x180, s2: 0xb08, s3: 0xaaaaaaaaaaaaac40, memory: {0x400: dfcf, 0x440: 952a, 0x480: 455a, 0x4c0: 5b7e}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      ld.add [a0], a2, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xcfdf, a4: 0x440, a6: 0x2a95, a7: 0x480, s1: 0x5a45, s2: 0x4c0, s4: 0x7e5b, x3: 6, memory: {0x400: e2, 0x440: 98, 0x480: 48, 0x4c0: 5e}}
  - name: a product as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, memory: {0x400: eb3d, 0x440: af94, 0x480: 8753, 0x4c0: 8d10}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      ld.add [a0], a2, ->s1
      addi x3, 1, ->x3
      ld.add [a3], a2, ->s2
      addi x3, 1, ->x3
      ld.add [a5], a2, ->s3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x3deb, s2: 0x94af, s3: 0x5387, s4: 0x108d, x3: 4, memory: {0x400: ee, 0x440: b2, 0x480: 8a, 0x4c0: 90}}
  - name: a product as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x7bc1139b, a2: 3, a3: 0x400, a4: -91, a5: 0xac8114ac, a6: 0x440, a7: -91, s0: 0xaaaaaaaf65a94794, s1: 0x480, s2: -91, s3: 0xaaaaaaacf0fdfca3, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sd.add [a3], a0
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0x173433ad1, a4: 0x205833e04, a7: 0xe30fbd6bc, s2: 0x6d2f9f5e9, x3: 6, memory: {0x400: d13a437301, 0x440: 043e830502, 0x480: bcd6fb300e, 0x4c0: e9f5f9d206}}
  - name: a product as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0xaaaaaaaf7c1076b5, a2: 3, a3: -91, a4: 0xaaaaaaaec77ae15b, a5: -91, a6: 0x30aa4c6bb, a7: -91, s0: 0x37577f53a, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      sd.add [s1], a0
      addi x3, 1, ->x3
      sd.add [s2], a3
      addi x3, 1, ->x3
      sd.add [s3], a5
      addi x3, 1, ->x3
      sd.add [s4], a7
      C.BSTOP
    expect: {a0: 0xe7431641f, a3: 0xc5670a411, a5: 0x91fee5431, a7: 0xa6067dfae, x3: 4, memory: {0x400: 1f6431740e, 0x440: 11a470560c, 0x480: 3154ee1f09, 0x4c0: aedf67600a}}
  - name: a product as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x19a9c8b02, a2: 3, a3: 0x400, a4: -91, a5: 0x300bbcc73, a6: 0x440, a7: -91, s0: 0xaaaaaaae286ef5ee, s1: 0x480, s2: -91, s3: 0x555555570e106ff4, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      casd [a3], zero, a0, ->zero
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0x4cfd5a106, a4: 0x902336559, a7: 0xa794ce1ca, s2: 0x52a314fdc, x3: 6, memory: {0x400: 06a1d5cf04, 0x440: 5965330209, 0x480: cae14c790a, 0x4c0: dc4f312a05}}
  - name: a product as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0xb091ca82, a2: 3, a3: -91, a4: 0x55555556cb0f5179, a5: -91, a6: 0xaaaaaaabfb9c4f25, a7: -91, s0: 0x55555559bc9ee173, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      casd [s1], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a5, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0x211b55f86, a3: 0x4612df46b, a5: 0x3f2d4ed6f, a7: 0xd35dca459, x3: 4, memory: {0x400: 865fb51102, 0x440: 6bf42d6104, 0x480: 6fedd4f203, 0x4c0: 59a4dc350d}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a2: 3, a7: -91}
  cases:
  - name: a product as a floating left, at 1 to 4
    given: {a1: 0x555555580bc3aee2, a4: -91, a5: 0xaaaaaaaf2ed8924c, s0: 0x5555555a54d89adb, s2: -91, s3: 0x4bb9247e5}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      fadd.fd a0, a2, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x8234b0ca6, a3: 0x8234b0ca9, a4: 0xd8c89b6e4, a6: 0xd8c89b6e7, a7: 0xefe89d091, s1: 0xefe89d094, s2: 0xe32b6d7af, s4: 0xe32b6d7b2, x3: 6}
  - name: a product as a floating left, at 5 to 8
    given: {a1: 0xaaaaaaafd63bb6ef, a3: -91, a4: 0x555555571492c171, a5: -91, a6: 0xaaaaaaabb93007f2, s0: 0xd833b438}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      fadd.fd a0, a2, ->s1
      addi x3, 1, ->x3
      fadd.fd a3, a2, ->s2
      addi x3, 1, ->x3
      fadd.fd a5, a2, ->s3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0xf82b324cd, a3: 0x53db84453, a5: 0x32b9017d6, a7: 0x2889b1ca8, s1: 0xf82b324d0, s2: 0x53db84456, s3: 0x32b9017d9, s4: 0x2889b1cab, x3: 4}
  - name: a product as a floating right, at 1 to 4
    given: {a1: 0xaaaaaaaffe535aaf, a4: -91, a5: 0xaaaaaaaba2bf190c, s0: 0x22d1bd98c, s2: -91, s3: 0xaaaaaaafb60046bc}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      fsub.fd a2, a0, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xffafa100d, a3: 0x8000000ffafa100a, a4: 0x2e83d4b24, a6: 0x80000002e83d4b21, a7: 0x687538ca4, s1: 0x8000000687538ca1, s2: 0xf2200d434, s4: 0x8000000f2200d431, x3: 6}
  - name: a product as a floating right, at 5 to 8
    given: {a1: 0x5555555a2dcf1cda, a3: -91, a4: 0x555555582d6a5369, a5: -91, a6: 0x9d6b2b4e, s0: 0xaaaaaaadb556322d}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      fsub.fd a2, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd a2, a3, ->s2
      addi x3, 1, ->x3
      fsub.fd a2, a5, ->s3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0xe896d568e, a3: 0x8883efa3b, a5: 0x1d84181ea, a7: 0x920029687, s1: 0x8000000e896d568b, s2: 0x80000008883efa38, s3: 0x80000001d84181e7, s4: 0x8000000920029684, x3: 4}
  - name: a product as a floating addend, at 1 to 4
    given: {a1: 0x4d0182753, a4: -91, a5: 0x555555561b3c47b6, s0: 0xaaaaaaab304db840, s2: -91, s3: 0xaaaaaaae4f531cba}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      fmadd.fd zero, zero, a0, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0xe704875f9, a3: 0xe704875f9, a4: 0x251b4d722, a6: 0x251b4d722, a7: 0x190e928c0, s1: 0x190e928c0, s2: 0xaedf9562e, s4: 0xaedf9562e, x3: 6}
  - name: a product as a floating addend, at 5 to 8
    given: {a1: 0x5555555aa1dd73d3, a3: -91, a4: 0x5555555618f6f67d, a5: -91, a6: 0x55555555ff546ddc, s0: 0x55555558f8776207}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0xfe5985b79, a3: 0x24ae4e377, a5: 0x1fdfd4994, a7: 0xae9662615, s1: 0xfe5985b79, s2: 0x24ae4e377, s3: 0x1fdfd4994, s4: 0xae9662615, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a product as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x287afed83, a2: 3, a3: 0x7970fc889, a4: -91, a5: 0x1381316a4, a6: 0x3a83943ec, a7: -91, s0: 0x53a3d22d3, s1: 0xfaeb76879, s2: -91, s3: 0x555555593d4c87ae, s4: 0xbb7e5970a}
    run: |
      C.BSTART COND, 128
      mul a1, a2, ->a0
      setc.ne a0, a3
      C.BSTOP
      C.BSTART COND, 128
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      setc.eq a4, a6
      C.BSTOP
      C.BSTART COND, 128
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a7, s1
      C.BSTOP
      C.BSTART COND, 128
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s2, s4
      C.BSTOP
    expect: {tpc: 0x320, a0: 0x7970fc889, a4: 0x3a83943ec, a7: 0xfaeb76879, s2: 0xbb7e5970a, x3: 6}
  - name: a product as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0xaaaaaaaf8577f368, a2: 3, a3: -91, a4: 0x799e5beb, a5: -91, a6: 0x55555557ea90c8e7, a7: -91, s0: 0x2bee1059f, s1: 0xe9067da38, s2: 0x16cdb13c1, s3: 0x7bfb25ab5, s4: 0x83ca310dd}
    run: |
      C.BSTART COND, 128
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      setc.eq a0, s1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a3, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a5, s3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a7, s4
      C.BSTOP
    expect: {tpc: 0x322, a0: 0xe9067da38, a3: 0x16cdb13c1, a5: 0x7bfb25ab5, a7: 0x83ca310dd, x3: 4}
  - name: a product as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x3e9a2d37d, a2: 3, a3: 0xbbce87a77, a4: -91, a5: 0x2a6769694, a6: 0x7f363c3bc, a7: -91, s0: 0x55555555d3cf3eaf, s1: 0x17b6dbc0d, s2: -91, s3: 0xaaaaaaae89da98bf, s4: 0xb9d8fca3d}
    run: |
      C.BSTART COND, 128
      mul a1, a2, ->a0
      setc.eq a3, a0
      C.BSTOP
      C.BSTART COND, 128
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      setc.eq a6, a4
      C.BSTOP
      C.BSTART COND, 128
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s1, a7
      C.BSTOP
      C.BSTART COND, 128
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s4, s2
      C.BSTOP
    expect: {tpc: 0x32c, a0: 0xbbce87a77, a4: 0x7f363c3bc, a7: 0x17b6dbc0d, s2: 0xb9d8fca3d, x3: 6}
  - name: a product as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x64478d21, a2: 3, a3: -91, a4: 0xaaaaaaadf48df8a9, a5: -91, a6: 0x23a32ac24, a7: -91, s0: 0xaaaaaaaf9d1dfed9, s1: 0x12cd6a763, s2: 0x9dda9e9fb, s3: 0x6ae98046c, s4: 0xed759fc8b}
    run: |
      C.BSTART COND, 128
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      setc.ne s1, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s2, a3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s3, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s4, a7
      C.BSTOP
    expect: {tpc: 0x23e, a0: 0x12cd6a763, a3: 0x9dda9e9fb, a5: 0x6ae98046c, a7: 0xed759fc8b, x3: 4}
  - name: a product as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x5555555555555604, a2: 3, a4: 0x414, a5: 0x10a, a7: 0x526, s0: 0x164, s2: 0x634, s3: 0x5555555555555712}
    run: |
      C.BSTART DIRECT, 128
      mul a1, a2, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x53e, a0: 0x20c, a3: 0x20e, a4: 0x31e, a6: 0x320, a7: 0x42c, s1: 0x42e, s2: 0x536, s4: 0x538, x3: 6}
  - name: a product as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0xae, a2: 3, a4: 0x412, a5: 0x555555555555565e, a7: 0x522, s0: 0x55555555555556ba, s2: 0x636, s3: 0xaaaaaaaaaaaaac6a}
    run: |
      C.BSTART DIRECT, 128
      mul a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x546, a0: 0x20a, a3: 0x20c, a4: 0x31a, a6: 0x31c, a7: 0x42e, s1: 0x430, s2: 0x53e, s4: 0x540, x3: 22}
  - name: a product as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0xaaaaaaaaaaaaab58, a2: 3, a4: 0x40c, a5: 0x106, a7: 0x516, s0: 0x55555555555556b6, s2: 0x626, s3: 0x555555555555570e}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      jr a0, 0
      addtpc 0, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x530, a0: 0x208, a3: 0x208, a4: 0x312, a6: 0x312, a7: 0x422, s1: 0x422, s2: 0x52a, s4: 0x52a, x3: 6}
  - name: a product as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x5555555555555602, a2: 3, a4: 0x40a, a5: 0xaaaaaaaaaaaaabb0, a7: 0x514, s0: 0x15e, s2: 0x61e, s3: 0xaaaaaaaaaaaaac60}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x526, a0: 0x206, a3: 0x206, a4: 0x310, a6: 0x310, a7: 0x41a, s1: 0x41a, s2: 0x520, s4: 0x520, x3: 22}
  - name: a product as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x5555555717fac5a4, a2: 3, a4: -91, a5: 0xaaaaaaac5f7b7bce, a7: -91, s0: 0xaaaaaaabc514d8c9, s2: -91, s3: 0xaaaaaaad44fb20b6}
    run: |
      C.BSTART.SYS FALL
      mul a1, a2, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x547f050ec, a3: 0x547f050ec, a4: 0x51e72736a, a6: 0x51e72736a, a7: 0x34f3e8a5b, s1: 0x34f3e8a5b, s2: 0x7cef16222, s4: 0x7cef16222, x3: 6}
  - name: a product as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x2045eb251, a2: 3, a4: -91, a5: 0xaaaaaaafe0857c65, a7: -91, s0: 0x55555557144be417, s2: -91, s3: 0xaaaaaaabc57cf0ec}
    run: |
      C.BSTART.SYS FALL
      mul a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x60d1c16f3, a3: 0x60d1c16f3, a4: 0xfa190752f, a6: 0xfa190752f, a7: 0x53ce3ac45, s1: 0x53ce3ac45, s2: 0x35076d2c4, s4: 0x35076d2c4, x3: 22}
  - name: a product as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0xaaaaaaafa2537443, a2: 3, a3: -91, a4: 0xaaaaaaaefef7b8cd, a5: -91, a6: 0x55555558cf7c6944, a7: -91, s0: 0x5555555a940643da}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      mul a4, a2, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0xee6fa5cc9, a3: 0xcfce72a67, a5: 0xa6e753bcc, a7: 0xfbc12cb8e, x3: 6, memory: {0x3c0: 8ecb12bc0f000000 44697ccf58555555 cc3b756e0a000000 cdb8f7feaeaaaaaa 672ae7fc0c000000 0300000000000000 c95cfae60e}}
  - name: a product as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x55555559688cd5c2, a2: 3, a3: -91, a4: 0x55555556baa85b32, a5: -91, a6: 0x21ac42f4f, a7: -91, s0: 0x5555555777573877}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0xc39a68146, a3: 0x42ff91196, a5: 0x6504c8ded, a7: 0x66605a965, x3: 4, memory: {0x3c0: 65a9056606000000 4f2fc41a02000000 ed8d4c5006000000 325ba8ba56555555 9611f92f04000000 0300000000000000 4681a6390c000000 01}}
  - name: a product as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0x440, a4: 0xb08, a5: 0x180, a6: 0x4c0, a7: 0xb08, s0: 0x5555555555555700, s1: 0x540, s2: 0xb08, s3: 0xaaaaaaaaaaaaac80, s4: 0x5c0, memory: {0x400: 610f, 0x440: dd8387d37d9db3a1, 0x480: 5768, 0x4c0: e75d21a33b2f6b65, 0x500: dfd3, 0x540: 431f29df5b775577, 0x580: 438a, 0x5c0: 15fb8919b17d990b}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTOP
      MCOPY [a0, a3, a2]
      C.BSTART.STD FALL
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a2]
      C.BSTART.STD FALL
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a2]
      C.BSTART.STD FALL
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a2]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: dd8387, 0x480: e75d21, 0x500: 431f29, 0x580: 15fb89}}
  - name: a product as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0xb08, a4: 0x55555555555556c0, a5: 0xb08, a6: 0x180, a7: 0xb08, s0: 0xaaaaaaaaaaaaac40, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0b4b, 0x440: f320, 0x480: 877f, 0x4c0: b5e8, 0x500: 6d11d11367658713, 0x540: 1db53903278d8337, 0x580: 273b4df11595e1e7, 0x5c0: df61478fef2b971b}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, s1, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, s2, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, s3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s4, a2]
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: 6d11d1, 0x440: 1db539, 0x480: 273b4d, 0x4c0: df6147}}
  - name: a product as a fill's value, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaaaad, a2: 3, a3: 0x400, a5: 2, a6: 0x440, s0: 0x480, s2: 1, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTOP
      MSET [a3, a0, a2]
      C.BSTART.STD FALL
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a2]
      C.BSTART.STD FALL
      mul a5, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a7, a2]
      C.BSTART.STD FALL
      mul s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, s1, a2]
    expect: {a0: 7, a4: 6, a7: 6, s1: 3, x3: 6, memory: {0x400: 070707, 0x440: 060606, 0x480: 060606, 0x4c0: 030303}}
  - name: a product as a fill's value, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaaaad, a2: 3, a5: 1, a7: 2, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a3
      mul a5, a2, ->a4
      mul a7, a2, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a0, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a6, a2]
    expect: {a0: 7, a3: 7, a4: 3, a6: 6, x3: 4, memory: {0x400: 070707, 0x440: 070707, 0x480: 030303, 0x4c0: 060606}}
  - name: a product as a copy's length, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaaaad, a2: 3, a3: 0x400, a4: 0x440, a6: 0xaaaaaaaaaaaaaaac, a7: 0x480, s0: 0x4c0, s2: 1, s3: 0x500, s4: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: 2fe38f03976fd557, 0x4c0: 19f59997559bb125, 0x540: a577719d1b29f33d, 0x5c0: b1d137950fe599d3}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      mul s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, s1]
      C.BSTART.STD FALL
      mul a6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s5]
    expect: {a0: 7, a5: 4, s1: 3, s5: 4, x3: 6, memory: {0x400: 2fe38f03976fd5, 0x480: 19f59997, 0x500: a57771, 0x580: b1d13795}}
  - name: a product as a copy's length, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaaaad, a2: 3, a4: 2, a6: 0xaaaaaaaaaaaaaaac, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: dfed314d23e7ab29, 0x4c0: 1181678981e989d3, 0x540: cb5fffc101c50b03, 0x5c0: 5d77f32bc7f5e5ef}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul a6, a2, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s1, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, a3]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s4, s5, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, a7]
    expect: {a0: 7, a3: 6, a5: 4, a7: 4, x3: 4, memory: {0x400: dfed314d23e7ab, 0x480: 1181678981e9, 0x500: cb5fffc1, 0x580: 5d77f32b}}
  - name: a product as a dimension, at 1 to 4
    given: {a1: 0xaaaaaaaaaaaaaaac, a2: 3, a4: 0xaaaaaaaaaaaaaaad, a6: 1, s0: 0x5555555555555557}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul a4, a2, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a3: 7
      a5: 3
      a7: 5
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a product as a dimension, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaaaac, a2: 3, a4: 0x5555555555555556, a7: 0x5555555555555557}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a4, a2, ->a5
      mul a7, a2, ->a6
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a3: 2
      a5: 2
      a6: 5
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a product as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0xaaaaaaae94b8e149, a2: 3, a3: -91, a4: 0x55555555c87ac610, a5: -91, a6: 0x5555555a123eb821, a7: -91, s0: 0xaaaaaaaef1c5cb67}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul a4, a2, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xbbe2aa3db
      a3: 0x159705230
      a5: 0xe36bc2863
      a7: 0xcd5516235
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xbe2aa3db
            0xbe2aa3db
        T#2:
          dtype: U32
          rows: |
            0x59705230
            0x59705230
        T#3:
          dtype: U32
          rows: |
            0x36bc2863
            0x36bc2863
        T#4:
          dtype: U32
          rows: |
            0xd5516235
            0xd5516235
  - name: a product as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0xaaaaaaad49156cd5, a2: 3, a3: -91, a4: 0xaaaaaaac5a46ccda, a5: -91, a6: 0xaaaaaaac67a41131, a7: -91, s0: 0x555555582afb0458}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x7db40467f
      a3: 0x50ed4668e
      a5: 0x536ec3393
      a7: 0x880f10d08
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xdb40467f
            0xdb40467f
        T#2:
          dtype: U32
          rows: |
            0x0ed4668e
            0x0ed4668e
        T#3:
          dtype: U32
          rows: |
            0x36ec3393
            0x36ec3393
        T#4:
          dtype: U32
          rows: |
            0x80f10d08
            0x80f10d08
  - name: a product as a tile's stride, at 1 to 4
    given: {a1: 0x5555555555555557, a2: 3, a3: 0x400, a5: 0xaaaaaaaaaaaaaaad, a6: 0x440, s0: 1, s1: 0x480, s3: 0x5555555555555556, s4: 0x4c0, memory: {0x400: c37725b9d555c9c9, 0x440: 13c18b9579eda35b, 0x480: ff53651b51f1b18f, 0x4c0: bfe595d573e1a975}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s4, s2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a4: 7
      a7: 3
      s2: 2
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            195
            85
        T#2:
          dtype: U8
          rows: |
            19
            91
        T#3:
          dtype: U8
          rows: |
            255
            27
        T#4:
          dtype: U8
          rows: |
            191
            149
  - name: a product as a tile's stride, at 5 to 8
    given: {a1: 0xaaaaaaaaaaaaaaad, a2: 3, a4: 1, a6: 0x5555555555555556, s0: 2, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0, memory: {0x400: fbadb32fd1a54d41, 0x440: 8f5b0de5bb7b45dd, 0x480: 5dbfe3c9931bc34b, 0x4c0: a9c9738dcdd5e731}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a4, a2, ->a3
      mul a6, a2, ->a5
      mul s0, a2, ->a7
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s4, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a3: 3
      a5: 2
      a7: 6
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            251
            65
        T#2:
          dtype: U8
          rows: |
            143
            229
        T#3:
          dtype: U8
          rows: |
            93
            227
        T#4:
          dtype: U8
          rows: |
            169
            231
  - name: a high product as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0xb2c929a120000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x72820d5820000, s0: -91, s1: 0x1cb12d74380000, s3: -91, s4: 0xcf6bf13840000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      add a0, a3, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      add a5, a3, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s0, a3, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x596494d09, a4: 0x596494d0c, a5: 0x394106ac1, a7: 0x394106ac4, s0: 0xe5896ba1c, s2: 0xe5896ba1f, s3: 0x67b5f89c2, s5: 0x67b5f89c5, x3: 6}
  - name: a high product as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x4532d9d900000, a2: 0x800000000000, a3: -91, a4: 0xeeec5cefe0000, a5: -91, a6: 0x1527ba4b320000, a7: -91, s0: 0x1063f014000000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      add a0, s1, ->s2
      addi x3, 1, ->x3
      add a3, s1, ->s3
      addi x3, 1, ->x3
      add a5, s1, ->s4
      addi x3, 1, ->x3
      add a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x22996cec8, a3: 0x77762e77f, a5: 0xa93dd2599, a7: 0x831f80a00, s2: 0x22996cecb, s3: 0x77762e782, s4: 0xa93dd259c, s5: 0x831f80a03, x3: 4}
  - name: a high product as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x2ab7dc8780000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x3fad5ccca0000, s0: -91, s1: 0x1952affa640000, s3: -91, s4: 0x111007b0a80000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a3, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a5, a3, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s0, a3, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x155bee43c, a4: 0x155bee43f, a5: 0x1fd6ae665, a7: 0x1fd6ae668, s0: 0xca957fd32, s2: 0xca957fd35, s3: 0x88803d854, s5: 0x88803d857, x3: 79}
  - name: a high product as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x156c7e07020000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xb4c719a900000, s0: -91, s1: 0xdf8560b180000, s3: -91, s4: 0x171886aa6c0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      sub a3, a0, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      sub a3, a5, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s0, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xab63f0381, a4: 0xfffffff549c0fc82, a5: 0x5a638cd48, a7: 0xfffffffa59c732bb, s0: 0x6fc2b058c, s2: 0xfffffff903d4fa77, s3: 0xb8c435536, s5: 0xfffffff473bcaacd, x3: 6}
  - name: a high product as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x4532b5f100000, a2: 0x800000000000, a3: -91, a4: 0xd956783e40000, a5: -91, a6: 0x1ec57274360000, a7: -91, s0: 0x13da690d640000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sub s1, a0, ->s2
      addi x3, 1, ->x3
      sub s1, a3, ->s3
      addi x3, 1, ->x3
      sub s1, a5, ->s4
      addi x3, 1, ->x3
      sub s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x22995af88, a3: 0x6cab3c1f2, a5: 0xf62b93a1b, a7: 0x9ed3486b2, s2: 0xfffffffdd66a507b, s3: 0xfffffff9354c3e11, s4: 0xfffffff09d46c5e8, s5: 0xfffffff612cb7951, x3: 4}
  - name: a high product as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x162cdd50180000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x17647c755c0000, s0: -91, s1: 0x1a61c1e6ba0000, s3: -91, s4: 0x1970676c000000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      sll a0, a3, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      sll a5, a3, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s0, a3, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xb166ea80c, a4: 0x58b3754060, a5: 0xbb23e3aae, a7: 0x5d91f1d570, s0: 0xd30e0f35d, s2: 0x6987079ae8, s3: 0xcb833b600, s5: 0x65c19db000, x3: 6}
  - name: a high product as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0xad6e46c0c0000, a2: 0x800000000000, a3: -91, a4: 0x130f46b8980000, a5: -91, a6: 0xd0fc9efee0000, a7: -91, s0: 0x1164731a240000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sll a0, s1, ->s2
      addi x3, 1, ->x3
      sll a3, s1, ->s3
      addi x3, 1, ->x3
      sll a5, s1, ->s4
      addi x3, 1, ->x3
      sll a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x56b723606, a3: 0x987a35c4c, a5: 0x687e4f7f7, a7: 0x8b2398d12, s2: 0x2b5b91b030, s3: 0x4c3d1ae260, s4: 0x343f27bfb8, s5: 0x4591cc6890, x3: 4}
  - name: a high product as a shift amount, at 1 to 4
    given: {a1: 0xc0000, a2: 0x800000000000, a3: 3, a6: 0xe0000, s1: 0x60000, s4: 0xa0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      sll a3, a0, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      sll a3, a5, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, s0, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, s3, ->s5
      C.BSTOP
    expect: {a0: 6, a4: 0xc0, a5: 7, a7: 0x180, s0: 3, s2: 24, s3: 5, s5: 96, x3: 6}
  - name: a high product as a shift amount, at 5 to 8
    given: {a1: 0x80000, a2: 0x800000000000, a4: 0xa0000, a6: 0xc0000, s0: 0x40000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sll s1, a0, ->s2
      addi x3, 1, ->x3
      sll s1, a3, ->s3
      addi x3, 1, ->x3
      sll s1, a5, ->s4
      addi x3, 1, ->x3
      sll s1, a7, ->s5
      C.BSTOP
    expect: {a0: 4, a3: 5, a5: 6, a7: 2, s2: 48, s3: 96, s4: 0xc0, s5: 12, x3: 4}
  - name: a high product as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0xfd722ad780000, a2: 0x800000000000, a4: -91, a5: 0xc3e5a33d00000, a7: -91, s0: 0x1d6484bd220000, s2: -91, s3: 0x1388fa66cc0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      bxu a0, 0, 48, ->a3
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x7eb9156bc, a3: 0x7eb9156bc, a4: 0x61f2d19e8, a6: 0x61f2d19e8, a7: 0xeb2425e91, s1: 0xeb2425e91, s2: 0x9c47d3366, s4: 0x9c47d3366, x3: 6}
  - name: a high product as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x1ac68259b20000, a2: 0x800000000000, a3: -91, a4: 0x13a82f1cdc0000, a5: -91, a6: 0x762c521780000, a7: -91, s0: 0x1613986f180000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0xd63412cd9, a3: 0x9d4178e6e, a5: 0x3b16290bc, a7: 0xb09cc378c, s1: 0xd63412cd9, s2: 0x9d4178e6e, s3: 0x3b16290bc, s4: 0xb09cc378c, x3: 4}
  - name: a high product as a predicate, at 1 to 4
    given: {a1: 0xc0000, a2: 0x800000000000, a3: 3, a6: 0xa0000, s3: 0x40000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      csel a0, a3, zero, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      csel a5, a3, zero, ->a7
      hl.mulu a6, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a3, zero, ->s1
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a3, zero, ->s4
      C.BSTOP
    expect: {a0: 6, a4: 3, a5: 5, a7: 3, s0: 5, s1: 3, s2: 2, s4: 3, x3: 6}
  - name: a high product as a predicate, at 5 to 8
    given: {a1: 0xe0000, a2: 0x800000000000, a4: 0xc0000, a6: 0xa0000, s0: 0x40000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      csel a0, s1, zero, ->s2
      addi x3, 1, ->x3
      csel a3, s1, zero, ->s3
      addi x3, 1, ->x3
      csel a5, s1, zero, ->s4
      addi x3, 1, ->x3
      csel a7, s1, zero, ->s5
      C.BSTOP
    expect: {a0: 7, a3: 6, a5: 5, a7: 2, s2: 3, s3: 3, s4: 3, s5: 3, x3: 4}
  - name: a high product as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0x800000000000, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
    run: |
      C.BSTART.STD FALL
      hl.mulu zero, a1, ->ra, a0
      csel a0, a2, a3, ->a4
      hl.mulu zero, a1, ->ra, a5
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a6
      hl.mulu zero, a1, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, a3, ->s0
      hl.mulu zero, a1, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, a3, ->s2
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
  - name: a high product as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0x800000000000, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu zero, a1, ->ra, a0
      hl.mulu zero, a1, ->ra, a2
      hl.mulu zero, a1, ->ra, a3
      hl.mulu zero, a1, ->ra, a4
      addi x3, 1, ->x3
      csel a0, a5, a6, ->a7
      addi x3, 1, ->x3
      csel a2, a5, a6, ->s0
      addi x3, 1, ->x3
      csel a3, a5, a6, ->s1
      addi x3, 1, ->x3
      csel a4, a5, a6, ->s2
      C.BSTOP
    expect: {a0: 0, a2: 0, a3: 0, a4: 0, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
  - name: a high product as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x18acf4bdf60000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x12145977960000, s0: -91, s1: 0x357ba90880000, s3: -91, s4: 0x4eb90770a0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      csel a3, a0, zero, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      csel a3, a5, zero, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s0, zero, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s3, zero, ->s5
      C.BSTOP
    expect: {a0: 0xc567a5efb, a4: 0xc567a5efb, a5: 0x90a2cbbcb, a7: 0x90a2cbbcb, s0: 0x1abdd4844, s2: 0x1abdd4844, s3: 0x275c83b85, s5: 0x275c83b85, x3: 6}
  - name: a high product as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x17f3e216ce0000, a2: 0x800000000000, a3: -91, a4: 0xa06f953a80000, a5: -91, a6: 0x15f19d45ba0000, a7: -91, s0: 0x11a99caf680000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      csel s1, a0, zero, ->s2
      addi x3, 1, ->x3
      csel s1, a3, zero, ->s3
      addi x3, 1, ->x3
      csel s1, a5, zero, ->s4
      addi x3, 1, ->x3
      csel s1, a7, zero, ->s5
      C.BSTOP
    expect: {a0: 0xbf9f10b67, a3: 0x5037ca9d4, a5: 0xaf8cea2dd, a7: 0x8d4ce57b4, s2: 0xbf9f10b67, s3: 0x5037ca9d4, s4: 0xaf8cea2dd, s5: 0x8d4ce57b4, x3: 4}
  - name: a high product as a false choice, at 1 to 4
    given: {a0: -91, a1: 0xe7a7c1d020000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x168c7190cc0000, s0: -91, s1: 0x12f83bd7cc0000, s3: -91, s4: 0x1d827c871c0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      csel zero, a3, a0, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      csel zero, a3, a5, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s0, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x73d3e0e81, a4: 0x73d3e0e81, a5: 0xb4638c866, a7: 0xb4638c866, s0: 0x97c1debe6, s2: 0x97c1debe6, s3: 0xec13e438e, s5: 0xec13e438e, x3: 6}
  - name: a high product as a false choice, at 5 to 8
    given: {a0: -91, a1: 0xdc8871ff80000, a2: 0x800000000000, a3: -91, a4: 0x83e7b57d20000, a5: -91, a6: 0x1488e0ba4e0000, a7: -91, s0: 0xc84b09daa0000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      csel zero, s1, a0, ->s2
      addi x3, 1, ->x3
      csel zero, s1, a3, ->s3
      addi x3, 1, ->x3
      csel zero, s1, a5, ->s4
      addi x3, 1, ->x3
      csel zero, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x6e4438ffc, a3: 0x41f3dabe9, a5: 0xa44705d27, a7: 0x642584ed5, s2: 0x6e4438ffc, s3: 0x41f3dabe9, s4: 0xa44705d27, s5: 0x642584ed5, x3: 4}
  - name: a high product as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x17b999c9d60000, a2: 0x800000000000, a3: 0xbdccce4eb, a5: -91, a6: 0x138291aec60000, a7: 0x9c148d763, s1: -91, s2: 0x4ae100e240000, s3: 0x257080712, s5: -91, s6: 0x4e70c3c280000, s7: 0x273861e14}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      cmp.eq a0, a3, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      cmp.eq a5, a7, ->s0
      hl.mulu s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s3, ->s4
      hl.mulu s6, a2, ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s5, s7, ->s8
      C.BSTOP
    expect: {a0: 0xbdccce4eb, a4: 1, a5: 0x9c148d763, s0: 1, s1: 0x257080712, s4: 1, s5: 0x273861e14, s8: 1, x3: 6}
  - name: a high product as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x1022b4b7ba0000, a2: 0x800000000000, a3: -91, a4: 0x3cd685db20000, a5: -91, a6: 0x17a086f4880000, a7: -91, s0: 0x134d144e380000, s1: 0x8115a5bdd, s3: 0x1e6b42ed9, s5: 0xbd0437a44, s7: 0x9a68a271c}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      cmp.eq a0, s1, ->s2
      addi x3, 1, ->x3
      cmp.eq a3, s3, ->s4
      addi x3, 1, ->x3
      cmp.eq a5, s5, ->s6
      addi x3, 1, ->x3
      cmp.eq a7, s7, ->s8
      C.BSTOP
    expect: {a0: 0x8115a5bdd, a3: 0x1e6b42ed9, a5: 0xbd0437a44, a7: 0x9a68a271c, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a high product as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0xbd301a89a0000, a2: 0x800000000000, a3: 0x5e980d44d, a5: -91, a6: 0x396b37ec40000, a7: 0x1cb59bf62, s1: -91, s2: 0x2d8b232a20000, s3: 0x16c591951, s5: -91, s6: 0x86df611aa0000, s7: 0x436fb08d5}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      cmp.eq a3, a0, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      cmp.eq a7, a5, ->s0
      hl.mulu s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s1, ->s4
      hl.mulu s6, a2, ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s7, s5, ->s8
      C.BSTOP
    expect: {a0: 0x5e980d44d, a4: 1, a5: 0x1cb59bf62, s0: 1, s1: 0x16c591951, s4: 1, s5: 0x436fb08d5, s8: 1, x3: 6}
  - name: a high product as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x132d29ee7c0000, a2: 0x800000000000, a3: -91, a4: 0x1d80e4eb480000, a5: -91, a6: 0x1106cac9080000, a7: -91, s0: 0x1d5f38718c0000, s1: 0x99694f73e, s3: 0xec07275a4, s5: 0x883656484, s7: 0xeaf9c38c6}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      cmp.eq s1, a0, ->s2
      addi x3, 1, ->x3
      cmp.eq s3, a3, ->s4
      addi x3, 1, ->x3
      cmp.eq s5, a5, ->s6
      addi x3, 1, ->x3
      cmp.eq s7, a7, ->s8
      C.BSTOP
    expect: {a0: 0x99694f73e, a3: 0xec07275a4, a5: 0x883656484, a7: 0xeaf9c38c6, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a high product as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0xc143649360000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0xb79d25e1a0000, s0: -91, s1: 0x1e5d85f20c0000, s3: -91, s4: 0x148a47b5c80000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      mul a0, a3, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      mul a5, a3, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s0, a3, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x60a1b249b, a4: 0x121e516dd1, a5: 0x5bce92f0d, a7: 0x1136bb8d27, s0: 0xf2ec2f906, s2: 0x2d8c48eb12, s3: 0xa4523dae4, s5: 0x1ecf6b90ac, x3: 6}
  - name: a high product as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x175b9528940000, a2: 0x800000000000, a3: -91, a4: 0x13ecc1f5220000, a5: -91, a6: 0x1f4109d03c0000, a7: -91, s0: 0x1ddb3a028e0000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      mul a0, s1, ->s2
      addi x3, 1, ->x3
      mul a3, s1, ->s3
      addi x3, 1, ->x3
      mul a5, s1, ->s4
      addi x3, 1, ->x3
      mul a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0xbadca944a, a3: 0x9f660fa91, a5: 0xfa084e81e, a7: 0xeed9d0147, s2: 0x23095fbcde, s3: 0x1de322efb3, s4: 0x2ee18eb85a, s5: 0x2cc8d703d5, x3: 4}
  - name: a high product as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x1114a7252e0000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x12ee57041e0000, s0: -91, s1: 0x3711ca3060000, s3: -91, s4: 0x1aa13f0c860000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      mul a3, a0, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      mul a3, a5, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s0, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x88a539297, a4: 0x199efab7c5, a5: 0x9772b820f, a7: 0x1c6582862d, s0: 0x1b88e5183, s2: 0x529aaf489, s3: 0xd509f8643, s5: 0x27f1de92c9, x3: 6}
  - name: a high product as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0xfbe8b143a0000, a2: 0x800000000000, a3: -91, a4: 0x1ebc3b61540000, a5: -91, a6: 0x176869afe40000, a7: -91, s0: 0xbaf316ce20000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      mul s1, a0, ->s2
      addi x3, 1, ->x3
      mul s1, a3, ->s3
      addi x3, 1, ->x3
      mul s1, a5, ->s4
      addi x3, 1, ->x3
      mul s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x7df458a1d, a3: 0xf5e1db0aa, a5: 0xbb434d7f2, a7: 0x5d798b671, s2: 0x179dd09e57, s3: 0x2e1a5911fe, s4: 0x231c9e87d6, s5: 0x1186ca2353, x3: 4}
  - name: a high product as an addend, at 1 to 4
    given: {a0: -91, a1: 0x9807e99ee0000, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x11f793ec120000, s0: -91, s1: 0x42505bfb20000, s3: -91, s4: 0x1c8796ef0c0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      madd a3, a3, a0, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      madd a3, a3, a5, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s0, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x4c03f4cf7, a4: 0x4c03f4d00, a5: 0x8fbc9f609, a7: 0x8fbc9f612, s0: 0x21282dfd9, s2: 0x21282dfe2, s3: 0xe43cb7786, s5: 0xe43cb778f, x3: 6}
  - name: a high product as an addend, at 5 to 8
    given: {a0: -91, a1: 0x68957ee520000, a2: 0x800000000000, a3: -91, a4: 0x4173595260000, a5: -91, a6: 0x12ac3973300000, a7: -91, s0: 0x129f2bbff00000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      madd s1, s1, a0, ->s2
      addi x3, 1, ->x3
      madd s1, s1, a3, ->s3
      addi x3, 1, ->x3
      madd s1, s1, a5, ->s4
      addi x3, 1, ->x3
      madd s1, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x344abf729, a3: 0x20b9aca93, a5: 0x9561cb998, a7: 0x94f95dff8, s2: 0x344abf732, s3: 0x20b9aca9c, s4: 0x9561cb9a1, s5: 0x94f95e001, x3: 4}
  - name: a high product as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x1710851c900000, a2: 0x800000000000, a3: 0xfff1, a5: -91, a6: 0x1b0efa1e9a0000, s0: -91, s1: 0x41910d2780000, s3: -91, s4: 0xa66e84e580000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      rem a0, a3, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xb88428e48, a4: 0x9449, a5: 0xd877d0f4d, a7: 0xb85, s0: 0x20c88693c, s2: 0x2705, s3: 0x53374272c, s5: 0x2f8a, x3: 6}
  - name: a high product as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x118cf9deb80000, a2: 0x800000000000, a3: -91, a4: 0x14913419f20000, a5: -91, a6: 0x103a9335b80000, a7: -91, s0: 0x409f3d94a0000, s1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      rem a0, s1, ->s2
      addi x3, 1, ->x3
      rem a3, s1, ->s3
      addi x3, 1, ->x3
      rem a5, s1, ->s4
      addi x3, 1, ->x3
      rem a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x8c67cef5c, a3: 0xa489a0cf9, a5: 0x81d499adc, a7: 0x204f9eca5, s2: 0x985c, s3: 0x5705, s4: 0x5949, s5: 0x390d, x3: 4}
  - name: a high product as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x10ab5a27b40000, a2: 0x800000000000, a3: 0xffff7fffffffffb3, a5: -91, a6: 0x3e387ced40000, s0: -91, s1: 0xbab24162e0000, s3: -91, s4: 0x1c7fa93b9a0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      div a3, a0, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x855ad13da, a4: 0xfffffffffffff0a5, a5: 0x1f1c3e76a, a7: 0xffffffffffffbe2c, s0: 0x5d5920b17, s2: 0xffffffffffffea10, s3: 0xe3fd49dcd, s5: 0xfffffffffffff705, x3: 6}
  - name: a high product as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x1ae876710c0000, a2: 0x800000000000, a3: -91, a4: 0x8d3db9d200000, a5: -91, a6: 0x2bd5e2e400000, a7: -91, s0: 0x1642b9cac80000, s1: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      div s1, a0, ->s2
      addi x3, 1, ->x3
      div s1, a3, ->s3
      addi x3, 1, ->x3
      div s1, a5, ->s4
      addi x3, 1, ->x3
      div s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0xd743b3886, a3: 0x469edce90, a5: 0x15eaf1720, a7: 0xb215ce564, s2: 0xfffffffffffff67d, s3: 0xffffffffffffe300, s4: 0xffffffffffffa290, s5: 0xfffffffffffff480, x3: 4}
  - name: a high product as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a4: 0xb08, a5: 0x8800000, a7: 0xb08, s0: 0x9000000, s2: 0xb08, s3: 0x9800000, memory: {0x400: a50f, 0x440: f973, 0x480: f799, 0x4c0: 33e9}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      ldi [a0, 0], ->a3
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xfa5, a4: 0x440, a6: 0x73f9, a7: 0x480, s1: 0x99f7, s2: 0x4c0, s4: 0xe933, x3: 6}
  - name: a high product as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0xb08, a4: 0x8800000, a5: 0xb08, a6: 0x9000000, a7: 0xb08, s0: 0x9800000, memory: {0x400: 951a, 0x440: 693a, 0x480: 2f32, 0x4c0: d1c5}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      ldi [a0, 0], ->s1
      addi x3, 1, ->x3
      ldi [a3, 0], ->s2
      addi x3, 1, ->x3
      ldi [a5, 0], ->s3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x1a95, s2: 0x3a69, s3: 0x322f, s4: 0xc5d1, x3: 4}
  - name: a high product as a load's index, at 1 to 4
    given: {a1: 0xa0000, a2: 0x800000000000, a3: 0x400, a6: 0x40000, a7: 0x440, s2: 0xe0000, s3: 0x480, s6: 0x4c0, memory: {0x400: 878f4fc11febf527, 0x440: 118303bf477363f9, 0x480: c7c30ffd4131572f, 0x4c0: 271f1def3ba5a55f}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      lbu [a3, a0], ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      lbu [a7, a5], ->s0
      hl.mulu s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s3, s1], ->s4
      hl.mulu a1, a2, ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s5], ->s7
      C.BSTOP
    expect: {a0: 5, a4: 0xeb, a5: 2, s0: 3, s1: 7, s4: 47, s5: 5, s7: 0xa5, x3: 6}
  - name: a high product as a load's index, at 5 to 8
    given: {a1: 0x60000, a2: 0x800000000000, a4: 0x80000, a6: 0xc0000, s0: 0xa0000, s1: 0x400, s3: 0x440, s5: 0x480, s7: 0x4c0, memory: {0x400: 0f651fc1bdb34191, 0x440: 2fa5ffa139b32f97, 0x480: 0d5dd5e73b9939c3, 0x4c0: 3d53c3f39fbd571b}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      lbu [s1, a0], ->s2
      addi x3, 1, ->x3
      lbu [s3, a3], ->s4
      addi x3, 1, ->x3
      lbu [s5, a5], ->s6
      addi x3, 1, ->x3
      lbu [s7, a7], ->s8
      C.BSTOP
    expect: {a0: 3, a3: 4, a5: 6, a7: 5, s2: 0xc1, s4: 57, s6: 57, s8: 0xbd, x3: 4}
  - name: a high product as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x8e4e14e880000, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0x1faddb86220000, a6: 0x440, a7: -91, s0: 0xd40452c7c0000, s1: 0x480, s2: -91, s3: 0x12137df6f20000, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      sdi a0, [a3, 0]
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x47270a744, a4: 0xfd6edc311, a7: 0x6a022963e, s2: 0x909befb79, x3: 6, memory: {0x400: 44a7707204, 0x440: 11c3edd60f, 0x480: 3e9622a006, 0x4c0: 79fbbe0909}}
  - name: a high product as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x13f2a5cf800000, a2: 0x800000000000, a3: -91, a4: 0x10c4a611e20000, a5: -91, a6: 0x712ad040c0000, a7: -91, s0: 0x14ab2591720000, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sdi a0, [s1, 0]
      addi x3, 1, ->x3
      sdi a3, [s2, 0]
      addi x3, 1, ->x3
      sdi a5, [s3, 0]
      addi x3, 1, ->x3
      sdi a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x9f952e7c0, a3: 0x8625308f1, a5: 0x389568206, a7: 0xa5592c8b9, x3: 4, memory: {0x400: c0e752f909, 0x440: f108536208, 0x480: 0682568903, 0x4c0: b9c892550a}}
  - name: a high product as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x1d2ff37d040000, a2: 0x800000000000, a3: 3, a4: 0x400, a5: -91, a6: 0xb0358e8c60000, a7: 0x440, s0: -91, s1: 0xb363831e60000, s2: 0x480, s3: -91, s4: 0xa43707b4e0000, s5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.sdip a3, a0, [a4, 0]
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      hl.sdip a3, a5, [a7, 0]
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s0, [s2, 0]
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s3, [s5, 0]
      C.BSTOP
    expect: {a0: 0xe97f9be82, a5: 0x581ac7463, s0: 0x59b1c18f3, s3: 0x521b83da7, x3: 6, memory: {0x400: 0300000000000000 82bef9970e, 0x440: 0300000000000000 6374ac8105, 0x480: 0300000000000000 f3181c9b05, 0x4c0: 0300000000000000 a73db82105}}
  - name: a high product as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x1d3c0a51140000, a2: 0x800000000000, a3: -91, a4: 0x177489166a0000, a5: -91, a6: 0x21267d6fc0000, a7: -91, s0: 0xc6abcac7c0000, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      hl.sdip s1, a0, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a3, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a5, [s4, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a7, [s5, 0]
      C.BSTOP
    expect: {a0: 0xe9e05288a, a3: 0xbba448b35, a5: 0x10933eb7e, a7: 0x6355e563e, x3: 4, memory: {0x400: 0300000000000000 8a28059e0e, 0x440: 0300000000000000 358b44ba0b, 0x480: 0300000000000000 7eeb330901, 0x4c0: 0300000000000000 3e565e3506}}
  - name: a high product as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 3, a4: 0xb08, a5: 0x8800000, a6: 0xb08, a7: 0x9000000, s0: 0xb08, s1: 0x9800000, memory: {0x400: 5134, 0x440: ab2a, 0x480: 7db8, 0x4c0: 2535}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      sdi a3, [a0, 1]
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      sdi a3, [a4, 1]
      hl.mulu a7, a2, ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [a6, 1]
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [s0, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a high product as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0xb08, a4: 0x8800000, a5: 0xb08, a6: 0x9000000, a7: 0xb08, s0: 0x9800000, s1: 3, memory: {0x400: 39ce, 0x440: 4b65, 0x480: 3ff3, 0x4c0: a5dc}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sdi s1, [a0, 1]
      addi x3, 1, ->x3
      sdi s1, [a3, 1]
      addi x3, 1, ->x3
      sdi s1, [a5, 1]
      addi x3, 1, ->x3
      sdi s1, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a high product as a store's index, at 1 to 4
    given: {a1: 0x60000, a2: 0x800000000000, a3: 3, a4: 0x400, a6: 0xc0000, a7: 0x440, s1: 0x40000, s2: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      sb a3, [a4, a0]
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      sb a3, [a7, a5]
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a3, [s2, s0]
      hl.mulu s1, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a3, [s4, s3]
      C.BSTOP
    expect: {a0: 3, a5: 6, s0: 2, s3: 2, x3: 6, memory: {0x403: 03, 0x446: 03, 0x482: 03, 0x4c2: 03}}
  - name: a high product as a store's index, at 5 to 8
    given: {a1: 0xc0000, a2: 0x800000000000, a4: 0xe0000, a6: 0x80000, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu a6, a2, ->ra, a7
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a3]
      addi x3, 1, ->x3
      sb s0, [s3, a5]
      addi x3, 1, ->x3
      sb s0, [s4, a7]
      C.BSTOP
    expect: {a0: 6, a3: 7, a5: 4, a7: 4, x3: 4, memory: {0x406: 03, 0x447: 03, 0x484: 03, 0x4c4: 03}}
  - name: a high product as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 3, a5: 0xb08, a6: 0x8800000, s0: 0xb08, s1: 0x9000000, s3: 0xb08, s4: 0x9800000, memory: {0x400: c149, 0x440: fb39, 0x480: a5fa, 0x4c0: c9ef}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      ld.add [a0], a3, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s0], a3, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s3], a3, ->s5
      C.BSTOP
    expect: {a0: 0x400, a4: 0x49c1, a5: 0x440, a7: 0x39fb, s0: 0x480, s2: 0xfaa5, s3: 0x4c0, s5: 0xefc9, x3: 6, memory: {0x400: c4, 0x440: fe, 0x480: a8, 0x4c0: cc}}
  - name: a high product as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0xb08, a4: 0x8800000, a5: 0xb08, a6: 0x9000000, a7: 0xb08, s0: 0x9800000, s1: 3, memory: {0x400: 8b11, 0x440: ef4f, 0x480: d37f, 0x4c0: 0b3b}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      ld.add [a0], s1, ->s2
      addi x3, 1, ->x3
      ld.add [a3], s1, ->s3
      addi x3, 1, ->x3
      ld.add [a5], s1, ->s4
      addi x3, 1, ->x3
      ld.add [a7], s1, ->s5
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s2: 0x118b, s3: 0x4fef, s4: 0x7fd3, s5: 0x3b0b, x3: 4, memory: {0x400: 8e, 0x440: f2, 0x480: d6, 0x4c0: 0e}}
  - name: a high product as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x1ece414c4a0000, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0x15f5a3c8400000, a6: 0x440, a7: -91, s0: 0x1266b212600000, s1: 0x480, s2: -91, s3: 0x15800dd2f60000, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      sd.add [a3], a0
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0xf6720a625, a4: 0xafad1e420, a7: 0x933590930, s2: 0xac006e97b, x3: 6, memory: {0x400: 25a620670f, 0x440: 20e4d1fa0a, 0x480: 3009593309, 0x4c0: 7be906c00a}}
  - name: a high product as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0xee82e66cc0000, a2: 0x800000000000, a3: -91, a4: 0x1575cc403a0000, a5: -91, a6: 0x1b338c7d1e0000, a7: -91, s0: 0x1a9cc8827c0000, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sd.add [s1], a0
      addi x3, 1, ->x3
      sd.add [s2], a3
      addi x3, 1, ->x3
      sd.add [s3], a5
      addi x3, 1, ->x3
      sd.add [s4], a7
      C.BSTOP
    expect: {a0: 0x774173366, a3: 0xabae6201d, a5: 0xd99c63e8f, a7: 0xd4e64413e, x3: 4, memory: {0x400: 6633177407, 0x440: 1d20e6ba0a, 0x480: 8f3ec6990d, 0x4c0: 3e41644e0d}}
  - name: a high product as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x502db20160000, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0x5167695060000, a6: 0x440, a7: -91, s0: 0x16ff127f880000, s1: 0x480, s2: -91, s3: 0x1f3590b8760000, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      casd [a3], zero, a0, ->zero
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0x2816d900b, a4: 0x28b3b4a83, a7: 0xb7f893fc4, s2: 0xf9ac85c3b, x3: 6, memory: {0x400: 0b906d8102, 0x440: 834a3b8b02, 0x480: c43f897f0b, 0x4c0: 3b5cc89a0f}}
  - name: a high product as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x12ccab32cc0000, a2: 0x800000000000, a3: -91, a4: 0x20aa3c49c0000, a5: -91, a6: 0x1360a2be060000, a7: -91, s0: 0xaf34e707e0000, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      casd [s1], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a5, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0x966559966, a3: 0x10551e24e, a5: 0x9b0515f03, a7: 0x579a7383f, x3: 4, memory: {0x400: 6699556609, 0x440: 4ee2510501, 0x480: 035f51b009, 0x4c0: 3f38a77905}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a2: 0x800000000000}
  cases:
  - name: a high product as a floating left, at 1 to 4
    given: {a1: 0xb35aa7d020000, a3: 3, a5: -91, a6: 0xb2543d83c0000, s0: -91, s1: 0xd2198d9c60000, s3: -91, s4: 0x1b0ca97e760000}
    run: |
      C.BSTART.FP FALL
      hl.mulu a1, a2, ->ra, a0
      fadd.fd a0, a3, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      fadd.fd a5, a3, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s0, a3, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x59ad53e81, a4: 0x59ad53e84, a5: 0x592a1ec1e, a7: 0x592a1ec21, s0: 0x690cc6ce3, s2: 0x690cc6ce6, s3: 0xd8654bf3b, s5: 0xd8654bf3e, x3: 6}
  - name: a high product as a floating left, at 5 to 8
    given: {a1: 0x3118f73160000, a3: -91, a4: 0xd374a5a9c0000, a5: -91, a6: 0x1e86c9d3200000, a7: -91, s0: 0x189526db740000, s1: 3}
    run: |
      C.BSTART.FP FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      fadd.fd a0, s1, ->s2
      addi x3, 1, ->x3
      fadd.fd a3, s1, ->s3
      addi x3, 1, ->x3
      fadd.fd a5, s1, ->s4
      addi x3, 1, ->x3
      fadd.fd a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x188c7b98b, a3: 0x69ba52d4e, a5: 0xf4364e990, a7: 0xc4a936dba, s2: 0x188c7b98e, s3: 0x69ba52d51, s4: 0xf4364e993, s5: 0xc4a936dbd, x3: 4}
  - name: a high product as a floating right, at 1 to 4
    given: {a1: 0x194177351e0000, a3: 3, a5: -91, a6: 0x1084aa86420000, s0: -91, s1: 0x29f4653ac0000, s3: -91, s4: 0x1c53c1554a0000}
    run: |
      C.BSTART.FP FALL
      hl.mulu a1, a2, ->ra, a0
      fsub.fd a3, a0, ->a4
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      fsub.fd a3, a5, ->a7
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s0, ->s2
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xca0bb9a8f, a4: 0x8000000ca0bb9a8c, a5: 0x842554321, a7: 0x800000084255431e, s0: 0x14fa329d6, s2: 0x800000014fa329d3, s3: 0xe29e0aaa5, s5: 0x8000000e29e0aaa2, x3: 6}
  - name: a high product as a floating right, at 5 to 8
    given: {a1: 0x81d2c39960000, a3: -91, a4: 0xa30a1898c0000, a5: -91, a6: 0x1b6896d2320000, a7: -91, s0: 0x1743fc54760000, s1: 3}
    run: |
      C.BSTART.FP FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      fsub.fd s1, a0, ->s2
      addi x3, 1, ->x3
      fsub.fd s1, a3, ->s3
      addi x3, 1, ->x3
      fsub.fd s1, a5, ->s4
      addi x3, 1, ->x3
      fsub.fd s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x40e961ccb, a3: 0x51850c4c6, a5: 0xdb44b6919, a7: 0xba1fe2a3b, s2: 0x800000040e961cc8, s3: 0x800000051850c4c3, s4: 0x8000000db44b6916, s5: 0x8000000ba1fe2a38, x3: 4}
  - name: a high product as a floating addend, at 1 to 4
    given: {a1: 0x8be88c9f60000, a4: -91, a5: 0x119d299d1e0000, a7: -91, s0: 0x19767e94be0000, s2: -91, s3: 0x9bb92dd260000}
    run: |
      C.BSTART.FP FALL
      hl.mulu a1, a2, ->ra, a0
      fmadd.fd zero, zero, a0, ->a3
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0x45f4464fb, a3: 0x45f4464fb, a4: 0x8ce94ce8f, a6: 0x8ce94ce8f, a7: 0xcbb3f4a5f, s1: 0xcbb3f4a5f, s2: 0x4ddc96e93, s4: 0x4ddc96e93, x3: 6}
  - name: a high product as a floating addend, at 5 to 8
    given: {a1: 0x15845a586a0000, a3: -91, a4: 0x1f4f868f720000, a5: -91, a6: 0xebf578e9a0000, a7: -91, s0: 0x13629950140000}
    run: |
      C.BSTART.FP FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0xac22d2c35, a3: 0xfa7c347b9, a5: 0x75fabc74d, a7: 0x9b14ca80a, s1: 0xac22d2c35, s2: 0xfa7c347b9, s3: 0x75fabc74d, s4: 0x9b14ca80a, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a high product as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x28219004c0000, a2: 0x800000000000, a3: 0x1410c8026, a4: -91, a5: 0x16783f89fe0000, a6: 0xb3c1fc4ff, a7: -91, s0: 0x175f64fc1e0000, s1: 0xbafb27e0f, s2: -91, s3: 0x113fbbbb0a0000, s4: 0x89fdddd85}
    run: |
      C.BSTART COND, 128
      hl.mulu a1, a2, ->ra, a0
      setc.eq a0, a3
      C.BSTOP
      C.BSTART COND, 128
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      setc.ne a4, a6
      C.BSTOP
      C.BSTART COND, 128
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a7, s1
      C.BSTOP
      C.BSTART COND, 128
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s2, s4
      C.BSTOP
    expect: {tpc: 0x242, a0: 0x1410c8026, a4: 0xb3c1fc4ff, a7: 0xbafb27e0f, s2: 0x89fdddd85, x3: 6}
  - name: a high product as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x117e1ac0be0000, a2: 0x800000000000, a3: -91, a4: 0x8d4d912ee0000, a5: -91, a6: 0xf7e7122920000, a7: -91, s0: 0xf3a3e52da0000, s1: 0x8bf0d605f, s2: 0x46a6c8977, s3: 0x7bf389149, s4: 0x79d1f296d}
    run: |
      C.BSTART COND, 128
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      setc.ne a0, s1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a3, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a5, s3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a7, s4
      C.BSTOP
    expect: {tpc: 0x246, a0: 0x8bf0d605f, a3: 0x46a6c8977, a5: 0x7bf389149, a7: 0x79d1f296d, x3: 4}
  - name: a high product as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0xaeb721bfe0000, a2: 0x800000000000, a3: 0x575b90dff, a4: -91, a5: 0xf204f574e0000, a6: 0x79027aba7, a7: -91, s0: 0xd0299f14a0000, s1: 0x6814cf8a5, s2: -91, s3: 0x1ae08080a40000, s4: 0xd70404052}
    run: |
      C.BSTART COND, 128
      hl.mulu a1, a2, ->ra, a0
      setc.eq a3, a0
      C.BSTOP
      C.BSTART COND, 128
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      setc.ne a6, a4
      C.BSTOP
      C.BSTART COND, 128
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s1, a7
      C.BSTOP
      C.BSTART COND, 128
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s4, s2
      C.BSTOP
    expect: {tpc: 0x32c, a0: 0x575b90dff, a4: 0x79027aba7, a7: 0x6814cf8a5, s2: 0xd70404052, x3: 6}
  - name: a high product as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x8dbde72100000, a2: 0x800000000000, a3: -91, a4: 0xff1db86340000, a5: -91, a6: 0x1019759dd40000, a7: -91, s0: 0x15d8e0c9780000, s1: 0x46def3908, s2: 0x7f8edc31a, s3: 0x80cbaceea, s4: 0xaec7064bc}
    run: |
      C.BSTART COND, 128
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      setc.eq s1, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s2, a3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s3, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s4, a7
      C.BSTOP
    expect: {tpc: 0x512, a0: 0x46def3908, a3: 0x7f8edc31a, a5: 0x80cbaceea, a7: 0xaec7064bc, x3: 4}
  - name: a high product as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x4200000, a2: 0x800000000000, a4: 0x418, a5: 0x6400000, a7: 0x528, s0: 0x8580000, s2: 0x634, s3: 0xa800000}
    run: |
      C.BSTART DIRECT, 128
      hl.mulu a1, a2, ->ra, a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x548, a0: 0x210, a3: 0x212, a4: 0x320, a6: 0x322, a7: 0x42c, s1: 0x42e, s2: 0x540, s4: 0x542, x3: 6}
  - name: a high product as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x4080000, a2: 0x800000000000, a4: 0x40c, a5: 0x61c0000, a7: 0x516, s0: 0x8400000, s2: 0x628, s3: 0xa540000}
    run: |
      C.BSTART DIRECT, 128
      hl.mulu a1, a2, ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x532, a0: 0x204, a3: 0x206, a4: 0x30e, a6: 0x310, a7: 0x420, s1: 0x422, s2: 0x52a, s4: 0x52c, x3: 22}
  - name: a high product as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x4080000, a2: 0x800000000000, a4: 0x408, a5: 0x6140000, a7: 0x50e, s0: 0x8200000, s2: 0x614, s3: 0xa400000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      jr a0, 0
      addtpc 0, ->a3
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x526, a0: 0x204, a3: 0x204, a4: 0x30a, a6: 0x30a, a7: 0x410, s1: 0x410, s2: 0x520, s4: 0x520, x3: 6}
  - name: a high product as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x4100000, a2: 0x800000000000, a4: 0x40c, a5: 0x6300000, a7: 0x51c, s0: 0x8480000, s2: 0x628, s3: 0xa600000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x536, a0: 0x208, a3: 0x208, a4: 0x318, a6: 0x318, a7: 0x424, s1: 0x424, s2: 0x530, s4: 0x530, x3: 22}
  - name: a high product as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x17480637940000, a2: 0x800000000000, a4: -91, a5: 0xe7eba1dd20000, a7: -91, s0: 0x19e6a25e040000, s2: -91, s3: 0x682b246620000}
    run: |
      C.BSTART.SYS FALL
      hl.mulu a1, a2, ->ra, a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0xba4031bca, a3: 0xba4031bca, a4: 0x73f5d0ee9, a6: 0x73f5d0ee9, a7: 0xcf3512f02, s1: 0xcf3512f02, s2: 0x341592331, s4: 0x341592331, x3: 6}
  - name: a high product as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x6ee16532a0000, a2: 0x800000000000, a4: -91, a5: 0x1030cc9e0c0000, a7: -91, s0: 0x1bee595e000000, s2: -91, s3: 0x7e743b0100000}
    run: |
      C.BSTART.SYS FALL
      hl.mulu a1, a2, ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      hl.mulu s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x3770b2995, a3: 0x3770b2995, a4: 0x818664f06, a6: 0x818664f06, a7: 0xdf72caf00, s1: 0xdf72caf00, s2: 0x3f3a1d808, s4: 0x3f3a1d808, x3: 22}
  - name: a high product as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x388ece38e0000, a2: 0x800000000000, a3: -91, a4: 0x1cadcd644c0000, a5: -91, a6: 0x5fdc231ac0000, a7: -91, s0: 0xf0a62e2dc0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      hl.mulu a4, a2, ->ra, a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x1c47671c7, a3: 0xe56e6b226, a5: 0x2fee118d6, a7: 0x78531716e, x3: 6, memory: {0x3c0: 6e71318507000000 0000ac31c2fd0500 d618e1fe02000000 00004c64cdad1c00 26b2e6560e, 0x3ed: 800000c77176c401}}
  - name: a high product as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0xf420e4b840000, a2: 0x800000000000, a3: -91, a4: 0xb979e3c980000, a5: -91, a6: 0x1eb2307d960000, a7: -91, s0: 0x19de60597a0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x7a10725c2, a3: 0x5cbcf1e4c, a5: 0xf59183ecb, a7: 0xcef302cbd, x3: 4, memory: {0x3c0: bd2c30ef0c000000 0000967d30b21e00 cb3e18590f000000 0000983c9e970b00 4c1ecfcb05, 0x3ed: 800000c22507a107 00000001}}
  - name: a high product as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0x440, a4: 3, a5: 0xb08, a6: 0x9000000, a7: 0x4c0, s0: 0xb08, s1: 0xa000000, s2: 0x540, s3: 0xb08, s4: 0xb000000, s5: 0x5c0, memory: {0x400: 4b3e, 0x440: ad95ab55778d2f43, 0x480: 3dde, 0x4c0: bb8f31355f57c157, 0x500: 8b81, 0x540: 83b975352d6d5db5, 0x580: a3d8, 0x5c0: bbe14b89b33d8589}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.STD FALL
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a4]
      C.BSTART.STD FALL
      hl.mulu s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s2, a4]
      C.BSTART.STD FALL
      hl.mulu s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s5, a4]
    expect: {a0: 0x400, a5: 0x480, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: ad95ab, 0x480: bb8f31, 0x500: 83b975, 0x580: bbe14b}}
  - name: a high product as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x8000000, a2: 0x800000000000, a3: 0xb08, a4: 0x8800000, a5: 0xb08, a6: 0x9000000, a7: 0xb08, s0: 0x9800000, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: cb40, 0x440: 456d, 0x480: 2137, 0x4c0: 258a, 0x500: c99727c1b9d1cfab, 0x540: c3c38183c5f725bf, 0x580: 2ddfd99dcb478f37, 0x5c0: 61017d8773db332d}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, s1, s2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, s3, s2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, s4, s2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s5, s2]
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: c99727, 0x440: c3c381, 0x480: 2ddfd9, 0x4c0: 61017d}}
  - name: a high product as a fill's value, at 1 to 4
    given: {a1: 0xc0000, a2: 0x800000000000, a3: 0x400, a4: 3, a6: 0x440, s0: 0x60000, s1: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      C.BSTOP
      MSET [a3, a0, a4]
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a5, a4]
      C.BSTART.STD FALL
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a4]
      C.BSTART.STD FALL
      hl.mulu s0, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, s2, a4]
    expect: {a0: 6, a5: 6, a7: 3, s2: 3, x3: 6, memory: {0x400: 060606, 0x440: 060606, 0x480: 030303, 0x4c0: 030303}}
  - name: a high product as a fill's value, at 5 to 8
    given: {a1: 0x80000, a2: 0x800000000000, a4: 0x60000, a6: 0xa0000, s0: 0x400, s1: 3, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu a4, a2, ->ra, a7
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a0, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a3, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a5, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, a7, s1]
    expect: {a0: 4, a3: 3, a5: 5, a7: 3, x3: 4, memory: {0x400: 040404, 0x440: 030303, 0x480: 050505, 0x4c0: 030303}}
  - name: a high product as a copy's length, at 1 to 4
    given: {a1: 0x40000, a2: 0x800000000000, a3: 0x400, a4: 0x440, a6: 0x60000, a7: 0x480, s0: 0x4c0, s2: 0xe0000, s3: 0x500, s4: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: f17fab53835b2b61, 0x4c0: a7077959df2fd9a1, 0x540: dbd1fdf56171311b, 0x5c0: 195157cbf90d9d53}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      hl.mulu s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, s1]
      C.BSTART.STD FALL
      hl.mulu s2, a2, ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s5]
    expect: {a0: 2, a5: 3, s1: 7, s5: 7, x3: 6, memory: {0x400: f17f, 0x480: a70779, 0x500: dbd1fdf5617131, 0x580: 195157cbf90d9d}}
  - name: a high product as a copy's length, at 5 to 8
    given: {a1: 0x40000, a2: 0x800000000000, a4: 0xe0000, a6: 0x80000, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: 4553bdd7372f494f, 0x4c0: 75eb9bebf367315f, 0x540: 198d533117279bff, 0x5c0: 955577fb4bfbb9e1}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu a4, a2, ->ra, a7
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s1, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, a3]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s4, s5, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, a7]
    expect: {a0: 2, a3: 7, a5: 4, a7: 7, x3: 4, memory: {0x400: 4553, 0x480: 75eb9bebf36731, 0x500: 198d5331, 0x580: 955577fb4bfbb9}}
  - name: a high product as a dimension, at 1 to 4
    given: {a1: 0x80000, a2: 0x800000000000, a3: 3, a5: 0xc0000, s0: 0xe0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a4: 6
      a6: 4
      a7: 7
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#2: {dtype: U8, rows: [3*6]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a high product as a dimension, at 5 to 8
    given: {a1: 0xa0000, a2: 0x800000000000, a4: 0xe0000, a6: 0x60000, s0: 0xc0000, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a3: 7
      a5: 3
      a7: 6
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#4: {dtype: U8, rows: [3*6]}
  - name: a high product as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x1be215377e0000, a2: 0x800000000000, a3: -91, a4: 0x186ab5f9ce0000, a5: -91, a6: 0x497514df20000, a7: -91, s0: 0x1d589d72da0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.mulu a4, a2, ->ra, a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.mulu a6, a2, ->ra, a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xdf10a9bbf
      a3: 0xc355afce7
      a5: 0x24ba8a6f9
      a7: 0xeac4eb96d
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xf10a9bbf
            0xf10a9bbf
        T#2:
          dtype: U32
          rows: |
            0x355afce7
            0x355afce7
        T#3:
          dtype: U32
          rows: |
            0x4ba8a6f9
            0x4ba8a6f9
        T#4:
          dtype: U32
          rows: |
            0xac4eb96d
            0xac4eb96d
  - name: a high product as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x1c6639cd680000, a2: 0x800000000000, a3: -91, a4: 0xfe75a87560000, a5: -91, a6: 0x59186f0260000, a7: -91, s0: 0x12f04561de0000}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xe331ce6b4
      a3: 0x7f3ad43ab
      a5: 0x2c8c37813
      a7: 0x97822b0ef
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x331ce6b4
            0x331ce6b4
        T#2:
          dtype: U32
          rows: |
            0xf3ad43ab
            0xf3ad43ab
        T#3:
          dtype: U32
          rows: |
            0xc8c37813
            0xc8c37813
        T#4:
          dtype: U32
          rows: |
            0x7822b0ef
            0x7822b0ef
  - name: a high product as a tile's stride, at 1 to 4
    given: {a1: 0x60000, a2: 0x800000000000, a3: 0x400, a5: 0xc0000, a6: 0x440, s0: 0x480, s2: 0xa0000, s3: 0x4c0, memory: {0x400: b92bf15f0179854d, 0x440: bbd79de311b73f91, 0x480: b331f9ed1953593b, 0x4c0: e75599079da77bfb}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.mulu a5, a2, ->ra, a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.mulu a5, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.mulu s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 3
      a4: 6
      a7: 6
      s1: 5
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            185
            95
        T#2:
          dtype: U8
          rows: |
            187
            63
        T#3:
          dtype: U8
          rows: |
            179
            89
        T#4:
          dtype: U8
          rows: |
            231
            167
  - name: a high product as a tile's stride, at 5 to 8
    given: {a1: 0xa0000, a2: 0x800000000000, a4: 0x80000, a6: 0xc0000, s0: 0x60000, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0, memory: {0x400: e57913a5199da3c1, 0x440: a3a385eb7b8df55d, 0x480: 35999d1f4b937bff, 0x4c0: 517365f159a9a919}}
    run: |
      C.BSTART.STD FALL
      hl.mulu a1, a2, ->ra, a0
      hl.mulu a4, a2, ->ra, a3
      hl.mulu a6, a2, ->ra, a5
      hl.mulu s0, a2, ->ra, a7
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s4, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a3: 4
      a5: 6
      a7: 3
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            229
            157
        T#2:
          dtype: U8
          rows: |
            163
            123
        T#3:
          dtype: U8
          rows: |
            53
            123
        T#4:
          dtype: U8
          rows: |
            81
            241
  - name: a quotient as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x362872474, a2: 3, a4: -91, a5: 0x117ef95510, a7: -91, s0: 0x2c3a8f5ffc, s2: -91, s3: 0x1d22c704dd}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      add a0, a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x120d7b6d1, a3: 0x120d7b6d4, a4: 0x5d4fdc705, a6: 0x5d4fdc708, a7: 0xebe2fcaa9, s1: 0xebe2fcaac, s2: 0x9b64256f4, s4: 0x9b64256f7, x3: 6}
  - name: a quotient as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0xe431a8138, a2: 3, a3: -91, a4: 0x28ad161ddc, a5: -91, a6: 0x2edab7bf65, a7: -91, s0: 0xefaeb6c81}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      add a0, a2, ->s1
      addi x3, 1, ->x3
      add a3, a2, ->s2
      addi x3, 1, ->x3
      add a5, a2, ->s3
      addi x3, 1, ->x3
      add a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0x4c108d5bd, a3: 0xd8f075f49, a5: 0xf9e3d3fcc, a7: 0x4fe4e7980, s1: 0x4c108d5c0, s2: 0xd8f075f4c, s3: 0xf9e3d3fcf, s4: 0x4fe4e7983, x3: 4}
  - name: a quotient as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x13b5b5713b, a2: 3, a4: -91, a5: 0x204b1108c1, a7: -91, s0: 0xf7963a4d0, s2: -91, s3: 0x28c51619d4}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a4, a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x691e725be, a3: 0x691e725c1, a4: 0xac3b05840, a6: 0xac3b05843, a7: 0x528768c45, s1: 0x528768c48, s2: 0xd97075df1, s4: 0xd97075df4, x3: 79}
  - name: a quotient as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x197056a5cf, a2: 3, a4: -91, a5: 0x1a807f0734, a7: -91, s0: 0xcf450a97b, s2: -91, s3: 0x2b250c5342}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sub a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x87ac78c9a, a3: 0xfffffff785387369, a4: 0x8d57fad11, a6: 0xfffffff72a8052f2, a7: 0x45170387e, s1: 0xfffffffbae8fc785, s2: 0xe61aec66b, s4: 0xfffffff19e513998, x3: 6}
  - name: a quotient as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x1943ccb65d, a2: 3, a3: -91, a4: 0xf1f1c8027, a5: -91, a6: 0x25ce690316, a7: -91, s0: 0x10cbfa1fda}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      sub a2, a0, ->s1
      addi x3, 1, ->x3
      sub a2, a3, ->s2
      addi x3, 1, ->x3
      sub a2, a5, ->s3
      addi x3, 1, ->x3
      sub a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0x86beee774, a3: 0x50a5ed562, a5: 0xc9a230107, a7: 0x599535ff3, s1: 0xfffffff79411188f, s2: 0xfffffffaf5a12aa1, s3: 0xfffffff365dcfefc, s4: 0xfffffffa66aca010, x3: 4}
  - name: a quotient as a sum's right, at 11 to 33
    given: {a0: -91, a1: 0x12ad1105a6, a2: 3, a4: -91, a5: 0x1908292cb1, a7: -91, s0: 0x2eab286110, s2: -91, s3: 0x297362a0d0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x639b05737, a3: 0xfffffff9c64fa8cc, a4: 0x8580db990, a6: 0xfffffff7a7f24673, a7: 0xf8e62cb05, s1: 0xfffffff0719d34fe, s2: 0xdd120e045, s4: 0xfffffff22edf1fbe, x3: 79}
  - name: a quotient as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x2df550a27b, a2: 3, a4: -91, a5: 0xb831858d7, a7: -91, s0: 0x795c9dc24, s2: -91, s3: 0x563519e3f}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sll a0, a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xf51c58b7e, a3: 0x7a8e2c5bf0, a4: 0x3d65d72f2, a6: 0x1eb2eb9790, a7: 0x287434961, s1: 0x143a1a4b08, s2: 0x1cbc5df6a, s4: 0xe5e2efb50, x3: 6}
  - name: a quotient as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x1bbdae761b, a2: 3, a3: -91, a4: 0xbe2265dc5, a5: -91, a6: 0x2a86beb8fc, a7: -91, s0: 0x213e824f63}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      sll a0, a2, ->s1
      addi x3, 1, ->x3
      sll a3, a2, ->s2
      addi x3, 1, ->x3
      sll a5, a2, ->s3
      addi x3, 1, ->x3
      sll a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0x93f3a275e, a3: 0x3f60cc9ec, a5: 0xe2cea3da9, a7: 0xb14d61a76, s1: 0x49f9d13af0, s2: 0x1fb0664f60, s3: 0x716751ed48, s4: 0x58a6b0d3b0, x3: 4}
  - name: a quotient as a shifted value, at 11 to 33
    given: {a0: -91, a1: 0x2bf9cbf0ca, a2: 3, a4: -91, a5: 0x956f7541f, a7: -91, s0: 0x376e8f9fb, s2: -91, s3: 0x1e0a3e5ca7}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a0, a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xea8995043, a3: 0x7544ca8218, a4: 0x31cfd1c0a, a6: 0x18e7e8e050, a7: 0x127a2fdfe, s1: 0x93d17eff0, s2: 0xa036a1ee2, s4: 0x501b50f710, x3: 79}
  - name: a quotient as a shift amount, at 1 to 4
    given: {a1: 22, a2: 3, a5: 16, s2: 7}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sll a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      div a5, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s0
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s1, ->s3
      C.BSTOP
    expect: {a0: 7, a3: 0x180, a4: 5, a6: 96, a7: 5, s0: 96, s1: 2, s3: 12, x3: 6}
  - name: a quotient as a shift amount, at 5 to 8
    given: {a1: 16, a2: 3, a4: 10, a6: 22}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div a6, a2, ->a7
      addi x3, 1, ->x3
      sll a2, a0, ->s0
      addi x3, 1, ->x3
      sll a2, a3, ->s1
      addi x3, 1, ->x3
      sll a2, a5, ->s2
      addi x3, 1, ->x3
      sll a2, a7, ->s3
      C.BSTOP
    expect: {a0: 5, a3: 3, a5: 7, a7: 7, s0: 96, s1: 24, s2: 0x180, s3: 0x180, x3: 4}
  - name: a quotient as a shift amount, at 11 to 33
    given: {a1: 10, a2: 3, a5: 7, s0: 13}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      div a5, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s3
      C.BSTOP
    expect: {a0: 3, a3: 24, a4: 2, a6: 12, a7: 4, s1: 48, s2: 2, s3: 12, x3: 79}
  - name: a quotient as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x109768c21f, a2: 3, a4: -91, a5: 0xf128a16b7, a7: -91, s0: 0x2096dbe72f, s2: -91, s3: 0x466b3d71d}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      bxu a0, 0, 48, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x587cd960a, a3: 0x587cd960a, a4: 0x5062e0792, a6: 0x5062e0792, a7: 0xadcf3f7ba, s1: 0xadcf3f7ba, s2: 0x1779147b4, s4: 0x1779147b4, x3: 6}
  - name: a quotient as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x4a97c862f, a2: 3, a3: -91, a4: 0x1462ba980a, a5: -91, a6: 0x1e958ce5c8, a7: -91, s0: 0x1dab83b271}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x18dd42cba, a3: 0x6cb938803, a5: 0xa31d9a1ed, a7: 0x9e3d690d0, s1: 0x18dd42cba, s2: 0x6cb938803, s3: 0xa31d9a1ed, s4: 0x9e3d690d0, x3: 4}
  - name: a quotient as a bit field's source, at 11 to 33
    given: {a0: -91, a1: 0x2413e9ea64, a2: 3, a4: -91, a5: 0xc07e39493, a7: -91, s0: 0x78a30a6bc, s2: -91, s3: 0x1f9ae1dc04}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0xc06a34e21, a3: 0xc06a34e21, a4: 0x402a13186, a6: 0x402a13186, a7: 0x283658ce9, s1: 0x283658ce9, s2: 0xa88f5f401, s4: 0xa88f5f401, x3: 79}
  - name: a quotient as a predicate, at 1 to 4
    given: {a1: 10, a2: 3, a5: 7}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      csel a0, a2, zero, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      div a5, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s0
      div a5, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, zero, ->s2
      C.BSTOP
    expect: {a0: 3, a3: 3, a4: 2, a6: 3, a7: 2, s0: 3, s1: 2, s2: 3, x3: 6}
  - name: a quotient as a predicate, at 5 to 8
    given: {a1: 22, a2: 3, a5: 10, a7: 19}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a3
      div a5, a2, ->a4
      div a7, a2, ->a6
      addi x3, 1, ->x3
      csel a0, a2, zero, ->s0
      addi x3, 1, ->x3
      csel a3, a2, zero, ->s1
      addi x3, 1, ->x3
      csel a4, a2, zero, ->s2
      addi x3, 1, ->x3
      csel a6, a2, zero, ->s3
      C.BSTOP
    expect: {a0: 7, a3: 7, a4: 3, a6: 6, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a quotient as a predicate, at 11 to 33
    given: {a1: 7, a2: 3, a5: 19, s0: 16, s3: 10}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a0, a2, zero, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a2, zero, ->s4
      C.BSTOP
    expect: {a0: 2, a3: 3, a4: 6, a6: 3, a7: 5, s1: 3, s2: 3, s4: 3, x3: 79}
  - name: a quotient as a false predicate, at 1 to 4
    given: {a0: 5, a1: 1, a2: 3, a3: 0xfff1, a5: 5, a7: 5, s1: 5}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      csel a0, a3, a2, ->a4
      div a1, a2, ->a5
      addi x3, 1, ->x3
      csel a5, a3, a2, ->a6
      div a1, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a3, a2, ->s0
      div a1, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a3, a2, ->s2
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
  - name: a quotient as a false predicate, at 5 to 8
    given: {a0: 5, a1: 1, a2: 3, a3: 5, a4: 5, a5: 5, a6: 0xfff1}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a3
      div a1, a2, ->a4
      div a1, a2, ->a5
      addi x3, 1, ->x3
      csel a0, a6, a2, ->a7
      addi x3, 1, ->x3
      csel a3, a6, a2, ->s0
      addi x3, 1, ->x3
      csel a4, a6, a2, ->s1
      addi x3, 1, ->x3
      csel a5, a6, a2, ->s2
      C.BSTOP
    expect: {a0: 0, a3: 0, a4: 0, a5: 0, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
  - name: a quotient as a false predicate, at 11 to 33
    given: {a0: 5, a1: 1, a2: 3, a3: 0xfff1, a5: 5, a7: 5, s1: 5}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a0, a3, a2, ->a4
      div a1, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a5, a3, a2, ->a6
      div a1, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a3, a2, ->s0
      div a1, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a3, a2, ->s2
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 79}
  - name: a quotient as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x19766fa54a, a2: 3, a4: -91, a5: 0xddda0bee0, a7: -91, s0: 0xfefddb95b, s2: -91, s3: 0x2934e40ade}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      csel a2, a0, zero, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0x87ccfe1c3, a3: 0x87ccfe1c3, a4: 0x49f3594f5, a6: 0x49f3594f5, a7: 0x54ff4931e, s1: 0x54ff4931e, s2: 0xdbc4c039f, s4: 0xdbc4c039f, x3: 6}
  - name: a quotient as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x1027d87b24, a2: 3, a3: -91, a4: 0x1e1c320028, a5: -91, a6: 0x2ada2f7314, a7: -91, s0: 0x9f6758236}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      csel a2, a0, zero, ->s1
      addi x3, 1, ->x3
      csel a2, a3, zero, ->s2
      addi x3, 1, ->x3
      csel a2, a5, zero, ->s3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s4
      C.BSTOP
    expect: {a0: 0x5629d7e61, a3: 0xa0966000d, a5: 0xe48ba7bb1, a7: 0x352272b67, s1: 0x5629d7e61, s2: 0xa0966000d, s3: 0xe48ba7bb1, s4: 0x352272b67, x3: 4}
  - name: a quotient as a true choice, at 11 to 33
    given: {a0: -91, a1: 0xd2a871d34, a2: 3, a4: -91, a5: 0x260a6cbfc5, a7: -91, s0: 0xf27078f8b, s2: -91, s3: 0x1e6150d6b7}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a0, zero, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0x463825f11, a3: 0x463825f11, a4: 0xcae243fec, a6: 0xcae243fec, a7: 0x50d02852e, s1: 0x50d02852e, s2: 0xa20704792, s4: 0xa20704792, x3: 79}
  - name: a quotient as a false choice, at 1 to 4
    given: {a0: -91, a1: 0xaa06edc2f, a2: 3, a4: -91, a5: 0x2e3b6d2b38, a7: -91, s0: 0x19a120c58d, s2: -91, s3: 0x17fd3d4452}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      csel zero, a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x38acf9eba, a3: 0x38acf9eba, a4: 0xf692463bd, a6: 0xf692463bd, a7: 0x88b0aec84, s1: 0x88b0aec84, s2: 0x7ff146c1b, s4: 0x7ff146c1b, x3: 6}
  - name: a quotient as a false choice, at 5 to 8
    given: {a0: -91, a1: 0xe77c6a84b, a2: 3, a3: -91, a4: 0x468393e41, a5: -91, a6: 0x2e6138eaae, a7: -91, s0: 0x266b342aa4}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      csel zero, a2, a0, ->s1
      addi x3, 1, ->x3
      csel zero, a2, a3, ->s2
      addi x3, 1, ->x3
      csel zero, a2, a5, ->s3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0x4d2978d6e, a3: 0x1781314c0, a5: 0xf75bda38f, a7: 0xcce66b8e1, s1: 0x4d2978d6e, s2: 0x1781314c0, s3: 0xf75bda38f, s4: 0xcce66b8e1, x3: 4}
  - name: a quotient as a false choice, at 11 to 33
    given: {a0: -91, a1: 0x602f5235e, a2: 3, a4: -91, a5: 0x1f60622596, a7: -91, s0: 0x1d09a66c3a, s2: -91, s3: 0x15ed8313eb}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x200fc611f, a3: 0x200fc611f, a4: 0xa75760c87, a6: 0xa75760c87, a7: 0x9ade22413, s1: 0x9ade22413, s2: 0x74f2bb14e, s4: 0x74f2bb14e, x3: 79}
  - name: a quotient as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x1edf05c865, a2: 3, a3: 0xa4a5742cc, a5: -91, a6: 0x26d256afd7, a7: 0xcf0c78ff2, s1: -91, s2: 0x2f4bb1e3a2, s3: 0xfc3e5f68b, s5: -91, s6: 0x6b5486b01, s7: 0x23c6d7900}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      cmp.eq a0, a3, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      cmp.eq a5, a7, ->s0
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s3, ->s4
      div s6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s5, s7, ->s8
      C.BSTOP
    expect: {a0: 0xa4a5742cc, a4: 1, a5: 0xcf0c78ff2, s0: 1, s1: 0xfc3e5f68b, s4: 1, s5: 0x23c6d7900, s8: 1, x3: 6}
  - name: a quotient as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x1c2001c300, a2: 3, a3: -91, a4: 0xfa6765906, a5: -91, a6: 0x14c4985ace, a7: -91, s0: 0x2f050e1921, s1: 0x960009655, s3: 0x5377cc857, s5: 0x6ec32c8ef, s7: 0xfac5a0860}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      cmp.eq a0, s1, ->s2
      addi x3, 1, ->x3
      cmp.eq a3, s3, ->s4
      addi x3, 1, ->x3
      cmp.eq a5, s5, ->s6
      addi x3, 1, ->x3
      cmp.eq a7, s7, ->s8
      C.BSTOP
    expect: {a0: 0x960009655, a3: 0x5377cc857, a5: 0x6ec32c8ef, a7: 0xfac5a0860, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a quotient as a comparison's left, at 11 to 33
    given: {a0: -91, a1: 0x5a72ce52d, a2: 3, a3: 0x1e2644c64, a5: -91, a6: 0x26771c0071, a7: 0xcd25eaad0, s1: -91, s2: 0x2f749f1cbc, s3: 0xfd18a5ee9, s5: -91, s6: 0x1bc41ce813, s7: 0x9415ef806}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a0, a3, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a5, a7, ->s0
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s3, ->s4
      div s6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s5, s7, ->s8
      C.BSTOP
    expect: {a0: 0x1e2644c64, a4: 1, a5: 0xcd25eaad0, s0: 1, s1: 0xfd18a5ee9, s4: 1, s5: 0x9415ef806, s8: 1, x3: 79}
  - name: a quotient as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x15387b379d, a2: 3, a3: 0x712d3bd34, a5: -91, a6: 0x5776b100c, a7: 0x1d2790559, s1: -91, s2: 0xf762ca9c3, s3: 0x527643896, s5: -91, s6: 0x2dc34a71e4, s7: 0xf4118d0a1}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      cmp.eq a3, a0, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      cmp.eq a7, a5, ->s0
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s1, ->s4
      div s6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s7, s5, ->s8
      C.BSTOP
    expect: {a0: 0x712d3bd34, a4: 1, a5: 0x1d2790559, s0: 1, s1: 0x527643896, s4: 1, s5: 0xf4118d0a1, s8: 1, x3: 6}
  - name: a quotient as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x1ad8fd6a3f, a2: 3, a3: -91, a4: 0x10b1c26ff7, a5: -91, a6: 0x64e6154ed, a7: -91, s0: 0xeff1d83fa, s1: 0x8f2ff236a, s3: 0x590962552, s5: 0x21a2071a4, s7: 0x4ffb48153}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      cmp.eq s1, a0, ->s2
      addi x3, 1, ->x3
      cmp.eq s3, a3, ->s4
      addi x3, 1, ->x3
      cmp.eq s5, a5, ->s6
      addi x3, 1, ->x3
      cmp.eq s7, a7, ->s8
      C.BSTOP
    expect: {a0: 0x8f2ff236a, a3: 0x590962552, a5: 0x21a2071a4, a7: 0x4ffb48153, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a quotient as a comparison's right, at 11 to 33
    given: {a0: -91, a1: 0x1e7266449e, a2: 3, a3: 0xa262216df, a5: -91, a6: 0x51cb00506, a7: 0x1b43aac57, s1: -91, s2: 0x217f0154d1, s3: 0xb2a55c6f0, s5: -91, s6: 0xe34503362, s7: 0x4bc1abbcb}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a3, a0, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, a5, ->s0
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s1, ->s4
      div s6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s7, s5, ->s8
      C.BSTOP
    expect: {a0: 0xa262216df, a4: 1, a5: 0x1b43aac57, s0: 1, s1: 0xb2a55c6f0, s4: 1, s5: 0x4bc1abbcb, s8: 1, x3: 79}
  - name: a quotient as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x84ff8df58, a2: 3, a4: -91, a5: 0x265d725e76, a7: -91, s0: 0xa29a1f73d, s2: -91, s3: 0x1a5a08789c}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      mul a0, a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x2c552f51d, a3: 0x84ff8df57, a4: 0xcc9d0ca27, a6: 0x265d725e75, a7: 0x36335fd14, s1: 0xa29a1f73c, s2: 0x8c8ad7d89, s4: 0x1a5a08789b, x3: 6}
  - name: a quotient as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x6369af7fb, a2: 3, a3: -91, a4: 0x201d44c59e, a5: -91, a6: 0x1e1cd6b153, a7: -91, s0: 0x263685d35d}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      mul a0, a2, ->s1
      addi x3, 1, ->x3
      mul a3, a2, ->s2
      addi x3, 1, ->x3
      mul a5, a2, ->s3
      addi x3, 1, ->x3
      mul a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0x21233a7fe, a3: 0xab46c41df, a5: 0xa099ce5c6, a7: 0xcbcd74674, s1: 0x6369af7fa, s2: 0x201d44c59d, s3: 0x1e1cd6b152, s4: 0x263685d35c, x3: 4}
  - name: a quotient as a multiplicand, at 11 to 33
    given: {a0: -91, a1: 0x7804aef2d, a2: 3, a4: -91, a5: 0x6adce2dae, a7: -91, s0: 0x28a820c517, s2: -91, s3: 0x78af4c23f}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a0, a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x28018fa64, a3: 0x7804aef2c, a4: 0x239ef648f, a6: 0x6adce2dad, a7: 0xd8d6041b2, s1: 0x28a820c516, s2: 0x283a6eb6a, s4: 0x78af4c23e, x3: 79}
  - name: a quotient as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x13cacf4b6b, a2: 3, a4: -91, a5: 0x7973681ce, a7: -91, s0: 0x2de51d36b8, s2: -91, s3: 0x13723850ef}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      mul a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x698efc3ce, a3: 0x13cacf4b6a, a4: 0x287bcd5ef, a6: 0x7973681cd, a7: 0xf4c5f123d, s1: 0x2de51d36b7, s2: 0x67b681afa, s4: 0x13723850ee, x3: 6}
  - name: a quotient as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x1d3dc7aea8, a2: 3, a3: -91, a4: 0x115e1d260f, a5: -91, a6: 0x8e11f6aa5, a7: -91, s0: 0x40ba0ceac}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      mul a2, a0, ->s1
      addi x3, 1, ->x3
      mul a2, a3, ->s2
      addi x3, 1, ->x3
      mul a2, a5, ->s3
      addi x3, 1, ->x3
      mul a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0x9bf428f8d, a3: 0x5ca09b75a, a5: 0x2f5b5238c, a7: 0x159359a39, s1: 0x1d3dc7aea7, s2: 0x115e1d260e, s3: 0x8e11f6aa4, s4: 0x40ba0ceab, x3: 4}
  - name: a quotient as a multiplier, at 11 to 33
    given: {a0: -91, a1: 0x1cfda331b7, a2: 3, a4: -91, a5: 0x96642159d, a7: -91, s0: 0xcd3d27656, s2: -91, s3: 0x23351882e0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x9a9e11092, a3: 0x1cfda331b6, a4: 0x322160734, a6: 0x96642159c, a7: 0x4469b7cc7, s1: 0xcd3d27655, s2: 0xbbc5d80f5, s4: 0x23351882df, x3: 79}
  - name: a quotient as an addend, at 1 to 4
    given: {a0: -91, a1: 0x21344062ae, a2: 3, a4: -91, a5: 0x1138c69ed3, a7: -91, s0: 0x22dc7380e0, s2: -91, s3: 0x9f973348f}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      madd a2, a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xb116acb8f, a3: 0xb116acb98, a4: 0x5bd978a46, a6: 0x5bd978a4f, a7: 0xb9ed12af5, s1: 0xb9ed12afe, s2: 0x3532666da, s4: 0x3532666e3, x3: 6}
  - name: a quotient as an addend, at 5 to 8
    given: {a0: -91, a1: 0x26b5834937, a2: 3, a3: -91, a4: 0x15dc546d77, a5: -91, a6: 0x309a2e905, a7: -91, s0: 0x2f8ff12e34}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      madd a2, a2, a0, ->s1
      addi x3, 1, ->x3
      madd a2, a2, a3, ->s2
      addi x3, 1, ->x3
      madd a2, a2, a5, ->s3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0xce72bc312, a3: 0x7497179d2, a5: 0x103364dac, a7: 0xfdaa5ba11, s1: 0xce72bc31b, s2: 0x7497179db, s3: 0x103364db5, s4: 0xfdaa5ba1a, x3: 4}
  - name: a quotient as an addend, at 11 to 33
    given: {a0: -91, a1: 0x98c2e14a1, a2: 3, a4: -91, a5: 0x15026651fb, a7: -91, s0: 0x20bf58498b, s2: -91, s3: 0x5cf292040}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x32eba06e0, a3: 0x32eba06e9, a4: 0x700ccc5fe, a6: 0x700ccc607, a7: 0xaea72c32e, s1: 0xaea72c337, s2: 0x1efb86015, s4: 0x1efb8601e, x3: 79}
  - name: a quotient as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x1fcf16bd20, a2: 3, a3: 0xfff1, a5: -91, a6: 0xb062eccbb, s0: -91, s1: 0x19f2c1d6bf, s3: -91, s4: 0x112840c645}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      rem a0, a3, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      div s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      div s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xa9a5ce9b5, a4: 0xfe6a, a5: 0x3acba443e, a7: 0x665d, s0: 0x8a6409cea, s2: 0x6248, s3: 0x5b815976c, s5: 0x65b1, x3: 6}
  - name: a quotient as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x1361c92099, a2: 3, a3: -91, a4: 0x22087a1b26, a5: -91, a6: 0x222ca843f0, a7: -91, s0: 0x120d2b88b2, s1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      rem a0, s1, ->s2
      addi x3, 1, ->x3
      rem a3, s1, ->s3
      addi x3, 1, ->x3
      rem a5, s1, ->s4
      addi x3, 1, ->x3
      rem a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x675edb588, a3: 0xb5828b3b7, a5: 0xb643816a5, a7: 0x60463d83b, s2: 0xa41a, s3: 0xe805, s4: 0xffe3, s5: 0x1f5d, x3: 4}
  - name: a quotient as a dividend, at 11 to 33
    given: {a0: -91, a1: 0x13b8a73df2, a2: 3, a3: 0xfff1, a5: -91, a6: 0xcfcc622b7, s0: -91, s1: 0x144da38948, s3: -91, s4: 0x2b4638c8ac}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a0, a3, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      div s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      div s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x692e269fb, a4: 0xb06, a5: 0x454420b92, a7: 0xff30, s0: 0x6c48bd86d, s2: 0x628c, s3: 0xe6cbd9839, s5: 0x403, x3: 79}
  - name: a quotient as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x2e0d777b48, a2: 3, a3: 0xffff7fffffffffb3, a5: -91, a6: 0x11079af786, s0: -91, s1: 0x23c7bbccde, s3: -91, s4: 0x2cd27219ee}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a3, a0, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      div s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      div s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xf59d27e6d, a4: 0xfffffffffffff7aa, a5: 0x5ad33a7d7, a7: 0xffffffffffffe974, s0: 0xbed3e999f, s2: 0xfffffffffffff545, s3: 0xef0d0b34f, s5: 0xfffffffffffff76f, x3: 6}
  - name: a quotient as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x1c72e45cca, a2: 3, a3: -91, a4: 0x171cf406b1, a5: -91, a6: 0xe83d85148, a7: -91, s0: 0xa959b898d, s1: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      div s1, a0, ->s2
      addi x3, 1, ->x3
      div s1, a3, ->s3
      addi x3, 1, ->x3
      div s1, a5, ->s4
      addi x3, 1, ->x3
      div s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x97ba17443, a3: 0x7b4515790, a5: 0x4d69d706d, a7: 0x38733d884, s2: 0xfffffffffffff281, s3: 0xffffffffffffef63, s4: 0xffffffffffffe58c, s5: 0xffffffffffffdbb9, x3: 4}
  - name: a quotient as a divisor, at 11 to 33
    given: {a0: -91, a1: 0x8d9dcd92c, a2: 3, a3: 0xffff7fffffffffb3, a5: -91, a6: 0x26f4ee4f89, s0: -91, s1: 0xe2230cd03, s3: -91, s4: 0x2771cf402e}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, a0, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, a5, ->a7
      div s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      div s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x2f3499db9, a4: 0xffffffffffffd49e, a5: 0xcfc4f6fd8, a7: 0xfffffffffffff625, s0: 0x4b6104456, s2: 0xffffffffffffe4d5, s3: 0xd25efc00f, s5: 0xfffffffffffff644, x3: 79}
  - name: a quotient as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a4: 0xb08, a5: 0xcc1, a7: 0xb08, s0: 0xd81, s2: 0xb08, s3: 0xe41, memory: {0x400: bdac, 0x440: a367, 0x480: 0592, 0x4c0: 2bd7}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      ldi [a0, 0], ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xacbd, a4: 0x440, a6: 0x67a3, a7: 0x480, s1: 0x9205, s2: 0x4c0, s4: 0xd72b, x3: 6}
  - name: a quotient as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a3: 0xb08, a4: 0xcc1, a5: 0xb08, a6: 0xd81, a7: 0xb08, s0: 0xe41, memory: {0x400: 1f42, 0x440: 23e1, 0x480: 97e4, 0x4c0: 15b1}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      ldi [a0, 0], ->s1
      addi x3, 1, ->x3
      ldi [a3, 0], ->s2
      addi x3, 1, ->x3
      ldi [a5, 0], ->s3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x421f, s2: 0xe123, s3: 0xe497, s4: 0xb115, x3: 4}
  - name: a quotient as a load's base, at 11 to 33
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a4: 0xb08, a5: 0xcc1, a7: 0xb08, s0: 0xd81, s2: 0xb08, s3: 0xe41, memory: {0x400: 4fbf, 0x440: 7b1e, 0x480: 176e, 0x4c0: 4d50}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a0, 0], ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xbf4f, a4: 0x440, a6: 0x1e7b, a7: 0x480, s1: 0x6e17, s2: 0x4c0, s4: 0x504d, x3: 79}
  - name: a quotient as a load's index, at 1 to 4
    given: {a1: 13, a2: 3, a3: 0x400, a6: 16, a7: 0x440, s2: 22, s3: 0x480, s6: 7, s7: 0x4c0, memory: {0x400: a14395c9e5e5a5e3, 0x440: c7b50343975983c1, 0x480: 4bcdf9256f811b05, 0x4c0: 1dfd2b9da717f977}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      lbu [a3, a0], ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      lbu [a7, a5], ->s0
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s3, s1], ->s4
      div s6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s7, s5], ->s8
      C.BSTOP
    expect: {a0: 4, a4: 0xe5, a5: 5, s0: 89, s1: 7, s4: 5, s5: 2, s8: 43, x3: 6}
  - name: a quotient as a load's index, at 5 to 8
    given: {a1: 7, a2: 3, a4: 16, a6: 13, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: b1339f493969ef93, 0x440: e94dc7670995f50f, 0x480: 7d5399f36b27f3eb, 0x4c0: dd8b8d55b5dfb5dd}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div a6, a2, ->a7
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a3], ->s3
      addi x3, 1, ->x3
      lbu [s4, a5], ->s5
      addi x3, 1, ->x3
      lbu [s6, a7], ->s7
      C.BSTOP
    expect: {a0: 2, a3: 5, a5: 4, a7: 4, s1: 0x9f, s3: 0x95, s5: 107, s7: 0xb5, x3: 4}
  - name: a quotient as a load's index, at 11 to 33
    given: {a1: 7, a2: 3, a3: 0x400, a6: 19, a7: 0x440, s2: 10, s3: 0x480, s6: 0x4c0, memory: {0x400: 27eb195f1d97898b, 0x440: eb37613fdbff95f1, 0x480: d5458b19e9bbcf3f, 0x4c0: 69cdb5fd07e7b9cf}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a3, a0], ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a7, a5], ->s0
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s3, s1], ->s4
      div a1, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s5], ->s7
      C.BSTOP
    expect: {a0: 2, a4: 25, a5: 6, s0: 0x95, s1: 3, s4: 25, s5: 2, s7: 0xb5, x3: 79}
  - name: a quotient as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x7673a8c35, a2: 3, a3: 0x400, a4: -91, a5: 0x2ed610c59b, a6: 0x440, a7: -91, s0: 0x1c3c49d625, s1: 0x480, s2: -91, s3: 0x1339cc4fcb, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sdi a0, [a3, 0]
      div a5, a2, ->a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x277be2ebc, a4: 0xf9cb041de, a7: 0x9696df20c, s2: 0x668996fee, x3: 6, memory: {0x400: bc2ebe7702, 0x440: de41b09c0f, 0x480: 0cf26d6909, 0x4c0: ee6f996806}}
  - name: a quotient as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x151cccb72a, a2: 3, a3: -91, a4: 0x8e5911575, a5: -91, a6: 0x2032c86d9c, a7: -91, s0: 0x151d030dee, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      sdi a0, [s1, 0]
      addi x3, 1, ->x3
      sdi a3, [s2, 0]
      addi x3, 1, ->x3
      sdi a5, [s3, 0]
      addi x3, 1, ->x3
      sdi a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x709999263, a3: 0x2f7305c7c, a5: 0xabb982489, a7: 0x709abaf4f, x3: 4, memory: {0x400: 6392990907, 0x440: 7c5c30f702, 0x480: 892498bb0a, 0x4c0: 4fafab0907}}
  - name: a quotient as a store's data, at 11 to 33
    given: {a0: -91, a1: 0x28542c3373, a2: 3, a3: 0x400, a4: -91, a5: 0x2aef87dcc7, a6: 0x440, a7: -91, s0: 0x1aa96aed24, s1: 0x480, s2: -91, s3: 0x22e3082ae3, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a0, [a3, 0]
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xd71641126, a4: 0xe4fd7f442, a7: 0x8e323a461, s2: 0xba102b8f6, x3: 79, memory: {0x400: 261164710d, 0x440: 42f4d74f0e, 0x480: 61a423e308, 0x4c0: f6b802a10b}}
  - name: a quotient as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x83daf47ac, a2: 3, a3: 0x400, a4: -91, a5: 0x16ecbbe820, a6: 0x440, a7: -91, s0: 0xc5afdca89, s1: 0x480, s2: -91, s3: 0x108312b9b6, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      hl.sdip a2, a0, [a3, 0]
      div a5, a2, ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x2bf3a6d39, a4: 0x7a43ea2b5, a7: 0x41e5498d8, s2: 0x581063de7, x3: 6, memory: {0x400: 0300000000000000 396d3abf02, 0x440: 0300000000000000 b5a23ea407, 0x480: 0300000000000000 d898541e04, 0x4c0: 0300000000000000 e73d068105}}
  - name: a quotient as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x204619a908, a2: 3, a3: -91, a4: 0x27c5e1678b, a5: -91, a6: 0x1d94ee92a0, a7: -91, s0: 0x10c07d83ad, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      hl.sdip a2, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip a2, a3, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip a2, a5, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0xac2088dad, a3: 0xd41f5cd2e, a5: 0x9dc4f8635, a7: 0x5957f2be4, x3: 4, memory: {0x400: 0300000000000000 ad8d08c20a, 0x440: 0300000000000000 2ecdf5410d, 0x480: 0300000000000000 35864fdc09, 0x4c0: 0300000000000000 e42b7f9505}}
  - name: a quotient as a pair's second data, at 11 to 33
    given: {a0: -91, a1: 0x2cecd69c89, a2: 3, a3: 0x400, a4: -91, a5: 0x2ec6ccba63, a6: 0x440, a7: -91, s0: 0xf1594191a, s1: 0x480, s2: -91, s3: 0x27e0bedd62, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a0, [a3, 0]
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xef99cded8, a4: 0xf97999376, a7: 0x507315db3, s2: 0xd4aea49cb, x3: 79, memory: {0x400: 0300000000000000 d8de9cf90e, 0x440: 0300000000000000 769399970f, 0x480: 0300000000000000 b35d310705, 0x4c0: 0300000000000000 cb49ea4a0d}}
  - name: a quotient as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a3: 0xb08, a4: 0xcc1, a5: 0xb08, a6: 0xd81, a7: 0xb08, s0: 0xe41, memory: {0x400: 0314, 0x440: bd9b, 0x480: 67c6, 0x4c0: 036a}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sdi a2, [a0, 1]
      div a4, a2, ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a quotient as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a3: 0xb08, a4: 0xcc1, a5: 0xb08, a6: 0xd81, a7: 0xb08, s0: 0xe41, memory: {0x400: d166, 0x440: 8924, 0x480: f3e3, 0x4c0: 2ffe}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      sdi a2, [a0, 1]
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a quotient as a store's base, at 11 to 33
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a3: 0xb08, a4: 0xcc1, a5: 0xb08, a6: 0xd81, a7: 0xb08, s0: 0xe41, memory: {0x400: 1b99, 0x440: 2d4d, 0x480: 09ef, 0x4c0: fb16}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a0, 1]
      div a4, a2, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 79, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a quotient as a store's index, at 1 to 4
    given: {a1: 19, a2: 3, a3: 0x400, a5: 22, a6: 0x440, s0: 0x480, s2: 13, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sb a2, [a3, a0]
      div a5, a2, ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      div a5, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s0, a7]
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s3, s1]
      C.BSTOP
    expect: {a0: 6, a4: 7, a7: 7, s1: 4, x3: 6, memory: {0x406: 03, 0x447: 03, 0x487: 03, 0x4c4: 03}}
  - name: a quotient as a store's index, at 5 to 8
    given: {a1: 13, a2: 3, a6: 7, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a3
      div a1, a2, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      sb a2, [a7, a0]
      addi x3, 1, ->x3
      sb a2, [s0, a3]
      addi x3, 1, ->x3
      sb a2, [s1, a4]
      addi x3, 1, ->x3
      sb a2, [s2, a5]
      C.BSTOP
    expect: {a0: 4, a3: 4, a4: 4, a5: 2, x3: 4, memory: {0x404: 03, 0x444: 03, 0x484: 03, 0x4c2: 03}}
  - name: a quotient as a store's index, at 11 to 33
    given: {a1: 7, a2: 3, a3: 0x400, a5: 10, a6: 0x440, s0: 0x480, s2: 13, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [a3, a0]
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      div a1, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s0, a7]
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s3, s1]
      C.BSTOP
    expect: {a0: 2, a4: 3, a7: 2, s1: 4, x3: 79, memory: {0x402: 03, 0x443: 03, 0x482: 03, 0x4c4: 03}}
  - name: a quotient as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a4: 0xb08, a5: 0xcc1, a7: 0xb08, s0: 0xd81, s2: 0xb08, s3: 0xe41, memory: {0x400: 9d07, 0x440: 29dd, 0x480: c5e2, 0x4c0: 5f3e}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      ld.add [a0], a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x79d, a4: 0x440, a6: 0xdd29, a7: 0x480, s1: 0xe2c5, s2: 0x4c0, s4: 0x3e5f, x3: 6, memory: {0x400: a0, 0x440: 2c, 0x480: c8, 0x4c0: 62}}
  - name: a quotient as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a3: 0xb08, a4: 0xcc1, a5: 0xb08, a6: 0xd81, a7: 0xb08, s0: 0xe41, memory: {0x400: afb8, 0x440: 6b43, 0x480: 7de3, 0x4c0: 7dd4}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      ld.add [a0], a2, ->s1
      addi x3, 1, ->x3
      ld.add [a3], a2, ->s2
      addi x3, 1, ->x3
      ld.add [a5], a2, ->s3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0xb8af, s2: 0x436b, s3: 0xe37d, s4: 0xd47d, x3: 4, memory: {0x400: b2, 0x440: 6e, 0x480: 80, 0x4c0: 80}}
  - name: a quotient as an atomic's address, at 11 to 33
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a4: 0xb08, a5: 0xcc1, a7: 0xb08, s0: 0xd81, s2: 0xb08, s3: 0xe41, memory: {0x400: c3c7, 0x440: 2560, 0x480: e1c7, 0x4c0: ffaf}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a0], a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xc7c3, a4: 0x440, a6: 0x6025, a7: 0x480, s1: 0xc7e1, s2: 0x4c0, s4: 0xafff, x3: 79, memory: {0x400: c6, 0x440: 28, 0x480: e4, 0x4c0: 02b0}}
  - name: a quotient as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x163e748066, a2: 3, a3: 0x400, a4: -91, a5: 0xaf09ab417, a6: 0x440, a7: -91, s0: 0x912f00460, s1: 0x480, s2: -91, s3: 0x1c7a94d248, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sd.add [a3], a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0x76a26d577, a4: 0x3a588e6b2, a7: 0x306500175, s2: 0x97e319b6d, x3: 6, memory: {0x400: 77d5266a07, 0x440: b2e688a503, 0x480: 7501500603, 0x4c0: 6d9b317e09}}
  - name: a quotient as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x1299ee5988, a2: 3, a3: -91, a4: 0x28941ae091, a5: -91, a6: 0x175e0acdb6, a7: -91, s0: 0x9745dd5a1, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      sd.add [s1], a0
      addi x3, 1, ->x3
      sd.add [s2], a3
      addi x3, 1, ->x3
      sd.add [s3], a5
      addi x3, 1, ->x3
      sd.add [s4], a7
      C.BSTOP
    expect: {a0: 0x6334f732d, a3: 0xd86b3a030, a5: 0x7ca0399e7, a7: 0x326c9f1e0, x3: 4, memory: {0x400: 2d734f3306, 0x440: 30a0b3860d, 0x480: e79903ca07, 0x4c0: e0f1c92603}}
  - name: a quotient as an atomic's operand, at 11 to 33
    given: {a0: -91, a1: 0x1a2b58bf9a, a2: 3, a3: 0x400, a4: -91, a5: 0x1b43f16239, a6: 0x440, a7: -91, s0: 0x23e536894d, s1: 0x480, s2: -91, s3: 0xa3fface3c, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a3], a0
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a6], a4
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0x8b91d9533, a4: 0x916a5cb68, a7: 0xbf7122dc4, s2: 0x36aa8ef69, x3: 79, memory: {0x400: 33951db908, 0x440: 68cba51609, 0x480: c42d12f70b, 0x4c0: 69efa86a03}}
  - name: a quotient as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x2ac49668fa, a2: 3, a3: 0x400, a4: -91, a5: 0x23c9f43e2c, a6: 0x440, a7: -91, s0: 0x9043848d0, s1: 0x480, s2: -91, s3: 0x17deb3112e, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      casd [a3], zero, a0, ->zero
      div a5, a2, ->a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0xe41877853, a4: 0xbedfc14b9, a7: 0x301681845, s2: 0x7f4e65b0f, x3: 6, memory: {0x400: 537887410e, 0x440: b914fced0b, 0x480: 4518680103, 0x4c0: 0f5be6f407}}
  - name: a quotient as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x1a360ece19, a2: 3, a3: -91, a4: 0x37e6e7613, a5: -91, a6: 0xedfa5f07c, a7: -91, s0: 0x2d9d317343, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      casd [s1], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a5, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0x8bcaf9a08, a3: 0x12a24d206, a5: 0x4f5375029, a7: 0xf3465d116, x3: 4, memory: {0x400: 089aafbc08, 0x440: 06d2242a01, 0x480: 295037f504, 0x4c0: 16d165340f}}
  - name: a quotient as a CAS's new value, at 11 to 33
    given: {a0: -91, a1: 0x1903ee2186, a2: 3, a3: 0x400, a4: -91, a5: 0x2f41b3e74c, a6: 0x440, a7: -91, s0: 0x276a4b5ca6, s1: 0x480, s2: -91, s3: 0x1fb0c10a95, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a3], zero, a0, ->zero
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0x856a4b5d7, a4: 0xfc0914d19, a7: 0xd236e7437, s2: 0xa904058dc, x3: 79, memory: {0x400: d7b5a45608, 0x440: 194d91c00f, 0x480: 37746e230d, 0x4c0: dc5840900a}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a2: 3, a7: -91}
  cases:
  - name: a quotient as a floating left, at 1 to 4
    given: {a1: 0x2ccdc2dfd3, a4: -91, a5: 0x153f80182c, s0: 0x21a58618dd, s2: -91, s3: 0x21f0dfd7e8}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      fadd.fd a0, a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xeef40f546, a3: 0xeef40f549, a4: 0x7152ab2b9, a6: 0x7152ab2bc, a7: 0xb372cb2f4, s1: 0xb372cb2f7, s2: 0xb504a9d4d, s4: 0xb504a9d50, x3: 6}
  - name: a quotient as a floating left, at 5 to 8
    given: {a1: 0x1846c3e748, a3: -91, a4: 0x2df18a2a15, a5: -91, a6: 0x19bef30f38, s0: 0xdf09e02e9}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      fadd.fd a0, a2, ->s1
      addi x3, 1, ->x3
      fadd.fd a3, a2, ->s2
      addi x3, 1, ->x3
      fadd.fd a5, a2, ->s3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0x81796a26d, a3: 0xf5083635c, a5: 0x894fbafbd, a7: 0x4a58a00f8, s1: 0x81796a270, s2: 0xf5083635f, s3: 0x894fbafc0, s4: 0x4a58a00fb, x3: 4}
  - name: a quotient as a floating left, at 11 to 33
    given: {a1: 0x2d49fec2b0, a4: -91, a5: 0x2acbde4184, s0: 0x8d2446bc1, s2: -91, s3: 0x1e8cf8a767}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a0, a2, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xf18aa40e5, a3: 0xf18aa40e8, a4: 0xe43f4c081, a6: 0xe43f4c084, a7: 0x2f0c17940, s1: 0x2f0c17943, s2: 0xa2efd8d22, s4: 0xa2efd8d25, x3: 79}
  - name: a quotient as a floating right, at 1 to 4
    given: {a1: 0x1368dd1556, a4: -91, a5: 0x26a2a49b67, s0: 0x2d758f62cc, s2: -91, s3: 0x23752f76c5}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      fsub.fd a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x67849b1c7, a3: 0x800000067849b1c4, a4: 0xce0e18922, a6: 0x8000000ce0e1891f, a7: 0xf272fcb99, s1: 0x8000000f272fcb96, s2: 0xbd1ba7cec, s4: 0x8000000bd1ba7ce9, x3: 6}
  - name: a quotient as a floating right, at 5 to 8
    given: {a1: 0x126a152bcb, a3: -91, a4: 0x3701dde3d, a5: -91, a6: 0x65167b3d0, s0: 0x2f217a331e}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      fsub.fd a2, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd a2, a3, ->s2
      addi x3, 1, ->x3
      fsub.fd a2, a5, ->s3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0x6235c63ee, a3: 0x1255f4a14, a5: 0x21b229145, a7: 0xfb5d3665f, s1: 0x80000006235c63eb, s2: 0x80000001255f4a11, s3: 0x800000021b229142, s4: 0x8000000fb5d3665c, x3: 4}
  - name: a quotient as a floating right, at 11 to 33
    given: {a1: 0xc665a8cb3, a4: -91, a5: 0x251c9debc3, s0: 0x2a238d216b, s2: -91, s3: 0x2010e3824c}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x4221e2ee6, a3: 0x80000004221e2ee3, a4: 0xc5edf4e96, a6: 0x8000000c5edf4e93, a7: 0xe0bd9b5ce, s1: 0x8000000e0bd9b5cb, s2: 0xab04bd619, s4: 0x8000000ab04bd616, x3: 79}
  - name: a quotient as a floating addend, at 1 to 4
    given: {a1: 0x7116733a2, a4: -91, a5: 0x2494aa4495, s0: 0xd6754e549, s2: -91, s3: 0xeb47f2953}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      fmadd.fd zero, zero, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0x25b22668b, a3: 0x25b22668b, a4: 0xc318e16dc, a6: 0xc318e16dc, a7: 0x477c6f718, s1: 0x477c6f718, s2: 0x4e6d50dc6, s4: 0x4e6d50dc6, x3: 6}
  - name: a quotient as a floating addend, at 5 to 8
    given: {a1: 0x2ba00ad864, a3: -91, a4: 0x221689d4ee, a5: -91, a6: 0x1cf9430665, s0: 0xdcf1abde8}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0xe8aae4821, a3: 0xb5cd89c4f, a5: 0x9a86baccc, a7: 0x49a5e3f4d, s1: 0xe8aae4821, s2: 0xb5cd89c4f, s3: 0x9a86baccc, s4: 0x49a5e3f4d, x3: 4}
  - name: a quotient as a floating addend, at 11 to 33
    given: {a1: 0x2e81e956ec, a4: -91, a5: 0x2419e57853, s0: 0x1baf1e8da2, s2: -91, s3: 0xd8dc5df48}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0xf80a31cf9, a3: 0xf80a31cf9, a4: 0xc08a1d2c6, a6: 0xc08a1d2c6, a7: 0x93a5f848b, s1: 0x93a5f848b, s2: 0x484974a6d, s4: 0x484974a6d, x3: 79}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a quotient as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x114eeb7f0c, a2: 3, a3: 0x5c4f92a59, a4: -91, a5: 0x1f1dfa7155, a6: 0xa5f537b1c, a7: -91, s0: 0x5e4b47202, s1: 0x1f6e6d0ab, s2: -91, s3: 0xeb0be606b, s4: 0x4e594cace}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      setc.ne a0, a3
      C.BSTOP
      C.BSTART COND, 128
      div a5, a2, ->a4
      addi x3, 1, ->x3
      setc.eq a4, a6
      C.BSTOP
      C.BSTART COND, 128
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a7, s1
      C.BSTOP
      C.BSTART COND, 128
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s2, s4
      C.BSTOP
    expect: {tpc: 0x324, a0: 0x5c4f92a59, a4: 0xa5f537b1c, a7: 0x1f6e6d0ab, s2: 0x4e594cace, x3: 6}
  - name: a quotient as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x1f88e5aabf, a2: 3, a3: -91, a4: 0x18c3671c02, a5: -91, a6: 0x10fe82d191, a7: -91, s0: 0xb3f9534b6, s1: 0xa82f738ea, s2: 0x841225eab, s3: 0x5aa2b9b30, s4: 0x3bfdc66e7}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      setc.eq a0, s1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a3, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a5, s3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a7, s4
      C.BSTOP
    expect: {tpc: 0x22a, a0: 0xa82f738ea, a3: 0x841225eab, a5: 0x5aa2b9b30, a7: 0x3bfdc66e7, x3: 4}
  - name: a quotient as a condition's left, at 11 to 33
    given: {a0: -91, a1: 0x2292d8d906, a2: 3, a3: 0xb86484857, a4: -91, a5: 0x1a4b4958a5, a6: 0x8c3c31d8c, a7: -91, s0: 0x44ff7b66b, s1: 0x16ffd3cce, s2: -91, s3: 0x1975cd468b, s4: 0x87c99c22e}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a0, a3
      C.BSTOP
      C.BSTART COND, 128
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a4, a6
      C.BSTOP
      C.BSTART COND, 128
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a7, s1
      C.BSTOP
      C.BSTART COND, 128
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s2, s4
      C.BSTOP
    expect: {tpc: 0x308, a0: 0xb86484857, a4: 0x8c3c31d8c, a7: 0x16ffd3cce, s2: 0x87c99c22e, x3: 79}
  - name: a quotient as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x2ea97257ec, a2: 3, a3: 0xf8dd0c7f9, a4: -91, a5: 0x266091ae79, a6: 0xccadb3a28, a7: -91, s0: 0x1297c8522d, s1: 0x632981b64, s2: -91, s3: 0x2c81aa9180, s4: 0xed5e385d5}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      setc.eq a3, a0
      C.BSTOP
      C.BSTART COND, 128
      div a5, a2, ->a4
      addi x3, 1, ->x3
      setc.ne a6, a4
      C.BSTOP
      C.BSTART COND, 128
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s1, a7
      C.BSTOP
      C.BSTART COND, 128
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s4, s2
      C.BSTOP
    expect: {tpc: 0x410, a0: 0xf8dd0c7f9, a4: 0xccadb3a28, a7: 0x632981b64, s2: 0xed5e385d5, x3: 6}
  - name: a quotient as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x5d04bfc10, a2: 3, a3: -91, a4: 0x1d0dd64df1, a5: -91, a6: 0xf3af6c270, a7: -91, s0: 0x1b6bcb43cb, s1: 0x1f0195405, s2: 0x9af476f50, s3: 0x513a79625, s4: 0x923ee6bee}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      setc.ne s1, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s2, a3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s3, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s4, a7
      C.BSTOP
    expect: {tpc: 0x23e, a0: 0x1f0195405, a3: 0x9af476f50, a5: 0x513a79625, a7: 0x923ee6bee, x3: 4}
  - name: a quotient as a condition's right, at 11 to 33
    given: {a0: -91, a1: 0xbd864e8a8, a2: 3, a3: 0x3f2cc4d8d, a4: -91, a5: 0x112116df99, a6: 0x5b5b24a88, a7: -91, s0: 0xe23c37038, s1: 0x4b6967abd, s2: -91, s3: 0xb581ab123, s4: 0x3c808e5b6}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a3, a0
      C.BSTOP
      C.BSTART COND, 128
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a6, a4
      C.BSTOP
      C.BSTART COND, 128
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s1, a7
      C.BSTOP
      C.BSTART COND, 128
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s4, s2
      C.BSTOP
    expect: {tpc: 0x3d4, a0: 0x3f2cc4d8d, a4: 0x5b5b24a88, a7: 0x4b6967abd, s2: 0x3c808e5b6, x3: 79}
  - name: a quotient as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x62b, a2: 3, a4: 0x416, a5: 0x95b, a7: 0x526, s0: 0xc9d, s2: 0x63c, s3: 0xfcd}
    run: |
      C.BSTART DIRECT, 128
      div a1, a2, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      div a5, a2, ->a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x54c, a0: 0x20e, a3: 0x210, a4: 0x31e, a6: 0x320, a7: 0x434, s1: 0x436, s2: 0x544, s4: 0x546, x3: 6}
  - name: a quotient as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x631, a2: 3, a4: 0x418, a5: 0x95b, a7: 0x526, s0: 0xc97, s2: 0x63a, s3: 0xfbb}
    run: |
      C.BSTART DIRECT, 128
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x546, a0: 0x210, a3: 0x212, a4: 0x31e, a6: 0x320, a7: 0x432, s1: 0x434, s2: 0x53e, s4: 0x540, x3: 22}
  - name: a quotient as a bundle's target, at 11 to 33
    given: {a0: 0x302, a1: 0x631, a2: 3, a4: 0x418, a5: 0x96d, a7: 0x52c, s0: 0xc97, s2: 0x63a, s3: 0xfc7}
    run: |
      C.BSTART DIRECT, 128
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x54a, a0: 0x210, a3: 0x212, a4: 0x324, a6: 0x326, a7: 0x432, s1: 0x434, s2: 0x542, s4: 0x544, x3: 79}
  - name: a quotient as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x60d, a2: 3, a4: 0x408, a5: 0x931, a7: 0x514, s0: 0xc43, s2: 0x61a, s3: 0xf6d}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      jr a0, 0
      addtpc 0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x52a, a0: 0x204, a3: 0x204, a4: 0x310, a6: 0x310, a7: 0x416, s1: 0x416, s2: 0x524, s4: 0x524, x3: 6}
  - name: a quotient as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x60d, a2: 3, a4: 0x408, a5: 0x91f, a7: 0x50e, s0: 0xc31, s2: 0x614, s3: 0xf61}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x526, a0: 0x204, a3: 0x204, a4: 0x30a, a6: 0x30a, a7: 0x410, s1: 0x410, s2: 0x520, s4: 0x520, x3: 22}
  - name: a quotient as a jump's target, at 11 to 33
    given: {a0: 0x302, a1: 0x613, a2: 3, a4: 0x40a, a5: 0x949, a7: 0x51c, s0: 0xc61, s2: 0x624, s3: 0xf8b}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x534, a0: 0x206, a3: 0x206, a4: 0x318, a6: 0x318, a7: 0x420, s1: 0x420, s2: 0x52e, s4: 0x52e, x3: 79}
  - name: a quotient as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x1dd7a38d80, a2: 3, a4: -91, a5: 0x1b16239c79, a7: -91, s0: 0x16b272d5ec, s2: -91, s3: 0x296dfcef77}
    run: |
      C.BSTART.SYS FALL
      div a1, a2, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x9f28bd9d5, a3: 0x9f28bd9d5, a4: 0x907613428, a6: 0x907613428, a7: 0x790d0f1f9, s1: 0x790d0f1f9, s2: 0xdcf544fd2, s4: 0xdcf544fd2, x3: 6}
  - name: a quotient as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x383e640ec, a2: 3, a4: -91, a5: 0x245271fbc5, a7: -91, s0: 0x230085b692, s2: -91, s3: 0xb973d250e}
    run: |
      C.BSTART.SYS FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x12bf76af9, a3: 0x12bf76af9, a4: 0xc1b7b53ec, a6: 0xc1b7b53ec, a7: 0xbaad73cdb, s1: 0xbaad73cdb, s2: 0x3dd1461af, s4: 0x3dd1461af, x3: 22}
  - name: a quotient as a system register's value, at 11 to 33
    given: {a0: -91, a1: 0x14dc1202ef, a2: 3, a4: -91, a5: 0x2d66b21041, a7: -91, s0: 0x20c07a0b04, s2: -91, s3: 0x17351c3323}
    run: |
      C.BSTART.SYS FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x6f40600fa, a3: 0x6f40600fa, a4: 0xf223b5ac0, a6: 0xf223b5ac0, a7: 0xaead35901, s1: 0xaead35901, s2: 0x7bc5ebbb6, s4: 0x7bc5ebbb6, x3: 79}
  - name: a quotient as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x9b801ad99, a2: 3, a3: -91, a4: 0x2fda6461e2, a5: -91, a6: 0x25921750ba, a7: -91, s0: 0x9843d28d7}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      div a4, a2, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x33d55e488, a3: 0xff376cb4b, a5: 0xc8607c593, a7: 0x32c1462f2, x3: 6, memory: {0x3c0: f262142c03000000 ba50179225000000 93c507860c000000 e26164da2f000000 4bcb76f30f000000 0300000000000000 88e4553d03}}
  - name: a quotient as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x19cf544e30, a2: 3, a3: -91, a4: 0x2ce0d3c059, a5: -91, a6: 0x9662be9bb, a7: -91, s0: 0x1bafddaa08}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x89a716f65, a3: 0xef59beac8, a5: 0x3220ea33e, a7: 0x93a9f38ad, x3: 4, memory: {0x3c0: ad389f3a09000000 bbe92b6609000000 3ea30e2203000000 59c0d3e02c000000 c8ea9bf50e000000 0300000000000000 656f719a08000000 01}}
  - name: a quotient as a frame save, at 11 to 33
    given: {sp: 0x400, a0: -91, a1: 0x1c17247156, a2: 3, a3: -91, a4: 0x104e026271, a5: -91, a6: 0x21f088c6ff, a7: -91, s0: 0xbe735dcda}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      div a4, a2, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x95d0c25c7, a3: 0x56f5620d0, a5: 0xb502d97aa, a7: 0x3f7bc9ef3, x3: 79, memory: {0x3c0: f39ebcf703000000 ffc688f021000000 aa972d500b000000 7162024e10000000 d020566f05000000 0300000000000000 c7250c5d09000000 0a}}
  - name: a quotient as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a3: 0x440, a4: 0xb08, a5: 0xd81, a6: 0x4c0, a7: 0xb08, s0: 0xf01, s1: 0x540, s2: 0xb08, s3: 0x1081, s4: 0x5c0, memory: {0x400: e54c, 0x440: b92931d7adc5d36d, 0x480: cf4e, 0x4c0: 6b132b0b4b4fff77, 0x500: 77, 0x540: ed3b8f5793115193, 0x580: bff6, 0x5c0: cfcf8dc57d895f13}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTOP
      MCOPY [a0, a3, a2]
      C.BSTART.STD FALL
      div a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a2]
      C.BSTART.STD FALL
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a2]
      C.BSTART.STD FALL
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a2]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: b92931, 0x480: 6b132b, 0x500: ed3b8f, 0x580: cfcf8d}}
  - name: a quotient as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a3: 0xb08, a4: 0xcc1, a5: 0xb08, a6: 0xd81, a7: 0xb08, s0: 0xe41, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: bf9d, 0x440: 115d, 0x480: 8d64, 0x4c0: cf48, 0x500: 8f3f9d3bedf7e5c3, 0x540: 3dc5c34d73a35d89, 0x580: 836597857751035f, 0x5c0: bf511ddd275379ff}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, s1, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, s2, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, s3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s4, a2]
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: 8f3f9d, 0x440: 3dc5c3, 0x480: 836597, 0x4c0: bf511d}}
  - name: a quotient as a copy's destination, at 11 to 33
    given: {a0: 0xb08, a1: 0xc01, a2: 3, a3: 0x440, a4: 0xb08, a5: 0xd81, a6: 0x4c0, a7: 0xb08, s0: 0xf01, s1: 0x540, s2: 0xb08, s3: 0x1081, s4: 0x5c0, memory: {0x400: 9536, 0x440: d16b0d8729c15597, 0x480: 5b0e, 0x4c0: 5b9dad39835d27d3, 0x500: 5b77, 0x540: 11ef49e3c9013369, 0x580: edb3, 0x5c0: c9c9f16d89afb17d}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, a3, a2]
      C.BSTART.STD FALL
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a2]
      C.BSTART.STD FALL
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a2]
      C.BSTART.STD FALL
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a2]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 79, memory: {0x400: d16b0d, 0x481: 9dad, 0x500: 11ef49, 0x580: c9c9f1}}
  - name: a quotient as a fill's value, at 1 to 4
    given: {a1: 7, a2: 3, a3: 0x400, a5: 16, a6: 0x440, s0: 22, s1: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTOP
      MSET [a3, a0, a2]
      C.BSTART.STD FALL
      div a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a2]
      C.BSTART.STD FALL
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a2]
      C.BSTART.STD FALL
      div a5, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, s2, a2]
    expect: {a0: 2, a4: 5, a7: 7, s2: 5, x3: 6, memory: {0x400: 020202, 0x440: 050505, 0x480: 070707, 0x4c0: 050505}}
  - name: a quotient as a fill's value, at 5 to 8
    given: {a1: 22, a2: 3, a4: 16, a6: 7, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div a6, a2, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a0, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a7, a2]
    expect: {a0: 7, a3: 5, a5: 2, a7: 2, x3: 4, memory: {0x400: 070707, 0x440: 050505, 0x480: 020202, 0x4c0: 020202}}
  - name: a quotient as a fill's value, at 11 to 33
    given: {a1: 13, a2: 3, a3: 0x400, a5: 19, a6: 0x440, s0: 16, s1: 0x480, s3: 7, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a3, a0, a2]
      C.BSTART.STD FALL
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a2]
      C.BSTART.STD FALL
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a2]
      C.BSTART.STD FALL
      div s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s2, a2]
    expect: {a0: 4, a4: 6, a7: 5, s2: 2, x3: 79, memory: {0x400: 040404, 0x440: 060606, 0x480: 050505, 0x4c0: 020202}}
  - name: a quotient as a copy's length, at 1 to 4
    given: {a1: 16, a2: 3, a3: 0x400, a4: 0x440, a6: 10, a7: 0x480, s0: 0x4c0, s2: 13, s3: 0x500, s4: 0x540, s6: 22, s7: 0x580, s8: 0x5c0, memory: {0x440: 175d1383132bd137, 0x4c0: e1735517a5270d0d, 0x540: f1ef13a3479563ad, 0x5c0: 753b85a3f76d1b3f}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      div a6, a2, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, s1]
      C.BSTART.STD FALL
      div s6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s7, s8, s5]
    expect: {a0: 5, a5: 3, s1: 4, s5: 7, x3: 6, memory: {0x400: 175d138313, 0x480: e17355, 0x500: f1ef13a3, 0x580: 753b85a3f76d1b}}
  - name: a quotient as a copy's length, at 5 to 8
    given: {a1: 16, a2: 3, a4: 19, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, s3: 0x500, s4: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 23a1375b6985c189, 0x4c0: 07474d958b4d61c9, 0x540: 337bb5b11739edc3, 0x5c0: 9393d5470769817f}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a4, a2, ->a5
      div a4, a2, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s1, s2, a3]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s5, s6, a6]
    expect: {a0: 5, a3: 6, a5: 6, a6: 6, x3: 4, memory: {0x400: 23a1375b69, 0x480: 07474d958b4d, 0x500: 337bb5b11739, 0x580: 9393d5470769}}
  - name: a quotient as a copy's length, at 11 to 33
    given: {a1: 10, a2: 3, a3: 0x400, a4: 0x440, a6: 7, a7: 0x480, s0: 0x4c0, s2: 16, s3: 0x500, s4: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: 2b9b33332bddbb49, 0x4c0: 8d3dd1efbfb55fff, 0x540: 79f91f75c3f55d21, 0x5c0: 2bef9bc3b9f1c5bf}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, s1]
      C.BSTART.STD FALL
      div a6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s5]
    expect: {a0: 3, a5: 2, s1: 5, s5: 2, x3: 79, memory: {0x400: 2b9b33, 0x480: 8d3d, 0x500: 79f91f75c3, 0x580: 2bef}}
  - name: a quotient as a dimension, at 1 to 4
    given: {a1: 22, a2: 3, a5: 13}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a3: 7
      a4: 4
      a6: 7
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*7]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a quotient as a dimension, at 5 to 8
    given: {a1: 7, a2: 3, a4: 22, a7: 16}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a1, a2, ->a5
      div a7, a2, ->a6
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 2
      a3: 7
      a5: 2
      a6: 5
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a quotient as a dimension, at 11 to 33
    given: {a1: 16, a2: 3, a4: 7}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a4, a2, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a4, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a3: 2
      a5: 2
      a6: 5
      x3: 79
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a quotient as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x2896df5a47, a2: 3, a3: -91, a4: 0x2c7f1aff86, a5: -91, a6: 0x2015f9b3ed, a7: -91, s0: 0x20eb55bc9a}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a4, a2, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xd879fc8c2
      a3: 0xed508ffd7
      a5: 0xab1fde6a4
      a7: 0xaf91c9433
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x879fc8c2
            0x879fc8c2
        T#2:
          dtype: U32
          rows: |
            0xd508ffd7
            0xd508ffd7
        T#3:
          dtype: U32
          rows: |
            0xb1fde6a4
            0xb1fde6a4
        T#4:
          dtype: U32
          rows: |
            0xf91c9433
            0xf91c9433
  - name: a quotient as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x27cdaeec1c, a2: 3, a3: -91, a4: 0x25a563b748, a5: -91, a6: 0x1bc0baf83b, a7: -91, s0: 0x197bbefc3b}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a6, a2, ->a5
      div s0, a2, ->a7
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xd448fa409
      a3: 0xc8c76926d
      a5: 0x9403e52be
      a7: 0x87e94febe
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x448fa409
            0x448fa409
        T#2:
          dtype: U32
          rows: |
            0x8c76926d
            0x8c76926d
        T#3:
          dtype: U32
          rows: |
            0x403e52be
            0x403e52be
        T#4:
          dtype: U32
          rows: |
            0x7e94febe
            0x7e94febe
  - name: a quotient as a tile's scalar, at 11 to 33
    given: {a0: -91, a1: 0x142b2a8527, a2: 3, a3: -91, a4: 0x208eba8854, a5: -91, a6: 0x1d69e43c50, a7: -91, s0: 0x26d7e8ec8d}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a4, a2, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x6b90e2c62
      a3: 0xada3e2d71
      a5: 0x9cdf6bec5
      a7: 0xcf2a2f984
      x3: 79
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xb90e2c62
            0xb90e2c62
        T#2:
          dtype: U32
          rows: |
            0xda3e2d71
            0xda3e2d71
        T#3:
          dtype: U32
          rows: |
            0xcdf6bec5
            0xcdf6bec5
        T#4:
          dtype: U32
          rows: |
            0xf2a2f984
            0xf2a2f984
  - name: a quotient as a tile's stride, at 1 to 4
    given: {a1: 22, a2: 3, a3: 0x400, a5: 19, a6: 0x440, s0: 7, s1: 0x480, s3: 0x4c0, memory: {0x400: 3d7b498bbd0d6179, 0x440: ef5d7b1d7921b5cd, 0x480: a13301dd1db9a9ef, 0x4c0: 65851181e107b58b}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a5, a2, ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div s0, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, s2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a4: 6
      a7: 2
      s2: 2
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            61
            121
        T#2:
          dtype: U8
          rows: |
            239
            181
        T#3:
          dtype: U8
          rows: |
            161
            1
        T#4:
          dtype: U8
          rows: |
            101
            17
  - name: a quotient as a tile's stride, at 5 to 8
    given: {a1: 13, a2: 3, a4: 7, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, memory: {0x400: 2755b33b91a9e3d7, 0x440: 83f7af43fbf54f9f, 0x480: 270d91b3d18febdd, 0x4c0: 5355f393618f71a7}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a4, a2, ->a3
      div a4, a2, ->a5
      div a1, a2, ->a6
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a3: 2
      a5: 2
      a6: 4
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            39
            145
        T#2:
          dtype: U8
          rows: |
            131
            175
        T#3:
          dtype: U8
          rows: |
            39
            145
        T#4:
          dtype: U8
          rows: |
            83
            97
  - name: a quotient as a tile's stride, at 11 to 33
    given: {a1: 22, a2: 3, a3: 0x400, a5: 13, a6: 0x440, s0: 0x480, s2: 0x4c0, memory: {0x400: ff23d94fa3974bdf, 0x440: 8ff7eb634fc9c377, 0x480: d1e7a1a9cbf32f11, 0x4c0: f5d39b95b5756b8d}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a5, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a4: 4
      a7: 7
      s1: 4
      x3: 79
      tiles:
        T#1:
          dtype: U8
          rows: |
            255
            223
        T#2:
          dtype: U8
          rows: |
            143
            79
        T#3:
          dtype: U8
          rows: |
            209
            17
        T#4:
          dtype: U8
          rows: |
            245
            181
  - name: a remainder as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x280089db9c1e8, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x2800566a5d4bf, s0: -91, s1: 0x280033d8040eb, s3: -91, s4: 0x28004bd99efef}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      add a0, a3, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      add a5, a3, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s0, a3, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x89db9c1e8, a4: 0x89db9c1eb, a5: 0x566a5d4bf, a7: 0x566a5d4c2, ra: 5, s0: 0x33d8040eb, s2: 0x33d8040ee, s3: 0x4bd99efef, s5: 0x4bd99eff2, x3: 6}
  - name: a remainder as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x280081f3c4f41, a2: 0x800000000000, a3: -91, a4: 0x2800b5c94a5cf, a5: -91, a6: 0x2800e3c359d25, a7: -91, s0: 0x2800764176e54, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      add a0, s1, ->s2
      addi x3, 1, ->x3
      add a3, s1, ->s3
      addi x3, 1, ->x3
      add a5, s1, ->s4
      addi x3, 1, ->x3
      add a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x81f3c4f41, a3: 0xb5c94a5cf, a5: 0xe3c359d25, a7: 0x764176e54, ra: 5, s2: 0x81f3c4f44, s3: 0xb5c94a5d2, s4: 0xe3c359d28, s5: 0x764176e57, x3: 4}
  - name: a remainder as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x280092f6dd80f, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x28004aba531cc, s0: -91, s1: 0x280061198f4d8, s3: -91, s4: 0x2800472021e92}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a3, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a5, a3, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s0, a3, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x92f6dd80f, a4: 0x92f6dd812, a5: 0x4aba531cc, a7: 0x4aba531cf, ra: 5, s0: 0x61198f4d8, s2: 0x61198f4db, s3: 0x472021e92, s5: 0x472021e95, x3: 79}
  - name: a remainder as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x28006c9d085e4, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x2800b5660eb14, s0: -91, s1: 0x2800aa9b670b5, s3: -91, s4: 0x280049f6a45cc}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      sub a3, a0, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      sub a3, a5, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s0, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x6c9d085e4, a4: 0xfffffff9362f7a1f, a5: 0xb5660eb14, a7: 0xfffffff4a99f14ef, ra: 5, s0: 0xaa9b670b5, s2: 0xfffffff556498f4e, s3: 0x49f6a45cc, s5: 0xfffffffb6095ba37, x3: 6}
  - name: a remainder as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x28002b7df3f7a, a2: 0x800000000000, a3: -91, a4: 0x28007bbbad70c, a5: -91, a6: 0x2800cbebac9c7, a7: -91, s0: 0x2800f8da26ee1, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sub s1, a0, ->s2
      addi x3, 1, ->x3
      sub s1, a3, ->s3
      addi x3, 1, ->x3
      sub s1, a5, ->s4
      addi x3, 1, ->x3
      sub s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x2b7df3f7a, a3: 0x7bbbad70c, a5: 0xcbebac9c7, a7: 0xf8da26ee1, ra: 5, s2: 0xfffffffd4820c089, s3: 0xfffffff8444528f7, s4: 0xfffffff34145363c, s5: 0xfffffff0725d9122, x3: 4}
  - name: a remainder as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x2800f90ae930b, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x2800c3a97409a, s0: -91, s1: 0x2800dc3474f9c, s3: -91, s4: 0x2800d80d9ce56}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      sll a0, a3, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      sll a5, a3, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s0, a3, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xf90ae930b, a4: 0x7c85749858, a5: 0xc3a97409a, a7: 0x61d4ba04d0, ra: 5, s0: 0xdc3474f9c, s2: 0x6e1a3a7ce0, s3: 0xd80d9ce56, s5: 0x6c06ce72b0, x3: 6}
  - name: a remainder as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x280062bbf50f5, a2: 0x800000000000, a3: -91, a4: 0x280064d72ae9d, a5: -91, a6: 0x2800ece82ff36, a7: -91, s0: 0x2800c6a7bb1a9, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sll a0, s1, ->s2
      addi x3, 1, ->x3
      sll a3, s1, ->s3
      addi x3, 1, ->x3
      sll a5, s1, ->s4
      addi x3, 1, ->x3
      sll a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x62bbf50f5, a3: 0x64d72ae9d, a5: 0xece82ff36, a7: 0xc6a7bb1a9, ra: 5, s2: 0x315dfa87a8, s3: 0x326b9574e8, s4: 0x767417f9b0, s5: 0x6353dd8d48, x3: 4}
  - name: a remainder as a shift amount, at 1 to 4
    given: {a1: 0x2800000000003, a2: 0x800000000000, a3: 3, a6: 0x2800000000004}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      sll a3, a0, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      sll a3, a5, ->a7
      hl.div a6, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, s0, ->s1
      hl.div a6, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, s2, ->s3
      C.BSTOP
    expect: {a0: 3, a4: 24, a5: 4, a7: 48, ra: 5, s0: 4, s1: 48, s2: 4, s3: 48, x3: 6}
  - name: a remainder as a shift amount, at 5 to 8
    given: {a1: 0x2800000000004, a2: 0x800000000000, a4: 0x2800000000007, a7: 0x2800000000006, s0: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a1, a2, ->ra, a5
      hl.div a7, a2, ->ra, a6
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a3, ->s2
      addi x3, 1, ->x3
      sll s0, a5, ->s3
      addi x3, 1, ->x3
      sll s0, a6, ->s4
      C.BSTOP
    expect: {a0: 4, a3: 7, a5: 4, a6: 6, ra: 5, s1: 48, s2: 0x180, s3: 48, s4: 0xc0, x3: 4}
  - name: a remainder as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x2800acfedb412, a2: 0x800000000000, a4: -91, a5: 0x2800dd8231d72, a7: -91, s0: 0x2800d21327430, s2: -91, s3: 0x28006061cc9f5}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      bxu a0, 0, 48, ->a3
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0xacfedb412, a3: 0xacfedb412, a4: 0xdd8231d72, a6: 0xdd8231d72, a7: 0xd21327430, ra: 5, s1: 0xd21327430, s2: 0x6061cc9f5, s4: 0x6061cc9f5, x3: 6}
  - name: a remainder as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x2800fdc6fc506, a2: 0x800000000000, a3: -91, a4: 0x2800be602e9f1, a5: -91, a6: 0x28002d6eaba65, a7: -91, s0: 0x28007465a76cb}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0xfdc6fc506, a3: 0xbe602e9f1, a5: 0x2d6eaba65, a7: 0x7465a76cb, ra: 5, s1: 0xfdc6fc506, s2: 0xbe602e9f1, s3: 0x2d6eaba65, s4: 0x7465a76cb, x3: 4}
  - name: a remainder as a predicate, at 1 to 4
    given: {a1: 0x2800000000007, a2: 0x800000000000, a3: 3, a6: 0x2800000000003, s1: 0x2800000000006, s4: 0x2800000000002}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      csel a0, a3, zero, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      csel a5, a3, zero, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a3, zero, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s3, a3, zero, ->s5
      C.BSTOP
    expect: {a0: 7, a4: 3, a5: 3, a7: 3, ra: 5, s0: 6, s2: 3, s3: 2, s5: 3, x3: 6}
  - name: a remainder as a predicate, at 5 to 8
    given: {a1: 0x2800000000002, a2: 0x800000000000, a4: 0x2800000000003, a6: 0x2800000000004, s0: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div a1, a2, ->ra, a7
      addi x3, 1, ->x3
      csel a0, s0, zero, ->s1
      addi x3, 1, ->x3
      csel a3, s0, zero, ->s2
      addi x3, 1, ->x3
      csel a5, s0, zero, ->s3
      addi x3, 1, ->x3
      csel a7, s0, zero, ->s4
      C.BSTOP
    expect: {a0: 2, a3: 3, a5: 4, a7: 2, ra: 5, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
  - name: a remainder as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0x2800000000000, a2: 0x800000000000, a3: 0xfff1, a4: 3, a6: 5, s0: 5, s2: 5}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      csel a0, a3, a4, ->a5
      hl.div a1, a2, ->ra, a6
      addi x3, 1, ->x3
      csel a6, a3, a4, ->a7
      hl.div a1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a3, a4, ->s1
      hl.div a1, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a3, a4, ->s3
      C.BSTOP
    expect: {a0: 0, a5: 3, a6: 0, a7: 3, ra: 5, s0: 0, s1: 3, s2: 0, s3: 3, x3: 6}
  - name: a remainder as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0x2800000000000, a2: 0x800000000000, a3: 5, a4: 5, a5: 5, a6: 0xfff1, a7: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a1, a2, ->ra, a3
      hl.div a1, a2, ->ra, a4
      hl.div a1, a2, ->ra, a5
      addi x3, 1, ->x3
      csel a0, a6, a7, ->s0
      addi x3, 1, ->x3
      csel a3, a6, a7, ->s1
      addi x3, 1, ->x3
      csel a4, a6, a7, ->s2
      addi x3, 1, ->x3
      csel a5, a6, a7, ->s3
      C.BSTOP
    expect: {a0: 0, a3: 0, a4: 0, a5: 0, ra: 5, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a remainder as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x2800b6a229a41, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x280037bad4392, s0: -91, s1: 0x2800facc7b758, s3: -91, s4: 0x280086367401d}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      csel a3, a0, zero, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      csel a3, a5, zero, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s0, zero, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s3, zero, ->s5
      C.BSTOP
    expect: {a0: 0xb6a229a41, a4: 0xb6a229a41, a5: 0x37bad4392, a7: 0x37bad4392, ra: 5, s0: 0xfacc7b758, s2: 0xfacc7b758, s3: 0x86367401d, s5: 0x86367401d, x3: 6}
  - name: a remainder as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x28009bad8502f, a2: 0x800000000000, a3: -91, a4: 0x280077e0e7405, a5: -91, a6: 0x2800b4943907f, a7: -91, s0: 0x2800fdcaef5b1, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      csel s1, a0, zero, ->s2
      addi x3, 1, ->x3
      csel s1, a3, zero, ->s3
      addi x3, 1, ->x3
      csel s1, a5, zero, ->s4
      addi x3, 1, ->x3
      csel s1, a7, zero, ->s5
      C.BSTOP
    expect: {a0: 0x9bad8502f, a3: 0x77e0e7405, a5: 0xb4943907f, a7: 0xfdcaef5b1, ra: 5, s2: 0x9bad8502f, s3: 0x77e0e7405, s4: 0xb4943907f, s5: 0xfdcaef5b1, x3: 4}
  - name: a remainder as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x2800f0d049e8a, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x28002915d6c26, s0: -91, s1: 0x28002370f4364, s3: -91, s4: 0x28005785dee2f}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      csel zero, a3, a0, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      csel zero, a3, a5, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s0, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xf0d049e8a, a4: 0xf0d049e8a, a5: 0x2915d6c26, a7: 0x2915d6c26, ra: 5, s0: 0x2370f4364, s2: 0x2370f4364, s3: 0x5785dee2f, s5: 0x5785dee2f, x3: 6}
  - name: a remainder as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x2800ca9bb2c7a, a2: 0x800000000000, a3: -91, a4: 0x2800eb2646455, a5: -91, a6: 0x2800fa2b74b5c, a7: -91, s0: 0x28001d9f41221, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      csel zero, s1, a0, ->s2
      addi x3, 1, ->x3
      csel zero, s1, a3, ->s3
      addi x3, 1, ->x3
      csel zero, s1, a5, ->s4
      addi x3, 1, ->x3
      csel zero, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0xca9bb2c7a, a3: 0xeb2646455, a5: 0xfa2b74b5c, a7: 0x1d9f41221, ra: 5, s2: 0xca9bb2c7a, s3: 0xeb2646455, s4: 0xfa2b74b5c, s5: 0x1d9f41221, x3: 4}
  - name: a remainder as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x28009aecc0e0e, a2: 0x800000000000, a3: 0x9aecc0e0e, a5: -91, a6: 0x280012867edc0, a7: 0x12867edc0, s1: -91, s2: 0x28005aadb8931, s3: 0x5aadb8931, s5: -91, s6: 0x28008ff168923, s7: 0x8ff168923}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      cmp.eq a0, a3, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      cmp.eq a5, a7, ->s0
      hl.div s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s3, ->s4
      hl.div s6, a2, ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s5, s7, ->s8
      C.BSTOP
    expect: {a0: 0x9aecc0e0e, a4: 1, a5: 0x12867edc0, ra: 5, s0: 1, s1: 0x5aadb8931, s4: 1, s5: 0x8ff168923, s8: 1, x3: 6}
  - name: a remainder as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x280085f876ba5, a2: 0x800000000000, a3: -91, a4: 0x2800fe2ccc667, a5: -91, a6: 0x280096dfb7d4c, a7: -91, s0: 0x2800da05aab42, s1: 0x85f876ba5, s3: 0xfe2ccc667, s5: 0x96dfb7d4c, s7: 0xda05aab42}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      cmp.eq a0, s1, ->s2
      addi x3, 1, ->x3
      cmp.eq a3, s3, ->s4
      addi x3, 1, ->x3
      cmp.eq a5, s5, ->s6
      addi x3, 1, ->x3
      cmp.eq a7, s7, ->s8
      C.BSTOP
    expect: {a0: 0x85f876ba5, a3: 0xfe2ccc667, a5: 0x96dfb7d4c, a7: 0xda05aab42, ra: 5, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a remainder as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x28003cef2c708, a2: 0x800000000000, a3: 0x3cef2c708, a5: -91, a6: 0x2800e66e42547, a7: 0xe66e42547, s1: -91, s2: 0x28003bbc65635, s3: 0x3bbc65635, s5: -91, s6: 0x2800e4049c737, s7: 0xe4049c737}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      cmp.eq a3, a0, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      cmp.eq a7, a5, ->s0
      hl.div s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s1, ->s4
      hl.div s6, a2, ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s7, s5, ->s8
      C.BSTOP
    expect: {a0: 0x3cef2c708, a4: 1, a5: 0xe66e42547, ra: 5, s0: 1, s1: 0x3bbc65635, s4: 1, s5: 0xe4049c737, s8: 1, x3: 6}
  - name: a remainder as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x2800e02e35bef, a2: 0x800000000000, a3: -91, a4: 0x28004177df411, a5: -91, a6: 0x280078deea666, a7: -91, s0: 0x280082ab74162, s1: 0xe02e35bef, s3: 0x4177df411, s5: 0x78deea666, s7: 0x82ab74162}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      cmp.eq s1, a0, ->s2
      addi x3, 1, ->x3
      cmp.eq s3, a3, ->s4
      addi x3, 1, ->x3
      cmp.eq s5, a5, ->s6
      addi x3, 1, ->x3
      cmp.eq s7, a7, ->s8
      C.BSTOP
    expect: {a0: 0xe02e35bef, a3: 0x4177df411, a5: 0x78deea666, a7: 0x82ab74162, ra: 5, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a remainder as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x28006f68f91ad, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x280046324064e, s0: -91, s1: 0x2800fac82f9b3, s3: -91, s4: 0x2800ab930895d}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      mul a0, a3, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      mul a5, a3, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s0, a3, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x6f68f91ad, a4: 0x14e3aeb507, a5: 0x46324064e, a7: 0xd296c12ea, ra: 5, s0: 0xfac82f9b3, s2: 0x2f0588ed19, s3: 0xab930895d, s5: 0x202b919c17, x3: 6}
  - name: a remainder as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x2800ce98119db, a2: 0x800000000000, a3: -91, a4: 0x2800a5a40c3fa, a5: -91, a6: 0x2800d2d6377b3, a7: -91, s0: 0x28009e7e2f237, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      mul a0, s1, ->s2
      addi x3, 1, ->x3
      mul a3, s1, ->s3
      addi x3, 1, ->x3
      mul a5, s1, ->s4
      addi x3, 1, ->x3
      mul a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0xce98119db, a3: 0xa5a40c3fa, a5: 0xd2d6377b3, a7: 0x9e7e2f237, ra: 5, s2: 0x26bc834d91, s3: 0x1f0ec24bee, s4: 0x27882a6719, s5: 0x1db7a8d6a5, x3: 4}
  - name: a remainder as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x2800b592e2cf0, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x28007526abf54, s0: -91, s1: 0x2800c85ee67f5, s3: -91, s4: 0x2800ba5dc3aa6}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      mul a3, a0, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      mul a3, a5, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s0, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xb592e2cf0, a4: 0x220b8a86d0, a5: 0x7526abf54, a7: 0x15f7403dfc, ra: 5, s0: 0xc85ee67f5, s2: 0x2591cb37df, s3: 0xba5dc3aa6, s5: 0x22f194aff2, x3: 6}
  - name: a remainder as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x2800a5d2c15cd, a2: 0x800000000000, a3: -91, a4: 0x28008d29d8212, a5: -91, a6: 0x2800664f5796f, a7: -91, s0: 0x28007ec4d159c, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      mul s1, a0, ->s2
      addi x3, 1, ->x3
      mul s1, a3, ->s3
      addi x3, 1, ->x3
      mul s1, a5, ->s4
      addi x3, 1, ->x3
      mul s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0xa5d2c15cd, a3: 0x8d29d8212, a5: 0x664f5796f, a7: 0x7ec4d159c, ra: 5, s2: 0x1f17844167, s3: 0x1a77d88636, s4: 0x132ee06c4d, s5: 0x17c4e740d4, x3: 4}
  - name: a remainder as an addend, at 1 to 4
    given: {a0: -91, a1: 0x2800cc2014866, a2: 0x800000000000, a3: 3, a5: -91, a6: 0x28002554433a8, s0: -91, s1: 0x28008e36d4c84, s3: -91, s4: 0x280072679f86c}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      madd a3, a3, a0, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      madd a3, a3, a5, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s0, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xcc2014866, a4: 0xcc201486f, a5: 0x2554433a8, a7: 0x2554433b1, ra: 5, s0: 0x8e36d4c84, s2: 0x8e36d4c8d, s3: 0x72679f86c, s5: 0x72679f875, x3: 6}
  - name: a remainder as an addend, at 5 to 8
    given: {a0: -91, a1: 0x2800c728b089b, a2: 0x800000000000, a3: -91, a4: 0x2800243cd9604, a5: -91, a6: 0x28009be382264, a7: -91, s0: 0x2800a8f0badd5, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      madd s1, s1, a0, ->s2
      addi x3, 1, ->x3
      madd s1, s1, a3, ->s3
      addi x3, 1, ->x3
      madd s1, s1, a5, ->s4
      addi x3, 1, ->x3
      madd s1, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0xc728b089b, a3: 0x243cd9604, a5: 0x9be382264, a7: 0xa8f0badd5, ra: 5, s2: 0xc728b08a4, s3: 0x243cd960d, s4: 0x9be38226d, s5: 0xa8f0badde, x3: 4}
  - name: a remainder as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x280039f5fee43, a2: 0x800000000000, a3: 0xfff1, a5: -91, a6: 0x28001865e408c, s0: -91, s1: 0x2800ff7922d84, s3: -91, s4: 0x28003c274552c}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      rem a0, a3, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x39f5fee43, a4: 0x480d, a5: 0x1865e408c, a7: 0x2167, ra: 5, s0: 0xff7922d84, s2: 0xbd13, s3: 0x3c274552c, s5: 0xbd40, x3: 6}
  - name: a remainder as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x2800c3c489a1a, a2: 0x800000000000, a3: -91, a4: 0x28001d816a453, a5: -91, a6: 0x2800bbf862ed6, a7: -91, s0: 0x28007edd9db90, s1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      rem a0, s1, ->s2
      addi x3, 1, ->x3
      rem a3, s1, ->s3
      addi x3, 1, ->x3
      rem a5, s1, ->s4
      addi x3, 1, ->x3
      rem a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0xc3c489a1a, a3: 0x1d816a453, a5: 0xbbf862ed6, a7: 0x7edd9db90, ra: 5, s2: 0x2d1a, s3: 0x4f41, s4: 0x7200, s5: 0xd240, x3: 4}
  - name: a remainder as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x28005fa53a2d2, a2: 0x800000000000, a3: 0xffff7fffffffffb3, a5: -91, a6: 0x2800349298a53, s0: -91, s1: 0x2800d2ddad0ec, s3: -91, s4: 0x2800bbca021e1}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      div a3, a0, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x5fa53a2d2, a4: 0xffffffffffffea97, a5: 0x349298a53, a7: 0xffffffffffffd90c, ra: 5, s0: 0xd2ddad0ec, s2: 0xfffffffffffff64a, s3: 0xbbca021e1, s5: 0xfffffffffffff519, x3: 6}
  - name: a remainder as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x28008d1755a35, a2: 0x800000000000, a3: -91, a4: 0x2800783cd1ad7, a5: -91, a6: 0x2800841044e62, a7: -91, s0: 0x280012ca65454, s1: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      div s1, a0, ->s2
      addi x3, 1, ->x3
      div s1, a3, ->s3
      addi x3, 1, ->x3
      div s1, a5, ->s4
      addi x3, 1, ->x3
      div s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x8d1755a35, a3: 0x783cd1ad7, a5: 0x841044e62, a7: 0x12ca65454, ra: 5, s2: 0xfffffffffffff17d, s3: 0xffffffffffffeef8, s4: 0xfffffffffffff07f, s5: 0xffffffffffff9303, x3: 4}
  - name: a remainder as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a4: 0xb08, a5: 0x2800000000440, a7: 0xb08, s0: 0x2800000000480, s2: 0xb08, s3: 0x28000000004c0, memory: {0x400: 2118, 0x440: 9751, 0x480: 6d03, 0x4c0: 77d9}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      ldi [a0, 0], ->a3
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x1821, a4: 0x440, a6: 0x5197, a7: 0x480, ra: 5, s1: 0x36d, s2: 0x4c0, s4: 0xd977, x3: 6}
  - name: a remainder as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 0xb08, a4: 0x2800000000440, a5: 0xb08, a6: 0x2800000000480, a7: 0xb08, s0: 0x28000000004c0, memory: {0x400: 61f0, 0x440: a5c5, 0x480: edef, 0x4c0: 83d2}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      ldi [a0, 0], ->s1
      addi x3, 1, ->x3
      ldi [a3, 0], ->s2
      addi x3, 1, ->x3
      ldi [a5, 0], ->s3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, ra: 5, s1: 0xf061, s2: 0xc5a5, s3: 0xefed, s4: 0xd283, x3: 4}
  - name: a remainder as a load's index, at 1 to 4
    given: {a1: 0x2800000000006, a2: 0x800000000000, a3: 0x400, a6: 0x2800000000005, a7: 0x440, s2: 0x2800000000003, s3: 0x480, s6: 0x2800000000004, s7: 0x4c0, memory: {0x400: 09d1b94f677fed3d, 0x440: 59efbdabb565bd9b, 0x480: 058b935fcde3a96f, 0x4c0: 5563a58f13bdc385}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      lbu [a3, a0], ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      lbu [a7, a5], ->s0
      hl.div s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s3, s1], ->s4
      hl.div s6, a2, ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s7, s5], ->s8
      C.BSTOP
    expect: {a0: 6, a4: 0xed, a5: 5, ra: 5, s0: 101, s1: 3, s4: 95, s5: 4, s8: 19, x3: 6}
  - name: a remainder as a load's index, at 5 to 8
    given: {a1: 0x2800000000004, a2: 0x800000000000, a4: 0x2800000000003, a6: 0x2800000000005, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: 6b2d5f31b977813d, 0x440: db51435f7f4799b9, 0x480: 61cba9bf693967cf, 0x4c0: 711d050bd57f5799}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div a6, a2, ->ra, a7
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a3], ->s3
      addi x3, 1, ->x3
      lbu [s4, a5], ->s5
      addi x3, 1, ->x3
      lbu [s6, a7], ->s7
      C.BSTOP
    expect: {a0: 4, a3: 3, a5: 5, a7: 5, ra: 5, s1: 0xb9, s3: 95, s5: 57, s7: 127, x3: 4}
  - name: a remainder as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x2800e1a50704e, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0x280063d8fa85f, a6: 0x440, a7: -91, s0: 0x2800386ab48da, s1: 0x480, s2: -91, s3: 0x2800421d79b75, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      sdi a0, [a3, 0]
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xe1a50704e, a4: 0x63d8fa85f, a7: 0x386ab48da, ra: 5, s2: 0x421d79b75, x3: 6, memory: {0x400: 4e70501a0e, 0x440: 5fa88f3d06, 0x480: da48ab8603, 0x4c0: 759bd72104}}
  - name: a remainder as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x28006127b9eaa, a2: 0x800000000000, a3: -91, a4: 0x28004a0cf373d, a5: -91, a6: 0x28004089d9537, a7: -91, s0: 0x28004770d4cbc, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sdi a0, [s1, 0]
      addi x3, 1, ->x3
      sdi a3, [s2, 0]
      addi x3, 1, ->x3
      sdi a5, [s3, 0]
      addi x3, 1, ->x3
      sdi a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x6127b9eaa, a3: 0x4a0cf373d, a5: 0x4089d9537, a7: 0x4770d4cbc, ra: 5, x3: 4, memory: {0x400: aa9e7b1206, 0x440: 3d37cfa004, 0x480: 37959d0804, 0x4c0: bc4c0d7704}}
  - name: a remainder as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x280025bd1083f, a2: 0x800000000000, a3: 3, a4: 0x400, a5: -91, a6: 0x28007ab6b7226, a7: 0x440, s0: -91, s1: 0x2800f344588ac, s2: 0x480, s3: -91, s4: 0x2800bf28eefd0, s5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.sdip a3, a0, [a4, 0]
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      hl.sdip a3, a5, [a7, 0]
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s0, [s2, 0]
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s3, [s5, 0]
      C.BSTOP
    expect: {a0: 0x25bd1083f, a5: 0x7ab6b7226, ra: 5, s0: 0xf344588ac, s3: 0xbf28eefd0, x3: 6, memory: {0x400: 0300000000000000 3f08d15b02, 0x440: 0300000000000000 26726bab07, 0x480: 0300000000000000 ac8845340f, 0x4c0: 0300000000000000 d0ef8ef20b}}
  - name: a remainder as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x2800625a10640, a2: 0x800000000000, a3: -91, a4: 0x2800b248cd975, a5: -91, a6: 0x28005e67f70b9, a7: -91, s0: 0x280041c803b6f, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      hl.sdip s1, a0, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a3, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a5, [s4, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a7, [s5, 0]
      C.BSTOP
    expect: {a0: 0x625a10640, a3: 0xb248cd975, a5: 0x5e67f70b9, a7: 0x41c803b6f, ra: 5, x3: 4, memory: {0x400: 0300000000000000 4006a12506, 0x440: 0300000000000000 75d98c240b, 0x480: 0300000000000000 b9707fe605, 0x4c0: 0300000000000000 6f3b801c04}}
  - name: a remainder as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 3, a4: 0xb08, a5: 0x2800000000440, a6: 0xb08, a7: 0x2800000000480, s0: 0xb08, s1: 0x28000000004c0, memory: {0x400: c9d1, 0x440: e338, 0x480: 5f0b, 0x4c0: 7573}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      sdi a3, [a0, 1]
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      sdi a3, [a4, 1]
      hl.div a7, a2, ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [a6, 1]
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [s0, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, a6: 0x480, ra: 5, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a remainder as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 0xb08, a4: 0x2800000000440, a5: 0xb08, a6: 0x2800000000480, a7: 0xb08, s0: 0x28000000004c0, s1: 3, memory: {0x400: ed7f, 0x440: b7f5, 0x480: c39e, 0x4c0: 3b90}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sdi s1, [a0, 1]
      addi x3, 1, ->x3
      sdi s1, [a3, 1]
      addi x3, 1, ->x3
      sdi s1, [a5, 1]
      addi x3, 1, ->x3
      sdi s1, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, ra: 5, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a remainder as a store's index, at 1 to 4
    given: {a1: 0x2800000000006, a2: 0x800000000000, a3: 3, a4: 0x400, a6: 0x440, s0: 0x2800000000007, s1: 0x480, s3: 0x2800000000003, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      sb a3, [a4, a0]
      hl.div a1, a2, ->ra, a5
      addi x3, 1, ->x3
      sb a3, [a6, a5]
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a3, [s1, a7]
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a3, [s4, s2]
      C.BSTOP
    expect: {a0: 6, a5: 6, a7: 7, ra: 5, s2: 3, x3: 6, memory: {0x406: 03, 0x446: 03, 0x487: 03, 0x4c3: 03}}
  - name: a remainder as a store's index, at 5 to 8
    given: {a1: 0x2800000000003, a2: 0x800000000000, a4: 0x2800000000004, a6: 0x2800000000007, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div a4, a2, ->ra, a7
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a3]
      addi x3, 1, ->x3
      sb s0, [s3, a5]
      addi x3, 1, ->x3
      sb s0, [s4, a7]
      C.BSTOP
    expect: {a0: 3, a3: 4, a5: 7, a7: 4, ra: 5, x3: 4, memory: {0x403: 03, 0x444: 03, 0x487: 03, 0x4c4: 03}}
  - name: a remainder as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 3, a5: 0xb08, a6: 0x2800000000440, s0: 0xb08, s1: 0x2800000000480, s3: 0xb08, s4: 0x28000000004c0, memory: {0x400: e1fb, 0x440: d9f7, 0x480: 8135, 0x4c0: 2d4e}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      ld.add [a0], a3, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s0], a3, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s3], a3, ->s5
      C.BSTOP
    expect: {a0: 0x400, a4: 0xfbe1, a5: 0x440, a7: 0xf7d9, ra: 5, s0: 0x480, s2: 0x3581, s3: 0x4c0, s5: 0x4e2d, x3: 6, memory: {0x400: e4, 0x440: dc, 0x480: 84, 0x4c0: 30}}
  - name: a remainder as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x2800000000400, a2: 0x800000000000, a3: 0xb08, a4: 0x2800000000440, a5: 0xb08, a6: 0x2800000000480, a7: 0xb08, s0: 0x28000000004c0, s1: 3, memory: {0x400: 89fc, 0x440: 5ba5, 0x480: 7dcb, 0x4c0: 05f5}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      ld.add [a0], s1, ->s2
      addi x3, 1, ->x3
      ld.add [a3], s1, ->s3
      addi x3, 1, ->x3
      ld.add [a5], s1, ->s4
      addi x3, 1, ->x3
      ld.add [a7], s1, ->s5
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, ra: 5, s2: 0xfc89, s3: 0xa55b, s4: 0xcb7d, s5: 0xf505, x3: 4, memory: {0x400: 8c, 0x440: 5e, 0x480: 80, 0x4c0: 08}}
  - name: a remainder as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x2800b880cded2, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0x280035d07bec8, a6: 0x440, a7: -91, s0: 0x280041dc0efea, s1: 0x480, s2: -91, s3: 0x2800bc66e9d42, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      sd.add [a3], a0
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0xb880cded2, a4: 0x35d07bec8, a7: 0x41dc0efea, ra: 5, s2: 0xbc66e9d42, x3: 6, memory: {0x400: d2de0c880b, 0x440: c8be075d03, 0x480: eaefc01d04, 0x4c0: 429d6ec60b}}
  - name: a remainder as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x280057e239a80, a2: 0x800000000000, a3: -91, a4: 0x2800c011b4a77, a5: -91, a6: 0x2800c5b4ef7ec, a7: -91, s0: 0x28008eb8cb574, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      sd.add [s1], a0
      addi x3, 1, ->x3
      sd.add [s2], a3
      addi x3, 1, ->x3
      sd.add [s3], a5
      addi x3, 1, ->x3
      sd.add [s4], a7
      C.BSTOP
    expect: {a0: 0x57e239a80, a3: 0xc011b4a77, a5: 0xc5b4ef7ec, a7: 0x8eb8cb574, ra: 5, x3: 4, memory: {0x400: 809a237e05, 0x440: 774a1b010c, 0x480: ecf74e5b0c, 0x4c0: 74b58ceb08}}
  - name: a remainder as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x280013a642bfe, a2: 0x800000000000, a3: 0x400, a4: -91, a5: 0x2800537d86e05, a6: 0x440, a7: -91, s0: 0x2800124d646db, s1: 0x480, s2: -91, s3: 0x2800df9039d6a, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      casd [a3], zero, a0, ->zero
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0x13a642bfe, a4: 0x537d86e05, a7: 0x124d646db, ra: 5, s2: 0xdf9039d6a, x3: 6, memory: {0x400: fe2b643a01, 0x440: 056ed83705, 0x480: db46d62401, 0x4c0: 6a9d03f90d}}
  - name: a remainder as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x28008d97fba5c, a2: 0x800000000000, a3: -91, a4: 0x28007feabdc6f, a5: -91, a6: 0x2800cfd20b3ef, a7: -91, s0: 0x2800cb3da7651, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      casd [s1], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a5, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0x8d97fba5c, a3: 0x7feabdc6f, a5: 0xcfd20b3ef, a7: 0xcb3da7651, ra: 5, x3: 4, memory: {0x400: 5cba7fd908, 0x440: 6fdcabfe07, 0x480: efb320fd0c, 0x4c0: 5176dab30c}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a2: 0x800000000000}
  cases:
  - name: a remainder as a floating left, at 1 to 4
    given: {a1: 0x28003b5a12ddd, a3: 3, a5: -91, a6: 0x2800fc8ec3a87, s0: -91, s1: 0x2800b23aebbab, s3: -91, s4: 0x2800c03b8f6d2}
    run: |
      C.BSTART.FP FALL
      hl.div a1, a2, ->ra, a0
      fadd.fd a0, a3, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      fadd.fd a5, a3, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s0, a3, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x3b5a12ddd, a4: 0x3b5a12de0, a5: 0xfc8ec3a87, a7: 0xfc8ec3a8a, ra: 5, s0: 0xb23aebbab, s2: 0xb23aebbae, s3: 0xc03b8f6d2, s5: 0xc03b8f6d5, x3: 6}
  - name: a remainder as a floating left, at 5 to 8
    given: {a1: 0x2800906a8f9d5, a3: -91, a4: 0x2800640d86dbd, a5: -91, a6: 0x2800474de54c9, a7: -91, s0: 0x28002faf7d78c, s1: 3}
    run: |
      C.BSTART.FP FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      fadd.fd a0, s1, ->s2
      addi x3, 1, ->x3
      fadd.fd a3, s1, ->s3
      addi x3, 1, ->x3
      fadd.fd a5, s1, ->s4
      addi x3, 1, ->x3
      fadd.fd a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x906a8f9d5, a3: 0x640d86dbd, a5: 0x474de54c9, a7: 0x2faf7d78c, ra: 5, s2: 0x906a8f9d8, s3: 0x640d86dc0, s4: 0x474de54cc, s5: 0x2faf7d78f, x3: 4}
  - name: a remainder as a floating right, at 1 to 4
    given: {a1: 0x280023cbdbe0e, a3: 3, a5: -91, a6: 0x2800d3e95401e, s0: -91, s1: 0x2800a54d79904, s3: -91, s4: 0x2800defb0875e}
    run: |
      C.BSTART.FP FALL
      hl.div a1, a2, ->ra, a0
      fsub.fd a3, a0, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      fsub.fd a3, a5, ->a7
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s0, ->s2
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x23cbdbe0e, a4: 0x800000023cbdbe0b, a5: 0xd3e95401e, a7: 0x8000000d3e95401b, ra: 5, s0: 0xa54d79904, s2: 0x8000000a54d79901, s3: 0xdefb0875e, s5: 0x8000000defb0875b, x3: 6}
  - name: a remainder as a floating right, at 5 to 8
    given: {a1: 0x28005940a7b25, a3: -91, a4: 0x28002e51805fc, a5: -91, a6: 0x2800e4d22ed61, a7: -91, s0: 0x2800fd29f0ea5, s1: 3}
    run: |
      C.BSTART.FP FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      fsub.fd s1, a0, ->s2
      addi x3, 1, ->x3
      fsub.fd s1, a3, ->s3
      addi x3, 1, ->x3
      fsub.fd s1, a5, ->s4
      addi x3, 1, ->x3
      fsub.fd s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x5940a7b25, a3: 0x2e51805fc, a5: 0xe4d22ed61, a7: 0xfd29f0ea5, ra: 5, s2: 0x80000005940a7b22, s3: 0x80000002e51805f9, s4: 0x8000000e4d22ed5e, s5: 0x8000000fd29f0ea2, x3: 4}
  - name: a remainder as a floating addend, at 1 to 4
    given: {a1: 0x28009e8c329cb, a4: -91, a5: 0x2800eb0998e0e, a7: -91, s0: 0x2800592eb8c44, s2: -91, s3: 0x28005fc0aa9d9}
    run: |
      C.BSTART.FP FALL
      hl.div a1, a2, ->ra, a0
      fmadd.fd zero, zero, a0, ->a3
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0x9e8c329cb, a3: 0x9e8c329cb, a4: 0xeb0998e0e, a6: 0xeb0998e0e, a7: 0x592eb8c44, ra: 5, s1: 0x592eb8c44, s2: 0x5fc0aa9d9, s4: 0x5fc0aa9d9, x3: 6}
  - name: a remainder as a floating addend, at 5 to 8
    given: {a1: 0x28004e0afaad6, a3: -91, a4: 0x28001330f8c99, a5: -91, a6: 0x28001396268da, a7: -91, s0: 0x280090153eb7a}
    run: |
      C.BSTART.FP FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0x4e0afaad6, a3: 0x1330f8c99, a5: 0x1396268da, a7: 0x90153eb7a, ra: 5, s1: 0x4e0afaad6, s2: 0x1330f8c99, s3: 0x1396268da, s4: 0x90153eb7a, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  given: {a2: 0x800000000000}
  cases:
  - name: a remainder as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x2800876eaf260, a3: 0x876eaf260, a4: -91, a5: 0x2800552fb39a3, a6: 0x552fb39a3, a7: -91, s0: 0x2800a5ad319d3, s1: 0xa5ad319d3, s2: -91, s3: 0x2800b18733932, s4: 0xb18733932}
    run: |
      C.BSTART COND, 128
      hl.div a1, a2, ->ra, a0
      setc.ne a0, a3
      C.BSTOP
      C.BSTART COND, 128
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      setc.eq a4, a6
      C.BSTOP
      C.BSTART COND, 128
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a7, s1
      C.BSTOP
      C.BSTART COND, 128
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s2, s4
      C.BSTOP
    expect: {tpc: 0x328, a0: 0x876eaf260, a4: 0x552fb39a3, a7: 0xa5ad319d3, ra: 5, s2: 0xb18733932, x3: 6}
  - name: a remainder as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x2800be862331c, a3: -91, a4: 0x2800496ec6b31, a5: -91, a6: 0x2800fefb98809, a7: -91, s0: 0x2800b38ea024a, s1: 0xbe862331c, s2: 0x496ec6b31, s3: 0xfefb98809, s4: 0xb38ea024a}
    run: |
      C.BSTART COND, 128
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      setc.eq a0, s1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a3, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a5, s3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a7, s4
      C.BSTOP
    expect: {tpc: 0x512, a0: 0xbe862331c, a3: 0x496ec6b31, a5: 0xfefb98809, a7: 0xb38ea024a, ra: 5, x3: 4}
  - name: a remainder as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x2800c8566e385, a3: 0xc8566e385, a4: -91, a5: 0x28006d2f604f6, a6: 0x6d2f604f6, a7: -91, s0: 0x2800c6f8f4a74, s1: 0xc6f8f4a74, s2: -91, s3: 0x2800b9f6c5b42, s4: 0xb9f6c5b42}
    run: |
      C.BSTART COND, 128
      hl.div a1, a2, ->ra, a0
      setc.eq a3, a0
      C.BSTOP
      C.BSTART COND, 128
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      setc.ne a6, a4
      C.BSTOP
      C.BSTART COND, 128
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s1, a7
      C.BSTOP
      C.BSTART COND, 128
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s4, s2
      C.BSTOP
    expect: {tpc: 0x32c, a0: 0xc8566e385, a4: 0x6d2f604f6, a7: 0xc6f8f4a74, ra: 5, s2: 0xb9f6c5b42, x3: 6}
  - name: a remainder as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x2800222267ae8, a3: -91, a4: 0x280093e54f19b, a5: -91, a6: 0x2800cc4e43d5f, a7: -91, s0: 0x2800afe95adca, s1: 0x222267ae8, s2: 0x93e54f19b, s3: 0xcc4e43d5f, s4: 0xafe95adca}
    run: |
      C.BSTART COND, 128
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      setc.ne s1, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s2, a3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s3, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s4, a7
      C.BSTOP
    expect: {tpc: 0x246, a0: 0x222267ae8, a3: 0x93e54f19b, a5: 0xcc4e43d5f, a7: 0xafe95adca, ra: 5, x3: 4}
  - name: a remainder as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x280000000020a, a4: 0x412, a5: 0x2800000000318, a7: 0x520, s0: 0x280000000042a, s2: 0x632, s3: 0x280000000053a}
    run: |
      C.BSTART DIRECT, 128
      hl.div a1, a2, ->ra, a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x542, a0: 0x20a, a3: 0x20c, a4: 0x318, a6: 0x31a, a7: 0x42a, ra: 5, s1: 0x42c, s2: 0x53a, s4: 0x53c, x3: 6}
  - name: a remainder as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x280000000020e, a4: 0x416, a5: 0x280000000031c, a7: 0x524, s0: 0x2800000000430, s2: 0x638, s3: 0x2800000000540}
    run: |
      C.BSTART DIRECT, 128
      hl.div a1, a2, ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x548, a0: 0x20e, a3: 0x210, a4: 0x31c, a6: 0x31e, a7: 0x430, ra: 5, s1: 0x432, s2: 0x540, s4: 0x542, x3: 22}
  - name: a remainder as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x2800000000208, a4: 0x40c, a5: 0x2800000000318, a7: 0x51c, s0: 0x280000000041e, s2: 0x622, s3: 0x2800000000530}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      jr a0, 0
      addtpc 0, ->a3
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x536, a0: 0x208, a3: 0x208, a4: 0x318, a6: 0x318, a7: 0x41e, ra: 5, s1: 0x41e, s2: 0x530, s4: 0x530, x3: 6}
  - name: a remainder as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x280000000020c, a4: 0x410, a5: 0x280000000031c, a7: 0x520, s0: 0x280000000042c, s2: 0x630, s3: 0x2800000000536}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x53c, a0: 0x20c, a3: 0x20c, a4: 0x31c, a6: 0x31c, a7: 0x42c, ra: 5, s1: 0x42c, s2: 0x536, s4: 0x536, x3: 22}
  - name: a remainder as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x2800a609503aa, a4: -91, a5: 0x2800ffca9a1a9, a7: -91, s0: 0x28001884164cf, s2: -91, s3: 0x2800975c4dacc}
    run: |
      C.BSTART.SYS FALL
      hl.div a1, a2, ->ra, a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0xa609503aa, a3: 0xa609503aa, a4: 0xffca9a1a9, a6: 0xffca9a1a9, a7: 0x1884164cf, ra: 5, s1: 0x1884164cf, s2: 0x975c4dacc, s4: 0x975c4dacc, x3: 6}
  - name: a remainder as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x280024abe62cc, a4: -91, a5: 0x28007a6702507, a7: -91, s0: 0x2800dc11b4ce2, s2: -91, s3: 0x2800d72e1115f}
    run: |
      C.BSTART.SYS FALL
      hl.div a1, a2, ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      hl.div s3, a2, ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x24abe62cc, a3: 0x24abe62cc, a4: 0x7a6702507, a6: 0x7a6702507, a7: 0xdc11b4ce2, ra: 5, s1: 0xdc11b4ce2, s2: 0xd72e1115f, s4: 0xd72e1115f, x3: 22}
  - name: a remainder as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x28006c0384582, a3: -91, a4: 0x28001b06b5f76, a5: -91, a6: 0x28006191287ff, a7: -91, s0: 0x28003ad2b0022}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      hl.div a4, a2, ->ra, a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x6c0384582, a3: 0x1b06b5f76, a5: 0x6191287ff, a7: 0x3ad2b0022, ra: 5, x3: 6, memory: {0x3c0: 22002bad03000000 ff87121906800200 ff87121906000000 765f6bb001800200 765f6bb001, 0x3ed: 800000824538c006}}
  - name: a remainder as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x28009a627972e, a3: -91, a4: 0x2800416da95b6, a5: -91, a6: 0x2800bc62eeee9, a7: -91, s0: 0x280081facac4c}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x9a627972e, a3: 0x416da95b6, a5: 0xbc62eeee9, a7: 0x81facac4c, ra: 5, x3: 4, memory: {0x3c0: 4cacac1f08000000 e9ee2ec60b800200 e9ee2ec60b000000 b695da1604800200 b695da1604, 0x3ed: 8000002e9727a609 00000001}}
  - name: a remainder as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x2800000000400, a3: 0x440, a4: 3, a5: 0xb08, a6: 0x2800000000480, a7: 0x4c0, s0: 0xb08, s1: 0x2800000000500, s2: 0x540, s3: 0xb08, s4: 0x2800000000580, s5: 0x5c0, memory: {0x400: 75bb, 0x440: cb458f476f0727a5, 0x480: e728, 0x4c0: 314bb3416f5d039b, 0x500: d5b2, 0x540: 17cb5b1753399f45, 0x580: c725, 0x5c0: 35b9d9e5b53d0921}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.STD FALL
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a4]
      C.BSTART.STD FALL
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s2, a4]
      C.BSTART.STD FALL
      hl.div s4, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s5, a4]
    expect: {a0: 0x400, a5: 0x480, ra: 5, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: cb458f, 0x480: 314bb3, 0x500: 17cb5b, 0x580: 35b9d9}}
  - name: a remainder as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x2800000000400, a3: 0xb08, a4: 0x2800000000440, a5: 0xb08, a6: 0x2800000000480, a7: 0xb08, s0: 0x28000000004c0, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: 0dd8, 0x440: 55e5, 0x480: 6ff9, 0x4c0: e97a, 0x500: 255f5b4fc1ab63cd, 0x540: ed5713eb15637933, 0x580: 4fb17501e9fd37fd, 0x5c0: 1389d93737bfe10f}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, s1, s2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, s3, s2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, s4, s2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s5, s2]
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, ra: 5, x3: 4, memory: {0x400: 255f5b, 0x440: ed5713, 0x480: 4fb175, 0x4c0: 1389d9}}
  - name: a remainder as a fill's value, at 1 to 4
    given: {a1: 0x2800000000003, a3: 0x400, a4: 3, a6: 0x2800000000006, a7: 0x440, s1: 0x2800000000002, s2: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      C.BSTOP
      MSET [a3, a0, a4]
      C.BSTART.STD FALL
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a7, a5, a4]
      C.BSTART.STD FALL
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, s0, a4]
      C.BSTART.STD FALL
      hl.div s1, a2, ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s3, a4]
    expect: {a0: 3, a5: 6, ra: 5, s0: 2, s3: 2, x3: 6, memory: {0x400: 030303, 0x440: 060606, 0x480: 020202, 0x4c0: 020202}}
  - name: a remainder as a fill's value, at 5 to 8
    given: {a1: 0x2800000000004, a4: 0x2800000000007, a6: 0x2800000000005, s0: 0x400, s1: 3, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div a1, a2, ->ra, a7
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a0, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a3, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a5, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, a7, s1]
    expect: {a0: 4, a3: 7, a5: 5, a7: 4, ra: 5, x3: 4, memory: {0x400: 040404, 0x440: 070707, 0x480: 050505, 0x4c0: 040404}}
  - name: a remainder as a copy's length, at 1 to 4
    given: {a1: 0x2800000000005, a3: 0x400, a4: 0x440, a6: 0x2800000000004, a7: 0x480, s0: 0x4c0, s2: 0x2800000000002, s3: 0x500, s4: 0x540, s6: 0x2800000000007, s7: 0x580, s8: 0x5c0, memory: {0x440: d71d2f99d9cf87e9, 0x4c0: b1cb71a1ff4753eb, 0x540: 3b651ff53bedaf43, 0x5c0: 913fdd2dafd71949}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      hl.div s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, s1]
      C.BSTART.STD FALL
      hl.div s6, a2, ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s7, s8, s5]
    expect: {a0: 5, a5: 4, ra: 5, s1: 2, s5: 7, x3: 6, memory: {0x400: d71d2f99d9, 0x480: b1cb71a1, 0x500: 3b65, 0x580: 913fdd2dafd719}}
  - name: a remainder as a copy's length, at 5 to 8
    given: {a1: 0x2800000000002, a4: 0x2800000000004, a6: 0x2800000000005, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: 617b434d1f4971c3, 0x4c0: a769e503d761bbd1, 0x540: 6f95d3d1492df931, 0x5c0: 83b35f316741bbc3}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div a4, a2, ->ra, a7
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s1, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, a3]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s4, s5, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, a7]
    expect: {a0: 2, a3: 4, a5: 5, a7: 4, ra: 5, x3: 4, memory: {0x400: 617b, 0x480: a769e503, 0x500: 6f95d3d149, 0x580: 83b35f31}}
  - name: a remainder as a dimension, at 1 to 4
    given: {a1: 0x2800000000003, a3: 3, a5: 0x2800000000002, a7: 0x2800000000004, s1: 0x2800000000006}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.div a7, a2, ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.div s1, a2, ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM s0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 3
      a4: 2
      a6: 4
      ra: 5
      s0: 6
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, rows: [3*6]}
  - name: a remainder as a dimension, at 5 to 8
    given: {a1: 0x2800000000007, a4: 0x2800000000002, a6: 0x2800000000004, s0: 3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div a4, a2, ->ra, a7
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a3: 2
      a5: 4
      a7: 2
      ra: 5
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*7]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3]}
  - name: a remainder as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x2800d4f7f7eb1, a3: -91, a4: 0x2800f161073d1, a5: -91, a6: 0x280063b5ad8cc, a7: -91, s0: 0x2800d562e07f3}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.div a4, a2, ->ra, a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xd4f7f7eb1
      a3: 0xf161073d1
      a5: 0x63b5ad8cc
      a7: 0xd562e07f3
      ra: 5
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x4f7f7eb1
            0x4f7f7eb1
        T#2:
          dtype: U32
          rows: |
            0x161073d1
            0x161073d1
        T#3:
          dtype: U32
          rows: |
            0x3b5ad8cc
            0x3b5ad8cc
        T#4:
          dtype: U32
          rows: |
            0x562e07f3
            0x562e07f3
  - name: a remainder as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x28003ed04bb6e, a3: -91, a4: 0x2800839f2ac89, a5: -91, a6: 0x2800ca80515b9, a7: -91, s0: 0x2800957247bed}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div s0, a2, ->ra, a7
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x3ed04bb6e
      a3: 0x839f2ac89
      a5: 0xca80515b9
      a7: 0x957247bed
      ra: 5
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xed04bb6e
            0xed04bb6e
        T#2:
          dtype: U32
          rows: |
            0x39f2ac89
            0x39f2ac89
        T#3:
          dtype: U32
          rows: |
            0xa80515b9
            0xa80515b9
        T#4:
          dtype: U32
          rows: |
            0x57247bed
            0x57247bed
  - name: a remainder as a tile's stride, at 1 to 4
    given: {a1: 0x2800000000004, a3: 0x400, a5: 0x440, a7: 0x2800000000007, s0: 0x480, s2: 0x2800000000003, s3: 0x4c0, memory: {0x400: b3292f455f1dfd5d, 0x440: 9359bb1b2f7165b7, 0x480: df6dffdd85dba55b, 0x4c0: b7055391fb3b1917}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.div a7, a2, ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.div s2, a2, ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a4: 4
      a6: 7
      ra: 5
      s1: 3
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            179
            95
        T#2:
          dtype: U8
          rows: |
            147
            47
        T#3:
          dtype: U8
          rows: |
            223
            91
        T#4:
          dtype: U8
          rows: |
            183
            145
  - name: a remainder as a tile's stride, at 5 to 8
    given: {a1: 0x2800000000005, a4: 0x2800000000003, a6: 0x2800000000006, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: 1503f5adff2973e7, 0x440: 2549777917fd6931, 0x480: afa16bdb5baf9719, 0x4c0: 6d81fbff9579fb95}}
    run: |
      C.BSTART.STD FALL
      hl.div a1, a2, ->ra, a0
      hl.div a4, a2, ->ra, a3
      hl.div a6, a2, ->ra, a5
      hl.div a4, a2, ->ra, a7
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a3: 3
      a5: 6
      a7: 3
      ra: 5
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            21
            41
        T#2:
          dtype: U8
          rows: |
            37
            121
        T#3:
          dtype: U8
          rows: |
            175
            151
        T#4:
          dtype: U8
          rows: |
            109
            255
