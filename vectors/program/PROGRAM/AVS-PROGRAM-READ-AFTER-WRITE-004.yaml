id: AVS-PROGRAM-READ-AFTER-WRITE-004
summary: "PROGRAM: after other units"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: A source has what the latest instruction to write it made, however long that takes
  given: {a2: 3}
  cases:
  - name: an atomic as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 1dcfd70f06, 0x440: 6909153e0f, 0x480: ac48da050a, 0x4c0: 94cd4c3302}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      add a0, a2, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x60fd7cf1d, a3: 0x60fd7cf20, a4: 0xf3e150969, a6: 0xf3e15096c, a7: 0xa05da48ac, s1: 0xa05da48af, s2: 0x2334ccd94, s4: 0x2334ccd97, x3: 6, memory: {0x400: 20, 0x440: 6c, 0x480: af, 0x4c0: 97}}
  - name: an atomic as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 39c205f30d, 0x440: a0d70ac80f, 0x480: 36e04c2e06, 0x4c0: 9d607e9f0d}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      add a0, a2, ->s1
      addi x3, 1, ->x3
      add a3, a2, ->s2
      addi x3, 1, ->x3
      add a5, a2, ->s3
      addi x3, 1, ->x3
      add a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0xdf305c239, a3: 0xfc80ad7a0, a5: 0x62e4ce036, a7: 0xd9f7e609d, s1: 0xdf305c23c, s2: 0xfc80ad7a3, s3: 0x62e4ce039, s4: 0xd9f7e60a0, x3: 4, memory: {0x400: 3c, 0x440: a3, 0x480: 39, 0x4c0: a0}}
  - name: an atomic as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 385dd3740b, 0x440: e2b4e3b00d, 0x480: 8c12bc2e01, 0x4c0: 38bbb3330a}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      addi x3, 1, ->x3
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
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0xb74d35d38, a3: 0xb74d35d3b, a4: 0xdb0e3b4e2, a6: 0xdb0e3b4e5, a7: 0x12ebc128c, s1: 0x12ebc128f, s2: 0xa33b3bb38, s4: 0xa33b3bb3b, x3: 79, memory: {0x400: 3b, 0x440: e5, 0x480: 8f, 0x4c0: 3b}}
  - name: an atomic as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 8e6da90c0c, 0x440: 4a13d03205, 0x480: 5c5c4a280a, 0x4c0: 6c22f41308}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      sub a2, a0, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xc0ca96d8e, a3: 0xfffffff3f3569275, a4: 0x532d0134a, a6: 0xfffffffacd2fecb9, a7: 0xa284a5c5c, s1: 0xfffffff5d7b5a3a7, s2: 0x813f4226c, s4: 0xfffffff7ec0bdd97, x3: 6, memory: {0x400: 91, 0x440: 4d, 0x480: 5f, 0x4c0: 6f}}
  - name: an atomic as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 03b3a8ff0c, 0x440: ecabc6af03, 0x480: 77c760d80c, 0x4c0: 77b45ff707}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      sub a2, a0, ->s1
      addi x3, 1, ->x3
      sub a2, a3, ->s2
      addi x3, 1, ->x3
      sub a2, a5, ->s3
      addi x3, 1, ->x3
      sub a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0xcffa8b303, a3: 0x3afc6abec, a5: 0xcd860c777, a7: 0x7f75fb477, s1: 0xfffffff300574d00, s2: 0xfffffffc50395417, s3: 0xfffffff3279f388c, s4: 0xfffffff808a04b8c, x3: 4, memory: {0x400: 06, 0x440: ef, 0x480: 7a, 0x4c0: 7a}}
  - name: an atomic as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ee9c0e1304, 0x440: 02ed15d401, 0x480: 59c5b96f06, 0x4c0: dec7daf301}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      sll a0, a2, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x4130e9cee, a3: 0x209874e770, a4: 0x1d415ed02, a6: 0xea0af6810, a7: 0x66fb9c559, s1: 0x337dce2ac8, s2: 0x1f3dac7de, s4: 0xf9ed63ef0, x3: 6, memory: {0x400: f1, 0x440: 05, 0x480: 5c, 0x4c0: e1}}
  - name: an atomic as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: a984d33e0e, 0x440: bbaa84f904, 0x480: 09af32700a, 0x4c0: 4b0797fb0a}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      sll a0, a2, ->s1
      addi x3, 1, ->x3
      sll a3, a2, ->s2
      addi x3, 1, ->x3
      sll a5, a2, ->s3
      addi x3, 1, ->x3
      sll a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0xe3ed384a9, a3: 0x4f984aabb, a5: 0xa7032af09, a7: 0xafb97074b, s1: 0x71f69c2548, s2: 0x27cc2555d8, s3: 0x5381957848, s4: 0x57dcb83a58, x3: 4, memory: {0x400: ac, 0x440: be, 0x480: 0c, 0x4c0: 4e}}
  - name: an atomic as a shift amount, at 1 to 4
    given: {a1: 0x400, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 04, 0x440: 05, 0x480: 04, 0x4c0: 02}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      sll a2, a0, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s4
      C.BSTOP
    expect: {a0: 4, a3: 48, a4: 5, a6: 96, a7: 4, s1: 48, s2: 2, s4: 12, x3: 6, memory: {0x400: 07, 0x440: 08, 0x480: 07, 0x4c0: 05}}
  - name: an atomic as a shift amount, at 5 to 8
    given: {a1: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 04, 0x440: 04, 0x480: 03, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      sll a2, a0, ->s1
      addi x3, 1, ->x3
      sll a2, a3, ->s2
      addi x3, 1, ->x3
      sll a2, a5, ->s3
      addi x3, 1, ->x3
      sll a2, a7, ->s4
      C.BSTOP
    expect: {a0: 4, a3: 4, a5: 3, a7: 7, s1: 48, s2: 48, s3: 24, s4: 0x180, x3: 4, memory: {0x400: 07, 0x440: 07, 0x480: 06, 0x4c0: 0a}}
  - name: an atomic as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 282324220c, 0x440: a166980d05, 0x480: 4df369a401, 0x4c0: c70bef2d0d}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      bxu a0, 0, 48, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0xc22242328, a3: 0xc22242328, a4: 0x50d9866a1, a6: 0x50d9866a1, a7: 0x1a469f34d, s1: 0x1a469f34d, s2: 0xd2def0bc7, s4: 0xd2def0bc7, x3: 6, memory: {0x400: 2b, 0x440: a4, 0x480: 50, 0x4c0: ca}}
  - name: an atomic as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 07fcb6d302, 0x440: b1e20ab507, 0x480: 3cd75c5204, 0x4c0: 7a5455b205}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x2d3b6fc07, a3: 0x7b50ae2b1, a5: 0x4525cd73c, a7: 0x5b255547a, s1: 0x2d3b6fc07, s2: 0x7b50ae2b1, s3: 0x4525cd73c, s4: 0x5b255547a, x3: 4, memory: {0x400: 0a, 0x440: b4, 0x480: 3f, 0x4c0: 7d}}
  - name: an atomic as a predicate, at 1 to 4
    given: {a1: 0x400, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 06, 0x440: 07, 0x480: 05, 0x4c0: 06}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      csel a0, a2, zero, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a2, zero, ->s4
      C.BSTOP
    expect: {a0: 6, a3: 3, a4: 7, a6: 3, a7: 5, s1: 3, s2: 6, s4: 3, x3: 6, memory: {0x400: 09, 0x440: 0a, 0x480: 08, 0x4c0: 09}}
  - name: an atomic as a predicate, at 5 to 8
    given: {a1: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 02, 0x440: 02, 0x480: 07, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      csel a0, a2, zero, ->s1
      addi x3, 1, ->x3
      csel a3, a2, zero, ->s2
      addi x3, 1, ->x3
      csel a5, a2, zero, ->s3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s4
      C.BSTOP
    expect: {a0: 2, a3: 2, a5: 7, a7: 7, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4, memory: {0x400: 05, 0x440: 05, 0x480: 0a, 0x4c0: 0a}}
  - name: an atomic as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0x400, a3: 0xfff1, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      csel a0, a3, a2, ->a4
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      csel a5, a3, a2, ->a7
      ld.add [s1], a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a3, a2, ->s2
      ld.add [s4], a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s3, a3, a2, ->s5
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a7: 3, s0: 0, s2: 3, s3: 0, s5: 3, x3: 6, memory: {0x400: 03, 0x440: 03, 0x480: 03, 0x4c0: 03}}
  - name: an atomic as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0x400, a3: 5, a4: 0x440, a5: 5, a6: 0x480, a7: 5, s0: 0x4c0, s1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      csel a0, s1, a2, ->s2
      addi x3, 1, ->x3
      csel a3, s1, a2, ->s3
      addi x3, 1, ->x3
      csel a5, s1, a2, ->s4
      addi x3, 1, ->x3
      csel a7, s1, a2, ->s5
      C.BSTOP
    expect: {a0: 0, a3: 0, a5: 0, a7: 0, s2: 3, s3: 3, s4: 3, s5: 3, x3: 4, memory: {0x400: 03, 0x440: 03, 0x480: 03, 0x4c0: 03}}
  - name: an atomic as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: f080c6de0c, 0x440: 2a3345bc0e, 0x480: c93d5b1109, 0x4c0: cb1bc09503}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      csel a2, a0, zero, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0xcdec680f0, a3: 0xcdec680f0, a4: 0xebc45332a, a6: 0xebc45332a, a7: 0x9115b3dc9, s1: 0x9115b3dc9, s2: 0x395c01bcb, s4: 0x395c01bcb, x3: 6, memory: {0x400: f3, 0x440: 2d, 0x480: cc, 0x4c0: ce}}
  - name: an atomic as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 4ae899c00e, 0x440: 29e3d4540f, 0x480: e1addb5909, 0x4c0: 9b9eed0307}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      csel a2, a0, zero, ->s1
      addi x3, 1, ->x3
      csel a2, a3, zero, ->s2
      addi x3, 1, ->x3
      csel a2, a5, zero, ->s3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s4
      C.BSTOP
    expect: {a0: 0xec099e84a, a3: 0xf54d4e329, a5: 0x959dbade1, a7: 0x703ed9e9b, s1: 0xec099e84a, s2: 0xf54d4e329, s3: 0x959dbade1, s4: 0x703ed9e9b, x3: 4, memory: {0x400: 4d, 0x440: 2c, 0x480: e4, 0x4c0: 9e}}
  - name: an atomic as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 9338d8f50e, 0x440: dfc9bde80f, 0x480: b0960e810d, 0x4c0: 54af091206}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      csel zero, a2, a0, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xef5d83893, a3: 0xef5d83893, a4: 0xfe8bdc9df, a6: 0xfe8bdc9df, a7: 0xd810e96b0, s1: 0xd810e96b0, s2: 0x61209af54, s4: 0x61209af54, x3: 6, memory: {0x400: 96, 0x440: e2, 0x480: b3, 0x4c0: 57}}
  - name: an atomic as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 695f39500b, 0x440: 548998c603, 0x480: 28741ed803, 0x4c0: f2532b460d}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      csel zero, a2, a0, ->s1
      addi x3, 1, ->x3
      csel zero, a2, a3, ->s2
      addi x3, 1, ->x3
      csel zero, a2, a5, ->s3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0xb50395f69, a3: 0x3c6988954, a5: 0x3d81e7428, a7: 0xd462b53f2, s1: 0xb50395f69, s2: 0x3c6988954, s3: 0x3d81e7428, s4: 0xd462b53f2, x3: 4, memory: {0x400: 6c, 0x440: 57, 0x480: 2b, 0x4c0: f5}}
  - name: an atomic as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: 0x61a7616ae, a5: -91, a6: 0x440, a7: 0x1c2d49c33, s1: -91, s2: 0x480, s3: 0x3fdaf3e92, s5: -91, s6: 0x4c0, s7: 0xe17ff1da9, memory: {0x400: ae16761a06, 0x440: 339cd4c201, 0x480: 923eaffd03, 0x4c0: a91dff170e}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      cmp.eq a0, a3, ->a4
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      cmp.eq a5, a7, ->s0
      ld.add [s2], a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s3, ->s4
      ld.add [s6], a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s5, s7, ->s8
      C.BSTOP
    expect: {a0: 0x61a7616ae, a4: 1, a5: 0x1c2d49c33, s0: 1, s1: 0x3fdaf3e92, s4: 1, s5: 0xe17ff1da9, s8: 1, x3: 6, memory: {0x400: b1, 0x440: 36, 0x480: 95, 0x4c0: ac}}
  - name: an atomic as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x4583f66af, s3: 0x89d9dfcd5, s5: 0x4a280e1ae, s7: 0xabd85e288, memory: {0x400: af663f5804, 0x440: d5fc9d9d08, 0x480: aee180a204, 0x4c0: 88e285bd0a}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      cmp.eq a0, s1, ->s2
      addi x3, 1, ->x3
      cmp.eq a3, s3, ->s4
      addi x3, 1, ->x3
      cmp.eq a5, s5, ->s6
      addi x3, 1, ->x3
      cmp.eq a7, s7, ->s8
      C.BSTOP
    expect: {a0: 0x4583f66af, a3: 0x89d9dfcd5, a5: 0x4a280e1ae, a7: 0xabd85e288, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4, memory: {0x400: b2, 0x440: d8, 0x480: b1, 0x4c0: 8b}}
  - name: an atomic as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: 0x78a3e4ac0, a5: -91, a6: 0x440, a7: 0x700a2d142, s1: -91, s2: 0x480, s3: 0xc9c87171c, s5: -91, s6: 0x4c0, s7: 0xc0039bb80, memory: {0x400: c04a3e8a07, 0x440: 42d1a20007, 0x480: 1c17879c0c, 0x4c0: 80bb39000c}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      cmp.eq a3, a0, ->a4
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      cmp.eq a7, a5, ->s0
      ld.add [s2], a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s1, ->s4
      ld.add [s6], a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s7, s5, ->s8
      C.BSTOP
    expect: {a0: 0x78a3e4ac0, a4: 1, a5: 0x700a2d142, s0: 1, s1: 0xc9c87171c, s4: 1, s5: 0xc0039bb80, s8: 1, x3: 6, memory: {0x400: c3, 0x440: 45, 0x480: 1f, 0x4c0: 83}}
  - name: an atomic as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x808f47b94, s3: 0x42c0dc706, s5: 0xad7f97643, s7: 0x3c4a794b0, memory: {0x400: 947bf40808, 0x440: 06c70d2c04, 0x480: 4376f9d70a, 0x4c0: b094a7c403}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      cmp.eq s1, a0, ->s2
      addi x3, 1, ->x3
      cmp.eq s3, a3, ->s4
      addi x3, 1, ->x3
      cmp.eq s5, a5, ->s6
      addi x3, 1, ->x3
      cmp.eq s7, a7, ->s8
      C.BSTOP
    expect: {a0: 0x808f47b94, a3: 0x42c0dc706, a5: 0xad7f97643, a7: 0x3c4a794b0, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4, memory: {0x400: 97, 0x440: 09, 0x480: 46, 0x4c0: b3}}
  - name: an atomic as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 3a6d646106, 0x440: 8e53a3f303, 0x480: 890743cf08, 0x4c0: 33a0c4880a}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      mul a0, a2, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x661646d3a, a3: 0x13242d47ae, a4: 0x3f3a3538e, a6: 0xbdae9faaa, a7: 0x8cf430789, s1: 0x1a6dc9169b, s2: 0xa88c4a033, s4: 0x1f9a4de099, x3: 6, memory: {0x400: 3d, 0x440: 91, 0x480: 8c, 0x4c0: 36}}
  - name: an atomic as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: b011598d01, 0x440: 6c8fcbe302, 0x480: 48cd5c310c, 0x4c0: 59b40d0603}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      mul a0, a2, ->s1
      addi x3, 1, ->x3
      mul a3, a2, ->s2
      addi x3, 1, ->x3
      mul a5, a2, ->s3
      addi x3, 1, ->x3
      mul a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0x18d5911b0, a3: 0x2e3cb8f6c, a5: 0xc315ccd48, a7: 0x3060db459, s1: 0x4a80b3510, s2: 0x8ab62ae44, s3: 0x24941667d8, s4: 0x912291d0b, x3: 4, memory: {0x400: b3, 0x440: 6f, 0x480: 4b, 0x4c0: 5c}}
  - name: an atomic as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 854dda3b0c, 0x440: 0be326e709, 0x480: 352764f10a, 0x4c0: 294b5ccc08}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      mul a2, a0, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xc3bda4d85, a3: 0x24b38ee88f, a4: 0x9e726e30b, a6: 0x1db574a921, a7: 0xaf1642735, s1: 0x20d42c759f, s2: 0x8cc5c4b29, s4: 0x1a6514e17b, x3: 6, memory: {0x400: 88, 0x440: 0e, 0x480: 38, 0x4c0: 2c}}
  - name: an atomic as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: b6a2e01306, 0x440: a99918fb0e, 0x480: 3aedc7a10a, 0x4c0: 62333e9a07}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      mul a2, a0, ->s1
      addi x3, 1, ->x3
      mul a2, a3, ->s2
      addi x3, 1, ->x3
      mul a2, a5, ->s3
      addi x3, 1, ->x3
      mul a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0x613e0a2b6, a3: 0xefb1899a9, a5: 0xaa1c7ed3a, a7: 0x79a3e3362, s1: 0x123ba1e822, s2: 0x2cf149ccfb, s3: 0x1fe557c7ae, s4: 0x16ceba9a26, x3: 4, memory: {0x400: b9, 0x440: ac, 0x480: 3d, 0x4c0: 65}}
  - name: an atomic as an addend, at 1 to 4
    given: {a0: -91, a1: 0x400, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 5a71f07503, 0x440: 49d8fd6e05, 0x480: 3b6ef6e00f, 0x4c0: 713302230d}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      madd a2, a2, a0, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x375f0715a, a3: 0x375f07163, a4: 0x56efdd849, a6: 0x56efdd852, a7: 0xfe0f66e3b, s1: 0xfe0f66e44, s2: 0xd23023371, s4: 0xd2302337a, x3: 6, memory: {0x400: 5d, 0x440: 4c, 0x480: 3e, 0x4c0: 74}}
  - name: an atomic as an addend, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: d7d4cd6b0c, 0x440: 2a95b4c801, 0x480: 4b415bdf01, 0x4c0: b3f9daa408}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      madd a2, a2, a0, ->s1
      addi x3, 1, ->x3
      madd a2, a2, a3, ->s2
      addi x3, 1, ->x3
      madd a2, a2, a5, ->s3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0xc6bcdd4d7, a3: 0x1c8b4952a, a5: 0x1df5b414b, a7: 0x8a4daf9b3, s1: 0xc6bcdd4e0, s2: 0x1c8b49533, s3: 0x1df5b4154, s4: 0x8a4daf9bc, x3: 4, memory: {0x400: da, 0x440: 2d, 0x480: 4e, 0x4c0: b6}}
  - name: an atomic as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: 0xfff1, a5: -91, a6: 0x440, s0: -91, s1: 0x480, s3: -91, s4: 0x4c0, memory: {0x400: 6c4b3f910e, 0x440: c40b16d302, 0x480: 9469b0a60e, 0x4c0: 4b56e7af01}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      rem a0, a3, ->a4
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      ld.add [s1], a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      ld.add [s4], a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xe913f4b6c, a4: 0xdae3, a5: 0x2d3160bc4, a7: 0x6c84, s0: 0xea6b06994, s2: 0x3ac8, s3: 0x1afe7564b, s5: 0xa64b, x3: 6, memory: {0x400: 6f, 0x440: c7, 0x480: 97, 0x4c0: 4e}}
  - name: an atomic as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0xfff1, memory: {0x400: 011803da01, 0x440: 8597774307, 0x480: 3e1c9d3a0c, 0x4c0: a2529ff406}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      rem a0, s1, ->s2
      addi x3, 1, ->x3
      rem a3, s1, ->s3
      addi x3, 1, ->x3
      rem a5, s1, ->s4
      addi x3, 1, ->x3
      rem a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x1da031801, a3: 0x743779785, a5: 0xc3a9d1c3e, a7: 0x6f49f52a2, s2: 0xdfc3, s3: 0x91e1, s4: 0x962a, s5: 0xae0b, x3: 4, memory: {0x400: 04, 0x440: 88, 0x480: 41, 0x4c0: a5}}
  - name: an atomic as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: 0xffff7fffffffffb3, a5: -91, a6: 0x440, s0: -91, s1: 0x480, s3: -91, s4: 0x4c0, memory: {0x400: 1cc3507905, 0x440: b0e409280d, 0x480: ac1020cc09, 0x4c0: 84b9862809}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      div a3, a0, ->a4
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      ld.add [s1], a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      ld.add [s4], a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x57950c31c, a4: 0xffffffffffffe89e, a5: 0xd2809e4b0, a7: 0xfffffffffffff646, s0: 0x9cc2010ac, s2: 0xfffffffffffff2f0, s3: 0x92886b984, s5: 0xfffffffffffff207, x3: 6, memory: {0x400: 1f, 0x440: b3, 0x480: af, 0x4c0: 87}}
  - name: an atomic as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0xffff7fffffffffb3, memory: {0x400: d4344a4604, 0x440: aa6a41780e, 0x480: 36304a210e, 0x4c0: 1c4df48e0c}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      div s1, a0, ->s2
      addi x3, 1, ->x3
      div s1, a3, ->s3
      addi x3, 1, ->x3
      div s1, a5, ->s4
      addi x3, 1, ->x3
      div s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x4464a34d4, a3: 0xe78416aaa, a5: 0xe214a3036, a7: 0xc8ef44d1c, s2: 0xffffffffffffe20f, s3: 0xfffffffffffff728, s4: 0xfffffffffffff6f1, s5: 0xfffffffffffff5cf, x3: 4, memory: {0x400: d7, 0x440: ad, 0x480: 39, 0x4c0: 1f}}
  - name: an atomic as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: 3b94, 0x441: 04, 0x480: 31a3, 0x4c0: 8004, 0x500: fdfb, 0x541: 05, 0x580: f3db, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ldi [a0, 0], ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x943b, a4: 0x480, a6: 0xa331, a7: 0x500, s1: 0xfbfd, s2: 0x580, s4: 0xdbf3, x3: 6, memory: {0x440: 03, 0x4c0: 83, 0x540: 03, 0x5c0: 83}}
  - name: an atomic as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 497a, 0x441: 04, 0x480: 77a6, 0x4c0: 8004, 0x500: 01ff, 0x541: 05, 0x580: cfe0, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      ldi [a0, 0], ->s1
      addi x3, 1, ->x3
      ldi [a3, 0], ->s2
      addi x3, 1, ->x3
      ldi [a5, 0], ->s3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, s1: 0x7a49, s2: 0xa677, s3: 0xff01, s4: 0xe0cf, x3: 4, memory: {0x440: 03, 0x4c0: 83, 0x540: 03, 0x5c0: 83}}
  - name: an atomic as a load's index, at 1 to 4
    given: {a1: 0x400, a3: 0x440, a6: 0x480, a7: 0x4c0, s2: 0x500, s3: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x400: 07, 0x440: 17c1b9e3d907a509, 0x480: 03, 0x4c0: c12d3f313ba161b3, 0x500: 02, 0x540: 77718dbf710b2973, 0x580: 02, 0x5c0: 8f03c38143df1327}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      lbu [a3, a0], ->a4
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      lbu [a7, a5], ->s0
      ld.add [s2], a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s3, s1], ->s4
      ld.add [s6], a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s7, s5], ->s8
      C.BSTOP
    expect: {a0: 7, a4: 9, a5: 3, s0: 49, s1: 2, s4: 0x8d, s5: 2, s8: 0xc3, x3: 6, memory: {0x400: 0a, 0x480: 06, 0x500: 05, 0x580: 05}}
  - name: an atomic as a load's index, at 5 to 8
    given: {a1: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s3: 0x540, s5: 0x580, s7: 0x5c0, memory: {0x400: 04, 0x440: 04, 0x480: 03, 0x4c0: 02, 0x500: 2ff5731d47616fdd, 0x540: 37e54b49c76f7d79, 0x580: 919b1fc7f53b03a3, 0x5c0: 25b3c19bfbe73be7}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      lbu [s1, a0], ->s2
      addi x3, 1, ->x3
      lbu [s3, a3], ->s4
      addi x3, 1, ->x3
      lbu [s5, a5], ->s6
      addi x3, 1, ->x3
      lbu [s7, a7], ->s8
      C.BSTOP
    expect: {a0: 4, a3: 4, a5: 3, a7: 2, s2: 71, s4: 0xc7, s6: 0xc7, s8: 0xc1, x3: 4, memory: {0x400: 07, 0x440: 07, 0x480: 06, 0x4c0: 05}}
  - name: an atomic as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: b28121790a, 0x480: 5c26a26702, 0x500: d5fc82bd0b, 0x580: a4c7730b08}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      sdi a0, [a3, 0]
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xa792181b2, a4: 0x267a2265c, a7: 0xbbd82fcd5, s2: 0x80b73c7a4, x3: 6, memory: {0x400: b5, 0x440: b28121790a, 0x480: 5f, 0x4c0: 5c26a26702, 0x500: d8, 0x540: d5fc82bd0b, 0x580: a7, 0x5c0: a4c7730b08}}
  - name: an atomic as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 098717fb09, 0x440: c4e559950d, 0x480: 4b0a676507, 0x4c0: 74b934420d}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      sdi a0, [s1, 0]
      addi x3, 1, ->x3
      sdi a3, [s2, 0]
      addi x3, 1, ->x3
      sdi a5, [s3, 0]
      addi x3, 1, ->x3
      sdi a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x9fb178709, a3: 0xd9559e5c4, a5: 0x765670a4b, a7: 0xd4234b974, x3: 4, memory: {0x400: 0c, 0x440: c7, 0x480: 4e, 0x4c0: 77, 0x500: 098717fb09, 0x540: c4e559950d, 0x580: 4b0a676507, 0x5c0: 74b934420d}}
  - name: an atomic as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 7580675f03, 0x480: 552461580e, 0x500: 3269e97309, 0x580: 3477e5380d}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      hl.sdip a2, a0, [a3, 0]
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x35f678075, a4: 0xe58612455, a7: 0x973e96932, s2: 0xd38e57734, x3: 6, memory: {0x400: 78, 0x440: 0300000000000000 7580675f03, 0x480: 58, 0x4c0: 0300000000000000 552461580e, 0x500: 35, 0x540: 0300000000000000 3269e97309, 0x580: 37, 0x5c0: 0300000000000000 3477e5380d}}
  - name: an atomic as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 4969c23f09, 0x440: ba7986c508, 0x480: d0ebb3e503, 0x4c0: e8b22c3405}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      hl.sdip a2, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip a2, a3, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip a2, a5, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x93fc26949, a3: 0x8c58679ba, a5: 0x3e5b3ebd0, a7: 0x5342cb2e8, x3: 4, memory: {0x400: 4c, 0x440: bd, 0x480: d3, 0x4c0: eb, 0x500: 0300000000000000 4969c23f09, 0x540: 0300000000000000 ba7986c508, 0x580: 0300000000000000 d0ebb3e503, 0x5c0: 0300000000000000 e8b22c3405}}
  - name: an atomic as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 4db0, 0x441: 04, 0x480: 13ce, 0x4c0: 8004, 0x500: 691b, 0x541: 05, 0x580: 1593, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      sdi a2, [a0, 1]
      ld.add [a4], a2, ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 6, memory: {0x408: 03, 0x440: 03, 0x488: 03, 0x4c0: 83, 0x508: 03, 0x540: 03, 0x588: 03, 0x5c0: 83}}
  - name: an atomic as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 1b3c, 0x441: 04, 0x480: ad5f, 0x4c0: 8004, 0x500: 8b60, 0x541: 05, 0x580: aff5, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      sdi a2, [a0, 1]
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 4, memory: {0x408: 03, 0x440: 03, 0x488: 03, 0x4c0: 83, 0x508: 03, 0x540: 03, 0x588: 03, 0x5c0: 83}}
  - name: an atomic as a store's index, at 1 to 4
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 04, 0x480: 05, 0x500: 02, 0x580: 02}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      sb a2, [a3, a0]
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s4, s2]
      C.BSTOP
    expect: {a0: 4, a4: 5, a7: 2, s2: 2, x3: 6, memory: {0x400: 07, 0x444: 03, 0x480: 08, 0x4c5: 03, 0x500: 05, 0x542: 03, 0x580: 05, 0x5c2: 03}}
  - name: an atomic as a store's index, at 5 to 8
    given: {a1: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 04, 0x440: 04, 0x480: 07, 0x4c0: 03}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      sb a2, [s1, a0]
      addi x3, 1, ->x3
      sb a2, [s2, a3]
      addi x3, 1, ->x3
      sb a2, [s3, a5]
      addi x3, 1, ->x3
      sb a2, [s4, a7]
      C.BSTOP
    expect: {a0: 4, a3: 4, a5: 7, a7: 3, x3: 4, memory: {0x400: 07, 0x440: 07, 0x480: 0a, 0x4c0: 06, 0x504: 03, 0x544: 03, 0x587: 03, 0x5c3: 03}}
  - name: an atomic as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: 2ffa, 0x441: 04, 0x480: a9a0, 0x4c0: 8004, 0x500: 058c, 0x541: 05, 0x580: cd07, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a0], a2, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xfa2f, a4: 0x480, a6: 0xa0a9, a7: 0x500, s1: 0x8c05, s2: 0x580, s4: 0x7cd, x3: 6, memory: {0x400: 32, 0x440: 03, 0x480: ac, 0x4c0: 83, 0x500: 08, 0x540: 03, 0x580: d0, 0x5c0: 83}}
  - name: an atomic as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 1f47, 0x441: 04, 0x480: edf6, 0x4c0: 8004, 0x500: 0fa8, 0x541: 05, 0x580: d3f1, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      ld.add [a0], a2, ->s1
      addi x3, 1, ->x3
      ld.add [a3], a2, ->s2
      addi x3, 1, ->x3
      ld.add [a5], a2, ->s3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, s1: 0x471f, s2: 0xf6ed, s3: 0xa80f, s4: 0xf1d3, x3: 4, memory: {0x400: 22, 0x440: 03, 0x480: f0, 0x4c0: 83, 0x500: 12, 0x540: 03, 0x580: d6, 0x5c0: 83}}
  - name: an atomic as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 3ff3afa10c, 0x480: c15aa9dc02, 0x500: 2afb866b05, 0x580: 6e6115a30f}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      sd.add [a3], a0
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0xca1aff33f, a4: 0x2dca95ac1, a7: 0x56b86fb2a, s2: 0xfa315616e, x3: 6, memory: {0x400: 42, 0x440: 3ff3afa10c, 0x480: c4, 0x4c0: c15aa9dc02, 0x500: 2d, 0x540: 2afb866b05, 0x580: 71, 0x5c0: 6e6115a30f}}
  - name: an atomic as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 3f801a8a03, 0x440: 541b93270e, 0x480: 4a39836202, 0x4c0: bb45db580a}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      sd.add [s1], a0
      addi x3, 1, ->x3
      sd.add [s2], a3
      addi x3, 1, ->x3
      sd.add [s3], a5
      addi x3, 1, ->x3
      sd.add [s4], a7
      C.BSTOP
    expect: {a0: 0x38a1a803f, a3: 0xe27931b54, a5: 0x26283394a, a7: 0xa58db45bb, x3: 4, memory: {0x400: 42, 0x440: 57, 0x480: 4d, 0x4c0: be, 0x500: 3f801a8a03, 0x540: 541b93270e, 0x580: 4a39836202, 0x5c0: bb45db580a}}
  - name: an atomic as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 9fbc4a060e, 0x480: a3ae476001, 0x500: 471981520f, 0x580: 5602a3e208}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      casd [a3], zero, a0, ->zero
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0xe064abc9f, a4: 0x16047aea3, a7: 0xf52811947, s2: 0x8e2a30256, x3: 6, memory: {0x400: a2, 0x440: 9fbc4a060e, 0x480: a6, 0x4c0: a3ae476001, 0x500: 4a, 0x540: 471981520f, 0x580: 59, 0x5c0: 5602a3e208}}
  - name: an atomic as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 5fd8f9c208, 0x440: f569579f01, 0x480: 4dee35bd07, 0x4c0: a3bbe3c702}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      casd [s1], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a5, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0x8c2f9d85f, a3: 0x19f5769f5, a5: 0x7bd35ee4d, a7: 0x2c7e3bba3, x3: 4, memory: {0x400: 62, 0x440: f8, 0x480: 50, 0x4c0: a6, 0x500: 5fd8f9c208, 0x540: f569579f01, 0x580: 4dee35bd07, 0x5c0: a3bbe3c702}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400, a2: 3, a7: -91}
  cases:
  - name: an atomic as a floating left, at 1 to 4
    given: {a4: -91, a5: 0x440, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 8ec72bae04, 0x440: 231b668209, 0x480: 5f353fd50e, 0x4c0: 1579a74404}}
    run: |
      C.BSTART.FP FALL
      ld.add [a1], a2, ->a0
      fadd.fd a0, a2, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x4ae2bc78e, a3: 0x4ae2bc791, a4: 0x982661b23, a6: 0x982661b26, a7: 0xed53f355f, s1: 0xed53f3562, s2: 0x444a77915, s4: 0x444a77918, x3: 6, memory: {0x400: 91, 0x440: 26, 0x480: 62, 0x4c0: 18}}
  - name: an atomic as a floating left, at 5 to 8
    given: {a3: -91, a4: 0x440, a5: -91, a6: 0x480, s0: 0x4c0, memory: {0x400: af5c22cf0f, 0x440: 655c925208, 0x480: df3a93fc05, 0x4c0: a983e8180d}}
    run: |
      C.BSTART.FP FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      fadd.fd a0, a2, ->s1
      addi x3, 1, ->x3
      fadd.fd a3, a2, ->s2
      addi x3, 1, ->x3
      fadd.fd a5, a2, ->s3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s4
      C.BSTOP
    expect: {a0: 0xfcf225caf, a3: 0x852925c65, a5: 0x5fc933adf, a7: 0xd18e883a9, s1: 0xfcf225cb2, s2: 0x852925c68, s3: 0x5fc933ae2, s4: 0xd18e883ac, x3: 4, memory: {0x400: b2, 0x440: 68, 0x480: e2, 0x4c0: ac}}
  - name: an atomic as a floating right, at 1 to 4
    given: {a4: -91, a5: 0x440, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ff2946ee01, 0x440: 4a351ddf04, 0x480: 2531614c0b, 0x4c0: c739576908}}
    run: |
      C.BSTART.FP FALL
      ld.add [a1], a2, ->a0
      fsub.fd a2, a0, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x1ee4629ff, a3: 0x80000001ee4629fc, a4: 0x4df1d354a, a6: 0x80000004df1d3547, a7: 0xb4c613125, s1: 0x8000000b4c613122, s2: 0x8695739c7, s4: 0x80000008695739c4, x3: 6, memory: {0x400: 022a, 0x440: 4d, 0x480: 28, 0x4c0: ca}}
  - name: an atomic as a floating right, at 5 to 8
    given: {a3: -91, a4: 0x440, a5: -91, a6: 0x480, s0: 0x4c0, memory: {0x400: f023f02b01, 0x440: e71853070f, 0x480: 7d26f24b09, 0x4c0: 1395ecbf03}}
    run: |
      C.BSTART.FP FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      fsub.fd a2, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd a2, a3, ->s2
      addi x3, 1, ->x3
      fsub.fd a2, a5, ->s3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s4
      C.BSTOP
    expect: {a0: 0x12bf023f0, a3: 0xf075318e7, a5: 0x94bf2267d, a7: 0x3bfec9513, s1: 0x800000012bf023ed, s2: 0x8000000f075318e4, s3: 0x800000094bf2267a, s4: 0x80000003bfec9510, x3: 4, memory: {0x400: f3, 0x440: ea, 0x480: 80, 0x4c0: 16}}
  - name: an atomic as a floating addend, at 1 to 4
    given: {a4: -91, a5: 0x440, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 3ae1067905, 0x440: b46268fa08, 0x480: cc2dfbcc0f, 0x4c0: 3ffe466004}}
    run: |
      C.BSTART.FP FALL
      ld.add [a1], a2, ->a0
      fmadd.fd zero, zero, a0, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0x57906e13a, a3: 0x57906e13a, a4: 0x8fa6862b4, a6: 0x8fa6862b4, a7: 0xfccfb2dcc, s1: 0xfccfb2dcc, s2: 0x46046fe3f, s4: 0x46046fe3f, x3: 6, memory: {0x400: 3d, 0x440: b7, 0x480: cf, 0x4c0: 42}}
  - name: an atomic as a floating addend, at 5 to 8
    given: {a3: -91, a4: 0x440, a5: -91, a6: 0x480, s0: 0x4c0, memory: {0x400: e82bb51206, 0x440: 067bebb502, 0x480: 9944b8e00f, 0x4c0: 41ad55d70a}}
    run: |
      C.BSTART.FP FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0x612b52be8, a3: 0x2b5eb7b06, a5: 0xfe0b84499, a7: 0xad755ad41, s1: 0x612b52be8, s2: 0x2b5eb7b06, s3: 0xfe0b84499, s4: 0xad755ad41, x3: 4, memory: {0x400: eb, 0x440: 09, 0x480: 9c, 0x4c0: 44}}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: an atomic as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a3: 0x3cf234577, a4: -91, a5: 0x440, a6: 0x31fb18746, a7: -91, s0: 0x480, s1: 0xda98970a7, s2: -91, s3: 0x4c0, s4: 0x6038c9758, memory: {0x400: 774523cf03, 0x440: 4687b11f03, 0x480: a77089a90d, 0x4c0: 58978c0306}}
    run: |
      C.BSTART COND, 128
      ld.add [a1], a2, ->a0
      setc.ne a0, a3
      C.BSTOP
      C.BSTART COND, 128
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      setc.eq a4, a6
      C.BSTOP
      C.BSTART COND, 128
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a7, s1
      C.BSTOP
      C.BSTART COND, 128
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s2, s4
      C.BSTOP
    expect: {tpc: 0x40c, a0: 0x3cf234577, a4: 0x31fb18746, a7: 0xda98970a7, s2: 0x6038c9758, x3: 6, memory: {0x400: 7a, 0x440: 49, 0x480: aa, 0x4c0: 5b}}
  - name: an atomic as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x44f95a38d, s2: 0xdf2cd061c, s3: 0x8ffbd3757, s4: 0x9bdccca06, memory: {0x400: 8da3954f04, 0x440: 1c06cdf20d, 0x480: 5737bdff08, 0x4c0: 06caccbd09}}
    run: |
      C.BSTART COND, 128
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      setc.ne a0, s1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a3, s2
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
    expect: {tpc: 0x336, a0: 0x44f95a38d, a3: 0xdf2cd061c, a5: 0x8ffbd3757, a7: 0x9bdccca06, x3: 4, memory: {0x400: 90, 0x440: 1f, 0x480: 5a, 0x4c0: 09}}
  - name: an atomic as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a3: 0x37de1b3ee, a4: -91, a5: 0x440, a6: 0x5254a867a, a7: -91, s0: 0x480, s1: 0x7b2b2599c, s2: -91, s3: 0x4c0, s4: 0x8a64c6fe7, memory: {0x400: eeb3e17d03, 0x440: 7a864a2505, 0x480: 9c59b2b207, 0x4c0: e76f4ca608}}
    run: |
      C.BSTART COND, 128
      ld.add [a1], a2, ->a0
      setc.eq a3, a0
      C.BSTOP
      C.BSTART COND, 128
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      setc.ne a6, a4
      C.BSTOP
      C.BSTART COND, 128
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s1, a7
      C.BSTOP
      C.BSTART COND, 128
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s4, s2
      C.BSTOP
    expect: {tpc: 0x410, a0: 0x37de1b3ee, a4: 0x5254a867a, a7: 0x7b2b2599c, s2: 0x8a64c6fe7, x3: 6, memory: {0x400: f1, 0x440: 7d, 0x480: 9f, 0x4c0: ea}}
  - name: an atomic as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, s1: 0x7f51cf9fc, s2: 0xbada7933a, s3: 0x8aecf59de, s4: 0xed000ad54, memory: {0x400: fcf91cf507, 0x440: 3a93a7ad0b, 0x480: de59cfae08, 0x4c0: 54ad00d00e}}
    run: |
      C.BSTART COND, 128
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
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
    expect: {tpc: 0x23e, a0: 0x7f51cf9fc, a3: 0xbada7933a, a5: 0x8aecf59de, a7: 0xed000ad54, x3: 4, memory: {0x400: ff, 0x440: 3d, 0x480: e1, 0x4c0: 57}}
  - name: an atomic as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a2: 3, a4: 0x410, a5: 0x440, a7: 0x524, s0: 0x480, s2: 0x632, s3: 0x4c0, memory: {0x400: 0802, 0x440: 1c03, 0x480: 2a04, 0x4c0: 3605}}
    run: |
      C.BSTART DIRECT, 128
      ld.add [a1], a2, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x53e, a0: 0x208, a3: 0x20a, a4: 0x31c, a6: 0x31e, a7: 0x42a, s1: 0x42c, s2: 0x536, s4: 0x538, x3: 6, memory: {0x400: 0b, 0x440: 1f, 0x480: 2d, 0x4c0: 39}}
  - name: an atomic as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a2: 3, a4: 0x40c, a5: 0x440, a7: 0x520, s0: 0x480, s2: 0x62c, s3: 0x4c0, memory: {0x400: 0402, 0x440: 1803, 0x480: 2404, 0x4c0: 3805}}
    run: |
      C.BSTART DIRECT, 128
      ld.add [a1], a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      ld.add [a5], a2, ->a4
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
      ld.add [s0], a2, ->a7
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
      ld.add [s3], a2, ->s2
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
    expect: {tpc: 0x540, a0: 0x204, a3: 0x206, a4: 0x318, a6: 0x31a, a7: 0x424, s1: 0x426, s2: 0x538, s4: 0x53a, x3: 22, memory: {0x400: 07, 0x440: 1b, 0x480: 27, 0x4c0: 3b}}
  - name: an atomic as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a2: 3, a4: 0x40e, a5: 0x440, a7: 0x51c, s0: 0x480, s2: 0x626, s3: 0x4c0, memory: {0x400: 0a02, 0x440: 1803, 0x480: 2204, 0x4c0: 2a05}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      jr a0, 0
      addtpc 0, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x530, a0: 0x20a, a3: 0x20a, a4: 0x318, a6: 0x318, a7: 0x422, s1: 0x422, s2: 0x52a, s4: 0x52a, x3: 6, memory: {0x400: 0d, 0x440: 1b, 0x480: 25, 0x4c0: 2d}}
  - name: an atomic as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a2: 3, a4: 0x410, a5: 0x440, a7: 0x51e, s0: 0x480, s2: 0x62a, s3: 0x4c0, memory: {0x400: 0c02, 0x440: 1a03, 0x480: 2604, 0x4c0: 3005}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      ld.add [s3], a2, ->s2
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
    expect: {tpc: 0x536, a0: 0x20c, a3: 0x20c, a4: 0x31a, a6: 0x31a, a7: 0x426, s1: 0x426, s2: 0x530, s4: 0x530, x3: 22, memory: {0x400: 0f, 0x440: 1d, 0x480: 29, 0x4c0: 33}}
  - name: an atomic as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 551fdea00d, 0x440: d833c7bf02, 0x480: 973b1dd404, 0x4c0: ba791d940c}}
    run: |
      C.BSTART.SYS FALL
      ld.add [a1], a2, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0xda0de1f55, a3: 0xda0de1f55, a4: 0x2bfc733d8, a6: 0x2bfc733d8, a7: 0x4d41d3b97, s1: 0x4d41d3b97, s2: 0xc941d79ba, s4: 0xc941d79ba, x3: 6, memory: {0x400: 58, 0x440: db, 0x480: 9a, 0x4c0: bd}}
  - name: an atomic as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 51d227810f, 0x440: 4039a4aa05, 0x480: 5d54717c0f, 0x4c0: 481f65ad08}}
    run: |
      C.BSTART.SYS FALL
      ld.add [a1], a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      ld.add [s3], a2, ->s2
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
    expect: {a0: 0xf8127d251, a3: 0xf8127d251, a4: 0x5aaa43940, a6: 0x5aaa43940, a7: 0xf7c71545d, s1: 0xf7c71545d, s2: 0x8ad651f48, s4: 0x8ad651f48, x3: 22, memory: {0x400: 54, 0x440: 43, 0x480: 60, 0x4c0: 4b}}
  - name: an atomic as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 8ea7ea1e0a, 0x440: 50d5e36d0c, 0x480: 48553d1508, 0x4c0: c9439d630f}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      ld.add [a4], a2, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0xa1eeaa78e, a3: 0xc6de3d550, a5: 0x8153d5548, a7: 0xf639d43c9, x3: 6, memory: {0x3c0: c9439d630f000000 8004000000000000 48553d1508000000 4004000000000000 50d5e36d0c000000 0300000000000000 8ea7ea1e0a, 0x400: 91, 0x440: 53, 0x480: 4b, 0x4c0: cc}}
  - name: an atomic as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 90c4ba1507, 0x440: ec9d8d2d03, 0x480: 9934579e01, 0x4c0: 18ae496d06}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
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
    expect: {sp: 0x3c0, a0: 0x715bac490, a3: 0x32d8d9dec, a5: 0x19e573499, a7: 0x66d49ae18, x3: 4, memory: {0x3c0: 18ae496d06000000 8004000000000000 9934579e01000000 4004000000000000 ec9d8d2d03000000 0300000000000000 90c4ba1507000000 0100000000000000 93, 0x440: ef, 0x480: 9c, 0x4c0: 1b}}
  - name: an atomic as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0x480, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: 5b8c, 0x441: 04, 0x480: 655fb7bde377ddc3, 0x4c0: 2da1, 0x500: c004, 0x540: 1f93010d71c967b9, 0x580: e97d, 0x5c0: 8005, 0x600: e941bb7bf175d5c7, 0x640: f55a, 0x680: 4006, 0x6c0: e9211939ed3117e9}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      C.BSTOP
      MCOPY [a0, a3, a2]
      C.BSTART.STD FALL
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a2]
      C.BSTART.STD FALL
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a2]
      C.BSTART.STD FALL
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a2]
    expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, s2: 0x640, x3: 6, memory: {0x400: 655fb7, 0x440: 03, 0x4c0: 1f9301, 0x500: c3, 0x581: 41bb, 0x5c0: 83, 0x640: e92119, 0x680: 43}}
  - name: an atomic as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: f196, 0x441: 04, 0x480: 0f43, 0x4c0: 8004, 0x500: 9776, 0x541: 05, 0x580: 931d, 0x5c0: 8005, 0x600: 71852ba977192d4b, 0x640: 3b816db115b55fa5, 0x680: 9139fd014f6b73c1, 0x6c0: 514d491f67816fa5}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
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
    expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 4, memory: {0x400: 71852b, 0x440: 03, 0x480: 3b816d, 0x4c0: 83, 0x500: 9139fd, 0x540: 03, 0x580: 514d49, 0x5c0: 83}}
  - name: an atomic as a fill's value, at 1 to 4
    given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 05, 0x480: 02, 0x500: 02, 0x580: 05}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      C.BSTOP
      MSET [a3, a0, a2]
      C.BSTART.STD FALL
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a2]
      C.BSTART.STD FALL
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a2]
      C.BSTART.STD FALL
      ld.add [s3], a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s2, a2]
    expect: {a0: 5, a4: 2, a7: 2, s2: 5, x3: 6, memory: {0x400: 08, 0x440: 050505, 0x480: 05, 0x4c0: 020202, 0x500: 05, 0x540: 020202, 0x580: 08, 0x5c0: 050505}}
  - name: an atomic as a fill's value, at 5 to 8
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 06, 0x440: 05, 0x480: 03, 0x4c0: 03}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a0, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, a7, a2]
    expect: {a0: 6, a3: 5, a5: 3, a7: 3, x3: 4, memory: {0x400: 09, 0x440: 08, 0x480: 06, 0x4c0: 06, 0x500: 060606, 0x540: 050505, 0x580: 030303, 0x5c0: 030303}}
  - name: an atomic as a copy's length, at 1 to 4
    given: {a1: 0x400, a2: 3, a3: 0x440, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s6: 0x640, s7: 0x680, s8: 0x6c0, memory: {0x400: 07, 0x480: 1127d9152d1f9fcb, 0x4c0: 06, 0x540: 6373dd4bb7ed5567, 0x580: 06, 0x600: 37b98b711b4fa771, 0x640: 04, 0x6c0: 5ff32f07f33fd563}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      ld.add [s2], a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, s1]
      C.BSTART.STD FALL
      ld.add [s6], a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s7, s8, s5]
    expect: {a0: 7, a5: 6, s1: 6, s5: 4, x3: 6, memory: {0x400: 0a, 0x440: 1127d9152d1f9f, 0x4c0: 09, 0x500: 6373dd4bb7ed, 0x580: 09, 0x5c0: 37b98b711b4f, 0x640: 07, 0x680: 5ff32f07}}
  - name: an atomic as a copy's length, at 5 to 8
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, s5: 0x600, s6: 0x640, s7: 0x680, s8: 0x6c0, memory: {0x400: 06, 0x440: 04, 0x480: 04, 0x4c0: 06, 0x540: 11176d631d8b7df1, 0x5c0: 774f09915be7a741, 0x640: b18b273b0f05fd7d, 0x6c0: 4b71d9d921bdf79f}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s1, s2, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, a3]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s5, s6, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s7, s8, a7]
    expect: {a0: 6, a3: 4, a5: 4, a7: 6, x3: 4, memory: {0x400: 09, 0x440: 07, 0x480: 07, 0x4c0: 09, 0x500: 11176d631d8b, 0x580: 774f0991, 0x600: b18b273b, 0x680: 4b71d9d921bd}}
  - name: an atomic as a dimension, at 1 to 4
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 04, 0x440: 04, 0x480: 07, 0x4c0: 06}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ld.add [a4], a2, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ld.add [a6], a2, ->a5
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
      ld.add [s0], a2, ->a7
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
      a3: 4
      a5: 7
      a7: 6
      x3: 6
      memory: {0x400: 07, 0x440: 07, 0x480: 0a, 0x4c0: 09}
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#3: {dtype: U8, rows: [3*7]}
        T#4: {dtype: U8, rows: [3*6]}
  - name: an atomic as a dimension, at 5 to 8
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 05, 0x440: 07, 0x480: 06, 0x4c0: 03}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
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
      B.DIM a7, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a3: 7
      a5: 6
      a7: 3
      x3: 4
      memory: {0x400: 08, 0x440: 0a, 0x480: 09, 0x4c0: 06}
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, rows: [3*6]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
  - name: an atomic as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: 04bd377e0b, 0x440: f781e21d0f, 0x480: adf6dc6c06, 0x4c0: 01696a2104}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ld.add [a4], a2, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ld.add [a6], a2, ->a5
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
      ld.add [s0], a2, ->a7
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
      a0: 0xb7e37bd04
      a3: 0xf1de281f7
      a5: 0x66cdcf6ad
      a7: 0x4216a6901
      x3: 6
      memory: {0x400: 07, 0x440: fa, 0x480: b0, 0x4c0: 04}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7e37bd04
            0x7e37bd04
        T#2:
          dtype: U32
          rows: |
            0x1de281f7
            0x1de281f7
        T#3:
          dtype: U32
          rows: |
            0x6cdcf6ad
            0x6cdcf6ad
        T#4:
          dtype: U32
          rows: |
            0x216a6901
            0x216a6901
  - name: an atomic as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: 3, a3: -91, a4: 0x440, a5: -91, a6: 0x480, a7: -91, s0: 0x4c0, memory: {0x400: b3f04bbb07, 0x440: 6732ed2e0e, 0x480: b882ae330f, 0x4c0: bf0c39d305}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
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
      a0: 0x7bb4bf0b3
      a3: 0xe2eed3267
      a5: 0xf33ae82b8
      a7: 0x5d3390cbf
      x3: 4
      memory: {0x400: b6, 0x440: 6a, 0x480: bb, 0x4c0: c2}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xbb4bf0b3
            0xbb4bf0b3
        T#2:
          dtype: U32
          rows: |
            0x2eed3267
            0x2eed3267
        T#3:
          dtype: U32
          rows: |
            0x33ae82b8
            0x33ae82b8
        T#4:
          dtype: U32
          rows: |
            0xd3390cbf
            0xd3390cbf
  - name: an atomic as a tile's stride, at 1 to 4
    given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 03, 0x440: 3be9a17d237703e7, 0x480: 07, 0x4c0: 6fe7ad1f7fd385c7, 0x500: 06, 0x540: 77295b4d614531b5, 0x580: 02, 0x5c0: 6be51927ef6b5501}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ld.add [s0], a2, ->a7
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
      ld.add [s3], a2, ->s2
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
      a0: 3
      a4: 7
      a7: 6
      s2: 2
      x3: 6
      memory: {0x400: 06, 0x480: 0a, 0x500: 09, 0x580: 05}
      tiles:
        T#1:
          dtype: U8
          rows: |
            59
            125
        T#2:
          dtype: U8
          rows: |
            111
            199
        T#3:
          dtype: U8
          rows: |
            119
            49
        T#4:
          dtype: U8
          rows: |
            107
            25
  - name: an atomic as a tile's stride, at 5 to 8
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 07, 0x440: 06, 0x480: 07, 0x4c0: 03, 0x500: 035d5b3fdb01cff3, 0x540: 5357b14155155b4f, 0x580: 5bd3cfd5991f5341, 0x5c0: 3b87a131c1b959f1}}
    run: |
      C.BSTART.STD FALL
      ld.add [a1], a2, ->a0
      ld.add [a4], a2, ->a3
      ld.add [a6], a2, ->a5
      ld.add [s0], a2, ->a7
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
      a3: 6
      a5: 7
      a7: 3
      x3: 4
      memory: {0x400: 0a, 0x440: 09, 0x480: 0a, 0x4c0: 06}
      tiles:
        T#1:
          dtype: U8
          rows: |
            3
            243
        T#2:
          dtype: U8
          rows: |
            83
            91
        T#3:
          dtype: U8
          rows: |
            91
            65
        T#4:
          dtype: U8
          rows: |
            59
            49
  - name: a reserved load as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 51730b540b, 0x440: 2fbf345b0d, 0x480: 0761c53f08, 0x4c0: 4632516c02}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      add a0, a2, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xb540b7351, a3: 0xb540b7354, a4: 0xd5b34bf2f, a6: 0xd5b34bf32, a7: 0x83fc56107, s1: 0x83fc5610a, s2: 0x26c513246, s4: 0x26c513249, x3: 6}
  - name: a reserved load as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 1f01cf9c04, 0x440: c04fbca506, 0x480: e0fd777705, 0x4c0: 103af64a0a}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      add a0, s0, ->s1
      addi x3, 1, ->x3
      add a2, s0, ->s2
      addi x3, 1, ->x3
      add a4, s0, ->s3
      addi x3, 1, ->x3
      add a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x49ccf011f, a2: 0x6a5bc4fc0, a4: 0x57777fde0, a6: 0xa4af63a10, s1: 0x49ccf0122, s2: 0x6a5bc4fc3, s3: 0x57777fde3, s4: 0xa4af63a13, x3: 4}
  - name: a reserved load as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0c3fa8f20e, 0x440: f814ffd403, 0x480: 8246f51b03, 0x4c0: fd1296a009}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      addi x3, 1, ->x3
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
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0xef2a83f0c, a3: 0xef2a83f0f, a4: 0x3d4ff14f8, a6: 0x3d4ff14fb, a7: 0x31bf54682, s1: 0x31bf54685, s2: 0x9a09612fd, s4: 0x9a0961300, x3: 79}
  - name: a reserved load as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 3f037da203, 0x440: f3fae68f04, 0x480: 859ae52c0e, 0x4c0: e585c7bd07}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      sub a2, a0, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x3a27d033f, a3: 0xfffffffc5d82fcc4, a4: 0x48fe6faf3, a6: 0xfffffffb70190510, a7: 0xe2ce59a85, s1: 0xfffffff1d31a657e, s2: 0x7bdc785e5, s4: 0xfffffff842387a1e, x3: 6}
  - name: a reserved load as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 7d47fcfc0a, 0x440: 52a6d66e0d, 0x480: 6a97335a03, 0x4c0: ac10ed6605}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      sub s0, a0, ->s1
      addi x3, 1, ->x3
      sub s0, a2, ->s2
      addi x3, 1, ->x3
      sub s0, a4, ->s3
      addi x3, 1, ->x3
      sub s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xafcfc477d, a2: 0xd6ed6a652, a4: 0x35a33976a, a6: 0x566ed10ac, s1: 0xfffffff50303b886, s2: 0xfffffff2912959b1, s3: 0xfffffffca5cc6899, s4: 0xfffffffa9912ef57, x3: 4}
  - name: a reserved load as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ee0aa9e804, 0x440: c34964ce0e, 0x480: f8ce826a0a, 0x4c0: 9e1757d309}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      sll a0, a2, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x4e8a90aee, a3: 0x2745485770, a4: 0xece6449c3, a6: 0x7673224e18, a7: 0xa6a82cef8, s1: 0x53541677c0, s2: 0x9d357179e, s4: 0x4e9ab8bcf0, x3: 6}
  - name: a reserved load as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 816cb0ab0c, 0x440: 36e81acd0c, 0x480: 8d5d0b8907, 0x4c0: 18054ac406}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      sll a0, s0, ->s1
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      addi x3, 1, ->x3
      sll a4, s0, ->s3
      addi x3, 1, ->x3
      sll a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xcabb06c81, a2: 0xccd1ae836, a4: 0x7890b5d8d, a6: 0x6c44a0518, s1: 0x655d836408, s2: 0x6668d741b0, s3: 0x3c485aec68, s4: 0x36225028c0, x3: 4}
  - name: a reserved load as a shift amount, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 02, 0x440: 04, 0x480: 05, 0x4c0: 04}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      sll a2, a0, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s4
      C.BSTOP
    expect: {a0: 2, a3: 12, a4: 4, a6: 48, a7: 5, s1: 96, s2: 4, s4: 48, x3: 6}
  - name: a reserved load as a shift amount, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 07, 0x440: 07, 0x480: 06, 0x4c0: 05}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a2, ->s2
      addi x3, 1, ->x3
      sll s0, a4, ->s3
      addi x3, 1, ->x3
      sll s0, a6, ->s4
      C.BSTOP
    expect: {a0: 7, a2: 7, a4: 6, a6: 5, s1: 0x180, s2: 0x180, s3: 0xc0, s4: 96, x3: 4}
  - name: a reserved load as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 30d066e00c, 0x440: eb7e53710c, 0x480: a16556c20d, 0x4c0: 0cc2ac3403}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      bxu a0, 0, 48, ->a2
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0xce066d030, a2: 0xce066d030, a3: 0xc71537eeb, a5: 0xc71537eeb, a6: 0xdc25665a1, s0: 0xdc25665a1, s1: 0x334acc20c, s3: 0x334acc20c, x3: 6}
  - name: a reserved load as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: b0e40be60f, 0x440: 3b7435d302, 0x480: 47f285dd03, 0x4c0: 291993100e}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s0
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0xfe60be4b0, a2: 0x2d335743b, a4: 0x3dd85f247, a6: 0xe10931929, s0: 0xfe60be4b0, s1: 0x2d335743b, s2: 0x3dd85f247, s3: 0xe10931929, x3: 4}
  - name: a reserved load as a predicate, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 02, 0x440: 02, 0x480: 03, 0x4c0: 03}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      csel a0, a2, zero, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a2, zero, ->s4
      C.BSTOP
    expect: {a0: 2, a3: 3, a4: 2, a6: 3, a7: 3, s1: 3, s2: 3, s4: 3, x3: 6}
  - name: a reserved load as a predicate, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 02, 0x440: 03, 0x480: 02, 0x4c0: 06}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      csel a0, s0, zero, ->s1
      addi x3, 1, ->x3
      csel a2, s0, zero, ->s2
      addi x3, 1, ->x3
      csel a4, s0, zero, ->s3
      addi x3, 1, ->x3
      csel a6, s0, zero, ->s4
      C.BSTOP
    expect: {a0: 2, a2: 3, a4: 2, a6: 6, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
  - name: a reserved load as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0x400, a2: 0xfff1, a3: 3, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      csel a0, a2, a3, ->a4
      lr.d [a6], ->a5
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a7
      lr.d [s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a2, a3, ->s2
      lr.d [s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s3, a2, a3, ->s5
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a7: 3, s0: 0, s2: 3, s3: 0, s5: 3, x3: 6}
  - name: a reserved load as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0x400, a2: 5, a3: 0x440, a4: 5, a5: 0x480, a6: 5, a7: 0x4c0, s0: 0xfff1, s1: 3}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      csel a0, s0, s1, ->s2
      addi x3, 1, ->x3
      csel a2, s0, s1, ->s3
      addi x3, 1, ->x3
      csel a4, s0, s1, ->s4
      addi x3, 1, ->x3
      csel a6, s0, s1, ->s5
      C.BSTOP
    expect: {a0: 0, a2: 0, a4: 0, a6: 0, s2: 3, s3: 3, s4: 3, s5: 3, x3: 4}
  - name: a reserved load as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 9e3f288107, 0x440: 6958cbb102, 0x480: b4edc65b0f, 0x4c0: b62cedc40d}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      csel a2, a0, zero, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0x781283f9e, a3: 0x781283f9e, a4: 0x2b1cb5869, a6: 0x2b1cb5869, a7: 0xf5bc6edb4, s1: 0xf5bc6edb4, s2: 0xdc4ed2cb6, s4: 0xdc4ed2cb6, x3: 6}
  - name: a reserved load as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 93d1979f01, 0x440: 91d80e5805, 0x480: 060dc0150c, 0x4c0: 9855bd9202}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      csel s0, a0, zero, ->s1
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      addi x3, 1, ->x3
      csel s0, a4, zero, ->s3
      addi x3, 1, ->x3
      csel s0, a6, zero, ->s4
      C.BSTOP
    expect: {a0: 0x19f97d193, a2: 0x5580ed891, a4: 0xc15c00d06, a6: 0x292bd5598, s1: 0x19f97d193, s2: 0x5580ed891, s3: 0xc15c00d06, s4: 0x292bd5598, x3: 4}
  - name: a reserved load as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 82d072d10f, 0x440: be7e73cc04, 0x480: a037f5da0c, 0x4c0: 13ba91530a}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      csel zero, a2, a0, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xfd172d082, a3: 0xfd172d082, a4: 0x4cc737ebe, a6: 0x4cc737ebe, a7: 0xcdaf537a0, s1: 0xcdaf537a0, s2: 0xa5391ba13, s4: 0xa5391ba13, x3: 6}
  - name: a reserved load as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: e7005c0d05, 0x440: 3cf3d87d0e, 0x480: 20a5f73b0d, 0x4c0: 649fc50806}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      csel zero, s0, a0, ->s1
      addi x3, 1, ->x3
      csel zero, s0, a2, ->s2
      addi x3, 1, ->x3
      csel zero, s0, a4, ->s3
      addi x3, 1, ->x3
      csel zero, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x50d5c00e7, a2: 0xe7dd8f33c, a4: 0xd3bf7a520, a6: 0x608c59f64, s1: 0x50d5c00e7, s2: 0xe7dd8f33c, s3: 0xd3bf7a520, s4: 0x608c59f64, x3: 4}
  - name: a reserved load as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x5bfb47715, a4: -91, a5: 0x440, a6: 0x4e307cf05, s0: -91, s1: 0x480, s2: 0xbefa5a1c9, s4: -91, s5: 0x4c0, s6: 0xed973e0cd, memory: {0x400: 1577b4bf05, 0x440: 05cf07e304, 0x480: c9a1a5ef0b, 0x4c0: cde073d90e}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      cmp.eq a0, a2, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a6, ->a7
      lr.d [s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, s2, ->s3
      lr.d [s5], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s4, s6, ->s7
      C.BSTOP
    expect: {a0: 0x5bfb47715, a3: 1, a4: 0x4e307cf05, a7: 1, s0: 0xbefa5a1c9, s3: 1, s4: 0xed973e0cd, s7: 1, x3: 6}
  - name: a reserved load as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x954642073, s2: 0x574c2a0e4, s4: 0x568152916, s6: 0x82b03689a, memory: {0x400: 7320645409, 0x440: e4a0c27405, 0x480: 1629156805, 0x4c0: 9a68032b08}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      cmp.eq a0, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a2, s2, ->s3
      addi x3, 1, ->x3
      cmp.eq a4, s4, ->s5
      addi x3, 1, ->x3
      cmp.eq a6, s6, ->s7
      C.BSTOP
    expect: {a0: 0x954642073, a2: 0x574c2a0e4, a4: 0x568152916, a6: 0x82b03689a, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a reserved load as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x67b030870, a4: -91, a5: 0x440, a6: 0xe31fc23be, s0: -91, s1: 0x480, s2: 0x18cc0429a, s4: -91, s5: 0x4c0, s6: 0x3ab744539, memory: {0x400: 7008037b06, 0x440: be23fc310e, 0x480: 9a42c08c01, 0x4c0: 394574ab03}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      cmp.eq a2, a0, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      cmp.eq a6, a4, ->a7
      lr.d [s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s0, ->s3
      lr.d [s5], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s6, s4, ->s7
      C.BSTOP
    expect: {a0: 0x67b030870, a3: 1, a4: 0xe31fc23be, a7: 1, s0: 0x18cc0429a, s3: 1, s4: 0x3ab744539, s7: 1, x3: 6}
  - name: a reserved load as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xcca857bc0, s2: 0x738ec9633, s4: 0x969ede2bc, s6: 0x669d7c856, memory: {0x400: c07b85ca0c, 0x440: 3396ec3807, 0x480: bce2ed6909, 0x4c0: 56c8d76906}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      cmp.eq s0, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq s2, a2, ->s3
      addi x3, 1, ->x3
      cmp.eq s4, a4, ->s5
      addi x3, 1, ->x3
      cmp.eq s6, a6, ->s7
      C.BSTOP
    expect: {a0: 0xcca857bc0, a2: 0x738ec9633, a4: 0x969ede2bc, a6: 0x669d7c856, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a reserved load as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ce3cf5b30d, 0x440: a9d82cc804, 0x480: 82831f810c, 0x4c0: 4e0f849201}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      mul a0, a2, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xdb3f53cce, a3: 0x291bdfb66a, a4: 0x4c82cd8a9, a6: 0xe588689fb, a7: 0xc811f8382, s1: 0x25835e8a86, s2: 0x192840f4e, s4: 0x4b78c2dea, x3: 6}
  - name: a reserved load as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 4d23f9b903, 0x440: bcd377200b, 0x480: a240519f04, 0x4c0: 39447c5f0d}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      mul a0, s0, ->s1
      addi x3, 1, ->x3
      mul a2, s0, ->s2
      addi x3, 1, ->x3
      mul a4, s0, ->s3
      addi x3, 1, ->x3
      mul a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x3b9f9234d, a2: 0xb2077d3bc, a4: 0x49f5140a2, a6: 0xd5f7c4439, s1: 0xb2deb69e7, s2: 0x2161677b34, s3: 0xdddf3c1e6, s4: 0x281e74ccab, x3: 4}
  - name: a reserved load as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: f3b5c2d40f, 0x440: 696a6ca606, 0x480: 506d2d5706, 0x4c0: 030f42aa09}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      mul a2, a0, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xfd4c2b5f3, a3: 0x2f7e4821d9, a4: 0x6a66c6a69, a6: 0x13f3453f3b, a7: 0x6572d6d50, s1: 0x13058847f0, s2: 0x9aa420f03, s4: 0x1cfec62d09, x3: 6}
  - name: a reserved load as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 3ae0319906, 0x440: eb8a172b02, 0x480: 6d95c26a0f, 0x4c0: 52a062b004}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      mul s0, a0, ->s1
      addi x3, 1, ->x3
      mul s0, a2, ->s2
      addi x3, 1, ->x3
      mul s0, a4, ->s3
      addi x3, 1, ->x3
      mul s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x69931e03a, a2: 0x22b178aeb, a4: 0xf6ac2956d, a6: 0x4b062a052, s1: 0x13cb95a0ae, s2: 0x68146a0c1, s3: 0x2e4047c047, s4: 0xe1127e0f6, x3: 4}
  - name: a reserved load as an addend, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 7c2bfd0d04, 0x440: 9b25b04e0c, 0x480: f28c74750c, 0x4c0: 8cd10ed00b}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      madd a2, a2, a0, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x40dfd2b7c, a3: 0x40dfd2b85, a4: 0xc4eb0259b, a6: 0xc4eb025a4, a7: 0xc75748cf2, s1: 0xc75748cfb, s2: 0xbd00ed18c, s4: 0xbd00ed195, x3: 6}
  - name: a reserved load as an addend, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: b16866460d, 0x440: bc5b73e80c, 0x480: edc0348e0c, 0x4c0: e732ed0e0a}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      madd s0, s0, a0, ->s1
      addi x3, 1, ->x3
      madd s0, s0, a2, ->s2
      addi x3, 1, ->x3
      madd s0, s0, a4, ->s3
      addi x3, 1, ->x3
      madd s0, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xd466668b1, a2: 0xce8735bbc, a4: 0xc8e34c0ed, a6: 0xa0eed32e7, s1: 0xd466668ba, s2: 0xce8735bc5, s3: 0xc8e34c0f6, s4: 0xa0eed32f0, x3: 4}
  - name: a reserved load as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xfff1, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: c6b3277f04, 0x440: 36f9e4180d, 0x480: bbd805bd0d, 0x4c0: 8e2adade05}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      rem a0, a2, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x47f27b3c6, a3: 0x2b0b, a4: 0xd18e4f936, a6: 0x7a1d, a7: 0xdbd05d8bb, s1: 0xf818, s2: 0x5deda2a8e, s4: 0x3e7c, x3: 6}
  - name: a reserved load as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xfff1, memory: {0x400: 475885260f, 0x440: 39b2504008, 0x480: 9c1f7ec209, 0x4c0: 2716781207}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      rem a0, s0, ->s1
      addi x3, 1, ->x3
      rem a2, s0, ->s2
      addi x3, 1, ->x3
      rem a4, s0, ->s3
      addi x3, 1, ->x3
      rem a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xf26855847, a2: 0x84050b239, a4: 0x9c27e1f9c, a6: 0x712781627, s1: 0xa75f, s2: 0x7e2d, s3: 0x8d8c, s4: 0x3165, x3: 4}
  - name: a reserved load as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xffff7fffffffffb3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 432ca4ac0c, 0x440: 4f6a61440d, 0x480: 2cd27dd101, 0x4c0: a58e88970c}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      div a2, a0, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      div a2, a4, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xcaca42c43, a3: 0xfffffffffffff5e7, a4: 0xd44616a4f, a6: 0xfffffffffffff65b, a7: 0x1d17dd22c, s1: 0xffffffffffffb99c, s2: 0xc97888ea5, s4: 0xfffffffffffff5d6, x3: 6}
  - name: a reserved load as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xffff7fffffffffb3, memory: {0x400: 839550c70c, 0x440: b8fad90d01, 0x480: 97fef69b0d, 0x4c0: 4b2ee76808}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      div s0, a0, ->s1
      addi x3, 1, ->x3
      div s0, a2, ->s2
      addi x3, 1, ->x3
      div s0, a4, ->s3
      addi x3, 1, ->x3
      div s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xcc7509583, a2: 0x10dd9fab8, a4: 0xd9bf6fe97, a6: 0x868e72e4b, s1: 0xfffffffffffff5fc, s2: 0xffffffffffff8692, s3: 0xfffffffffffff699, s4: 0xfffffffffffff0c8, x3: 4}
  - name: a reserved load as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a6: 0xb08, a7: 0x540, s1: 0xb08, s2: 0x5c0, memory: {0x400: 9774, 0x441: 04, 0x480: 2dac, 0x4c0: 8004, 0x500: 8be2, 0x541: 05, 0x580: d525, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      ldi [a0, 0], ->a2
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x7497, a3: 0x480, a5: 0xac2d, a6: 0x500, s0: 0xe28b, s1: 0x580, s3: 0x25d5, x3: 6}
  - name: a reserved load as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, memory: {0x400: 37bc, 0x441: 04, 0x480: e164, 0x4c0: 8004, 0x500: 1589, 0x541: 05, 0x580: 2d08, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      ldi [a0, 0], ->s0
      addi x3, 1, ->x3
      ldi [a2, 0], ->s1
      addi x3, 1, ->x3
      ldi [a4, 0], ->s2
      addi x3, 1, ->x3
      ldi [a6, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, s0: 0xbc37, s1: 0x64e1, s2: 0x8915, s3: 0x82d, x3: 4}
  - name: a reserved load as a load's index, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x400: 02, 0x440: 33933da139bfed67, 0x480: 03, 0x4c0: 112d03abf37d1111, 0x500: 02, 0x540: 2febab2f551785ff, 0x580: 07, 0x5c0: 4fd3c1ebfb49d5f1}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lbu [a2, a0], ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      lbu [a6, a4], ->a7
      lr.d [s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s0], ->s3
      lr.d [s5], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s4], ->s7
      C.BSTOP
    expect: {a0: 2, a3: 61, a4: 3, a7: 0xab, s0: 2, s3: 0xab, s4: 7, s7: 0xf1, x3: 6}
  - name: a reserved load as a load's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x400: 04, 0x440: 02, 0x480: 05, 0x4c0: 04, 0x500: 9f27bfcd7fdffd19, 0x540: 3b2dd7af83f32faf, 0x580: b17545915313b155, 0x5c0: 9f07ddcb2d5177ef}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a2], ->s3
      addi x3, 1, ->x3
      lbu [s4, a4], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 4, a2: 2, a4: 5, a6: 4, s1: 127, s3: 0xd7, s5: 19, s7: 45, x3: 4}
  - name: a reserved load as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 5fdafedd08, 0x480: af6326c60a, 0x500: b19ef3610e, 0x580: 7110a7050f}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      sdi a0, [a2, 0]
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0x8ddfeda5f, a3: 0xac62663af, a6: 0xe61f39eb1, s1: 0xf05a71071, x3: 6, memory: {0x440: 5fdafedd08, 0x4c0: af6326c60a, 0x540: b19ef3610e, 0x5c0: 7110a7050f}}
  - name: a reserved load as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0c0b4a4207, 0x440: 28fba3c70d, 0x480: 91096aa20a, 0x4c0: e0b69dba06}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      sdi a0, [s0, 0]
      addi x3, 1, ->x3
      sdi a2, [s1, 0]
      addi x3, 1, ->x3
      sdi a4, [s2, 0]
      addi x3, 1, ->x3
      sdi a6, [s3, 0]
      C.BSTOP
    expect: {a0: 0x7424a0b0c, a2: 0xdc7a3fb28, a4: 0xaa26a0991, a6: 0x6ba9db6e0, x3: 4, memory: {0x500: 0c0b4a4207, 0x540: 28fba3c70d, 0x580: 91096aa20a, 0x5c0: e0b69dba06}}
  - name: a reserved load as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 8ba8a43802, 0x480: 164bf2a302, 0x500: 3b89c1ba0f, 0x580: 41bc7dfb0a}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      hl.sdip a2, a0, [a3, 0]
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x238a4a88b, a4: 0x2a3f24b16, a7: 0xfbac1893b, s2: 0xafb7dbc41, x3: 6, memory: {0x440: 0300000000000000 8ba8a43802, 0x4c0: 0300000000000000 164bf2a302, 0x540: 0300000000000000 3b89c1ba0f, 0x5c0: 0300000000000000 41bc7dfb0a}}
  - name: a reserved load as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: af678d7502, 0x440: 8a5ab76e0a, 0x480: 1119897d0a, 0x4c0: 68b4398b02}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      hl.sdip s0, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a2, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a4, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a6, [s4, 0]
      C.BSTOP
    expect: {a0: 0x2758d67af, a2: 0xa6eb75a8a, a4: 0xa7d891911, a6: 0x28b39b468, x3: 4, memory: {0x500: 0300000000000000 af678d7502, 0x540: 0300000000000000 8a5ab76e0a, 0x580: 0300000000000000 1119897d0a, 0x5c0: 0300000000000000 68b4398b02}}
  - name: a reserved load as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 5db4, 0x441: 04, 0x480: bd40, 0x4c0: 8004, 0x500: 8d8a, 0x541: 05, 0x580: 1f9a, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      sdi a2, [a0, 1]
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      lr.d [a6], ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a reserved load as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: 6110, 0x441: 04, 0x480: 7946, 0x4c0: 8004, 0x500: 414f, 0x541: 05, 0x580: 350c, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      sdi s0, [a0, 1]
      addi x3, 1, ->x3
      sdi s0, [a2, 1]
      addi x3, 1, ->x3
      sdi s0, [a4, 1]
      addi x3, 1, ->x3
      sdi s0, [a6, 1]
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, x3: 4, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a reserved load as a store's index, at 1 to 4
    given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 03, 0x480: 03, 0x500: 05, 0x580: 07}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      sb a2, [a3, a0]
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s4, s2]
      C.BSTOP
    expect: {a0: 3, a4: 3, a7: 5, s2: 7, x3: 6, memory: {0x443: 03, 0x4c3: 03, 0x545: 03, 0x5c7: 03}}
  - name: a reserved load as a store's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 05, 0x440: 05, 0x480: 04, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a2]
      addi x3, 1, ->x3
      sb s0, [s3, a4]
      addi x3, 1, ->x3
      sb s0, [s4, a6]
      C.BSTOP
    expect: {a0: 5, a2: 5, a4: 4, a6: 7, x3: 4, memory: {0x505: 03, 0x545: 03, 0x584: 03, 0x5c7: 03}}
  - name: a reserved load as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: eb66, 0x441: 04, 0x480: 2d3f, 0x4c0: 8004, 0x500: 1f10, 0x541: 05, 0x580: f3aa, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      ld.add [a0], a2, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x66eb, a4: 0x480, a6: 0x3f2d, a7: 0x500, s1: 0x101f, s2: 0x580, s4: 0xaaf3, x3: 6, memory: {0x400: ee, 0x480: 30, 0x500: 22, 0x580: f6}}
  - name: a reserved load as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: d3dc, 0x441: 04, 0x480: b7cd, 0x4c0: 8004, 0x500: 0397, 0x541: 05, 0x580: cfb2, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      ld.add [a0], s0, ->s1
      addi x3, 1, ->x3
      ld.add [a2], s0, ->s2
      addi x3, 1, ->x3
      ld.add [a4], s0, ->s3
      addi x3, 1, ->x3
      ld.add [a6], s0, ->s4
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, s1: 0xdcd3, s2: 0xcdb7, s3: 0x9703, s4: 0xb2cf, x3: 4, memory: {0x400: d6, 0x480: ba, 0x500: 06, 0x580: d2}}
  - name: a reserved load as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: bd218cc503, 0x480: e21e40fd08, 0x500: 2c168bb502, 0x580: 6527721304}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      sd.add [a2], a0
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0x3c58c21bd, a3: 0x8fd401ee2, a6: 0x2b58b162c, s1: 0x413722765, x3: 6, memory: {0x440: bd218cc503, 0x4c0: e21e40fd08, 0x540: 2c168bb502, 0x5c0: 6527721304}}
  - name: a reserved load as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: e6f4db9f04, 0x440: 1f1fede60a, 0x480: 6df37ca103, 0x4c0: a74bf98403}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      sd.add [s0], a0
      addi x3, 1, ->x3
      sd.add [s1], a2
      addi x3, 1, ->x3
      sd.add [s2], a4
      addi x3, 1, ->x3
      sd.add [s3], a6
      C.BSTOP
    expect: {a0: 0x49fdbf4e6, a2: 0xae6ed1f1f, a4: 0x3a17cf36d, a6: 0x384f94ba7, x3: 4, memory: {0x500: e6f4db9f04, 0x540: 1f1fede60a, 0x580: 6df37ca103, 0x5c0: a74bf98403}}
  - name: a reserved load as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: f38cb9d103, 0x480: c061475507, 0x500: a30b823f02, 0x580: 796a938506}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      casd [a2], zero, a0, ->zero
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0x3d1b98cf3, a3: 0x7554761c0, a6: 0x23f820ba3, s1: 0x685936a79, x3: 6, memory: {0x440: f38cb9d103, 0x4c0: c061475507, 0x540: a30b823f02, 0x5c0: 796a938506}}
  - name: a reserved load as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 549d937202, 0x440: ecdb65730f, 0x480: 7b4cecec08, 0x4c0: e6b828770e}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      casd [s0], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s1], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a4, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 0x272939d54, a2: 0xf7365dbec, a4: 0x8ecec4c7b, a6: 0xe7728b8e6, x3: 4, memory: {0x500: 549d937202, 0x540: ecdb65730f, 0x580: 7b4cecec08, 0x5c0: e6b828770e}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400}
  cases:
  - name: a reserved load as a floating left, at 1 to 4
    given: {a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 23cb98890d, 0x440: 9b718c7704, 0x480: 466aacc101, 0x4c0: 4c0163ea0c}}
    run: |
      C.BSTART.FP FALL
      lr.d [a1], ->a0
      fadd.fd a0, a2, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xd8998cb23, a3: 0xd8998cb26, a4: 0x4778c719b, a6: 0x4778c719e, a7: 0x1c1ac6a46, s1: 0x1c1ac6a49, s2: 0xcea63014c, s4: 0xcea63014f, x3: 6}
  - name: a reserved load as a floating left, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 033932210d, 0x440: a275ad0c0c, 0x480: c8dfca7a02, 0x4c0: d79e6d1509}}
    run: |
      C.BSTART.FP FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      fadd.fd a0, s0, ->s1
      addi x3, 1, ->x3
      fadd.fd a2, s0, ->s2
      addi x3, 1, ->x3
      fadd.fd a4, s0, ->s3
      addi x3, 1, ->x3
      fadd.fd a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xd21323903, a2: 0xc0cad75a2, a4: 0x27acadfc8, a6: 0x9156d9ed7, s1: 0xd21323906, s2: 0xc0cad75a5, s3: 0x27acadfcb, s4: 0x9156d9eda, x3: 4}
  - name: a reserved load as a floating right, at 1 to 4
    given: {a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 3627bf360a, 0x440: c3dbbb2c0d, 0x480: d1f6dd0f07, 0x4c0: cdd0612708}}
    run: |
      C.BSTART.FP FALL
      lr.d [a1], ->a0
      fsub.fd a2, a0, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xa36bf2736, a3: 0x8000000a36bf2733, a4: 0xd2cbbdbc3, a6: 0x8000000d2cbbdbc0, a7: 0x70fddf6d1, s1: 0x800000070fddf6ce, s2: 0x82761d0cd, s4: 0x800000082761d0ca, x3: 6}
  - name: a reserved load as a floating right, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: f23e4e4c09, 0x440: 37aba10509, 0x480: af83a9710f, 0x4c0: 90ec231704}}
    run: |
      C.BSTART.FP FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      fsub.fd s0, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd s0, a2, ->s2
      addi x3, 1, ->x3
      fsub.fd s0, a4, ->s3
      addi x3, 1, ->x3
      fsub.fd s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x94c4e3ef2, a2: 0x905a1ab37, a4: 0xf71a983af, a6: 0x41723ec90, s1: 0x800000094c4e3eef, s2: 0x8000000905a1ab34, s3: 0x8000000f71a983ac, s4: 0x800000041723ec8d, x3: 4}
  - name: a reserved load as a floating addend, at 1 to 4
    given: {a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: d74cf98a0d, 0x440: 4916b1e009, 0x480: 5ef47fac06, 0x4c0: 5f07a4d501}}
    run: |
      C.BSTART.FP FALL
      lr.d [a1], ->a0
      fmadd.fd zero, zero, a0, ->a2
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a5
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s0
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0xd8af94cd7, a2: 0xd8af94cd7, a3: 0x9e0b11649, a5: 0x9e0b11649, a6: 0x6ac7ff45e, s0: 0x6ac7ff45e, s1: 0x1d5a4075f, s3: 0x1d5a4075f, x3: 6}
  - name: a reserved load as a floating addend, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 5760744e03, 0x440: d1ccf7ca06, 0x480: 2696d2f702, 0x4c0: d568342c0b}}
    run: |
      C.BSTART.FP FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s0
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s3
      C.BSTOP
    expect: {a0: 0x34e746057, a2: 0x6caf7ccd1, a4: 0x2f7d29626, a6: 0xb2c3468d5, s0: 0x34e746057, s1: 0x6caf7ccd1, s2: 0x2f7d29626, s3: 0xb2c3468d5, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a reserved load as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xd9a0664db, a3: -91, a4: 0x440, a5: 0xd68e36db4, a6: -91, a7: 0x480, s0: 0x8add07dff, s1: -91, s2: 0x4c0, s3: 0xb345a6a3b, memory: {0x400: db64069a0d, 0x440: b46de3680d, 0x480: ff7dd0ad08, 0x4c0: 3b6a5a340b}}
    run: |
      C.BSTART COND, 128
      lr.d [a1], ->a0
      setc.ne a0, a2
      C.BSTOP
      C.BSTART COND, 128
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      setc.eq a3, a5
      C.BSTOP
      C.BSTART COND, 128
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a6, s0
      C.BSTOP
      C.BSTART COND, 128
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s1, s3
      C.BSTOP
    expect: {tpc: 0x324, a0: 0xd9a0664db, a3: 0xd68e36db4, a6: 0x8add07dff, s1: 0xb345a6a3b, x3: 6}
  - name: a reserved load as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xadf1bfa33, s1: 0x432d0d4fb, s2: 0xbc1310b87, s3: 0xae8418d0a, memory: {0x400: 33fa1bdf0a, 0x440: fbd4d03204, 0x480: 870b31c10b, 0x4c0: 0a8d41e80a}}
    run: |
      C.BSTART COND, 128
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      setc.ne a0, s0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a2, s1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a6, s3
      C.BSTOP
    expect: {tpc: 0x23e, a0: 0xadf1bfa33, a2: 0x432d0d4fb, a4: 0xbc1310b87, a6: 0xae8418d0a, x3: 4}
  - name: a reserved load as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xd94627e4e, a3: -91, a4: 0x440, a5: 0x9ad78bd09, a6: -91, a7: 0x480, s0: 0xf06df7aae, s1: -91, s2: 0x4c0, s3: 0x261cb8375, memory: {0x400: 4e7e62940d, 0x440: 09bd78ad09, 0x480: ae7adf060f, 0x4c0: 7583cb6102}}
    run: |
      C.BSTART COND, 128
      lr.d [a1], ->a0
      setc.ne a2, a0
      C.BSTOP
      C.BSTART COND, 128
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      setc.eq a5, a3
      C.BSTOP
      C.BSTART COND, 128
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s0, a6
      C.BSTOP
      C.BSTART COND, 128
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s3, s1
      C.BSTOP
    expect: {tpc: 0x40c, a0: 0xd94627e4e, a3: 0x9ad78bd09, a6: 0xf06df7aae, s1: 0x261cb8375, x3: 6}
  - name: a reserved load as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xbdf39b160, s1: 0xf41884d4d, s2: 0xdee72ce97, s3: 0x80bafda26, memory: {0x400: 60b139df0b, 0x440: 4d4d88410f, 0x480: 97ce72ee0d, 0x4c0: 26daaf0b08}}
    run: |
      C.BSTART COND, 128
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      setc.ne s0, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s1, a2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s2, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s3, a6
      C.BSTOP
    expect: {tpc: 0x23e, a0: 0xbdf39b160, a2: 0xf41884d4d, a4: 0xdee72ce97, a6: 0x80bafda26, x3: 4}
  - name: a reserved load as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a3: 0x418, a4: 0x440, a6: 0x528, a7: 0x480, s1: 0x63a, s2: 0x4c0, memory: {0x400: 1002, 0x440: 2003, 0x480: 3204, 0x4c0: 4405}}
    run: |
      C.BSTART DIRECT, 128
      lr.d [a1], ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x54c, a0: 0x210, a2: 0x212, a3: 0x320, a5: 0x322, a6: 0x432, s0: 0x434, s1: 0x544, s3: 0x546, x3: 6}
  - name: a reserved load as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a3: 0x414, a4: 0x440, a6: 0x520, a7: 0x480, s1: 0x62e, s2: 0x4c0, memory: {0x400: 0c02, 0x440: 1803, 0x480: 2604, 0x4c0: 3605}}
    run: |
      C.BSTART DIRECT, 128
      lr.d [a1], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x53e, a0: 0x20c, a2: 0x20e, a3: 0x318, a5: 0x31a, a6: 0x426, s0: 0x428, s1: 0x536, s3: 0x538, x3: 22}
  - name: a reserved load as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a3: 0x412, a4: 0x440, a6: 0x51c, a7: 0x480, s1: 0x62e, s2: 0x4c0, memory: {0x400: 0e02, 0x440: 1803, 0x480: 2a04, 0x4c0: 3605}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      jr a0, 0
      addtpc 0, ->a2
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x53c, a0: 0x20e, a2: 0x20e, a3: 0x318, a5: 0x318, a6: 0x42a, s0: 0x42a, s1: 0x536, s3: 0x536, x3: 6}
  - name: a reserved load as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a3: 0x408, a4: 0x440, a6: 0x510, a7: 0x480, s1: 0x616, s2: 0x4c0, memory: {0x400: 0402, 0x440: 0c03, 0x480: 1204, 0x4c0: 2205}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x528, a0: 0x204, a2: 0x204, a3: 0x30c, a5: 0x30c, a6: 0x412, s0: 0x412, s1: 0x522, s3: 0x522, x3: 22}
  - name: a reserved load as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: ac6ef4e205, 0x440: c507a6550e, 0x480: 98a3252c0d, 0x4c0: 19f7170d0b}}
    run: |
      C.BSTART.SYS FALL
      lr.d [a1], ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0x5e2f46eac, a2: 0x5e2f46eac, a3: 0xe55a607c5, a5: 0xe55a607c5, a6: 0xd2c25a398, s0: 0xd2c25a398, s1: 0xb0d17f719, s3: 0xb0d17f719, x3: 6}
  - name: a reserved load as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: d6dca6c50d, 0x440: 203ca04704, 0x480: b605a99207, 0x4c0: 9d6293440b}}
    run: |
      C.BSTART.SYS FALL
      lr.d [a1], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      lr.d [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0xdc5a6dcd6, a2: 0xdc5a6dcd6, a3: 0x447a03c20, a5: 0x447a03c20, a6: 0x792a905b6, s0: 0x792a905b6, s1: 0xb4493629d, s3: 0xb4493629d, x3: 22}
  - name: a reserved load as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 66b6db820c, 0x440: 12398a7c01, 0x480: 7b18a3190e, 0x4c0: d0cb8b6106}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      lr.d [a3], ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0xc82dbb666, a2: 0x17c8a3912, a4: 0xe19a3187b, a6: 0x6618bcbd0, x3: 6, memory: {0x3c0: d0cb8b6106000000 8004000000000000 7b18a3190e000000 4004000000000000 12398a7c01000000 0004000000000000 66b6db820c}}
  - name: a reserved load as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: b486251106, 0x440: bfb514ce0c, 0x480: eb91741704, 0x4c0: 987f95cb07}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0x6112586b4, a2: 0xcce14b5bf, a4: 0x4177491eb, a6: 0x7cb957f98, x3: 4, memory: {0x3c0: 987f95cb07000000 8004000000000000 eb91741704000000 4004000000000000 bfb514ce0c000000 0004000000000000 b486251106000000 01}}
  - name: a reserved load as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 0x480, a3: 3, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: 3b9c, 0x441: 04, 0x480: 29e13953872dfdd3, 0x4c0: e58d, 0x500: c004, 0x540: 43efbb2db787470f, 0x580: ebe0, 0x5c0: 8005, 0x600: ff13bbdd97938b6b, 0x640: 2dac, 0x680: 4006, 0x6c0: 23a357ab9b19a729}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.STD FALL
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, s2: 0x640, x3: 6, memory: {0x400: 29e139, 0x4c0: 43efbb, 0x580: ff13bb, 0x640: 23a357}}
  - name: a reserved load as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 0x600, s1: 3, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: f194, 0x441: 04, 0x480: bd25, 0x4c0: 8004, 0x500: cba0, 0x541: 05, 0x580: af9d, 0x5c0: 8005, 0x600: 8f61f567c1af69a7, 0x640: d7c38563f783a74f, 0x680: 5b4fffb9052b21af, 0x6c0: a71f5d2b75c35f97}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, s0, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a2, s2, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, s3, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, s4, s1]
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, x3: 4, memory: {0x400: 8f61f5, 0x480: d7c385, 0x500: 5b4fff, 0x580: a71f5d}}
  - name: a reserved load as a fill's value, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 07, 0x480: 07, 0x500: 04, 0x580: 02}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.STD FALL
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a3]
      C.BSTART.STD FALL
      lr.d [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a3]
      C.BSTART.STD FALL
      lr.d [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s2, a3]
    expect: {a0: 7, a4: 7, a7: 4, s2: 2, x3: 6, memory: {0x440: 070707, 0x4c0: 070707, 0x540: 040404, 0x5c0: 020202}}
  - name: a reserved load as a fill's value, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 04, 0x440: 03, 0x480: 02, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a0, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a2, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a4, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, a6, s1]
    expect: {a0: 4, a2: 3, a4: 2, a6: 7, x3: 4, memory: {0x500: 040404, 0x540: 030303, 0x580: 020202, 0x5c0: 070707}}
  - name: a reserved load as a copy's length, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 02, 0x480: 5d59b5e7b7f5694f, 0x4c0: 03, 0x540: 25d565f3ff07d191, 0x580: 06, 0x600: 3f195d7be11ff3c3, 0x640: 06, 0x6c0: bd6f51772907e7e3}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.STD FALL
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.STD FALL
      lr.d [s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.STD FALL
      lr.d [s5], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s4]
    expect: {a0: 2, a4: 3, s0: 6, s4: 6, x3: 6, memory: {0x440: 5d59, 0x500: 25d565, 0x5c0: 3f195d7be11f, 0x680: bd6f51772907}}
  - name: a reserved load as a copy's length, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 06, 0x440: 02, 0x480: 05, 0x4c0: 02, 0x540: 6f591125251f3d2d, 0x5c0: 3ff1b17fa5c93101, 0x640: afe34945eb758d03, 0x6c0: b15dddd50b63b1e9}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s1, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s4, s5, a4]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, a6]
    expect: {a0: 6, a2: 2, a4: 5, a6: 2, x3: 4, memory: {0x500: 6f591125251f, 0x580: 3ff1, 0x600: afe34945eb, 0x680: b15d}}
  - name: a reserved load as a dimension, at 1 to 4
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 07, 0x440: 05, 0x480: 05, 0x4c0: 05}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      lr.d [a6], ->a5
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
      lr.d [s0], ->a7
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
      a0: 7
      a3: 5
      a5: 5
      a7: 5
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*7]}
        T#2: {dtype: U8, rows: [3*5]}
        T#3: {dtype: U8, rows: [3*5]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a reserved load as a dimension, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 02, 0x440: 07, 0x480: 02, 0x4c0: 03}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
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
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 2
      a2: 7
      a4: 2
      a6: 3
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
  - name: a reserved load as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: b12fa52007, 0x440: 76ba896e0c, 0x480: f279fdbe03, 0x4c0: 85ac1a0d01}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      lr.d [a3], ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      lr.d [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x720a52fb1
      a2: 0xc6e89ba76
      a4: 0x3befd79f2
      a6: 0x10d1aac85
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x20a52fb1
            0x20a52fb1
        T#2:
          dtype: U32
          rows: |
            0x6e89ba76
            0x6e89ba76
        T#3:
          dtype: U32
          rows: |
            0xbefd79f2
            0xbefd79f2
        T#4:
          dtype: U32
          rows: |
            0x0d1aac85
            0x0d1aac85
  - name: a reserved load as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 6c997d4b0c, 0x440: c07a87a00e, 0x480: 9bcd0a6909, 0x4c0: f36ec89309}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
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
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xc4b7d996c
      a2: 0xea0877ac0
      a4: 0x9690acd9b
      a6: 0x993c86ef3
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x4b7d996c
            0x4b7d996c
        T#2:
          dtype: U32
          rows: |
            0xa0877ac0
            0xa0877ac0
        T#3:
          dtype: U32
          rows: |
            0x690acd9b
            0x690acd9b
        T#4:
          dtype: U32
          rows: |
            0x93c86ef3
            0x93c86ef3
  - name: a reserved load as a tile's stride, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 07, 0x440: b7c18b95bd9bcd2f, 0x480: 02, 0x4c0: ef557f67e9ad4979, 0x500: 04, 0x540: 013f4fd7f5913b41, 0x580: 03, 0x5c0: 69a93727cd3de3e5}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      lr.d [a7], ->a6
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
      lr.d [s2], ->s1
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
      a0: 7
      a3: 2
      a6: 4
      s1: 3
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            183
            47
        T#2:
          dtype: U8
          rows: |
            239
            127
        T#3:
          dtype: U8
          rows: |
            1
            245
        T#4:
          dtype: U8
          rows: |
            105
            39
  - name: a reserved load as a tile's stride, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 07, 0x440: 05, 0x480: 07, 0x4c0: 05, 0x500: 8baf0759a1b7f74b, 0x540: 0967557d3917570d, 0x580: c36babcb33e75199, 0x5c0: 2153db714b1369d3}}
    run: |
      C.BSTART.STD FALL
      lr.d [a1], ->a0
      lr.d [a3], ->a2
      lr.d [a5], ->a4
      lr.d [a7], ->a6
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
      B.IOR s1, a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a2: 5
      a4: 7
      a6: 5
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            139
            75
        T#2:
          dtype: U8
          rows: |
            9
            23
        T#3:
          dtype: U8
          rows: |
            195
            153
        T#4:
          dtype: U8
          rows: |
            33
            19
  - name: a failed SC as a sum's left, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      add a0, a2, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 4, a4: 1, a6: 4, a7: 1, s1: 4, s2: 1, s4: 4, x3: 6}
  - name: a failed SC as a sum's left, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      add a0, s0, ->s1
      addi x3, 1, ->x3
      add a2, s0, ->s2
      addi x3, 1, ->x3
      add a4, s0, ->s3
      addi x3, 1, ->x3
      add a6, s0, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 4, s2: 4, s3: 4, s4: 4, x3: 4}
  - name: a failed SC as a sum's left, at 11 to 33
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      addi x3, 1, ->x3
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
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 1, a3: 4, a4: 1, a6: 4, a7: 1, s1: 4, s2: 1, s4: 4, x3: 79}
  - name: a failed SC as a sum's right, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sub a2, a0, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 2, a4: 1, a6: 2, a7: 1, s1: 2, s2: 1, s4: 2, x3: 6}
  - name: a failed SC as a sum's right, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      sub s0, a0, ->s1
      addi x3, 1, ->x3
      sub s0, a2, ->s2
      addi x3, 1, ->x3
      sub s0, a4, ->s3
      addi x3, 1, ->x3
      sub s0, a6, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 2, s2: 2, s3: 2, s4: 2, x3: 4}
  - name: a failed SC as a shifted value, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sll a0, a2, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 8, a4: 1, a6: 8, a7: 1, s1: 8, s2: 1, s4: 8, x3: 6}
  - name: a failed SC as a shifted value, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      sll a0, s0, ->s1
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      addi x3, 1, ->x3
      sll a4, s0, ->s3
      addi x3, 1, ->x3
      sll a6, s0, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 8, s2: 8, s3: 8, s4: 8, x3: 4}
  - name: a failed SC as a shift amount, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sll a2, a0, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 6, a4: 1, a6: 6, a7: 1, s1: 6, s2: 1, s4: 6, x3: 6}
  - name: a failed SC as a shift amount, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a2, ->s2
      addi x3, 1, ->x3
      sll s0, a4, ->s3
      addi x3, 1, ->x3
      sll s0, a6, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 6, s2: 6, s3: 6, s4: 6, x3: 4}
  - name: a failed SC as a bit field's source, at 1 to 4
    given: {a1: 0x400, a4: 0x440, a7: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      bxu a0, 0, 48, ->a2
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      sc.d x3, [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 1, a2: 1, a3: 1, a5: 1, a6: 1, s0: 1, s1: 1, s3: 1, x3: 6}
  - name: a failed SC as a bit field's source, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s0
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s0: 1, s1: 1, s2: 1, s3: 1, x3: 4}
  - name: a failed SC as a predicate, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      csel a0, a2, zero, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a2, zero, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 3, a4: 1, a6: 3, a7: 1, s1: 3, s2: 1, s4: 3, x3: 6}
  - name: a failed SC as a predicate, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      csel a0, s0, zero, ->s1
      addi x3, 1, ->x3
      csel a2, s0, zero, ->s2
      addi x3, 1, ->x3
      csel a4, s0, zero, ->s3
      addi x3, 1, ->x3
      csel a6, s0, zero, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
  - name: a failed SC as a true choice, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      csel a2, a0, zero, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 1, a4: 1, a6: 1, a7: 1, s1: 1, s2: 1, s4: 1, x3: 6}
  - name: a failed SC as a true choice, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      csel s0, a0, zero, ->s1
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      addi x3, 1, ->x3
      csel s0, a4, zero, ->s3
      addi x3, 1, ->x3
      csel s0, a6, zero, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
  - name: a failed SC as a false choice, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      csel zero, a2, a0, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 1, a4: 1, a6: 1, a7: 1, s1: 1, s2: 1, s4: 1, x3: 6}
  - name: a failed SC as a false choice, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      csel zero, s0, a0, ->s1
      addi x3, 1, ->x3
      csel zero, s0, a2, ->s2
      addi x3, 1, ->x3
      csel zero, s0, a4, ->s3
      addi x3, 1, ->x3
      csel zero, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
  - name: a failed SC as a comparison's left, at 1 to 4
    given: {a1: 0x400, a2: 1, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      cmp.eq a0, a2, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a2, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, a2, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, a2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 1, a4: 1, a6: 1, a7: 1, s1: 1, s2: 1, s4: 1, x3: 6}
  - name: a failed SC as a comparison's left, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 1}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      cmp.eq a0, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a2, s0, ->s2
      addi x3, 1, ->x3
      cmp.eq a4, s0, ->s3
      addi x3, 1, ->x3
      cmp.eq a6, s0, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
  - name: a failed SC as a comparison's right, at 1 to 4
    given: {a1: 0x400, a2: 1, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      cmp.eq a2, a0, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      cmp.eq a2, a4, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a2, a7, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a2, s2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 1, a4: 1, a6: 1, a7: 1, s1: 1, s2: 1, s4: 1, x3: 6}
  - name: a failed SC as a comparison's right, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 1}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      cmp.eq s0, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq s0, a2, ->s2
      addi x3, 1, ->x3
      cmp.eq s0, a4, ->s3
      addi x3, 1, ->x3
      cmp.eq s0, a6, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
  - name: a failed SC as a multiplicand, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      mul a0, a2, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 3, a4: 1, a6: 3, a7: 1, s1: 3, s2: 1, s4: 3, x3: 6}
  - name: a failed SC as a multiplicand, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      mul a0, s0, ->s1
      addi x3, 1, ->x3
      mul a2, s0, ->s2
      addi x3, 1, ->x3
      mul a4, s0, ->s3
      addi x3, 1, ->x3
      mul a6, s0, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
  - name: a failed SC as a multiplier, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      mul a2, a0, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 3, a4: 1, a6: 3, a7: 1, s1: 3, s2: 1, s4: 3, x3: 6}
  - name: a failed SC as a multiplier, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      mul s0, a0, ->s1
      addi x3, 1, ->x3
      mul s0, a2, ->s2
      addi x3, 1, ->x3
      mul s0, a4, ->s3
      addi x3, 1, ->x3
      mul s0, a6, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
  - name: a failed SC as an addend, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      madd a2, a2, a0, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 10, a4: 1, a6: 10, a7: 1, s1: 10, s2: 1, s4: 10, x3: 6}
  - name: a failed SC as an addend, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      madd s0, s0, a0, ->s1
      addi x3, 1, ->x3
      madd s0, s0, a2, ->s2
      addi x3, 1, ->x3
      madd s0, s0, a4, ->s3
      addi x3, 1, ->x3
      madd s0, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 10, s2: 10, s3: 10, s4: 10, x3: 4}
  - name: a failed SC as a dividend, at 1 to 4
    given: {a1: 0x400, a2: 0xfff1, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      rem a0, a2, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 1, a4: 1, a6: 1, a7: 1, s1: 1, s2: 1, s4: 1, x3: 6}
  - name: a failed SC as a dividend, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0xfff1}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      rem a0, s0, ->s1
      addi x3, 1, ->x3
      rem a2, s0, ->s2
      addi x3, 1, ->x3
      rem a4, s0, ->s3
      addi x3, 1, ->x3
      rem a6, s0, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
  - name: a failed SC as a divisor, at 1 to 4
    given: {a1: 0x400, a2: 0xffff7fffffffffb3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      div a2, a0, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      div a2, a4, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 0xffff7fffffffffb3, a4: 1, a6: 0xffff7fffffffffb3, a7: 1, s1: 0xffff7fffffffffb3, s2: 1, s4: 0xffff7fffffffffb3, x3: 6}
  - name: a failed SC as a divisor, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      div s0, a0, ->s1
      addi x3, 1, ->x3
      div s0, a2, ->s2
      addi x3, 1, ->x3
      div s0, a4, ->s3
      addi x3, 1, ->x3
      div s0, a6, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 0xffff7fffffffffb3, s2: 0xffff7fffffffffb3, s3: 0xffff7fffffffffb3, s4: 0xffff7fffffffffb3, x3: 4}
  - name: a failed SC as a load's index, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 57772b2b9177e175, 0x4c0: 0bd10d29d5636f47, 0x540: 8373958d4143f3e3, 0x5c0: 4fdbfd0195db05c5}}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      lbu [a2, a0], ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      lbu [a6, a4], ->a7
      sc.d x3, [s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s0], ->s3
      sc.d x3, [s5], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s4], ->s7
      C.BSTOP
    expect: {a0: 1, a3: 119, a4: 1, a7: 0xd1, s0: 1, s3: 115, s4: 1, s7: 0xdb, x3: 6}
  - name: a failed SC as a load's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x500: a16d3be1bd65cb43, 0x540: 1fc97b2335172365, 0x580: b9853d5da3ef2757, 0x5c0: 9901857dd18fb1e3}}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a2], ->s3
      addi x3, 1, ->x3
      lbu [s4, a4], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 109, s3: 0xc9, s5: 0x85, s7: 1, x3: 4}
  - name: a failed SC as a store's data, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sdi a0, [a2, 0]
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      sc.d x3, [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6, memory: {0x440: 01, 0x4c0: 01, 0x540: 01, 0x5c0: 01}}
  - name: a failed SC as a store's data, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      sdi a0, [s0, 0]
      addi x3, 1, ->x3
      sdi a2, [s1, 0]
      addi x3, 1, ->x3
      sdi a4, [s2, 0]
      addi x3, 1, ->x3
      sdi a6, [s3, 0]
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 01, 0x540: 01, 0x580: 01, 0x5c0: 01}}
  - name: a failed SC as a pair's second data, at 1 to 4
    given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      hl.sdip a2, a0, [a3, 0]
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 6, memory: {0x440: 0300000000000000 01, 0x4c0: 0300000000000000 01, 0x540: 0300000000000000 01, 0x5c0: 0300000000000000 01}}
  - name: a failed SC as a pair's second data, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      hl.sdip s0, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a2, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a4, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a6, [s4, 0]
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 0300000000000000 01, 0x540: 0300000000000000 01, 0x580: 0300000000000000 01, 0x5c0: 0300000000000000 01}}
  - name: a failed SC as a store's index, at 1 to 4
    given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sb a2, [a3, a0]
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s4, s2]
      C.BSTOP
    expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 6, memory: {0x441: 03, 0x4c1: 03, 0x541: 03, 0x5c1: 03}}
  - name: a failed SC as a store's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a2]
      addi x3, 1, ->x3
      sb s0, [s3, a4]
      addi x3, 1, ->x3
      sb s0, [s4, a6]
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x501: 03, 0x541: 03, 0x581: 03, 0x5c1: 03}}
  - name: a failed SC as an atomic's operand, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sd.add [a2], a0
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      sc.d x3, [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6, memory: {0x440: 01, 0x4c0: 01, 0x540: 01, 0x5c0: 01}}
  - name: a failed SC as an atomic's operand, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      sd.add [s0], a0
      addi x3, 1, ->x3
      sd.add [s1], a2
      addi x3, 1, ->x3
      sd.add [s2], a4
      addi x3, 1, ->x3
      sd.add [s3], a6
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 01, 0x540: 01, 0x580: 01, 0x5c0: 01}}
  - name: a failed SC as a CAS's new value, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      casd [a2], zero, a0, ->zero
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      sc.d x3, [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6, memory: {0x440: 01, 0x4c0: 01, 0x540: 01, 0x5c0: 01}}
  - name: a failed SC as a CAS's new value, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      casd [s0], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s1], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a4, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 01, 0x540: 01, 0x580: 01, 0x5c0: 01}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a1: 0x400}
  cases:
  - name: a failed SC as a floating left, at 1 to 4
    given: {a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      sc.d x3, [a1], ->a0
      fadd.fd a0, a2, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 4, a4: 1, a6: 4, a7: 1, s1: 4, s2: 1, s4: 4, x3: 6}
  - name: a failed SC as a floating left, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.FP FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      fadd.fd a0, s0, ->s1
      addi x3, 1, ->x3
      fadd.fd a2, s0, ->s2
      addi x3, 1, ->x3
      fadd.fd a4, s0, ->s3
      addi x3, 1, ->x3
      fadd.fd a6, s0, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 4, s2: 4, s3: 4, s4: 4, x3: 4}
  - name: a failed SC as a floating right, at 1 to 4
    given: {a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      sc.d x3, [a1], ->a0
      fsub.fd a2, a0, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 1, a3: 2, a4: 1, a6: 2, a7: 1, s1: 2, s2: 1, s4: 2, x3: 6}
  - name: a failed SC as a floating right, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.FP FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      fsub.fd s0, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd s0, a2, ->s2
      addi x3, 1, ->x3
      fsub.fd s0, a4, ->s3
      addi x3, 1, ->x3
      fsub.fd s0, a6, ->s4
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s1: 2, s2: 2, s3: 2, s4: 2, x3: 4}
  - name: a failed SC as a floating addend, at 1 to 4
    given: {a4: 0x440, a7: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.FP FALL
      sc.d x3, [a1], ->a0
      fmadd.fd zero, zero, a0, ->a2
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a5
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s0
      sc.d x3, [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 1, a2: 1, a3: 1, a5: 1, a6: 1, s0: 1, s1: 1, s3: 1, x3: 6}
  - name: a failed SC as a floating addend, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.FP FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s0
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s3
      C.BSTOP
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, s0: 1, s1: 1, s2: 1, s3: 1, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  given: {a1: 0x400}
  cases:
  - name: a failed SC as a condition's left, at 1 to 4
    given: {a2: 1, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART COND, 128
      sc.d x3, [a1], ->a0
      setc.ne a0, a2
      C.BSTOP
      C.BSTART COND, 128
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      setc.ne a3, a2
      C.BSTOP
      C.BSTART COND, 128
      sc.d x3, [a6], ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a5, a2
      C.BSTOP
      C.BSTART COND, 128
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a7, a2
      C.BSTOP
    expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6}
  - name: a failed SC as a condition's left, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 1}
    run: |
      C.BSTART COND, 128
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      setc.ne a0, s0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a2, s0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, s0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a6, s0
      C.BSTOP
    expect: {tpc: 0x23e, a0: 1, a2: 1, a4: 1, a6: 1, x3: 4}
  - name: a failed SC as a condition's right, at 1 to 4
    given: {a2: 1, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART COND, 128
      sc.d x3, [a1], ->a0
      setc.ne a2, a0
      C.BSTOP
      C.BSTART COND, 128
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      setc.eq a2, a3
      C.BSTOP
      C.BSTART COND, 128
      sc.d x3, [a6], ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a2, a5
      C.BSTOP
      C.BSTART COND, 128
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a2, a7
      C.BSTOP
    expect: {tpc: 0x320, a0: 1, a3: 1, a5: 1, a7: 1, x3: 6}
  - name: a failed SC as a condition's right, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 1}
    run: |
      C.BSTART COND, 128
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      setc.ne s0, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s0, a2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s0, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s0, a6
      C.BSTOP
    expect: {tpc: 0x42e, a0: 1, a2: 1, a4: 1, a6: 1, x3: 4}
  - name: a failed SC as a system register's value, at 1 to 4
    given: {a4: 0x440, a7: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      sc.d x3, [a1], ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      sc.d x3, [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 1, a2: 1, a3: 1, a5: 1, a6: 1, s0: 1, s1: 1, s3: 1, x3: 6}
  - name: a failed SC as a system register's value, at 5 to 8
    given: {a4: 0x440, a7: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      sc.d x3, [a1], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      sc.d x3, [s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 1, a2: 1, a3: 1, a5: 1, a6: 1, s0: 1, s1: 1, s3: 1, x3: 22}
  - name: a failed SC as a frame save, at 1 to 4
    given: {sp: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      sc.d x3, [a3], ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, memory: {0x3c0: 0100000000000000 8004000000000000 0100000000000000 4004000000000000 01, 0x3e9: 0400000000000001}}
  - name: a failed SC as a frame save, at 5 to 8
    given: {sp: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x3c0: 0100000000000000 8004000000000000 0100000000000000 4004000000000000 01, 0x3e9: 0400000000000001 0000000000000001}}
  - name: a failed SC as a fill's value, at 1 to 4
    given: {a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.STD FALL
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a3]
      C.BSTART.STD FALL
      sc.d x3, [s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a3]
      C.BSTART.STD FALL
      sc.d x3, [s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s2, a3]
    expect: {a0: 1, a4: 1, a7: 1, s2: 1, x3: 6, memory: {0x440: 010101, 0x4c0: 010101, 0x540: 010101, 0x5c0: 010101}}
  - name: a failed SC as a fill's value, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a0, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a2, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a4, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, a6, s1]
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 010101, 0x540: 010101, 0x580: 010101, 0x5c0: 010101}}
  - name: a failed SC as a copy's length, at 1 to 4
    given: {a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x480: db8337c52d9b6f79, 0x540: 2dd383330f4f391d, 0x600: bd1f5db975ad6bc3, 0x6c0: b991f92d6d9b2ff9}}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.STD FALL
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.STD FALL
      sc.d x3, [s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.STD FALL
      sc.d x3, [s5], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s4]
    expect: {a0: 1, a4: 1, s0: 1, s4: 1, x3: 6, memory: {0x440: db, 0x500: 2d, 0x5c0: bd, 0x680: b9}}
  - name: a failed SC as a copy's length, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x540: 071707ed5b8df7b3, 0x5c0: f1ed31bba9691f65, 0x640: ffb74bd73fa775b5, 0x6c0: dfbf05ad112be14f}}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s1, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s4, s5, a4]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, a6]
    expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 4, memory: {0x500: 07, 0x580: f1, 0x600: ff, 0x680: df}}
  - name: a failed SC as a dimension, at 1 to 4
    given: {a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      sc.d x3, [a6], ->a5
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
      sc.d x3, [s0], ->a7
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
      a0: 1
      a3: 1
      a5: 1
      a7: 1
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3]}
  - name: a failed SC as a dimension, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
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
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a2: 1
      a4: 1
      a6: 1
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3]}
  - name: a failed SC as a tile's scalar, at 1 to 4
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      sc.d x3, [a3], ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      sc.d x3, [a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a2: 1
      a4: 1
      a6: 1
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            1
            1
        T#2:
          dtype: U32
          rows: |
            1
            1
        T#3:
          dtype: U32
          rows: |
            1
            1
        T#4:
          dtype: U32
          rows: |
            1
            1
  - name: a failed SC as a tile's scalar, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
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
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a2: 1
      a4: 1
      a6: 1
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            1
            1
        T#2:
          dtype: U32
          rows: |
            1
            1
        T#3:
          dtype: U32
          rows: |
            1
            1
        T#4:
          dtype: U32
          rows: |
            1
            1
  - name: a failed SC as a tile's stride, at 1 to 4
    given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x440: e91947fb2d2bcf95, 0x4c0: 3d71dba1a50f2905, 0x540: c32bcb33bdefd9cb, 0x5c0: 11134b8df3a1cd65}}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      sc.d x3, [a7], ->a6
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
      sc.d x3, [s2], ->s1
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
      a0: 1
      a3: 1
      a6: 1
      s1: 1
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            233
            25
        T#2:
          dtype: U8
          rows: |
            61
            113
        T#3:
          dtype: U8
          rows: |
            195
            43
        T#4:
          dtype: U8
          rows: |
            17
            19
  - name: a failed SC as a tile's stride, at 5 to 8
    given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x500: 758d99d31fa5ef2d, 0x540: a10d0f1f25bda797, 0x580: 695d613311f5add3, 0x5c0: 9b197d4b0f3b97f3}}
    run: |
      C.BSTART.STD FALL
      sc.d x3, [a1], ->a0
      sc.d x3, [a3], ->a2
      sc.d x3, [a5], ->a4
      sc.d x3, [a7], ->a6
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
      B.IOR s1, a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s3, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 1
      a2: 1
      a4: 1
      a6: 1
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            117
            141
        T#2:
          dtype: U8
          rows: |
            161
            13
        T#3:
          dtype: U8
          rows: |
            105
            93
        T#4:
          dtype: U8
          rows: |
            155
            25
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  cases:
  - name: a floating sum as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x7e9aaa6f7, a2: 3, a4: -91, a5: 0x3f18431ae, a7: -91, s0: 0x4c4e5aebb, s1: 0x4c4e5aeba, s3: -91, s4: 0x20f4460b1}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      add a0, a2, ->a3
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      fadd.fd s0, s1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s2
      fadd.fd s4, s4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s3, a2, ->s5
      C.BSTOP
    expect: {a0: 0xfd3554dee, a3: 0xfd3554df1, a4: 0x7e308635c, a6: 0x7e308635f, a7: 0x989cb5d75, s2: 0x989cb5d78, s3: 0x41e88c162, s5: 0x41e88c165, x3: 6}
  - name: a floating sum as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x3c8bca9d6, a2: -91, a3: 0x781070412, a4: 0x781070411, a5: -91, a6: 0x16402a46c, a7: 0x16402a46b, s0: -91, s1: 0x6aea6e389, s2: 0x6aea6e388, s3: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a4, ->a2
      fadd.fd a6, a7, ->a5
      fadd.fd s1, s2, ->s0
      addi x3, 1, ->x3
      add a0, s3, ->s4
      addi x3, 1, ->x3
      add a2, s3, ->s5
      addi x3, 1, ->x3
      add a5, s3, ->s6
      addi x3, 1, ->x3
      add s0, s3, ->s7
      C.BSTOP
    expect: {a0: 0x7917953ac, a2: 0xf020e0823, a5: 0x2c80548d7, s0: 0xd5d4dc711, s4: 0x7917953af, s5: 0xf020e0826, s6: 0x2c80548da, s7: 0xd5d4dc714, x3: 4}
  - name: a floating sum as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x6a39dcc06, a2: 3, a4: -91, a5: 0x1ab850548, a7: -91, s0: 0x6e75e5a6e, s1: 0x6e75e5a6d, s3: -91, s4: 0x166986a13}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      addi x3, 1, ->x3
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
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      fadd.fd s0, s1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s2
      fadd.fd s4, s4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s3, a2, ->s5
      C.BSTOP
    expect: {a0: 0xd473b980c, a3: 0xd473b980f, a4: 0x3570a0a90, a6: 0x3570a0a93, a7: 0xdcebcb4db, s2: 0xdcebcb4de, s3: 0x2cd30d426, s5: 0x2cd30d429, x3: 79}
  - name: a floating sum as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x3c4710dbf, a2: 3, a4: -91, a5: 0x7bce261d4, a6: 0x7bce261d3, s0: -91, s1: 0x661b729c1, s2: 0x661b729c0, s4: -91, s5: 0x7d6380c95, s6: 0x7d6380c94}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      sub a2, a0, ->a3
      fadd.fd a5, a6, ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a7
      fadd.fd s1, s2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s0, ->s3
      fadd.fd s5, s6, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s4, ->s7
      C.BSTOP
    expect: {a0: 0x788e21b7e, a3: 0xfffffff8771de485, a4: 0xf79c4c3a7, a7: 0xfffffff0863b3c5c, s0: 0xcc36e5381, s3: 0xfffffff33c91ac82, s4: 0xfac701929, s7: 0xfffffff0538fe6da, x3: 6}
  - name: a floating sum as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x199490fd1, a2: -91, a3: 0xa8f21fe6, a4: 0xa8f21fe5, a5: -91, a6: 0x681678234, a7: 0x681678233, s0: -91, s1: 0x22c054aac, s2: 0x22c054aab, s3: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a4, ->a2
      fadd.fd a6, a7, ->a5
      fadd.fd s1, s2, ->s0
      addi x3, 1, ->x3
      sub s3, a0, ->s4
      addi x3, 1, ->x3
      sub s3, a2, ->s5
      addi x3, 1, ->x3
      sub s3, a5, ->s6
      addi x3, 1, ->x3
      sub s3, s0, ->s7
      C.BSTOP
    expect: {a0: 0x332921fa2, a2: 0x151e43fcb, a5: 0xd02cf0467, s0: 0x4580a9557, s4: 0xfffffffccd6de061, s5: 0xfffffffeae1bc038, s6: 0xfffffff2fd30fb9c, s7: 0xfffffffba7f56aac, x3: 4}
  - name: a floating sum as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x51efacf49, a2: 3, a4: -91, a5: 0x438d53a25, a7: -91, s0: 0x68937bb4d, s2: -91, s3: 0x7de6cca76}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      sll a0, a2, ->a3
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      fadd.fd s3, s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xa3df59e92, a3: 0x51efacf490, a4: 0x871aa744a, a6: 0x438d53a250, a7: 0xd126f769a, s1: 0x68937bb4d0, s2: 0xfbcd994ec, s4: 0x7de6cca760, x3: 6}
  - name: a floating sum as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x4b032b7c4, a2: 0x4b032b7c3, a3: -91, a4: 0x6cd33cd37, a5: 0x6cd33cd36, a6: -91, a7: 0x3951853a0, s0: 0x39518539f, s1: -91, s2: 0x66871c933, s3: 0x66871c932, s4: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, s0, ->a6
      fadd.fd s2, s3, ->s1
      addi x3, 1, ->x3
      sll a0, s4, ->s5
      addi x3, 1, ->x3
      sll a3, s4, ->s6
      addi x3, 1, ->x3
      sll a6, s4, ->s7
      addi x3, 1, ->x3
      sll s1, s4, ->s8
      C.BSTOP
    expect: {a0: 0x960656f87, a3: 0xd9a679a6d, a6: 0x72a30a73f, s1: 0xcd0e39265, s5: 0x4b032b7c38, s6: 0x6cd33cd368, s7: 0x39518539f8, s8: 0x66871c9328, x3: 4}
  - name: a floating sum as a shift amount, at 1 to 4
    given: {a1: 3, a2: 2}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      sll a1, a0, ->a3
      fadd.fd a2, a2, ->a4
      addi x3, 1, ->x3
      sll a1, a4, ->a5
      fadd.fd a1, a1, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, a6, ->a7
      fadd.fd a1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, s0, ->s1
      C.BSTOP
    expect: {a0: 5, a3: 96, a4: 4, a5: 48, a6: 6, a7: 0xc0, s0: 5, s1: 96, x3: 6}
  - name: a floating sum as a shift amount, at 5 to 8
    given: {a1: 3, a3: 4, a6: 2}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a1, ->a2
      fadd.fd a1, a1, ->a4
      fadd.fd a6, a6, ->a5
      addi x3, 1, ->x3
      sll a1, a0, ->a7
      addi x3, 1, ->x3
      sll a1, a2, ->s0
      addi x3, 1, ->x3
      sll a1, a4, ->s1
      addi x3, 1, ->x3
      sll a1, a5, ->s2
      C.BSTOP
    expect: {a0: 6, a2: 7, a4: 6, a5: 4, a7: 0xc0, s0: 0x180, s1: 0xc0, s2: 48, x3: 4}
  - name: a floating sum as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x2997b2768, a2: 0x2997b2767, a4: -91, a5: 0x607452f61, a6: 0x607452f60, s0: -91, s1: 0x4a594e09b, s2: 0x4a594e09a, s4: -91, s5: 0x7aec01180, s6: 0x7aec0117f}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      bxu a0, 0, 48, ->a3
      fadd.fd a5, a6, ->a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a7
      fadd.fd s1, s2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s0, 0, 48, ->s3
      fadd.fd s5, s6, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s4, 0, 48, ->s7
      C.BSTOP
    expect: {a0: 0x532f64ecf, a3: 0x532f64ecf, a4: 0xc0e8a5ec1, a7: 0xc0e8a5ec1, s0: 0x94b29c135, s3: 0x94b29c135, s4: 0xf5d8022ff, s7: 0xf5d8022ff, x3: 6}
  - name: a floating sum as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x5a9ab5ced, a2: -91, a3: 0x170a8e56a, a4: 0x170a8e569, a5: -91, a6: 0x57b9bab18, a7: -91, s0: 0x7455856bd, s1: 0x7455856bc}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a4, ->a2
      fadd.fd a6, a6, ->a5
      fadd.fd s0, s1, ->a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s4
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s5
      C.BSTOP
    expect: {a0: 0xb5356b9da, a2: 0x2e151cad3, a5: 0xaf7375630, a7: 0xe8ab0ad79, s2: 0xb5356b9da, s3: 0x2e151cad3, s4: 0xaf7375630, s5: 0xe8ab0ad79, x3: 4}
  - name: a floating sum as a predicate, at 1 to 4
    given: {a1: 2, a2: 3, s1: 1}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      csel a0, a2, zero, ->a3
      fadd.fd a1, a1, ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a5
      fadd.fd a2, a2, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a6, a2, zero, ->a7
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      C.BSTOP
    expect: {a0: 4, a3: 3, a4: 4, a5: 3, a6: 6, a7: 3, s0: 2, s2: 3, x3: 6}
  - name: a floating sum as a predicate, at 5 to 8
    given: {a1: 4, a2: 3, a4: 2}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a2, a4, ->a3
      fadd.fd a1, a2, ->a5
      fadd.fd a4, a4, ->a6
      addi x3, 1, ->x3
      csel a0, a2, zero, ->a7
      addi x3, 1, ->x3
      csel a3, a2, zero, ->s0
      addi x3, 1, ->x3
      csel a5, a2, zero, ->s1
      addi x3, 1, ->x3
      csel a6, a2, zero, ->s2
      C.BSTOP
    expect: {a0: 7, a3: 5, a5: 7, a6: 4, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
  - name: a floating sum as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0xfff1, a2: 3, a4: 5, a6: 5, s0: 5}
    run: |
      C.BSTART.FP FALL
      fadd.fd zero, zero, ->a0
      csel a0, a1, a2, ->a3
      fadd.fd zero, zero, ->a4
      addi x3, 1, ->x3
      csel a4, a1, a2, ->a5
      fadd.fd zero, zero, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a6, a1, a2, ->a7
      fadd.fd zero, zero, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a1, a2, ->s1
      C.BSTOP
    expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
  - name: a floating sum as a false predicate, at 5 to 8
    given: {a0: 5, a1: 5, a2: 5, a3: 5, a4: 0xfff1, a5: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd zero, zero, ->a0
      fadd.fd zero, zero, ->a1
      fadd.fd zero, zero, ->a2
      fadd.fd zero, zero, ->a3
      addi x3, 1, ->x3
      csel a0, a4, a5, ->a6
      addi x3, 1, ->x3
      csel a1, a4, a5, ->a7
      addi x3, 1, ->x3
      csel a2, a4, a5, ->s0
      addi x3, 1, ->x3
      csel a3, a4, a5, ->s1
      C.BSTOP
    expect: {a0: 0, a1: 0, a2: 0, a3: 0, a6: 3, a7: 3, s0: 3, s1: 3, x3: 4}
  - name: a floating sum as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x501191e66, a2: 0x501191e65, a3: 3, a5: -91, a6: 0x6a6286930, s0: -91, s1: 0x161f7e58a, s3: -91, s4: 0x52612896a}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      csel a3, a0, zero, ->a4
      fadd.fd a6, a6, ->a5
      addi x3, 1, ->x3
      csel a3, a5, zero, ->a7
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s0, zero, ->s2
      fadd.fd s4, s4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s3, zero, ->s5
      C.BSTOP
    expect: {a0: 0xa02323ccb, a4: 0xa02323ccb, a5: 0xd4c50d260, a7: 0xd4c50d260, s0: 0x2c3efcb14, s2: 0x2c3efcb14, s3: 0xa4c2512d4, s5: 0xa4c2512d4, x3: 6}
  - name: a floating sum as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x47f3a76c8, a2: -91, a3: 0x6523ce79a, a4: -91, a5: 0xec09f8e9, a6: -91, a7: 0x3b2964999, s0: 0x3b2964998, s1: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a3, ->a2
      fadd.fd a5, a5, ->a4
      fadd.fd a7, s0, ->a6
      addi x3, 1, ->x3
      csel s1, a0, zero, ->s2
      addi x3, 1, ->x3
      csel s1, a2, zero, ->s3
      addi x3, 1, ->x3
      csel s1, a4, zero, ->s4
      addi x3, 1, ->x3
      csel s1, a6, zero, ->s5
      C.BSTOP
    expect: {a0: 0x8fe74ed90, a2: 0xca479cf34, a4: 0x1d813f1d2, a6: 0x7652c9331, s2: 0x8fe74ed90, s3: 0xca479cf34, s4: 0x1d813f1d2, s5: 0x7652c9331, x3: 4}
  - name: a floating sum as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x601167a55, a2: 0x601167a54, a3: 3, a5: -91, a6: 0x679859b29, a7: 0x679859b28, s1: -91, s2: 0x69b1e5f91, s3: 0x69b1e5f90, s5: -91, s6: 0x433cbca91}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      csel zero, a3, a0, ->a4
      fadd.fd a6, a7, ->a5
      addi x3, 1, ->x3
      csel zero, a3, a5, ->s0
      fadd.fd s2, s3, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s1, ->s4
      fadd.fd s6, s6, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s5, ->s7
      C.BSTOP
    expect: {a0: 0xc022cf4a9, a4: 0xc022cf4a9, a5: 0xcf30b3651, s0: 0xcf30b3651, s1: 0xd363cbf21, s4: 0xd363cbf21, s5: 0x867979522, s7: 0x867979522, x3: 6}
  - name: a floating sum as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x348c1e5a2, a2: 0x348c1e5a1, a3: -91, a4: 0x30da204f2, a5: -91, a6: 0x6c1e591da, a7: -91, s0: 0x3240975b1, s1: 0x3240975b0, s2: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a4, ->a3
      fadd.fd a6, a6, ->a5
      fadd.fd s0, s1, ->a7
      addi x3, 1, ->x3
      csel zero, s2, a0, ->s3
      addi x3, 1, ->x3
      csel zero, s2, a3, ->s4
      addi x3, 1, ->x3
      csel zero, s2, a5, ->s5
      addi x3, 1, ->x3
      csel zero, s2, a7, ->s6
      C.BSTOP
    expect: {a0: 0x69183cb43, a3: 0x61b4409e4, a5: 0xd83cb23b4, a7: 0x64812eb61, s3: 0x69183cb43, s4: 0x61b4409e4, s5: 0xd83cb23b4, s6: 0x64812eb61, x3: 4}
  - name: a floating sum as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x299a0c4f6, a2: 0x5334189ec, a4: -91, a5: 0x2587c35f1, a6: 0x4b0f86be2, s0: -91, s1: 0x71a62b32c, s2: 0x71a62b32b, s3: 0xe34c56657, s5: -91, s6: 0x742a9646d, s7: 0xe8552c8da}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      cmp.eq a0, a2, ->a3
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a6, ->a7
      fadd.fd s1, s2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, s3, ->s4
      fadd.fd s6, s6, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s5, s7, ->s8
      C.BSTOP
    expect: {a0: 0x5334189ec, a3: 1, a4: 0x4b0f86be2, a7: 1, s0: 0xe34c56657, s4: 1, s5: 0xe8552c8da, s8: 1, x3: 6}
  - name: a floating sum as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x797cf1ec8, a2: 0x797cf1ec7, a3: -91, a4: 0x2d77432fd, a5: 0x2d77432fc, a6: -91, a7: 0x79890f325, s0: 0x79890f324, s1: -91, s2: 0x7701166b6, s3: 0xf2f9e3d8f, s5: 0x5aee865f9, s7: 0xf3121e649, x0: 0xee022cd6c}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, s0, ->a6
      fadd.fd s2, s2, ->s1
      addi x3, 1, ->x3
      cmp.eq a0, s3, ->s4
      addi x3, 1, ->x3
      cmp.eq a3, s5, ->s6
      addi x3, 1, ->x3
      cmp.eq a6, s7, ->s8
      addi x3, 1, ->x3
      cmp.eq s1, x0, ->x1
      C.BSTOP
    expect: {a0: 0xf2f9e3d8f, a3: 0x5aee865f9, a6: 0xf3121e649, s1: 0xee022cd6c, s4: 1, s6: 1, s8: 1, x1: 1, x3: 4}
  - name: a floating sum as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x78c5f2c83, a2: 0xf18be5906, a4: -91, a5: 0x4f08c81c2, a6: 0x9e1190384, s0: -91, s1: 0x19904e29a, s2: 0x33209c534, s4: -91, s5: 0x36b6f618e, s6: 0x36b6f618d, s7: 0x6d6dec31b}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      cmp.eq a2, a0, ->a3
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      cmp.eq a6, a4, ->a7
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s0, ->s3
      fadd.fd s5, s6, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s7, s4, ->s8
      C.BSTOP
    expect: {a0: 0xf18be5906, a3: 1, a4: 0x9e1190384, a7: 1, s0: 0x33209c534, s3: 1, s4: 0x6d6dec31b, s8: 1, x3: 6}
  - name: a floating sum as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x627daab9c, a2: 0x627daab9b, a3: -91, a4: 0x664baef5f, a5: 0x664baef5e, a6: -91, a7: 0x6aa343185, s0: 0x6aa343184, s1: -91, s2: 0x46aa6cb8b, s3: 0x46aa6cb8a, s4: 0xc4fb55737, s6: 0xcc975debd, s8: 0xd54686309, x1: 0x8d54d9715}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, s0, ->a6
      fadd.fd s2, s3, ->s1
      addi x3, 1, ->x3
      cmp.eq s4, a0, ->s5
      addi x3, 1, ->x3
      cmp.eq s6, a3, ->s7
      addi x3, 1, ->x3
      cmp.eq s8, a6, ->x0
      addi x3, 1, ->x3
      cmp.eq x1, s1, ->x2
      C.BSTOP
    expect: {a0: 0xc4fb55737, a3: 0xcc975debd, a6: 0xd54686309, s1: 0x8d54d9715, s5: 1, s7: 1, x0: 1, x2: 1, x3: 4}
  - name: a floating sum as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x5f2b06f62, a2: 3, a4: -91, a5: 0x2e922a13f, a7: -91, s0: 0x2fc91532f, s1: 0x2fc91532e, s3: -91, s4: 0x35473c470, s5: 0x35473c46f}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      mul a0, a2, ->a3
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      fadd.fd s0, s1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s2
      fadd.fd s4, s5, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s3, a2, ->s6
      C.BSTOP
    expect: {a0: 0xbe560dec4, a3: 0x23b0229c4c, a4: 0x5d245427e, a6: 0x1176cfc77a, a7: 0x5f922a65d, s2: 0x11eb67f317, s3: 0x6a8e788df, s6: 0x13fab69a9d, x3: 6}
  - name: a floating sum as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x711843a39, a2: -91, a3: 0x40a36ddfd, a4: -91, a5: 0x315f37f8c, a6: -91, a7: 0x7248ebcf6, s0: 0x7248ebcf5, s1: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a3, ->a2
      fadd.fd a5, a5, ->a4
      fadd.fd a7, s0, ->a6
      addi x3, 1, ->x3
      mul a0, s1, ->s2
      addi x3, 1, ->x3
      mul a2, s1, ->s3
      addi x3, 1, ->x3
      mul a4, s1, ->s4
      addi x3, 1, ->x3
      mul a6, s1, ->s5
      C.BSTOP
    expect: {a0: 0xe23087472, a2: 0x8146dbbfa, a4: 0x62be6ff18, a6: 0xe491d79eb, s2: 0x2a69195d56, s3: 0x183d4933ee, s4: 0x1283b4fd48, s5: 0x2adb586dc1, x3: 4}
  - name: a floating sum as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x41093dfb1, a2: 0x41093dfb0, a3: 3, a5: -91, a6: 0x5b938c8db, a7: 0x5b938c8da, s1: -91, s2: 0x2ea1d256d, s3: 0x2ea1d256c, s5: -91, s6: 0x416bf29b5, s7: 0x416bf29b4}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      mul a3, a0, ->a4
      fadd.fd a6, a7, ->a5
      addi x3, 1, ->x3
      mul a3, a5, ->s0
      fadd.fd s2, s3, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s1, ->s4
      fadd.fd s6, s7, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s5, ->s8
      C.BSTOP
    expect: {a0: 0x82127bf61, a4: 0x1863773e23, a5: 0xb727191b5, s0: 0x225754b51f, s1: 0x5d43a4ad9, s4: 0x117caee08b, s5: 0x82d7e5369, s8: 0x18887afa3b, x3: 6}
  - name: a floating sum as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x4ca7358b3, a2: -91, a3: 0x980caa5f, a4: 0x980caa5e, a5: -91, a6: 0x18f63c6a3, a7: -91, s0: 0x22db55d6a, s1: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a4, ->a2
      fadd.fd a6, a6, ->a5
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      mul s1, a0, ->s2
      addi x3, 1, ->x3
      mul s1, a2, ->s3
      addi x3, 1, ->x3
      mul s1, a5, ->s4
      addi x3, 1, ->x3
      mul s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x994e6b166, a2: 0x1301954bd, a5: 0x31ec78d46, a7: 0x45b6abad4, s2: 0x1cbeb41432, s3: 0x3904bfe37, s4: 0x95c56a7d2, s5: 0xd1240307c, x3: 4}
  - name: a floating sum as an addend, at 1 to 4
    given: {a0: -91, a1: 0xa40780f7, a2: 3, a4: -91, a5: 0x1c400bb5c, a6: 0x1c400bb5b, s0: -91, s1: 0x2d969d6f1, s3: -91, s4: 0x4be4e63ad}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      madd a2, a2, a0, ->a3
      fadd.fd a5, a6, ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a7
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s0, ->s2
      fadd.fd s4, s4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s3, ->s5
      C.BSTOP
    expect: {a0: 0x1480f01ee, a3: 0x1480f01f7, a4: 0x3880176b7, a7: 0x3880176c0, s0: 0x5b2d3ade2, s2: 0x5b2d3adeb, s3: 0x97c9cc75a, s5: 0x97c9cc763, x3: 6}
  - name: a floating sum as an addend, at 5 to 8
    given: {a0: -91, a1: 0x632ea7527, a2: 0x632ea7526, a3: -91, a4: 0x514932b52, a5: -91, a6: 0x53fa3c815, a7: -91, s0: 0xe86e97bf, s1: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a4, ->a3
      fadd.fd a6, a6, ->a5
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      madd s1, s1, a0, ->s2
      addi x3, 1, ->x3
      madd s1, s1, a3, ->s3
      addi x3, 1, ->x3
      madd s1, s1, a5, ->s4
      addi x3, 1, ->x3
      madd s1, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0xc65d4ea4d, a3: 0xa292656a4, a5: 0xa7f47902a, a7: 0x1d0dd2f7e, s2: 0xc65d4ea56, s3: 0xa292656ad, s4: 0xa7f479033, s5: 0x1d0dd2f87, x3: 4}
  - name: a floating sum as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x79cece34d, a2: 0xfff1, a4: -91, a5: 0x35aec0073, a6: 0x35aec0072, s0: -91, s1: 0x1fc03494d, s3: -91, s4: 0x49de80dd8}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      rem a0, a2, ->a3
      fadd.fd a5, a6, ->a4
      addi x3, 1, ->x3
      rem a4, a2, ->a7
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a2, ->s2
      fadd.fd s4, s4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a2, ->s5
      C.BSTOP
    expect: {a0: 0xf39d9c69a, a3: 0x37bc, a4: 0x6b5d800e5, a7: 0xae69, s0: 0x3f806929a, s2: 0x1e78, s3: 0x93bd01bb0, s5: 0xa4f6, x3: 6}
  - name: a floating sum as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x46bb7736c, a2: 0x46bb7736b, a3: -91, a4: 0x73cc6ffb6, a5: 0x73cc6ffb5, a6: -91, a7: 0x4d551855b, s0: -91, s1: 0x7e3801e2b, s2: 0xfff1}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, a7, ->a6
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      rem a0, s2, ->s3
      addi x3, 1, ->x3
      rem a3, s2, ->s4
      addi x3, 1, ->x3
      rem a6, s2, ->s5
      addi x3, 1, ->x3
      rem s0, s2, ->s6
      C.BSTOP
    expect: {a0: 0x8d76ee6d7, a3: 0xe798dff6b, a6: 0x9aaa30ab6, s0: 0xfc7003c56, s3: 0x8e14, s4: 0x2b74, s5: 0x12c2, s6: 0xf32a, x3: 4}
  - name: a floating sum as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x66a5082b3, a2: 0x66a5082b2, a3: 0xffff7fffffffffb3, a5: -91, a6: 0x5e0491c36, s0: -91, s1: 0x302817119, s3: -91, s4: 0x5f8df753b, s5: 0x5f8df753a}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      div a3, a0, ->a4
      fadd.fd a6, a6, ->a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      fadd.fd s4, s5, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s6
      C.BSTOP
    expect: {a0: 0xcd4a10565, a4: 0xfffffffffffff607, a5: 0xbc092386c, a7: 0xfffffffffffff51c, s0: 0x60502e232, s2: 0xffffffffffffeabd, s3: 0xbf1beea75, s6: 0xfffffffffffff549, x3: 6}
  - name: a floating sum as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x72ffed722, a2: 0x72ffed721, a3: -91, a4: 0x2235cc78c, a5: -91, a6: 0x792d1272e, a7: -91, s0: 0x9de6fd34, s1: 0x9de6fd33, s2: 0xffff7fffffffffb3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a4, ->a3
      fadd.fd a6, a6, ->a5
      fadd.fd s0, s1, ->a7
      addi x3, 1, ->x3
      div s2, a0, ->s3
      addi x3, 1, ->x3
      div s2, a3, ->s4
      addi x3, 1, ->x3
      div s2, a5, ->s5
      addi x3, 1, ->x3
      div s2, a7, ->s6
      C.BSTOP
    expect: {a0: 0xe5ffdae43, a3: 0x446b98f18, a5: 0xf25a24e5c, a7: 0x13bcdfa67, s3: 0xfffffffffffff719, s4: 0xffffffffffffe212, s5: 0xfffffffffffff78d, s6: 0xffffffffffff983e, x3: 4}
  - name: a floating sum as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x200, a3: 0xb08, a4: 0x220, a6: 0xb08, a7: 0x240, s1: 0xb08, s2: 0x260, memory: {0x400: 17a5, 0x440: 6b68, 0x480: 5dd3, 0x4c0: db93}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      ldi [a0, 0], ->a2
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      fadd.fd s2, s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0xa517, a3: 0x440, a5: 0x686b, a6: 0x480, s0: 0xd35d, s1: 0x4c0, s3: 0x93db, x3: 6}
  - name: a floating sum as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x200, a2: 0xb08, a3: 0x220, a4: 0xb08, a5: 0x240, a6: 0xb08, a7: 0x260, memory: {0x400: dbd4, 0x440: 372a, 0x480: 8fb1, 0x4c0: 6199}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a3, ->a2
      fadd.fd a5, a5, ->a4
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      ldi [a0, 0], ->s0
      addi x3, 1, ->x3
      ldi [a2, 0], ->s1
      addi x3, 1, ->x3
      ldi [a4, 0], ->s2
      addi x3, 1, ->x3
      ldi [a6, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0xd4db, s1: 0x2a37, s2: 0xb18f, s3: 0x9961, x3: 4}
  - name: a floating sum as a load's index, at 1 to 4
    given: {a1: 3, a2: 0x400, a5: 2, a6: 0x440, s1: 0x480, s4: 0x4c0, memory: {0x400: a197bb012fd31117, 0x440: d103eb838941e547, 0x480: 452f01a75b55b91f, 0x4c0: 6709bde3e5b52d23}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      lbu [a2, a0], ->a3
      fadd.fd a1, a5, ->a4
      addi x3, 1, ->x3
      lbu [a6, a4], ->a7
      fadd.fd a1, a1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s1, s0], ->s2
      fadd.fd a1, a5, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s4, s3], ->s5
      C.BSTOP
    expect: {a0: 6, a3: 17, a4: 5, a7: 65, s0: 6, s2: 0xb9, s3: 5, s5: 0xb5, x3: 6}
  - name: a floating sum as a load's index, at 5 to 8
    given: {a1: 2, a3: 1, a5: 3, a7: 0x400, s1: 0x440, s3: 0x480, s5: 0x4c0, memory: {0x400: 63098bade7550fcd, 0x440: 133741e3f15b7fc5, 0x480: bbe1a33989691f07, 0x4c0: d119cf69c34b27a9}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a1, a3, ->a2
      fadd.fd a5, a1, ->a4
      fadd.fd a1, a1, ->a6
      addi x3, 1, ->x3
      lbu [a7, a0], ->s0
      addi x3, 1, ->x3
      lbu [s1, a2], ->s2
      addi x3, 1, ->x3
      lbu [s3, a4], ->s4
      addi x3, 1, ->x3
      lbu [s5, a6], ->s6
      C.BSTOP
    expect: {a0: 4, a2: 3, a4: 5, a6: 4, s0: 0xe7, s2: 0xe3, s4: 105, s6: 0xc3, x3: 4}
  - name: a floating sum as a store's data, at 1 to 4
    given: {a0: -91, a1: 0xdbba7e61, a2: 0x400, a3: -91, a4: 0x767983372, a5: 0x440, a6: -91, a7: 0x2f3044cea, s0: 0x2f3044ce9, s1: 0x480, s2: -91, s3: 0xb5544f59, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      sdi a0, [a2, 0]
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      fadd.fd a7, s0, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s1, 0]
      fadd.fd s3, s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x1b774fcc2, a3: 0xecf3066e4, a6: 0x5e60899d3, s2: 0x16aa89eb2, x3: 6, memory: {0x400: c2fc74b701, 0x440: e46630cf0e, 0x480: d39908e605, 0x4c0: b29ea86a01}}
  - name: a floating sum as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x4184d2b15, a2: 0x4184d2b14, a3: -91, a4: 0x21a633dee, a5: 0x21a633ded, a6: -91, a7: 0x6ba5998a0, s0: 0x6ba59989f, s1: -91, s2: 0x16f5adfa6, s3: 0x16f5adfa5, s4: 0x400, s5: 0x440, s6: 0x480, s7: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, s0, ->a6
      fadd.fd s2, s3, ->s1
      addi x3, 1, ->x3
      sdi a0, [s4, 0]
      addi x3, 1, ->x3
      sdi a3, [s5, 0]
      addi x3, 1, ->x3
      sdi a6, [s6, 0]
      addi x3, 1, ->x3
      sdi s1, [s7, 0]
      C.BSTOP
    expect: {a0: 0x8309a5629, a3: 0x434c67bdb, a6: 0xd74b3313f, s1: 0x2deb5bf4b, x3: 4, memory: {0x400: 29569a3008, 0x440: db7bc63404, 0x480: 3f31b3740d, 0x4c0: 4bbfb5de02}}
  - name: a floating sum as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x5732321de, a2: 3, a3: 0x400, a4: -91, a5: 0x3b70a2054, a6: 0x440, a7: -91, s0: 0x5f7c44c62, s1: 0x5f7c44c61, s2: 0x480, s3: -91, s4: 0x7c397f28e, s5: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      hl.sdip a2, a0, [a3, 0]
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      fadd.fd s0, s1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s2, 0]
      fadd.fd s4, s4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s3, [s5, 0]
      C.BSTOP
    expect: {a0: 0xae64643bc, a4: 0x76e1440a8, a7: 0xbef8898c3, s3: 0xf872fe51c, x3: 6, memory: {0x400: 0300000000000000 bc4346e60a, 0x440: 0300000000000000 a840146e07, 0x480: 0300000000000000 c39888ef0b, 0x4c0: 0300000000000000 1ce52f870f}}
  - name: a floating sum as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x7f1a2143f, a2: -91, a3: 0x6cf802b21, a4: 0x6cf802b20, a5: -91, a6: 0x3194a9bb7, a7: -91, s0: 0x37a49a27e, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a4, ->a2
      fadd.fd a6, a6, ->a5
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      hl.sdip s1, a0, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a2, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a5, [s4, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a7, [s5, 0]
      C.BSTOP
    expect: {a0: 0xfe344287e, a2: 0xd9f005641, a5: 0x63295376e, a7: 0x6f49344fc, x3: 4, memory: {0x400: 0300000000000000 7e2844e30f, 0x440: 0300000000000000 4156009f0d, 0x480: 0300000000000000 6e37953206, 0x4c0: 0300000000000000 fc4493f406}}
  - name: a floating sum as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x200, a2: 3, a3: 0xb08, a4: 0x220, a5: 0xb08, a6: 0x240, a7: 0xb08, s0: 0x260, memory: {0x400: 4b9a, 0x440: fd89, 0x480: a96e, 0x4c0: 75cf}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      sdi a2, [a0, 1]
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      fadd.fd a6, a6, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a floating sum as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x200, a2: 0xb08, a3: 0x220, a4: 0xb08, a5: 0x240, a6: 0xb08, a7: 0x260, s0: 3, memory: {0x400: cdbf, 0x440: fdd8, 0x480: 2dbd, 0x4c0: 7b26}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a3, ->a2
      fadd.fd a5, a5, ->a4
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      sdi s0, [a0, 1]
      addi x3, 1, ->x3
      sdi s0, [a2, 1]
      addi x3, 1, ->x3
      sdi s0, [a4, 1]
      addi x3, 1, ->x3
      sdi s0, [a6, 1]
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a floating sum as a store's index, at 1 to 4
    given: {a1: 3, a2: 0x400, a4: 4, a5: 0x440, a7: 2, s0: 1, s1: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      sb a1, [a2, a0]
      fadd.fd a4, a1, ->a3
      addi x3, 1, ->x3
      sb a1, [a5, a3]
      fadd.fd a7, s0, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s1, a6]
      fadd.fd a1, a1, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s3, s2]
      C.BSTOP
    expect: {a0: 6, a3: 7, a6: 3, s2: 6, x3: 6, memory: {0x406: 03, 0x447: 03, 0x483: 03, 0x4c6: 03}}
  - name: a floating sum as a store's index, at 5 to 8
    given: {a1: 1, a4: 3, a6: 0x400, a7: 0x440, s0: 0x480, s1: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a1, a1, ->a2
      fadd.fd a4, a4, ->a3
      fadd.fd a4, a4, ->a5
      addi x3, 1, ->x3
      sb a4, [a6, a0]
      addi x3, 1, ->x3
      sb a4, [a7, a2]
      addi x3, 1, ->x3
      sb a4, [s0, a3]
      addi x3, 1, ->x3
      sb a4, [s1, a5]
      C.BSTOP
    expect: {a0: 2, a2: 2, a3: 6, a5: 6, x3: 4, memory: {0x402: 03, 0x442: 03, 0x486: 03, 0x4c6: 03}}
  - name: a floating sum as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x200, a2: 3, a4: 0xb08, a5: 0x220, a7: 0xb08, s0: 0x240, s2: 0xb08, s3: 0x260, memory: {0x400: 2f2b, 0x440: f767, 0x480: b767, 0x4c0: 97b1}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      ld.add [a0], a2, ->a3
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      fadd.fd s3, s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x2b2f, a4: 0x440, a6: 0x67f7, a7: 0x480, s1: 0x67b7, s2: 0x4c0, s4: 0xb197, x3: 6, memory: {0x400: 32, 0x440: fa, 0x480: ba, 0x4c0: 9a}}
  - name: a floating sum as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x200, a2: 0xb08, a3: 0x220, a4: 0xb08, a5: 0x240, a6: 0xb08, a7: 0x260, s0: 3, memory: {0x400: 19c2, 0x440: fb61, 0x480: 4d7c, 0x4c0: 5fe8}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a3, ->a2
      fadd.fd a5, a5, ->a4
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      ld.add [a0], s0, ->s1
      addi x3, 1, ->x3
      ld.add [a2], s0, ->s2
      addi x3, 1, ->x3
      ld.add [a4], s0, ->s3
      addi x3, 1, ->x3
      ld.add [a6], s0, ->s4
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0xc219, s2: 0x61fb, s3: 0x7c4d, s4: 0xe85f, x3: 4, memory: {0x400: 1c, 0x440: fe, 0x480: 50, 0x4c0: 62}}
  - name: a floating sum as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x7d6ce8b7c, a2: 0x400, a3: -91, a4: 0x7f65375e5, a5: 0x440, a6: -91, a7: 0x5a694ae2c, s0: 0x480, s1: -91, s2: 0xb2c3234b, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      sd.add [a2], a0
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      fadd.fd s2, s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0xfad9d16f8, a3: 0xfeca6ebca, a6: 0xb4d295c58, s1: 0x165864696, x3: 6, memory: {0x400: f8169dad0f, 0x440: caeba6ec0f, 0x480: 585c294d0b, 0x4c0: 9646866501}}
  - name: a floating sum as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x46d2b323b, a2: 0x46d2b323a, a3: -91, a4: 0x2d933bf83, a5: 0x2d933bf82, a6: -91, a7: 0x1d6e3c188, s0: 0x1d6e3c187, s1: -91, s2: 0x7d046fa81, s3: 0x7d046fa80, s4: 0x400, s5: 0x440, s6: 0x480, s7: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, s0, ->a6
      fadd.fd s2, s3, ->s1
      addi x3, 1, ->x3
      sd.add [s4], a0
      addi x3, 1, ->x3
      sd.add [s5], a3
      addi x3, 1, ->x3
      sd.add [s6], a6
      addi x3, 1, ->x3
      sd.add [s7], s1
      C.BSTOP
    expect: {a0: 0x8da566475, a3: 0x5b2677f05, a6: 0x3adc7830f, s1: 0xfa08df501, x3: 4, memory: {0x400: 756456da08, 0x440: 057f67b205, 0x480: 0f83c7ad03, 0x4c0: 01f58da00f}}
  - name: a floating sum as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x4485dfce5, a2: 0x4485dfce4, a3: 0x400, a4: -91, a5: 0x31fcacf36, a6: 0x31fcacf35, a7: 0x440, s0: -91, s1: 0x1f118a798, s2: 0x480, s3: -91, s4: 0x104990e73, s5: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      casd [a3], zero, a0, ->zero
      fadd.fd a5, a6, ->a4
      addi x3, 1, ->x3
      casd [a7], zero, a4, ->zero
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s2], zero, s0, ->zero
      fadd.fd s4, s4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s5], zero, s3, ->zero
      C.BSTOP
    expect: {a0: 0x890bbf9c9, a4: 0x63f959e6b, s0: 0x3e2314f30, s3: 0x209321ce6, x3: 6, memory: {0x400: c9f9bb9008, 0x440: 6b9e953f06, 0x480: 304f31e203, 0x4c0: e61c320902}}
  - name: a floating sum as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x541fcdb49, a2: 0x541fcdb48, a3: -91, a4: 0x4416bc75f, a5: 0x4416bc75e, a6: -91, a7: 0x324396b4c, s0: -91, s1: 0x6c82b60fc, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, a7, ->a6
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      casd [s2], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a6, ->zero
      addi x3, 1, ->x3
      casd [s5], zero, s0, ->zero
      C.BSTOP
    expect: {a0: 0xa83f9b691, a3: 0x882d78ebd, a6: 0x64872d698, s0: 0xd9056c1f8, x3: 4, memory: {0x400: 91b6f9830a, 0x440: bd8ed78208, 0x480: 98d6724806, 0x4c0: f8c156900d}}
  - name: a floating sum as a floating left, at 1 to 4
    given: {a0: -91, a1: 0x7b7437348, a2: 0x7b7437347, a3: 3, a5: -91, a6: 0x4eb34391a, s0: -91, s1: 0x4391ce7c5, s3: -91, s4: 0x7afa415aa}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a0, a3, ->a4
      fadd.fd a6, a6, ->a5
      addi x3, 1, ->x3
      fadd.fd a5, a3, ->a7
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s0, a3, ->s2
      fadd.fd s4, s4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xf6e86e68f, a4: 0xf6e86e692, a5: 0x9d6687234, a7: 0x9d6687237, s0: 0x87239cf8a, s2: 0x87239cf8d, s3: 0xf5f482b54, s5: 0xf5f482b57, x3: 6}
  - name: a floating sum as a floating left, at 5 to 8
    given: {a0: -91, a1: 0x675acf5f6, a2: 0x675acf5f5, a3: -91, a4: 0x2b69e67bb, a5: 0x2b69e67ba, a6: -91, a7: 0x6dff23b43, s0: 0x6dff23b42, s1: -91, s2: 0x365299df3, s3: 0x365299df2, s4: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, s0, ->a6
      fadd.fd s2, s3, ->s1
      addi x3, 1, ->x3
      fadd.fd a0, s4, ->s5
      addi x3, 1, ->x3
      fadd.fd a3, s4, ->s6
      addi x3, 1, ->x3
      fadd.fd a6, s4, ->s7
      addi x3, 1, ->x3
      fadd.fd s1, s4, ->s8
      C.BSTOP
    expect: {a0: 0xceb59ebeb, a3: 0x56d3ccf75, a6: 0xdbfe47685, s1: 0x6ca533be5, s5: 0xceb59ebee, s6: 0x56d3ccf78, s7: 0xdbfe47688, s8: 0x6ca533be8, x3: 4}
  - name: a floating sum as a floating right, at 1 to 4
    given: {a0: -91, a1: 0xac520beb, a2: 0xac520bea, a3: 3, a5: -91, a6: 0x2cf799f3f, a7: 0x2cf799f3e, s1: -91, s2: 0x5816afed4, s3: 0x5816afed3, s5: -91, s6: 0x302995119, s7: 0x302995118}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fsub.fd a3, a0, ->a4
      fadd.fd a6, a7, ->a5
      addi x3, 1, ->x3
      fsub.fd a3, a5, ->s0
      fadd.fd s2, s3, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s1, ->s4
      fadd.fd s6, s7, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s5, ->s8
      C.BSTOP
    expect: {a0: 0x158a417d5, a4: 0x8000000158a417d2, a5: 0x59ef33e7d, s0: 0x800000059ef33e7a, s1: 0xb02d5fda7, s4: 0x8000000b02d5fda4, s5: 0x60532a231, s8: 0x800000060532a22e, x3: 6}
  - name: a floating sum as a floating right, at 5 to 8
    given: {a0: -91, a1: 0x27048888e, a2: 0x27048888d, a3: -91, a4: 0x34ceb2ca9, a5: 0x34ceb2ca8, a6: -91, a7: 0x5fb3b79e1, s0: -91, s1: 0x79a2605f3, s2: 3}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, a7, ->a6
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      fsub.fd s2, a0, ->s3
      addi x3, 1, ->x3
      fsub.fd s2, a3, ->s4
      addi x3, 1, ->x3
      fsub.fd s2, a6, ->s5
      addi x3, 1, ->x3
      fsub.fd s2, s0, ->s6
      C.BSTOP
    expect: {a0: 0x4e091111b, a3: 0x699d65951, a6: 0xbf676f3c2, s0: 0xf344c0be6, s3: 0x80000004e0911118, s4: 0x8000000699d6594e, s5: 0x8000000bf676f3bf, s6: 0x8000000f344c0be3, x3: 4}
  - name: a floating sum as a floating addend, at 1 to 4
    given: {a0: -91, a1: 0x7c10b1851, a3: -91, a4: 0x3c33c7954, a5: 0x3c33c7953, a7: -91, s0: 0x7b6b06b00, s1: 0x7b6b06aff, s3: -91, s4: 0x1836dd6ee, s5: 0x1836dd6ed}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fmadd.fd zero, zero, a0, ->a2
      fadd.fd a4, a5, ->a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a6
      fadd.fd s0, s1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s2
      fadd.fd s4, s5, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s3, ->s6
      C.BSTOP
    expect: {a0: 0xf821630a2, a2: 0xf821630a2, a3: 0x78678f2a7, a6: 0x78678f2a7, a7: 0xf6d60d5ff, s2: 0xf6d60d5ff, s3: 0x306dbaddb, s6: 0x306dbaddb, x3: 6}
  - name: a floating sum as a floating addend, at 5 to 8
    given: {a0: -91, a1: 0x2a14160de, a2: 0x2a14160dd, a3: -91, a4: 0x1dbaa0a1d, a5: -91, a6: 0x2be16827c, a7: -91, s0: 0x25f3d9d81}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a4, ->a3
      fadd.fd a6, a6, ->a5
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0x54282c1bb, a3: 0x3b754143a, a5: 0x57c2d04f8, a7: 0x4be7b3b02, s1: 0x54282c1bb, s2: 0x3b754143a, s3: 0x57c2d04f8, s4: 0x4be7b3b02, x3: 4}
  - name: a floating sum as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0xcff6ac9f, a2: 0xcff6ac9e, a3: 0x19fed593d, a4: -91, a5: 0x29469a963, a6: 0x29469a962, a7: 0x528d352c5, s0: -91, s1: 0x595e27605, s2: 0x595e27604, s3: 0xb2bc4ec09, s4: -91, s5: 0x179cb8c60, s6: 0x179cb8c5f, s7: 0x2f39718bf}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      C.BSTART COND, 128
      setc.ne a0, a3
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a5, a6, ->a4
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, a7
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd s1, s2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s0, s3
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd s5, s6, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s4, s7
      C.BSTOP
    expect: {tpc: 0x248, a0: 0x19fed593d, a4: 0x528d352c5, s0: 0xb2bc4ec09, s4: 0x2f39718bf, x3: 6}
  - name: a floating sum as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x14ca7ce00, a2: -91, a3: 0x3f5e12a44, a4: -91, a5: 0x7712ddd56, a6: 0x7712ddd55, a7: -91, s0: 0x30b571e3f, s1: 0x30b571e3e, s2: 0x2994f9c00, s3: 0x7ebc25488, s4: 0xee25bbaab, s5: 0x616ae3c7d}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a3, ->a2
      fadd.fd a5, a6, ->a4
      fadd.fd s0, s1, ->a7
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a0, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a2, s3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, s4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a7, s5
      C.BSTOP
    expect: {tpc: 0x240, a0: 0x2994f9c00, a2: 0x7ebc25488, a4: 0xee25bbaab, a7: 0x616ae3c7d, x3: 4}
  - name: a floating sum as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x428d67271, a2: 0x428d67270, a3: 0x851ace4e1, a4: -91, a5: 0x60d32295a, a6: 0xc1a6452b4, a7: -91, s0: 0x417c3051d, s1: 0x82f860a3a, s2: -91, s3: 0x3e232c3d1, s4: 0x3e232c3d0, s5: 0x7c46587a1}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      C.BSTART COND, 128
      setc.ne a3, a0
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a6, a4
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s1, a7
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd s3, s4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s5, s2
      C.BSTOP
    expect: {tpc: 0x340, a0: 0x851ace4e1, a4: 0xc1a6452b4, a7: 0x82f860a3a, s2: 0x7c46587a1, x3: 6}
  - name: a floating sum as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x6fb634b59, a2: -91, a3: 0x31e845d4c, a4: 0x31e845d4b, a5: -91, a6: 0x491eb6f3d, a7: 0x491eb6f3c, s0: -91, s1: 0x52a6446e0, s2: 0x52a6446df, s3: 0xdf6c696b2, s4: 0x63d08ba97, s5: 0x923d6de79, s6: 0xa54c88dbf}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a4, ->a2
      fadd.fd a6, a7, ->a5
      fadd.fd s1, s2, ->s0
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s3, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s4, a2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s5, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s6, s0
      C.BSTOP
    expect: {tpc: 0x338, a0: 0xdf6c696b2, a2: 0x63d08ba97, a5: 0x923d6de79, s0: 0xa54c88dbf, x3: 4}
  - name: a floating sum as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x103, a3: 0x40e, a4: 0x18a, a6: 0x51c, a7: 0x212, s1: 0x62c, s2: 0x298}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART.FP FALL
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART.FP FALL
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART.FP FALL
      fadd.fd s2, s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x538, a0: 0x206, a2: 0x208, a3: 0x314, a5: 0x316, a6: 0x424, s0: 0x426, s1: 0x530, s3: 0x532, x3: 6}
  - name: a floating sum as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x105, a3: 0x412, a4: 0x18e, a6: 0x524, a7: 0x218, s1: 0x638, s2: 0x2a0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART.FP FALL
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART.FP FALL
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART.FP FALL
      fadd.fd s2, s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x548, a0: 0x20a, a2: 0x20c, a3: 0x31c, a5: 0x31e, a6: 0x430, s0: 0x432, s1: 0x540, s3: 0x542, x3: 22}
  - name: a floating sum as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x103, a3: 0x40a, a4: 0x186, a6: 0x510, a7: 0x20b, s1: 0x61a, s2: 0x290}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      jr a0, 0
      addtpc 0, ->a2
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      fadd.fd s2, s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x526, a0: 0x206, a2: 0x206, a3: 0x30c, a5: 0x30c, a6: 0x416, s0: 0x416, s1: 0x520, s3: 0x520, x3: 6}
  - name: a floating sum as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x105, a3: 0x40e, a4: 0x188, a6: 0x514, a7: 0x20e, s1: 0x620, s2: 0x291}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      fadd.fd s2, s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x528, a0: 0x20a, a2: 0x20a, a3: 0x310, a5: 0x310, a6: 0x41c, s0: 0x41c, s1: 0x522, s3: 0x522, x3: 22}
  - name: a floating sum as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x11439745d, a2: 0x11439745c, a4: -91, a5: 0x5bdab0606, a7: -91, s0: 0x1d3d742eb, s2: -91, s3: 0x5d74d552d, s4: 0x5d74d552c}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      C.BSTART.FP FALL
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTART.FP FALL
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      C.BSTART.FP FALL
      fadd.fd s3, s4, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s5
      C.BSTOP
    expect: {a0: 0x22872e8b9, a3: 0x22872e8b9, a4: 0xb7b560c0c, a6: 0xb7b560c0c, a7: 0x3a7ae85d6, s1: 0x3a7ae85d6, s2: 0xbae9aaa59, s5: 0xbae9aaa59, x3: 6}
  - name: a floating sum as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x3ee0944ec, a2: 0x3ee0944eb, a4: -91, a5: 0x794124b26, a7: -91, s0: 0x272086b72, s2: -91, s3: 0x9c9726bf}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      C.BSTART.FP FALL
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTART.FP FALL
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      C.BSTART.FP FALL
      fadd.fd s3, s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x7dc1289d7, a3: 0x7dc1289d7, a4: 0xf2824964c, a6: 0xf2824964c, a7: 0x4e410d6e4, s1: 0x4e410d6e4, s2: 0x1392e4d7e, s4: 0x1392e4d7e, x3: 22}
  - name: a floating sum as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x4032625fe, a2: 0x4032625fd, a3: -91, a4: 0x209f3a719, a5: -91, a6: 0x108740a8a, a7: 0x108740a89, s0: -91, s1: 0x6edde426c}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.FP FALL
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.FP FALL
      fadd.fd a6, a7, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.FP FALL
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [ra ~ s0], sp!, 16
    expect: {sp: 0x3c0, a0: 0x8064c4bfb, a3: 0x413e74e32, a5: 0x210e81513, s0: 0xddbbc84d8, x3: 6, memory: {0x3c0: d884bcdb0d, 0x3d0: 1315e81002000000 19a7f30902000000 324ee71304000000 fd25260304000000 fb4b4c0608}}
  - name: a floating sum as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0xab6dc3d0, a2: 0xab6dc3cf, a3: -91, a4: 0x2e1c5f13f, a5: 0x2e1c5f13e, a6: -91, a7: 0x2ceb5d9de, s0: 0x2ceb5d9dd, s1: -91, s2: 0x6b4113bd6}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, s0, ->a6
      fadd.fd s2, s2, ->s1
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
      FENTRY [a5 ~ a6], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [s0 ~ s1], sp!, 16
    expect: {sp: 0x3c0, a0: 0x156db879f, a3: 0x5c38be27d, a6: 0x59d6bb3bb, s1: 0xd682277ac, x3: 4, memory: {0x3c0: ac7722680d000000 ddd9b5ce02000000 bbb36b9d05000000 3ef1c5e102000000 7de28bc305000000 cfc36dab00000000 9f87db5601000000 01}}
  - name: a floating sum as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x200, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x240, a6: 0x4c0, a7: 0xb08, s0: 0x280, s1: 0x540, s2: 0xb08, s3: 0x2c0, s4: 0x5c0, memory: {0x400: 3b0a, 0x440: 9f2fe1972fdd4f77, 0x480: 63ce, 0x4c0: bf5149cbbd870363, 0x500: f9df, 0x540: a3f36ba1f3c7b93d, 0x580: 71b3, 0x5c0: 1da76dcd7d17f9ab}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.FP FALL
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.FP FALL
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.FP FALL
      fadd.fd s3, s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: 9f2fe1, 0x480: bf5149, 0x500: a3f36b, 0x580: 1da76d}}
  - name: a floating sum as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x200, a2: 0xb08, a3: 0x220, a4: 0xb08, a5: 0x240, a6: 0xb08, a7: 0x260, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 558b, 0x440: df03, 0x480: b1ae, 0x4c0: b9f4, 0x500: db67a39731454919, 0x540: 93b1b5c3959f6df5, 0x580: 0567d52f4f696991, 0x5c0: 1f4d272f6fd1d37d}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      fadd.fd a3, a3, ->a2
      fadd.fd a5, a5, ->a4
      fadd.fd a7, a7, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, s0, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a2, s2, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, s3, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, s4, s1]
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: db67a3, 0x440: 93b1b5, 0x480: 0567d5, 0x4c0: 1f4d27}}
  - name: a floating sum as a fill's value, at 1 to 4
    given: {a1: 4, a2: 3, a3: 0x400, a5: 2, a6: 0x440, s0: 1, s1: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      C.BSTOP
      MSET [a3, a0, a2]
      C.BSTART.FP FALL
      fadd.fd a5, a5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a2]
      C.BSTART.FP FALL
      fadd.fd s0, s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a2]
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, s2, a2]
    expect: {a0: 7, a4: 4, a7: 2, s2: 7, x3: 6, memory: {0x400: 070707, 0x440: 040404, 0x480: 020202, 0x4c0: 070707}}
  - name: a floating sum as a fill's value, at 5 to 8
    given: {a1: 3, a2: 2, a5: 1, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a1, a1, ->a3
      fadd.fd a2, a5, ->a4
      fadd.fd a1, a2, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a7, a0, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a3, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a4, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a6, a1]
    expect: {a0: 5, a3: 6, a4: 3, a6: 5, x3: 4, memory: {0x400: 050505, 0x440: 060606, 0x480: 030303, 0x4c0: 050505}}
  - name: a floating sum as a copy's length, at 1 to 4
    given: {a1: 3, a2: 0x400, a3: 0x440, a5: 4, a6: 0x480, a7: 0x4c0, s1: 2, s2: 0x500, s3: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 47315987d743177b, 0x4c0: 0d9d67671f497be7, 0x540: 47013d0f4f112dad, 0x5c0: 291f17c74759a169}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.FP FALL
      fadd.fd a5, a1, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.FP FALL
      fadd.fd a1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.FP FALL
      fadd.fd a1, s1, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s5, s6, s4]
    expect: {a0: 6, a4: 7, s0: 5, s4: 5, x3: 6, memory: {0x400: 47315987d743, 0x480: 0d9d67671f497b, 0x500: 47013d0f4f, 0x580: 291f17c747}}
  - name: a floating sum as a copy's length, at 5 to 8
    given: {a1: 4, a2: 3, a4: 1, a6: 2, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: cfed01adf763addf, 0x4c0: 27430b05235bc34f, 0x540: 5f356b0b01d947a1, 0x5c0: 2143653505519117}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a4, ->a3
      fadd.fd a6, a4, ->a5
      fadd.fd a2, a2, ->a7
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
    expect: {a0: 7, a3: 2, a5: 3, a7: 6, x3: 4, memory: {0x400: cfed01adf763ad, 0x480: 2743, 0x500: 5f356b, 0x580: 214365350551}}
  - name: a floating sum as a dimension, at 1 to 4
    given: {a1: 4, a2: 3, a4: 2, a7: 1}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a4, a4, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a4, a4, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a4, a7, ->a6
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
      a3: 4
      a5: 4
      a6: 3
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*7]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
  - name: a floating sum as a dimension, at 5 to 8
    given: {a1: 4, a2: 3, a4: 2}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a2, a4, ->a3
      fadd.fd a2, a4, ->a5
      fadd.fd a2, a4, ->a6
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
      a0: 7
      a3: 5
      a5: 5
      a6: 5
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*7]}
        T#2: {dtype: U8, rows: [3*5]}
        T#3: {dtype: U8, rows: [3*5]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a floating sum as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x4de45e9eb, a2: -91, a3: 0x5392a893d, a4: 0x5392a893c, a5: -91, a6: 0x3eb03286f, a7: 0x3eb03286e, s0: -91, s1: 0x18b40ac38}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a1, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a3, a4, ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a6, a7, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd s1, s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x9bc8bd3d6
      a2: 0xa72551279
      a5: 0x7d60650dd
      s0: 0x316815870
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xbc8bd3d6
            0xbc8bd3d6
        T#2:
          dtype: U32
          rows: |
            0x72551279
            0x72551279
        T#3:
          dtype: U32
          rows: |
            0xd60650dd
            0xd60650dd
        T#4:
          dtype: U32
          rows: |
            0x16815870
            0x16815870
  - name: a floating sum as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x6b4233e69, a2: 0x6b4233e68, a3: -91, a4: 0x33b14779d, a5: 0x33b14779c, a6: -91, a7: 0x3efeeb229, s0: 0x3efeeb228, s1: -91, s2: 0x150e2bfcb, s3: 0x150e2bfca}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a4, a5, ->a3
      fadd.fd a7, s0, ->a6
      fadd.fd s2, s3, ->s1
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
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xd68467cd1
      a3: 0x67628ef39
      a6: 0x7dfdd6451
      s1: 0x2a1c57f95
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x68467cd1
            0x68467cd1
        T#2:
          dtype: U32
          rows: |
            0x7628ef39
            0x7628ef39
        T#3:
          dtype: U32
          rows: |
            0xdfdd6451
            0xdfdd6451
        T#4:
          dtype: U32
          rows: |
            0xa1c57f95
            0xa1c57f95
  - name: a floating sum as a tile's stride, at 1 to 4
    given: {a1: 4, a2: 3, a3: 0x400, a5: 0x440, a7: 2, s0: 1, s1: 0x480, s3: 0x4c0, memory: {0x400: 9953afffb1f9fd7b, 0x440: 9f39a1775b23837d, 0x480: abeb6799db97b5b3, 0x4c0: d103bb31c96319c9}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a2, a2, ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a7, s0, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fadd.fd a7, s0, ->s2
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
      a6: 3
      s2: 3
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            153
            123
        T#2:
          dtype: U8
          rows: |
            159
            131
        T#3:
          dtype: U8
          rows: |
            171
            153
        T#4:
          dtype: U8
          rows: |
            209
            49
  - name: a floating sum as a tile's stride, at 5 to 8
    given: {a1: 2, a2: 1, a6: 3, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, memory: {0x400: 23fb37a30d7b9be1, 0x440: 272925b5ad170b7d, 0x480: a1e9bb7ddbff8de5, 0x4c0: 79e93f2b2939173d}}
    run: |
      C.BSTART.FP FALL
      fadd.fd a1, a2, ->a0
      fadd.fd a2, a2, ->a3
      fadd.fd a2, a2, ->a4
      fadd.fd a6, a1, ->a5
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
      B.IOR s1, a4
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
    expect:
      a0: 3
      a3: 2
      a4: 2
      a5: 5
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            35
            163
        T#2:
          dtype: U8
          rows: |
            39
            37
        T#3:
          dtype: U8
          rows: |
            161
            187
        T#4:
          dtype: U8
          rows: |
            121
            57
  - name: a floating quotient as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x92c03b994, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xdf8caa075, s0: -91, s1: 0x40a0bcf01, s3: -91, s4: 0x2f888dbb0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      add a0, a3, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      add a5, a3, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s0, a3, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x92c03b994, a4: 0x92c03b997, a5: 0xdf8caa075, a7: 0xdf8caa078, s0: 0x40a0bcf01, s2: 0x40a0bcf04, s3: 0x2f888dbb0, s5: 0x2f888dbb3, x3: 6}
  - name: a floating quotient as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0xd3569ec14, a2: 0x3ff0000000000000, a3: -91, a4: 0xb48a89ba1, a5: -91, a6: 0x8f00013a9, a7: -91, s0: 0x345f34de3, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      add a0, s1, ->s2
      addi x3, 1, ->x3
      add a3, s1, ->s3
      addi x3, 1, ->x3
      add a5, s1, ->s4
      addi x3, 1, ->x3
      add a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0xd3569ec14, a3: 0xb48a89ba1, a5: 0x8f00013a9, a7: 0x345f34de3, s2: 0xd3569ec17, s3: 0xb48a89ba4, s4: 0x8f00013ac, s5: 0x345f34de6, x3: 4}
  - name: a floating quotient as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x95c5ad541, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xdf8d24459, s0: -91, s1: 0xf67e8bb7c, s3: -91, s4: 0x75c40b6fc}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      addi x3, 1, ->x3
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
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0x95c5ad541, a4: 0x95c5ad544, a5: 0xdf8d24459, a7: 0xdf8d2445c, s0: 0xf67e8bb7c, s2: 0xf67e8bb7f, s3: 0x75c40b6fc, s5: 0x75c40b6ff, x3: 79}
  - name: a floating quotient as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x8590027a8, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xf1fe2c18f, s0: -91, s1: 0x75760a1d6, s3: -91, s4: 0xbc06fc69d}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      sub a3, a0, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      sub a3, a5, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s0, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x8590027a8, a4: 0xfffffff7a6ffd85b, a5: 0xf1fe2c18f, a7: 0xfffffff0e01d3e74, s0: 0x75760a1d6, s2: 0xfffffff8a89f5e2d, s3: 0xbc06fc69d, s5: 0xfffffff43f903966, x3: 6}
  - name: a floating quotient as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x1ee5f3255, a2: 0x3ff0000000000000, a3: -91, a4: 0x6bc49bf3d, a5: -91, a6: 0x3dfe30371, a7: -91, s0: 0xfeac53ded, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      sub s1, a0, ->s2
      addi x3, 1, ->x3
      sub s1, a3, ->s3
      addi x3, 1, ->x3
      sub s1, a5, ->s4
      addi x3, 1, ->x3
      sub s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x1ee5f3255, a3: 0x6bc49bf3d, a5: 0x3dfe30371, a7: 0xfeac53ded, s2: 0xfffffffe11a0cdae, s3: 0xfffffff943b640c6, s4: 0xfffffffc201cfc92, s5: 0xfffffff0153ac216, x3: 4}
  - name: a floating quotient as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x51a4b174c, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0x90dea0936, s0: -91, s1: 0xa60149f38, s3: -91, s4: 0x866ad8bef}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      sll a0, a3, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      sll a5, a3, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s0, a3, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x51a4b174c, a4: 0x28d258ba60, a5: 0x90dea0936, a7: 0x486f5049b0, s0: 0xa60149f38, s2: 0x5300a4f9c0, s3: 0x866ad8bef, s5: 0x43356c5f78, x3: 6}
  - name: a floating quotient as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x8e6d39b4e, a2: 0x3ff0000000000000, a3: -91, a4: 0xc97313a77, a5: -91, a6: 0x48de61d05, a7: -91, s0: 0xfe847f4ed, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      sll a0, s1, ->s2
      addi x3, 1, ->x3
      sll a3, s1, ->s3
      addi x3, 1, ->x3
      sll a5, s1, ->s4
      addi x3, 1, ->x3
      sll a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x8e6d39b4e, a3: 0xc97313a77, a5: 0x48de61d05, a7: 0xfe847f4ed, s2: 0x47369cda70, s3: 0x64b989d3b8, s4: 0x246f30e828, s5: 0x7f423fa768, x3: 4}
  - name: a floating quotient as a shift amount, at 1 to 4
    given: {a1: 2, a2: 0x3ff0000000000000, a3: 3, s0: 6, s3: 4}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      sll a3, a0, ->a4
      fdiv.fd a3, a2, ->a5
      addi x3, 1, ->x3
      sll a3, a5, ->a6
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, a7, ->s1
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, s2, ->s4
      C.BSTOP
    expect: {a0: 2, a4: 12, a5: 3, a6: 24, a7: 6, s1: 0xc0, s2: 4, s4: 48, x3: 6}
  - name: a floating quotient as a shift amount, at 5 to 8
    given: {a1: 6, a2: 0x3ff0000000000000, a4: 3, a7: 2}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a4, a2, ->a5
      fdiv.fd a7, a2, ->a6
      addi x3, 1, ->x3
      sll a4, a0, ->s0
      addi x3, 1, ->x3
      sll a4, a3, ->s1
      addi x3, 1, ->x3
      sll a4, a5, ->s2
      addi x3, 1, ->x3
      sll a4, a6, ->s3
      C.BSTOP
    expect: {a0: 6, a3: 3, a5: 3, a6: 2, s0: 0xc0, s1: 24, s2: 24, s3: 12, x3: 4}
  - name: a floating quotient as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0xcd9f60b0b, a2: 0x3ff0000000000000, a4: -91, a5: 0xa302812f6, a7: -91, s0: 0xe45c030ce, s2: -91, s3: 0x28abd94b6}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      bxu a0, 0, 48, ->a3
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0xcd9f60b0b, a3: 0xcd9f60b0b, a4: 0xa302812f6, a6: 0xa302812f6, a7: 0xe45c030ce, s1: 0xe45c030ce, s2: 0x28abd94b6, s4: 0x28abd94b6, x3: 6}
  - name: a floating quotient as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0xa66d615fe, a2: 0x3ff0000000000000, a3: -91, a4: 0xd80c3758c, a5: -91, a6: 0x852298cb9, a7: -91, s0: 0xfde64cf8a}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0xa66d615fe, a3: 0xd80c3758c, a5: 0x852298cb9, a7: 0xfde64cf8a, s1: 0xa66d615fe, s2: 0xd80c3758c, s3: 0x852298cb9, s4: 0xfde64cf8a, x3: 4}
  - name: a floating quotient as a predicate, at 1 to 4
    given: {a1: 5, a2: 0x3ff0000000000000, a3: 3, s0: 2, s3: 4}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      csel a0, a3, zero, ->a4
      fdiv.fd a3, a2, ->a5
      addi x3, 1, ->x3
      csel a5, a3, zero, ->a6
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a3, zero, ->s1
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a3, zero, ->s4
      C.BSTOP
    expect: {a0: 5, a4: 3, a5: 3, a6: 3, a7: 2, s1: 3, s2: 4, s4: 3, x3: 6}
  - name: a floating quotient as a predicate, at 5 to 8
    given: {a1: 2, a2: 0x3ff0000000000000, a4: 6, a6: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd a1, a2, ->a7
      addi x3, 1, ->x3
      csel a0, a6, zero, ->s0
      addi x3, 1, ->x3
      csel a3, a6, zero, ->s1
      addi x3, 1, ->x3
      csel a5, a6, zero, ->s2
      addi x3, 1, ->x3
      csel a7, a6, zero, ->s3
      C.BSTOP
    expect: {a0: 2, a3: 6, a5: 3, a7: 2, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a floating quotient as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0x3ff0000000000000, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
    run: |
      C.BSTART.FP FALL
      fdiv.fd zero, a1, ->a0
      csel a0, a2, a3, ->a4
      fdiv.fd zero, a1, ->a5
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a6
      fdiv.fd zero, a1, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, a3, ->s0
      fdiv.fd zero, a1, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, a3, ->s2
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
  - name: a floating quotient as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0x3ff0000000000000, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd zero, a1, ->a0
      fdiv.fd zero, a1, ->a2
      fdiv.fd zero, a1, ->a3
      fdiv.fd zero, a1, ->a4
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
  - name: a floating quotient as a true choice, at 1 to 4
    given: {a0: -91, a1: 0xd1404f1fa, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0x3879840e5, s0: -91, s1: 0xb646c8f70, s3: -91, s4: 0xf5e070e31}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      csel a3, a0, zero, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      csel a3, a5, zero, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s0, zero, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s3, zero, ->s5
      C.BSTOP
    expect: {a0: 0xd1404f1fa, a4: 0xd1404f1fa, a5: 0x3879840e5, a7: 0x3879840e5, s0: 0xb646c8f70, s2: 0xb646c8f70, s3: 0xf5e070e31, s5: 0xf5e070e31, x3: 6}
  - name: a floating quotient as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x24d3fe80d, a2: 0x3ff0000000000000, a3: -91, a4: 0x82f6d35f2, a5: -91, a6: 0x5bd2494c2, a7: -91, s0: 0x52bb90371, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      csel s1, a0, zero, ->s2
      addi x3, 1, ->x3
      csel s1, a3, zero, ->s3
      addi x3, 1, ->x3
      csel s1, a5, zero, ->s4
      addi x3, 1, ->x3
      csel s1, a7, zero, ->s5
      C.BSTOP
    expect: {a0: 0x24d3fe80d, a3: 0x82f6d35f2, a5: 0x5bd2494c2, a7: 0x52bb90371, s2: 0x24d3fe80d, s3: 0x82f6d35f2, s4: 0x5bd2494c2, s5: 0x52bb90371, x3: 4}
  - name: a floating quotient as a false choice, at 1 to 4
    given: {a0: -91, a1: 0xe628826da, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0x9ce998922, s0: -91, s1: 0xb8c75fd6f, s3: -91, s4: 0xed456ddd7}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      csel zero, a3, a0, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      csel zero, a3, a5, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s0, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xe628826da, a4: 0xe628826da, a5: 0x9ce998922, a7: 0x9ce998922, s0: 0xb8c75fd6f, s2: 0xb8c75fd6f, s3: 0xed456ddd7, s5: 0xed456ddd7, x3: 6}
  - name: a floating quotient as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x7e3c9cf97, a2: 0x3ff0000000000000, a3: -91, a4: 0x7ca684cf2, a5: -91, a6: 0x5e7787337, a7: -91, s0: 0x16fa7a868, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      csel zero, s1, a0, ->s2
      addi x3, 1, ->x3
      csel zero, s1, a3, ->s3
      addi x3, 1, ->x3
      csel zero, s1, a5, ->s4
      addi x3, 1, ->x3
      csel zero, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x7e3c9cf97, a3: 0x7ca684cf2, a5: 0x5e7787337, a7: 0x16fa7a868, s2: 0x7e3c9cf97, s3: 0x7ca684cf2, s4: 0x5e7787337, s5: 0x16fa7a868, x3: 4}
  - name: a floating quotient as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x8f0d3d81d, a2: 0x3ff0000000000000, a4: -91, a5: 0x33db3ad9e, a7: -91, s0: 0xfcaa7c536, s2: -91, s3: 0xad56ebdb7}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      cmp.eq a0, a1, ->a3
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a5, ->a6
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, s0, ->s1
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s3, ->s4
      C.BSTOP
    expect: {a0: 0x8f0d3d81d, a3: 1, a4: 0x33db3ad9e, a6: 1, a7: 0xfcaa7c536, s1: 1, s2: 0xad56ebdb7, s4: 1, x3: 6}
  - name: a floating quotient as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x17edf94f7, a2: 0x3ff0000000000000, a3: -91, a4: 0x7908b6044, a5: -91, a6: 0x7094121ff, a7: -91, s0: 0x8187bc514}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      cmp.eq a0, a1, ->s1
      addi x3, 1, ->x3
      cmp.eq a3, a4, ->s2
      addi x3, 1, ->x3
      cmp.eq a5, a6, ->s3
      addi x3, 1, ->x3
      cmp.eq a7, s0, ->s4
      C.BSTOP
    expect: {a0: 0x17edf94f7, a3: 0x7908b6044, a5: 0x7094121ff, a7: 0x8187bc514, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
  - name: a floating quotient as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x85148244c, a2: 0x3ff0000000000000, a4: -91, a5: 0x94761a431, a7: -91, s0: 0xa25614a8e, s2: -91, s3: 0x22d12b05d}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      cmp.eq a1, a0, ->a3
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      cmp.eq a5, a4, ->a6
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, a7, ->s1
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s2, ->s4
      C.BSTOP
    expect: {a0: 0x85148244c, a3: 1, a4: 0x94761a431, a6: 1, a7: 0xa25614a8e, s1: 1, s2: 0x22d12b05d, s4: 1, x3: 6}
  - name: a floating quotient as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x468cd363f, a2: 0x3ff0000000000000, a3: -91, a4: 0xf5d24d1c8, a5: -91, a6: 0xce5f259d7, a7: -91, s0: 0xe2c7e50a5}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      cmp.eq a1, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq a4, a3, ->s2
      addi x3, 1, ->x3
      cmp.eq a6, a5, ->s3
      addi x3, 1, ->x3
      cmp.eq s0, a7, ->s4
      C.BSTOP
    expect: {a0: 0x468cd363f, a3: 0xf5d24d1c8, a5: 0xce5f259d7, a7: 0xe2c7e50a5, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
  - name: a floating quotient as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0xd6d76c94a, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0x271d30af9, s0: -91, s1: 0x888d91aae, s3: -91, s4: 0x2848fd575}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      mul a0, a3, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      mul a5, a3, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s0, a3, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xd6d76c94a, a4: 0x2848645bde, a5: 0x271d30af9, a7: 0x7557920eb, s0: 0x888d91aae, s2: 0x199a8b500a, s3: 0x2848fd575, s5: 0x78daf805f, x3: 6}
  - name: a floating quotient as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0xbff4185fb, a2: 0x3ff0000000000000, a3: -91, a4: 0x626bddbb3, a5: -91, a6: 0xe4fa6d5bb, a7: -91, s0: 0x2d8bfe456, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      mul a0, s1, ->s2
      addi x3, 1, ->x3
      mul a3, s1, ->s3
      addi x3, 1, ->x3
      mul a5, s1, ->s4
      addi x3, 1, ->x3
      mul a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0xbff4185fb, a3: 0x626bddbb3, a5: 0xe4fa6d5bb, a7: 0x2d8bfe456, s2: 0x23fdc491f1, s3: 0x1274399319, s4: 0x2aeef48131, s5: 0x88a3fad02, x3: 4}
  - name: a floating quotient as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x355be0cd2, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0x4a220f7e2, s0: -91, s1: 0xff8d3522c, s3: -91, s4: 0xa78e0a23f}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      mul a3, a0, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      mul a3, a5, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s0, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x355be0cd2, a4: 0xa013a2676, a5: 0x4a220f7e2, a7: 0xde662e7a6, s0: 0xff8d3522c, s2: 0x2fea79f684, s3: 0xa78e0a23f, s5: 0x1f6aa1e6bd, x3: 6}
  - name: a floating quotient as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x86cbb40a9, a2: 0x3ff0000000000000, a3: -91, a4: 0x8f354bec1, a5: -91, a6: 0xca3ecd3cb, a7: -91, s0: 0x4a213e648, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      mul s1, a0, ->s2
      addi x3, 1, ->x3
      mul s1, a3, ->s3
      addi x3, 1, ->x3
      mul s1, a5, ->s4
      addi x3, 1, ->x3
      mul s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x86cbb40a9, a3: 0x8f354bec1, a5: 0xca3ecd3cb, a7: 0x4a213e648, s2: 0x194631c1fb, s3: 0x1ad9fe3c43, s4: 0x25ebc67b61, s5: 0xde63bb2d8, x3: 4}
  - name: a floating quotient as an addend, at 1 to 4
    given: {a0: -91, a1: 0x4406eb067, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0xed898f9ec, s0: -91, s1: 0x6a5522193, s3: -91, s4: 0xb72f67aa1}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      madd a3, a3, a0, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      madd a3, a3, a5, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s0, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x4406eb067, a4: 0x4406eb070, a5: 0xed898f9ec, a7: 0xed898f9f5, s0: 0x6a5522193, s2: 0x6a552219c, s3: 0xb72f67aa1, s5: 0xb72f67aaa, x3: 6}
  - name: a floating quotient as an addend, at 5 to 8
    given: {a0: -91, a1: 0x7c8575d87, a2: 0x3ff0000000000000, a3: -91, a4: 0x51b07b0b0, a5: -91, a6: 0xf530d8c67, a7: -91, s0: 0x6ad390724, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      madd s1, s1, a0, ->s2
      addi x3, 1, ->x3
      madd s1, s1, a3, ->s3
      addi x3, 1, ->x3
      madd s1, s1, a5, ->s4
      addi x3, 1, ->x3
      madd s1, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x7c8575d87, a3: 0x51b07b0b0, a5: 0xf530d8c67, a7: 0x6ad390724, s2: 0x7c8575d90, s3: 0x51b07b0b9, s4: 0xf530d8c70, s5: 0x6ad39072d, x3: 4}
  - name: a floating quotient as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x4037e4ef2, a2: 0x3ff0000000000000, a3: 0xfff1, a5: -91, a6: 0xee1be0542, s0: -91, s1: 0xd90bc16e7, s3: -91, s4: 0x90c6ee692}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      rem a0, a3, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x4037e4ef2, a4: 0x86d8, a5: 0xee1be0542, a7: 0x4c75, s0: 0xd90bc16e7, s2: 0x9dd0, s3: 0x90c6ee692, s5: 0xa8fc, x3: 6}
  - name: a floating quotient as a dividend, at 5 to 8
    given: {a0: -91, a1: 0xd956c92d1, a2: 0x3ff0000000000000, a3: -91, a4: 0x8d633a1ef, a5: -91, a6: 0x3666c0d94, a7: -91, s0: 0x17a527830, s1: 0xfff1}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      rem a0, s1, ->s2
      addi x3, 1, ->x3
      rem a3, s1, ->s3
      addi x3, 1, ->x3
      rem a5, s1, ->s4
      addi x3, 1, ->x3
      rem a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0xd956c92d1, a3: 0x8d633a1ef, a5: 0x3666c0d94, a7: 0x17a527830, s2: 0x6019, s3: 0x36b7, s4: 0x10e5, s5: 0xa448, x3: 4}
  - name: a floating quotient as a divisor, at 1 to 4
    given: {a0: -91, a1: 0xe4c5143c3, a2: 0x3ff0000000000000, a3: 0xffff7fffffffffb3, a5: -91, a6: 0x5dcbdb063, s0: -91, s1: 0x7ca91d1bc, s3: -91, s4: 0xc04ef179d}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      div a3, a0, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xe4c5143c3, a4: 0xfffffffffffff70d, a5: 0x5dcbdb063, a7: 0xffffffffffffea2b, s0: 0x7ca91d1bc, s2: 0xffffffffffffef93, s3: 0xc04ef179d, s5: 0xfffffffffffff55a, x3: 6}
  - name: a floating quotient as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x58451737b, a2: 0x3ff0000000000000, a3: -91, a4: 0x70a88dd6e, a5: -91, a6: 0x23bc1e309, a7: -91, s0: 0x14a154429, s1: 0xffff7fffffffffb3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      div s1, a0, ->s2
      addi x3, 1, ->x3
      div s1, a3, ->s3
      addi x3, 1, ->x3
      div s1, a5, ->s4
      addi x3, 1, ->x3
      div s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x58451737b, a3: 0x70a88dd6e, a5: 0x23bc1e309, a7: 0x14a154429, s2: 0xffffffffffffe8cd, s3: 0xffffffffffffedd3, s4: 0xffffffffffffc6b1, s5: 0xffffffffffff9cbb, x3: 4}
  - name: a floating quotient as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: 9fc3, 0x440: a9a8, 0x480: 5d8e, 0x4c0: 6188}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      ldi [a0, 0], ->a3
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xc39f, a4: 0x440, a6: 0xa8a9, a7: 0x480, s1: 0x8e5d, s2: 0x4c0, s4: 0x8861, x3: 6}
  - name: a floating quotient as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 695a, 0x440: a5ff, 0x480: 6197, 0x4c0: 77fb}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      ldi [a0, 0], ->s1
      addi x3, 1, ->x3
      ldi [a3, 0], ->s2
      addi x3, 1, ->x3
      ldi [a5, 0], ->s3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x5a69, s2: 0xffa5, s3: 0x9761, s4: 0xfb77, x3: 4}
  - name: a floating quotient as a load's index, at 1 to 4
    given: {a1: 5, a2: 0x3ff0000000000000, a3: 0x400, a6: 6, a7: 0x440, s2: 4, s3: 0x480, s6: 0x4c0, memory: {0x400: bbbddb39dbaf0705, 0x440: 6713694b335b7f91, 0x480: 6de7e3edaf278381, 0x4c0: 75c5731b59f9c509}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      lbu [a3, a0], ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      lbu [a7, a5], ->s0
      fdiv.fd s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s3, s1], ->s4
      fdiv.fd s2, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s5], ->s7
      C.BSTOP
    expect: {a0: 5, a4: 0xaf, a5: 6, s0: 127, s1: 4, s4: 0xaf, s5: 4, s7: 89, x3: 6}
  - name: a floating quotient as a load's index, at 5 to 8
    given: {a1: 6, a2: 0x3ff0000000000000, a4: 7, a6: 5, s0: 3, s1: 0x400, s3: 0x440, s5: 0x480, s7: 0x4c0, memory: {0x400: 016f631fc3838d89, 0x440: 713db329d7fd7773, 0x480: ffc1dd53476511c7, 0x4c0: a99555eb9f8bbd5d}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      lbu [s1, a0], ->s2
      addi x3, 1, ->x3
      lbu [s3, a3], ->s4
      addi x3, 1, ->x3
      lbu [s5, a5], ->s6
      addi x3, 1, ->x3
      lbu [s7, a7], ->s8
      C.BSTOP
    expect: {a0: 6, a3: 7, a5: 5, a7: 3, s2: 0x8d, s4: 115, s6: 101, s8: 0xeb, x3: 4}
  - name: a floating quotient as a store's data, at 1 to 4
    given: {a0: -91, a1: 0xb99ba3a20, a2: 0x3ff0000000000000, a3: 0x400, a4: -91, a5: 0x4fc61b3ad, a6: 0x440, a7: -91, s0: 0x59d46145e, s1: 0x480, s2: -91, s3: 0x8cb01d683, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      sdi a0, [a3, 0]
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xb99ba3a20, a4: 0x4fc61b3ad, a7: 0x59d46145e, s2: 0x8cb01d683, x3: 6, memory: {0x400: 203aba990b, 0x440: adb361fc04, 0x480: 5e14469d05, 0x4c0: 83d601cb08}}
  - name: a floating quotient as a store's data, at 5 to 8
    given: {a0: -91, a1: 0xae31d22c2, a2: 0x3ff0000000000000, a3: -91, a4: 0xa3badbf9e, a5: -91, a6: 0xe62607bd8, a7: -91, s0: 0x638464be7, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      sdi a0, [s1, 0]
      addi x3, 1, ->x3
      sdi a3, [s2, 0]
      addi x3, 1, ->x3
      sdi a5, [s3, 0]
      addi x3, 1, ->x3
      sdi a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0xae31d22c2, a3: 0xa3badbf9e, a5: 0xe62607bd8, a7: 0x638464be7, x3: 4, memory: {0x400: c2221de30a, 0x440: 9ebfad3b0a, 0x480: d87b60620e, 0x4c0: e74b463806}}
  - name: a floating quotient as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x4249f0fb7, a2: 0x3ff0000000000000, a3: 3, a4: 0x400, a5: -91, a6: 0x19b2fcf99, a7: 0x440, s0: -91, s1: 0x8d47083d0, s2: 0x480, s3: -91, s4: 0xe707199d3, s5: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      hl.sdip a3, a0, [a4, 0]
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      hl.sdip a3, a5, [a7, 0]
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s0, [s2, 0]
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s3, [s5, 0]
      C.BSTOP
    expect: {a0: 0x4249f0fb7, a5: 0x19b2fcf99, s0: 0x8d47083d0, s3: 0xe707199d3, x3: 6, memory: {0x400: 0300000000000000 b70f9f2404, 0x440: 0300000000000000 99cf2f9b01, 0x480: 0300000000000000 d08370d408, 0x4c0: 0300000000000000 d39971700e}}
  - name: a floating quotient as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0xd59f6c195, a2: 0x3ff0000000000000, a3: -91, a4: 0xe6ba7a26a, a5: -91, a6: 0x982768398, a7: -91, s0: 0x7fa05387f, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      hl.sdip s1, a0, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a3, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a5, [s4, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a7, [s5, 0]
      C.BSTOP
    expect: {a0: 0xd59f6c195, a3: 0xe6ba7a26a, a5: 0x982768398, a7: 0x7fa05387f, x3: 4, memory: {0x400: 0300000000000000 95c1f6590d, 0x440: 0300000000000000 6aa2a76b0e, 0x480: 0300000000000000 9883768209, 0x4c0: 0300000000000000 7f3805fa07}}
  - name: a floating quotient as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 3, a4: 0xb08, a5: 0x440, a6: 0xb08, a7: 0x480, s0: 0xb08, s1: 0x4c0, memory: {0x400: 2be6, 0x440: 33e6, 0x480: b734, 0x4c0: 030c}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      sdi a3, [a0, 1]
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      sdi a3, [a4, 1]
      fdiv.fd a7, a2, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [a6, 1]
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [s0, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a floating quotient as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, s1: 3, memory: {0x400: eb8b, 0x440: a17b, 0x480: 99ad, 0x4c0: a1fb}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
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
  - name: a floating quotient as a store's index, at 1 to 4
    given: {a1: 3, a2: 0x3ff0000000000000, a3: 0x400, a5: 4, a6: 0x440, s0: 2, s1: 0x480, s3: 5, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      sb a1, [a3, a0]
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      sb a1, [a6, a4]
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s1, a7]
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s4, s2]
      C.BSTOP
    expect: {a0: 3, a4: 4, a7: 2, s2: 5, x3: 6, memory: {0x403: 03, 0x444: 03, 0x482: 03, 0x4c5: 03}}
  - name: a floating quotient as a store's index, at 5 to 8
    given: {a1: 2, a2: 0x3ff0000000000000, a4: 7, a6: 5, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd a1, a2, ->a7
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a3]
      addi x3, 1, ->x3
      sb s0, [s3, a5]
      addi x3, 1, ->x3
      sb s0, [s4, a7]
      C.BSTOP
    expect: {a0: 2, a3: 7, a5: 5, a7: 2, x3: 4, memory: {0x402: 03, 0x447: 03, 0x485: 03, 0x4c2: 03}}
  - name: a floating quotient as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 3, a5: 0xb08, a6: 0x440, s0: 0xb08, s1: 0x480, s3: 0xb08, s4: 0x4c0, memory: {0x400: 3170, 0x440: 87df, 0x480: 3da2, 0x4c0: 3b1f}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      ld.add [a0], a3, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s0], a3, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s3], a3, ->s5
      C.BSTOP
    expect: {a0: 0x400, a4: 0x7031, a5: 0x440, a7: 0xdf87, s0: 0x480, s2: 0xa23d, s3: 0x4c0, s5: 0x1f3b, x3: 6, memory: {0x400: 34, 0x440: 8a, 0x480: 40, 0x4c0: 3e}}
  - name: a floating quotient as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, s1: 3, memory: {0x400: c53a, 0x440: 178f, 0x480: 3b4e, 0x4c0: 95cd}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      ld.add [a0], s1, ->s2
      addi x3, 1, ->x3
      ld.add [a3], s1, ->s3
      addi x3, 1, ->x3
      ld.add [a5], s1, ->s4
      addi x3, 1, ->x3
      ld.add [a7], s1, ->s5
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s2: 0x3ac5, s3: 0x8f17, s4: 0x4e3b, s5: 0xcd95, x3: 4, memory: {0x400: c8, 0x440: 1a, 0x480: 3e, 0x4c0: 98}}
  - name: a floating quotient as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0xa44ee46a0, a2: 0x3ff0000000000000, a3: 0x400, a4: -91, a5: 0xd368e594d, a6: 0x440, a7: -91, s0: 0x46d4855d3, s1: 0x480, s2: -91, s3: 0xf6daccb56, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      sd.add [a3], a0
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0xa44ee46a0, a4: 0xd368e594d, a7: 0x46d4855d3, s2: 0xf6daccb56, x3: 6, memory: {0x400: a046ee440a, 0x440: 4d598e360d, 0x480: d355486d04, 0x4c0: 56cbac6d0f}}
  - name: a floating quotient as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0xc111748a1, a2: 0x3ff0000000000000, a3: -91, a4: 0xc3e13ef77, a5: -91, a6: 0x7c6088d28, a7: -91, s0: 0x95d2155aa, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      sd.add [s1], a0
      addi x3, 1, ->x3
      sd.add [s2], a3
      addi x3, 1, ->x3
      sd.add [s3], a5
      addi x3, 1, ->x3
      sd.add [s4], a7
      C.BSTOP
    expect: {a0: 0xc111748a1, a3: 0xc3e13ef77, a5: 0x7c6088d28, a7: 0x95d2155aa, x3: 4, memory: {0x400: a14817110c, 0x440: 77ef133e0c, 0x480: 288d08c607, 0x4c0: aa55215d09}}
  - name: a floating quotient as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x9e953df82, a2: 0x3ff0000000000000, a3: 0x400, a4: -91, a5: 0x3aaeb0e5a, a6: 0x440, a7: -91, s0: 0xfa671c5d2, s1: 0x480, s2: -91, s3: 0xa27dbeee0, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      casd [a3], zero, a0, ->zero
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0x9e953df82, a4: 0x3aaeb0e5a, a7: 0xfa671c5d2, s2: 0xa27dbeee0, x3: 6, memory: {0x400: 82df53e909, 0x440: 5a0eebaa03, 0x480: d2c571a60f, 0x4c0: e0eedb270a}}
  - name: a floating quotient as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x629c0b08e, a2: 0x3ff0000000000000, a3: -91, a4: 0xaaf0b3bd8, a5: -91, a6: 0xc944cb337, a7: -91, s0: 0x3dd39cf16, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      casd [s1], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a5, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0x629c0b08e, a3: 0xaaf0b3bd8, a5: 0xc944cb337, a7: 0x3dd39cf16, x3: 4, memory: {0x400: 8eb0c02906, 0x440: d83b0baf0a, 0x480: 37b34c940c, 0x4c0: 16cf39dd03}}
  - name: a floating quotient as a floating left, at 1 to 4
    given: {a0: -91, a1: 0x74613e2b3, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0x53b2514b4, s0: -91, s1: 0x596ec8ce1, s3: -91, s4: 0x1a20b8c71}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fadd.fd a0, a3, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      fadd.fd a5, a3, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s0, a3, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x74613e2b3, a4: 0x74613e2b6, a5: 0x53b2514b4, a7: 0x53b2514b7, s0: 0x596ec8ce1, s2: 0x596ec8ce4, s3: 0x1a20b8c71, s5: 0x1a20b8c74, x3: 6}
  - name: a floating quotient as a floating left, at 5 to 8
    given: {a0: -91, a1: 0x14b50df65, a2: 0x3ff0000000000000, a3: -91, a4: 0x905e2ece6, a5: -91, a6: 0x449bfd9bf, a7: -91, s0: 0x9ecda6594, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      fadd.fd a0, s1, ->s2
      addi x3, 1, ->x3
      fadd.fd a3, s1, ->s3
      addi x3, 1, ->x3
      fadd.fd a5, s1, ->s4
      addi x3, 1, ->x3
      fadd.fd a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x14b50df65, a3: 0x905e2ece6, a5: 0x449bfd9bf, a7: 0x9ecda6594, s2: 0x14b50df68, s3: 0x905e2ece9, s4: 0x449bfd9c2, s5: 0x9ecda6597, x3: 4}
  - name: a floating quotient as a floating right, at 1 to 4
    given: {a0: -91, a1: 0xc7fe25163, a2: 0x3ff0000000000000, a3: 3, a5: -91, a6: 0x3f4335c87, s0: -91, s1: 0x6037da915, s3: -91, s4: 0x11d2f6eda}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fsub.fd a3, a0, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      fsub.fd a3, a5, ->a7
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s0, ->s2
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xc7fe25163, a4: 0x8000000c7fe25160, a5: 0x3f4335c87, a7: 0x80000003f4335c84, s0: 0x6037da915, s2: 0x80000006037da912, s3: 0x11d2f6eda, s5: 0x800000011d2f6ed7, x3: 6}
  - name: a floating quotient as a floating right, at 5 to 8
    given: {a0: -91, a1: 0xb58750173, a2: 0x3ff0000000000000, a3: -91, a4: 0x8696f69cc, a5: -91, a6: 0x3732e117f, a7: -91, s0: 0x277b3f250, s1: 3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      fsub.fd s1, a0, ->s2
      addi x3, 1, ->x3
      fsub.fd s1, a3, ->s3
      addi x3, 1, ->x3
      fsub.fd s1, a5, ->s4
      addi x3, 1, ->x3
      fsub.fd s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0xb58750173, a3: 0x8696f69cc, a5: 0x3732e117f, a7: 0x277b3f250, s2: 0x8000000b58750170, s3: 0x80000008696f69c9, s4: 0x80000003732e117c, s5: 0x8000000277b3f24d, x3: 4}
  - name: a floating quotient as a floating addend, at 1 to 4
    given: {a0: -91, a1: 0xf2ca497d2, a2: 0x3ff0000000000000, a4: -91, a5: 0x69b417d90, a7: -91, s0: 0xfb833eb6c, s2: -91, s3: 0x5ff980a57}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fmadd.fd zero, zero, a0, ->a3
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0xf2ca497d2, a3: 0xf2ca497d2, a4: 0x69b417d90, a6: 0x69b417d90, a7: 0xfb833eb6c, s1: 0xfb833eb6c, s2: 0x5ff980a57, s4: 0x5ff980a57, x3: 6}
  - name: a floating quotient as a floating addend, at 5 to 8
    given: {a0: -91, a1: 0xb525e654f, a2: 0x3ff0000000000000, a3: -91, a4: 0x66b6d4acd, a5: -91, a6: 0xac4ec60d1, a7: -91, s0: 0xcffdd0edf}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0xb525e654f, a3: 0x66b6d4acd, a5: 0xac4ec60d1, a7: 0xcffdd0edf, s1: 0xb525e654f, s2: 0x66b6d4acd, s3: 0xac4ec60d1, s4: 0xcffdd0edf, x3: 4}
  - name: a floating quotient as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x23eb925a3, a2: 0x3ff0000000000000, a3: -91, a4: 0x99066ae5b, a5: -91, a6: 0xc93854a44, a7: -91, s0: 0x346fdbd65}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTART COND, 128
      setc.eq a0, a1
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a4, a2, ->a3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a3, a4
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a5, a6
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a7, s0
      C.BSTOP
    expect: {tpc: 0x438, a0: 0x23eb925a3, a3: 0x99066ae5b, a5: 0xc93854a44, a7: 0x346fdbd65, x3: 6}
  - name: a floating quotient as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0xf80a69bb3, a2: 0x3ff0000000000000, a3: -91, a4: 0x472fd7b94, a5: -91, a6: 0x775cb3e36, a7: -91, s0: 0xfacc8f736}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a0, a1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a3, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a5, a6
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a7, s0
      C.BSTOP
    expect: {tpc: 0x240, a0: 0xf80a69bb3, a3: 0x472fd7b94, a5: 0x775cb3e36, a7: 0xfacc8f736, x3: 4}
  - name: a floating quotient as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0xcbb026449, a2: 0x3ff0000000000000, a3: -91, a4: 0xa9151fa71, a5: -91, a6: 0xbb16ca834, a7: -91, s0: 0x41842fbf9}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTART COND, 128
      setc.ne a1, a0
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a4, a2, ->a3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a4, a3
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a6, a5
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s0, a7
      C.BSTOP
    expect: {tpc: 0x248, a0: 0xcbb026449, a3: 0xa9151fa71, a5: 0xbb16ca834, a7: 0x41842fbf9, x3: 6}
  - name: a floating quotient as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0xba7e3f772, a2: 0x3ff0000000000000, a3: -91, a4: 0xd534fb95b, a5: -91, a6: 0xbecbb90ac, a7: -91, s0: 0xd3b09e87a}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a1, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a4, a3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a6, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s0, a7
      C.BSTOP
    expect: {tpc: 0x430, a0: 0xba7e3f772, a3: 0xd534fb95b, a5: 0xbecbb90ac, a7: 0xd3b09e87a, x3: 4}
  - name: a floating quotient as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x206, a2: 0x3ff0000000000000, a4: 0x40e, a5: 0x310, a7: 0x518, s0: 0x422, s2: 0x62a, s3: 0x538}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART.FP FALL
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x540, a0: 0x206, a3: 0x208, a4: 0x310, a6: 0x312, a7: 0x422, s1: 0x424, s2: 0x538, s4: 0x53a, x3: 6}
  - name: a floating quotient as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x204, a2: 0x3ff0000000000000, a4: 0x40c, a5: 0x318, a7: 0x520, s0: 0x422, s2: 0x62a, s3: 0x52c}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART.FP FALL
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x534, a0: 0x204, a3: 0x206, a4: 0x318, a6: 0x31a, a7: 0x422, s1: 0x424, s2: 0x52c, s4: 0x52e, x3: 22}
  - name: a floating quotient as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x210, a2: 0x3ff0000000000000, a4: 0x414, a5: 0x316, a7: 0x51a, s0: 0x420, s2: 0x624, s3: 0x530}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      jr a0, 0
      addtpc 0, ->a3
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x536, a0: 0x210, a3: 0x210, a4: 0x316, a6: 0x316, a7: 0x420, s1: 0x420, s2: 0x530, s4: 0x530, x3: 6}
  - name: a floating quotient as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x204, a2: 0x3ff0000000000000, a4: 0x408, a5: 0x316, a7: 0x51a, s0: 0x422, s2: 0x626, s3: 0x52c}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      fdiv.fd s3, a2, ->s2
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
    expect: {tpc: 0x532, a0: 0x204, a3: 0x204, a4: 0x316, a6: 0x316, a7: 0x422, s1: 0x422, s2: 0x52c, s4: 0x52c, x3: 22}
  - name: a floating quotient as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x47948a3a4, a2: 0x3ff0000000000000, a4: -91, a5: 0x90c527b11, a7: -91, s0: 0x678fae5c3, s2: -91, s3: 0xaecbd8f34}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      C.BSTART.FP FALL
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x47948a3a4, a3: 0x47948a3a4, a4: 0x90c527b11, a6: 0x90c527b11, a7: 0x678fae5c3, s1: 0x678fae5c3, s2: 0xaecbd8f34, s4: 0xaecbd8f34, x3: 6}
  - name: a floating quotient as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0xe1de1bd43, a2: 0x3ff0000000000000, a4: -91, a5: 0x4f093c338, a7: -91, s0: 0xd4ec5f2e4, s2: -91, s3: 0xf01be63a3}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      C.BSTART.FP FALL
      fdiv.fd s3, a2, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0xe1de1bd43, a3: 0xe1de1bd43, a4: 0x4f093c338, a6: 0x4f093c338, a7: 0xd4ec5f2e4, s1: 0xd4ec5f2e4, s2: 0xf01be63a3, s4: 0xf01be63a3, x3: 22}
  - name: a floating quotient as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x3e45a3930, a2: 0x3ff0000000000000, a3: -91, a4: 0x7cf63c9fc, a5: -91, a6: 0x8232a5d35, a7: -91, s0: 0x28c0b1e4c}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.FP FALL
      fdiv.fd a4, a2, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.FP FALL
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x3e45a3930, a3: 0x7cf63c9fc, a5: 0x8232a5d35, a7: 0x28c0b1e4c, x3: 6, memory: {0x3c0: 4c1e0b8c02000000 355d2a2308000000 355d2a2308000000 fcc963cf07000000 fcc963cf07, 0x3ee: f03f30395ae403}}
  - name: a floating quotient as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0xe0bb37db8, a2: 0x3ff0000000000000, a3: -91, a4: 0x16e8fc464, a5: -91, a6: 0xc42efd601, a7: -91, s0: 0xb6073877d}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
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
    expect: {sp: 0x3c0, a0: 0xe0bb37db8, a3: 0x16e8fc464, a5: 0xc42efd601, a7: 0xb6073877d, x3: 4, memory: {0x3c0: 7d8773600b000000 01d6ef420c000000 01d6ef420c000000 64c48f6e01000000 64c48f6e01, 0x3ee: f03fb87db30b0e00 000001}}
  - name: a floating quotient as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0x440, a4: 3, a5: 0xb08, a6: 0x480, a7: 0x4c0, s0: 0xb08, s1: 0x500, s2: 0x540, s3: 0xb08, s4: 0x580, s5: 0x5c0, memory: {0x400: 47fd, 0x440: 95898d9f9b315543, 0x480: 5323, 0x4c0: 5bf7e701532b0f8b, 0x500: e1d6, 0x540: 59ab7bc30b051b0b, 0x580: f144, 0x5c0: e741431de9fbaf1d}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.FP FALL
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a4]
      C.BSTART.FP FALL
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s2, a4]
      C.BSTART.FP FALL
      fdiv.fd s4, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s5, a4]
    expect: {a0: 0x400, a5: 0x480, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: 95898d, 0x480: 5bf7e7, 0x500: 59ab7b, 0x580: e74143}}
  - name: a floating quotient as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x400, a2: 0x3ff0000000000000, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: 99c9, 0x440: 4329, 0x480: af48, 0x4c0: 636e, 0x500: d79fa96b5123c7ad, 0x540: dbff5307fb030999, 0x580: c51d85abe34b19c7, 0x5c0: 7303f12bd131add7}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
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
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: d79fa9, 0x440: dbff53, 0x480: c51d85, 0x4c0: 7303f1}}
  - name: a floating quotient as a fill's value, at 1 to 4
    given: {a1: 4, a2: 0x3ff0000000000000, a3: 0x400, a4: 3, a6: 2, a7: 0x440, s1: 7, s2: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTOP
      MSET [a3, a0, a4]
      C.BSTART.FP FALL
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a7, a5, a4]
      C.BSTART.FP FALL
      fdiv.fd s1, a2, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, s0, a4]
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s3, a4]
    expect: {a0: 4, a5: 2, s0: 7, s3: 4, x3: 6, memory: {0x400: 040404, 0x440: 020202, 0x480: 070707, 0x4c0: 040404}}
  - name: a floating quotient as a fill's value, at 5 to 8
    given: {a1: 6, a2: 0x3ff0000000000000, a5: 3, a7: 4, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a1, a2, ->a3
      fdiv.fd a5, a2, ->a4
      fdiv.fd a7, a2, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a0, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a3, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a4, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, a6, a5]
    expect: {a0: 6, a3: 6, a4: 3, a6: 4, x3: 4, memory: {0x400: 060606, 0x440: 060606, 0x480: 030303, 0x4c0: 040404}}
  - name: a floating quotient as a copy's length, at 1 to 4
    given: {a1: 7, a2: 0x3ff0000000000000, a3: 0x400, a4: 0x440, a6: 5, a7: 0x480, s0: 0x4c0, s2: 3, s3: 0x500, s4: 0x540, s6: 4, s7: 0x580, s8: 0x5c0, memory: {0x440: 9b5f6b6bf747ff55, 0x4c0: f76d876d4d23b1bd, 0x540: 17e1a74f7191b379, 0x5c0: dfd38d1785b76b57}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.FP FALL
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.FP FALL
      fdiv.fd s2, a2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, s1]
      C.BSTART.FP FALL
      fdiv.fd s6, a2, ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s7, s8, s5]
    expect: {a0: 7, a5: 5, s1: 3, s5: 4, x3: 6, memory: {0x400: 9b5f6b6bf747ff, 0x480: f76d876d4d, 0x500: 17e1a7, 0x580: dfd38d17}}
  - name: a floating quotient as a copy's length, at 5 to 8
    given: {a1: 7, a2: 0x3ff0000000000000, a4: 4, a7: 6, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: a369cb59432f3d6b, 0x4c0: b72daf15495de70b, 0x540: 4bafcdb12715295d, 0x5c0: 2bdd8d891f1f93c3}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a1, a2, ->a5
      fdiv.fd a7, a2, ->a6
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
      MCOPY [s6, s7, a6]
    expect: {a0: 7, a3: 4, a5: 7, a6: 6, x3: 4, memory: {0x400: a369cb59432f3d, 0x480: b72daf15, 0x500: 4bafcdb1271529, 0x580: 2bdd8d891f1f}}
  - name: a floating quotient as a dimension, at 1 to 4
    given: {a1: 6, a2: 0x3ff0000000000000, a3: 3, a5: 5, s0: 7}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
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
      a0: 6
      a4: 5
      a6: 6
      a7: 7
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*6]}
        T#2: {dtype: U8, rows: [3*5]}
        T#3: {dtype: U8, rows: [3*6]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a floating quotient as a dimension, at 5 to 8
    given: {a1: 5, a2: 0x3ff0000000000000, a4: 3, a6: 6}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd a6, a2, ->a7
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a3: 3
      a5: 6
      a7: 6
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#3: {dtype: U8, rows: [3*6]}
        T#4: {dtype: U8, rows: [3*6]}
  - name: a floating quotient as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x200d3db70, a2: 0x3ff0000000000000, a3: -91, a4: 0xa66a62316, a5: -91, a6: 0x9bd86d3ed, a7: -91, s0: 0x4a3db5ce7}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a4, a2, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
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
      a0: 0x200d3db70
      a3: 0xa66a62316
      a5: 0x9bd86d3ed
      a7: 0x4a3db5ce7
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x00d3db70
            0x00d3db70
        T#2:
          dtype: U32
          rows: |
            0x66a62316
            0x66a62316
        T#3:
          dtype: U32
          rows: |
            0xbd86d3ed
            0xbd86d3ed
        T#4:
          dtype: U32
          rows: |
            0xa3db5ce7
            0xa3db5ce7
  - name: a floating quotient as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x2c541e8d1, a2: 0x3ff0000000000000, a3: -91, a4: 0x82c218524, a5: -91, a6: 0x8fc853c8b, a7: -91, s0: 0x41167b8c0}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a6, a2, ->a5
      fdiv.fd s0, a2, ->a7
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
      a0: 0x2c541e8d1
      a3: 0x82c218524
      a5: 0x8fc853c8b
      a7: 0x41167b8c0
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xc541e8d1
            0xc541e8d1
        T#2:
          dtype: U32
          rows: |
            0x2c218524
            0x2c218524
        T#3:
          dtype: U32
          rows: |
            0xfc853c8b
            0xfc853c8b
        T#4:
          dtype: U32
          rows: |
            0x1167b8c0
            0x1167b8c0
  - name: a floating quotient as a tile's stride, at 1 to 4
    given: {a1: 3, a2: 0x3ff0000000000000, a3: 0x400, a5: 4, a6: 0x440, s0: 0x480, s2: 0x4c0, memory: {0x400: 5713357f5599a37d, 0x440: cb4b31ab472ddb05, 0x480: 39ef47d3a3ad37f1, 0x4c0: f9dd19414b65e9a5}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->s1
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
      a0: 3
      a4: 4
      a7: 4
      s1: 4
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            87
            127
        T#2:
          dtype: U8
          rows: |
            203
            71
        T#3:
          dtype: U8
          rows: |
            57
            163
        T#4:
          dtype: U8
          rows: |
            249
            75
  - name: a floating quotient as a tile's stride, at 5 to 8
    given: {a1: 5, a2: 0x3ff0000000000000, a4: 7, a7: 6, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: 915bc3cd2f0b43e5, 0x440: 3badf787a5e927d9, 0x480: 5b59732389b3d311, 0x4c0: 4d7d555737155309}}
    run: |
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      fdiv.fd a4, a2, ->a3
      fdiv.fd a4, a2, ->a5
      fdiv.fd a7, a2, ->a6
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
      B.IOR s3, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a3: 7
      a5: 7
      a6: 6
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            145
            11
        T#2:
          dtype: U8
          rows: |
            59
            217
        T#3:
          dtype: U8
          rows: |
            91
            17
        T#4:
          dtype: U8
          rows: |
            77
            83
  - name: a conversion as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x422307535a220000, a2: 3, a4: -91, a5: 0x4225833e14c40000, a7: -91, s0: 0x421f6ebfc9900000, s2: -91, s3: 0x422faa9c5c740000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      add a0, a2, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x983a9ad11, a3: 0x983a9ad14, a4: 0xac19f0a62, a6: 0xac19f0a65, a7: 0x7dbaff264, s1: 0x7dbaff267, s2: 0xfd54e2e3a, s4: 0xfd54e2e3d, x3: 6}
  - name: a conversion as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x422c6411ca2e0000, a2: -91, a3: 0x420dda141a080000, a4: -91, a5: 0x41f960926eb00000, a6: -91, a7: 0x421f78a0cc180000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      add a0, s0, ->s1
      addi x3, 1, ->x3
      add a2, s0, ->s2
      addi x3, 1, ->x3
      add a4, s0, ->s3
      addi x3, 1, ->x3
      add a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xe3208e517, a2: 0x3bb428341, a4: 0x1960926eb, a6: 0x7de283306, s1: 0xe3208e51a, s2: 0x3bb428344, s3: 0x1960926ee, s4: 0x7de283309, x3: 4}
  - name: a conversion as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x421a3027fce00000, a2: 3, a4: -91, a5: 0x422cb8163d1a0000, a7: -91, s0: 0x42251740dfca0000, s2: -91, s3: 0x42292784fd2a0000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      addi x3, 1, ->x3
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
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0x68c09ff38, a3: 0x68c09ff3b, a4: 0xe5c0b1e8d, a6: 0xe5c0b1e90, a7: 0xa8ba06fe5, s1: 0xa8ba06fe8, s2: 0xc93c27e95, s4: 0xc93c27e98, x3: 79}
  - name: a conversion as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x421a627067ec0000, a2: 3, a4: -91, a5: 0x421b44218cf40000, a7: -91, s0: 0x4224ec4e275e0000, s2: -91, s3: 0x420869eb94800000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      sub a2, a0, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x6989c19fb, a3: 0xfffffff96763e608, a4: 0x6d108633d, a6: 0xfffffff92ef79cc6, a7: 0xa762713af, s1: 0xfffffff589d8ec54, s2: 0x30d3d7290, s4: 0xfffffffcf2c28d73, x3: 6}
  - name: a conversion as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x41f7432ad3a00000, a2: -91, a3: 0x42171f5766240000, a4: -91, a5: 0x4220fd0963aa0000, a6: -91, a7: 0x41f0425dd1200000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      sub s0, a0, ->s1
      addi x3, 1, ->x3
      sub s0, a2, ->s2
      addi x3, 1, ->x3
      sub s0, a4, ->s3
      addi x3, 1, ->x3
      sub s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x17432ad3a, a2: 0x5c7d5d989, a4: 0x87e84b1d5, a6: 0x10425dd12, s1: 0xfffffffe8bcd52c9, s2: 0xfffffffa382a267a, s3: 0xfffffff7817b4e2e, s4: 0xfffffffefbda22f1, x3: 4}
  - name: a conversion as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x41fdb3860f000000, a2: 3, a4: -91, a5: 0x422f11a1430e0000, a7: -91, s0: 0x4223018f11a40000, s2: -91, s3: 0x42205ab8fc9c0000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      sll a0, a2, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x1db3860f0, a3: 0xed9c30780, a4: 0xf88d0a187, a6: 0x7c46850c38, a7: 0x980c788d2, s1: 0x4c063c4690, s2: 0x82d5c7e4e, s4: 0x416ae3f270, x3: 6}
  - name: a conversion as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x4215a78cb8600000, a2: -91, a3: 0x4218d09837ec0000, a4: -91, a5: 0x4201ce1075200000, a6: -91, a7: 0x42270de53b560000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      sll a0, s0, ->s1
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      addi x3, 1, ->x3
      sll a4, s0, ->s3
      addi x3, 1, ->x3
      sll a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x569e32e18, a2: 0x634260dfb, a4: 0x239c20ea4, a6: 0xb86f29dab, s1: 0x2b4f1970c0, s2: 0x31a1306fd8, s3: 0x11ce107520, s4: 0x5c3794ed58, x3: 4}
  - name: a conversion as a shift amount, at 1 to 4
    given: {a1: 0x4014000000000000, a2: 3, a5: 0x4008000000000000, s0: 0x4000000000000000, s3: 0x401c000000000000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      sll a2, a0, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s4
      C.BSTOP
    expect: {a0: 5, a3: 96, a4: 3, a6: 24, a7: 2, s1: 12, s2: 7, s4: 0x180, x3: 6}
  - name: a conversion as a shift amount, at 5 to 8
    given: {a1: 0x4000000000000000, a3: 0x4018000000000000, a5: 0x4008000000000000, a7: 0x4014000000000000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a2, ->s2
      addi x3, 1, ->x3
      sll s0, a4, ->s3
      addi x3, 1, ->x3
      sll s0, a6, ->s4
      C.BSTOP
    expect: {a0: 2, a2: 6, a4: 3, a6: 5, s1: 12, s2: 0xc0, s3: 24, s4: 96, x3: 4}
  - name: a conversion as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x422411a4d8600000, a3: -91, a4: 0x41f5961ae7a00000, a6: -91, a7: 0x422b132abb3a0000, s1: -91, s2: 0x4219a4e62ec00000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      bxu a0, 0, 48, ->a2
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0xa08d26c30, a2: 0xa08d26c30, a3: 0x15961ae7a, a5: 0x15961ae7a, a6: 0xd89955d9d, s0: 0xd89955d9d, s1: 0x669398bb0, s3: 0x669398bb0, x3: 6}
  - name: a conversion as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x422d7f97c3860000, a2: -91, a3: 0x42200f52ece00000, a4: -91, a5: 0x422a2e7058e60000, a6: -91, a7: 0x4223a2066a480000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s0
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0xebfcbe1c3, a2: 0x807a97670, a4: 0xd17382c73, a6: 0x9d1033524, s0: 0xebfcbe1c3, s1: 0x807a97670, s2: 0xd17382c73, s3: 0x9d1033524, x3: 4}
  - name: a conversion as a predicate, at 1 to 4
    given: {a1: 0x4018000000000000, a2: 3, a5: 0x4000000000000000, s2: 0x4010000000000000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      csel a0, a2, zero, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      fcvtz.fd2sd a5, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s0
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, zero, ->s3
      C.BSTOP
    expect: {a0: 6, a3: 3, a4: 2, a6: 3, a7: 2, s0: 3, s1: 4, s3: 3, x3: 6}
  - name: a conversion as a predicate, at 5 to 8
    given: {a1: 0x4010000000000000, a3: 0x401c000000000000, a6: 0x4000000000000000, a7: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a1, ->a4
      fcvtz.fd2sd a6, ->a5
      addi x3, 1, ->x3
      csel a0, a7, zero, ->s0
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      addi x3, 1, ->x3
      csel a4, a7, zero, ->s2
      addi x3, 1, ->x3
      csel a5, a7, zero, ->s3
      C.BSTOP
    expect: {a0: 4, a2: 7, a4: 4, a5: 2, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a conversion as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0xfff1, a2: 3, a4: 5, a6: 5, s0: 5}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd zero, ->a0
      csel a0, a1, a2, ->a3
      fcvtz.fd2sd zero, ->a4
      addi x3, 1, ->x3
      csel a4, a1, a2, ->a5
      fcvtz.fd2sd zero, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a6, a1, a2, ->a7
      fcvtz.fd2sd zero, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a1, a2, ->s1
      C.BSTOP
    expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
  - name: a conversion as a false predicate, at 5 to 8
    given: {a0: 5, a1: 5, a2: 5, a3: 5, a4: 0xfff1, a5: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd zero, ->a0
      fcvtz.fd2sd zero, ->a1
      fcvtz.fd2sd zero, ->a2
      fcvtz.fd2sd zero, ->a3
      addi x3, 1, ->x3
      csel a0, a4, a5, ->a6
      addi x3, 1, ->x3
      csel a1, a4, a5, ->a7
      addi x3, 1, ->x3
      csel a2, a4, a5, ->s0
      addi x3, 1, ->x3
      csel a3, a4, a5, ->s1
      C.BSTOP
    expect: {a0: 0, a1: 0, a2: 0, a3: 0, a6: 3, a7: 3, s0: 3, s1: 3, x3: 4}
  - name: a conversion as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x422b2ee905400000, a2: 3, a4: -91, a5: 0x422944d528f40000, a7: -91, s0: 0x422c49e5be4c0000, s2: -91, s3: 0x4224cc691df40000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      csel a2, a0, zero, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0xd977482a0, a3: 0xd977482a0, a4: 0xca26a947a, a6: 0xca26a947a, a7: 0xe24f2df26, s1: 0xe24f2df26, s2: 0xa66348efa, s4: 0xa66348efa, x3: 6}
  - name: a conversion as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x41f54a0721700000, a2: -91, a3: 0x4213c46ab03c0000, a4: -91, a5: 0x4206a1400fd00000, a6: -91, a7: 0x42286736223a0000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      csel s0, a0, zero, ->s1
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      addi x3, 1, ->x3
      csel s0, a4, zero, ->s3
      addi x3, 1, ->x3
      csel s0, a6, zero, ->s4
      C.BSTOP
    expect: {a0: 0x154a07217, a2: 0x4f11aac0f, a4: 0x2d42801fa, a6: 0xc339b111d, s1: 0x154a07217, s2: 0x4f11aac0f, s3: 0x2d42801fa, s4: 0xc339b111d, x3: 4}
  - name: a conversion as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x422b84c90f940000, a2: 3, a4: -91, a5: 0x422f5940c6700000, a7: -91, s0: 0x42140cdc1b100000, s2: -91, s3: 0x422a4d3d60580000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      csel zero, a2, a0, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xdc26487ca, a3: 0xdc26487ca, a4: 0xfaca06338, a6: 0xfaca06338, a7: 0x5033706c4, s1: 0x5033706c4, s2: 0xd269eb02c, s4: 0xd269eb02c, x3: 6}
  - name: a conversion as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x422dae4b44a20000, a2: -91, a3: 0x420e3fb6e8200000, a4: -91, a5: 0x420a6facdf900000, a6: -91, a7: 0x4222c87a2f920000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      csel zero, s0, a0, ->s1
      addi x3, 1, ->x3
      csel zero, s0, a2, ->s2
      addi x3, 1, ->x3
      csel zero, s0, a4, ->s3
      addi x3, 1, ->x3
      csel zero, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xed725a251, a2: 0x3c7f6dd04, a4: 0x34df59bf2, a6: 0x9643d17c9, s1: 0xed725a251, s2: 0x3c7f6dd04, s3: 0x34df59bf2, s4: 0x9643d17c9, x3: 4}
  - name: a conversion as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x42252488c9000000, a2: 0xa92446480, a4: -91, a5: 0x42018f2acfc80000, a6: 0x231e559f9, s0: -91, s1: 0x422ce3bbdb480000, s2: 0xe71ddeda4, s4: -91, s5: 0x422c725e9b460000, s6: 0xe392f4da3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      cmp.eq a0, a2, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a6, ->a7
      fcvtz.fd2sd s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, s2, ->s3
      fcvtz.fd2sd s5, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s4, s6, ->s7
      C.BSTOP
    expect: {a0: 0xa92446480, a3: 1, a4: 0x231e559f9, a7: 1, s0: 0xe71ddeda4, s3: 1, s4: 0xe392f4da3, s7: 1, x3: 6}
  - name: a conversion as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x422971817a180000, a2: -91, a3: 0x420fc807c7780000, a4: -91, a5: 0x422e9d1273680000, a6: -91, a7: 0x421633b5812c0000, s0: 0xcb8c0bd0c, s2: 0x3f900f8ef, s4: 0xf4e8939b4, s6: 0x58ced604b}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      cmp.eq a0, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a2, s2, ->s3
      addi x3, 1, ->x3
      cmp.eq a4, s4, ->s5
      addi x3, 1, ->x3
      cmp.eq a6, s6, ->s7
      C.BSTOP
    expect: {a0: 0xcb8c0bd0c, a2: 0x3f900f8ef, a4: 0xf4e8939b4, a6: 0x58ced604b, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a conversion as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x422fc73f98be0000, a2: 0xfe39fcc5f, a4: -91, a5: 0x422745dfcca00000, a6: 0xba2efe650, s0: -91, s1: 0x421390ec1b0c0000, s2: 0x4e43b06c3, s4: -91, s5: 0x4207c1a531800000, s6: 0x2f834a630}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      cmp.eq a2, a0, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      cmp.eq a6, a4, ->a7
      fcvtz.fd2sd s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s0, ->s3
      fcvtz.fd2sd s5, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s6, s4, ->s7
      C.BSTOP
    expect: {a0: 0xfe39fcc5f, a3: 1, a4: 0xba2efe650, a7: 1, s0: 0x4e43b06c3, s3: 1, s4: 0x2f834a630, s7: 1, x3: 6}
  - name: a conversion as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x422da7b01d200000, a2: -91, a3: 0x4228d194385e0000, a4: -91, a5: 0x421a165367440000, a6: -91, a7: 0x422831c1a0e00000, s0: 0xed3d80e90, s2: 0xc68ca1c2f, s4: 0x68594d9d1, s6: 0xc18e0d070}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      cmp.eq s0, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq s2, a2, ->s3
      addi x3, 1, ->x3
      cmp.eq s4, a4, ->s5
      addi x3, 1, ->x3
      cmp.eq s6, a6, ->s7
      C.BSTOP
    expect: {a0: 0xed3d80e90, a2: 0xc68ca1c2f, a4: 0x68594d9d1, a6: 0xc18e0d070, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a conversion as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x41f0bf9def200000, a2: 3, a4: -91, a5: 0x42227388e2140000, a7: -91, s0: 0x4213904679200000, s2: -91, s3: 0x420736baf2780000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      mul a0, a2, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x10bf9def2, a3: 0x323ed9cd6, a4: 0x939c4710a, a6: 0x1bad4d531e, a7: 0x4e4119e48, s1: 0xeac34dad8, s2: 0x2e6d75e4f, s4: 0x8b4861aed, x3: 6}
  - name: a conversion as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x4215e94807dc0000, a2: -91, a3: 0x42266314825c0000, a4: -91, a5: 0x422c5f7b34700000, a6: -91, a7: 0x42129687660c0000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      mul a0, s0, ->s1
      addi x3, 1, ->x3
      mul a2, s0, ->s2
      addi x3, 1, ->x3
      mul a4, s0, ->s3
      addi x3, 1, ->x3
      mul a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x57a5201f7, a2: 0xb318a412e, a4: 0xe2fbd9a38, a6: 0x4a5a1d983, s1: 0x106ef605e5, s2: 0x21949ec38a, s3: 0x2a8f38cea8, s4: 0xdf0e58c89, x3: 4}
  - name: a conversion as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x421645603f3c0000, a2: 3, a4: -91, a5: 0x421b6bc5ea540000, a7: -91, s0: 0x41f78497fad00000, s2: -91, s3: 0x4225e9f8f3a40000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      mul a2, a0, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x591580fcf, a3: 0x10b4082f6d, a4: 0x6daf17a95, a6: 0x1490d46fbf, a7: 0x178497fad, s1: 0x468dc7f07, s2: 0xaf4fc79d2, s4: 0x20def56d76, x3: 6}
  - name: a conversion as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x422052bb842a0000, a2: -91, a3: 0x4220d5bf5de00000, a4: -91, a5: 0x422348b82b5e0000, a6: -91, a7: 0x4224a30ae7ba0000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      mul s0, a0, ->s1
      addi x3, 1, ->x3
      mul s0, a2, ->s2
      addi x3, 1, ->x3
      mul s0, a4, ->s3
      addi x3, 1, ->x3
      mul s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x8295dc215, a2: 0x86adfaef0, a4: 0x9a45c15af, a6: 0xa518573dd, s1: 0x187c19463f, s2: 0x19409f0cd0, s3: 0x1ced14410d, s4: 0x1ef4905b97, x3: 4}
  - name: a conversion as an addend, at 1 to 4
    given: {a0: -91, a1: 0x41f0dd2f5be00000, a2: 3, a4: -91, a5: 0x42235be447fa0000, a7: -91, s0: 0x421373331f140000, s2: -91, s3: 0x422d20759ac20000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      madd a2, a2, a0, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x10dd2f5be, a3: 0x10dd2f5c7, a4: 0x9adf223fd, a6: 0x9adf22406, a7: 0x4dcccc7c5, s1: 0x4dcccc7ce, s2: 0xe903acd61, s4: 0xe903acd6a, x3: 6}
  - name: a conversion as an addend, at 5 to 8
    given: {a0: -91, a1: 0x4227ce685f700000, a2: -91, a3: 0x4206718676e00000, a4: -91, a5: 0x42240d4902100000, a6: -91, a7: 0x422c80e355b80000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      madd s0, s0, a0, ->s1
      addi x3, 1, ->x3
      madd s0, s0, a2, ->s2
      addi x3, 1, ->x3
      madd s0, s0, a4, ->s3
      addi x3, 1, ->x3
      madd s0, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xbe7342fb8, a2: 0x2ce30cedc, a4: 0xa06a48108, a6: 0xe4071aadc, s1: 0xbe7342fc1, s2: 0x2ce30cee5, s3: 0xa06a48111, s4: 0xe4071aae5, x3: 4}
  - name: a conversion as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x42152925dd3c0000, a2: 0xfff1, a4: -91, a5: 0x4229c2efb1780000, a7: -91, s0: 0x4221996992540000, s2: -91, s3: 0x42186608f8a80000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      rem a0, a2, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x54a49774f, a3: 0xd637, a4: 0xce177d8bc, a6: 0x1a13, a7: 0x8ccb4c92a, s1: 0xcf72, s2: 0x619823e2a, s4: 0xc21d, x3: 6}
  - name: a conversion as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x420f3fa657480000, a2: -91, a3: 0x421664f379840000, a4: -91, a5: 0x42217f2f148a0000, a6: -91, a7: 0x4223d4ae3ba40000, s0: 0xfff1}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      rem a0, s0, ->s1
      addi x3, 1, ->x3
      rem a2, s0, ->s2
      addi x3, 1, ->x3
      rem a4, s0, ->s3
      addi x3, 1, ->x3
      rem a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x3e7f4cae9, a2: 0x5993cde61, a4: 0x8bf978a45, a6: 0x9ea571dd2, s1: 0x65aa, s2: 0xddd1, s3: 0xcbcb, s4: 0xe197, x3: 4}
  - name: a conversion as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x422bb456b7200000, a2: 0xffff7fffffffffb3, a4: -91, a5: 0x421c4008cca40000, a7: -91, s0: 0x422b52eb99dc0000, s2: -91, s3: 0x4209ba4091700000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      div a2, a0, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      div a2, a4, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xdda2b5b90, a3: 0xfffffffffffff6c3, a4: 0x710023329, a6: 0xffffffffffffede1, a7: 0xda975ccee, s1: 0xfffffffffffff6a2, s2: 0x33748122e, s4: 0xffffffffffffd833, x3: 6}
  - name: a conversion as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x421c9c770ca80000, a2: -91, a3: 0x4222a572186e0000, a4: -91, a5: 0x422462e53c680000, a6: -91, a7: 0x4224280e02d80000, s0: 0xffff7fffffffffb3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      div s0, a0, ->s1
      addi x3, 1, ->x3
      div s0, a2, ->s2
      addi x3, 1, ->x3
      div s0, a4, ->s3
      addi x3, 1, ->x3
      div s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x7271dc32a, a2: 0x952b90c37, a4: 0xa31729e34, a6: 0xa1407016c, s1: 0xffffffffffffee1b, s2: 0xfffffffffffff246, s3: 0xfffffffffffff372, s4: 0xfffffffffffff34d, x3: 4}
  - name: a conversion as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x4090000000000000, a3: 0xb08, a4: 0x4091000000000000, a6: 0xb08, a7: 0x4092000000000000, s1: 0xb08, s2: 0x4093000000000000, memory: {0x400: 6f94, 0x440: 5160, 0x480: 8f80, 0x4c0: e754}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      ldi [a0, 0], ->a2
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x946f, a3: 0x440, a5: 0x6051, a6: 0x480, s0: 0x808f, s1: 0x4c0, s3: 0x54e7, x3: 6}
  - name: a conversion as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0xb08, a3: 0x4091000000000000, a4: 0xb08, a5: 0x4092000000000000, a6: 0xb08, a7: 0x4093000000000000, memory: {0x400: fd7f, 0x440: 0f02, 0x480: 396c, 0x4c0: 395f}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      ldi [a0, 0], ->s0
      addi x3, 1, ->x3
      ldi [a2, 0], ->s1
      addi x3, 1, ->x3
      ldi [a4, 0], ->s2
      addi x3, 1, ->x3
      ldi [a6, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0x7ffd, s1: 0x20f, s2: 0x6c39, s3: 0x5f39, x3: 4}
  - name: a conversion as a load's index, at 1 to 4
    given: {a1: 0x4014000000000000, a2: 0x400, a5: 0x4018000000000000, a6: 0x440, s1: 0x480, s4: 0x4010000000000000, s5: 0x4c0, memory: {0x400: 6befa7d1bf7b9fe5, 0x440: ad556b75a7a5f3ef, 0x480: 3de35f95ad25bdbb, 0x4c0: 7709c957c519133f}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      lbu [a2, a0], ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      lbu [a6, a4], ->a7
      fcvtz.fd2sd a5, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s1, s0], ->s2
      fcvtz.fd2sd s4, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s5, s3], ->s6
      C.BSTOP
    expect: {a0: 5, a3: 123, a4: 6, a7: 0xf3, s0: 6, s2: 0xbd, s3: 4, s6: 0xc5, x3: 6}
  - name: a conversion as a load's index, at 5 to 8
    given: {a1: 0x401c000000000000, a4: 0x4000000000000000, a6: 0x4014000000000000, a7: 0x400, s1: 0x440, s3: 0x480, s5: 0x4c0, memory: {0x400: 23b9ed5ba5adb94b, 0x440: d54ff5f76bdfc11d, 0x480: 51b123ef377f97eb, 0x4c0: 2d032929ffa3915f}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a1, ->a2
      fcvtz.fd2sd a4, ->a3
      fcvtz.fd2sd a6, ->a5
      addi x3, 1, ->x3
      lbu [a7, a0], ->s0
      addi x3, 1, ->x3
      lbu [s1, a2], ->s2
      addi x3, 1, ->x3
      lbu [s3, a3], ->s4
      addi x3, 1, ->x3
      lbu [s5, a5], ->s6
      C.BSTOP
    expect: {a0: 7, a2: 7, a3: 2, a5: 5, s0: 75, s2: 29, s4: 35, s6: 0xa3, x3: 4}
  - name: a conversion as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x422c4b33ec600000, a2: 0x400, a3: -91, a4: 0x421049e6d5000000, a5: 0x440, a6: -91, a7: 0x422f1029357c0000, s0: 0x480, s1: -91, s2: 0x4210ef2d2ed80000, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      sdi a0, [a2, 0]
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0xe2599f630, a3: 0x41279b540, a6: 0xf88149abe, s1: 0x43bcb4bb6, x3: 6, memory: {0x400: 30f699250e, 0x440: 40b5791204, 0x480: be9a14880f, 0x4c0: b64bcb3b04}}
  - name: a conversion as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x422014c3e6ca0000, a2: -91, a3: 0x422d18f8d71c0000, a4: -91, a5: 0x422f542cb6e00000, a6: -91, a7: 0x422d7e0130160000, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      sdi a0, [s0, 0]
      addi x3, 1, ->x3
      sdi a2, [s1, 0]
      addi x3, 1, ->x3
      sdi a4, [s2, 0]
      addi x3, 1, ->x3
      sdi a6, [s3, 0]
      C.BSTOP
    expect: {a0: 0x80a61f365, a2: 0xe8c7c6b8e, a4: 0xfaa165b70, a6: 0xebf00980b, x3: 4, memory: {0x400: 65f3610a08, 0x440: 8e6b7c8c0e, 0x480: 705b16aa0f, 0x4c0: 0b9800bf0e}}
  - name: a conversion as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x422070fcca500000, a2: 3, a3: 0x400, a4: -91, a5: 0x421a4fde345c0000, a6: 0x440, a7: -91, s0: 0x422574f979e20000, s1: 0x480, s2: -91, s3: 0x4217183d70100000, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      hl.sdip a2, a0, [a3, 0]
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x8387e6528, a4: 0x693f78d17, a7: 0xaba7cbcf1, s2: 0x5c60f5c04, x3: 6, memory: {0x400: 0300000000000000 28657e3808, 0x440: 0300000000000000 178df79306, 0x480: 0300000000000000 f1bc7cba0a, 0x4c0: 0300000000000000 045c0fc605}}
  - name: a conversion as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x42098924be480000, a2: -91, a3: 0x4224098ff35a0000, a4: -91, a5: 0x41f28393a2900000, a6: -91, a7: 0x42170b950df00000, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      hl.sdip s0, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a2, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a4, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a6, [s4, 0]
      C.BSTOP
    expect: {a0: 0x3312497c9, a2: 0xa04c7f9ad, a4: 0x128393a29, a6: 0x5c2e5437c, x3: 4, memory: {0x400: 0300000000000000 c997243103, 0x440: 0300000000000000 adf9c7040a, 0x480: 0300000000000000 293a392801, 0x4c0: 0300000000000000 7c43e5c205}}
  - name: a conversion as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x4090000000000000, a2: 3, a3: 0xb08, a4: 0x4091000000000000, a5: 0xb08, a6: 0x4092000000000000, a7: 0xb08, s0: 0x4093000000000000, memory: {0x400: 61cc, 0x440: 0764, 0x480: db04, 0x4c0: 434b}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      sdi a2, [a0, 1]
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      fcvtz.fd2sd a6, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a conversion as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0xb08, a3: 0x4091000000000000, a4: 0xb08, a5: 0x4092000000000000, a6: 0xb08, a7: 0x4093000000000000, s0: 3, memory: {0x400: 778c, 0x440: ff3d, 0x480: 033e, 0x4c0: ed2d}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      sdi s0, [a0, 1]
      addi x3, 1, ->x3
      sdi s0, [a2, 1]
      addi x3, 1, ->x3
      sdi s0, [a4, 1]
      addi x3, 1, ->x3
      sdi s0, [a6, 1]
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a conversion as a store's index, at 1 to 4
    given: {a1: 0x4014000000000000, a2: 3, a3: 0x400, a5: 0x4008000000000000, a6: 0x440, s0: 0x4018000000000000, s1: 0x480, s3: 0x4010000000000000, s4: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      sb a2, [a3, a0]
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s4, s2]
      C.BSTOP
    expect: {a0: 5, a4: 3, a7: 6, s2: 4, x3: 6, memory: {0x405: 03, 0x443: 03, 0x486: 03, 0x4c4: 03}}
  - name: a conversion as a store's index, at 5 to 8
    given: {a1: 0x4008000000000000, a4: 0x4010000000000000, a6: 0x4018000000000000, a7: 3, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a1, ->a2
      fcvtz.fd2sd a4, ->a3
      fcvtz.fd2sd a6, ->a5
      addi x3, 1, ->x3
      sb a7, [s0, a0]
      addi x3, 1, ->x3
      sb a7, [s1, a2]
      addi x3, 1, ->x3
      sb a7, [s2, a3]
      addi x3, 1, ->x3
      sb a7, [s3, a5]
      C.BSTOP
    expect: {a0: 3, a2: 3, a3: 4, a5: 6, x3: 4, memory: {0x403: 03, 0x443: 03, 0x484: 03, 0x4c6: 03}}
  - name: a conversion as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x4090000000000000, a2: 3, a4: 0xb08, a5: 0x4091000000000000, a7: 0xb08, s0: 0x4092000000000000, s2: 0xb08, s3: 0x4093000000000000, memory: {0x400: 936c, 0x440: bf28, 0x480: 6df2, 0x4c0: 5327}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      ld.add [a0], a2, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x6c93, a4: 0x440, a6: 0x28bf, a7: 0x480, s1: 0xf26d, s2: 0x4c0, s4: 0x2753, x3: 6, memory: {0x400: 96, 0x440: c2, 0x480: 70, 0x4c0: 56}}
  - name: a conversion as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0xb08, a3: 0x4091000000000000, a4: 0xb08, a5: 0x4092000000000000, a6: 0xb08, a7: 0x4093000000000000, s0: 3, memory: {0x400: 9994, 0x440: 9360, 0x480: f392, 0x4c0: 3902}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      ld.add [a0], s0, ->s1
      addi x3, 1, ->x3
      ld.add [a2], s0, ->s2
      addi x3, 1, ->x3
      ld.add [a4], s0, ->s3
      addi x3, 1, ->x3
      ld.add [a6], s0, ->s4
      C.BSTOP
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0x9499, s2: 0x6093, s3: 0x92f3, s4: 0x239, x3: 4, memory: {0x400: 9c, 0x440: 96, 0x480: f6, 0x4c0: 3c}}
  - name: a conversion as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x4210f3e33b5c0000, a2: 0x400, a3: -91, a4: 0x422de0dced040000, a5: 0x440, a6: -91, a7: 0x41f98ad4fa200000, s0: 0x480, s1: -91, s2: 0x42252195b0440000, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      sd.add [a2], a0
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0x43cf8ced7, a3: 0xef06e7682, a6: 0x198ad4fa2, s1: 0xa90cad822, x3: 6, memory: {0x400: d7cef83c04, 0x440: 82766ef00e, 0x480: a24fad9801, 0x4c0: 22d8ca900a}}
  - name: a conversion as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x422a950411d40000, a2: -91, a3: 0x422b96e774160000, a4: -91, a5: 0x422fd5e84a720000, a6: -91, a7: 0x422756a873140000, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      sd.add [s0], a0
      addi x3, 1, ->x3
      sd.add [s1], a2
      addi x3, 1, ->x3
      sd.add [s2], a4
      addi x3, 1, ->x3
      sd.add [s3], a6
      C.BSTOP
    expect: {a0: 0xd4a8208ea, a2: 0xdcb73ba0b, a4: 0xfeaf42539, a6: 0xbab54398a, x3: 4, memory: {0x400: ea08824a0d, 0x440: 0bba73cb0d, 0x480: 3925f4ea0f, 0x4c0: 8a3954ab0b}}
  - name: a conversion as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x422a3a5cbf3c0000, a2: 0x400, a3: -91, a4: 0x4226b6c722500000, a5: 0x440, a6: -91, a7: 0x421b8ced13b40000, s0: 0x480, s1: -91, s2: 0x4222f8c0ec4a0000, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      casd [a2], zero, a0, ->zero
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0xd1d2e5f9e, a3: 0xb5b639128, a6: 0x6e33b44ed, s1: 0x97c607625, x3: 6, memory: {0x400: 9e5f2e1d0d, 0x440: 2891635b0b, 0x480: ed443be306, 0x4c0: 2576607c09}}
  - name: a conversion as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x42275627d6720000, a2: -91, a3: 0x422cfc320b5a0000, a4: -91, a5: 0x42251c86fb360000, a6: -91, a7: 0x4214e276a6740000, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      casd [s0], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s1], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a4, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 0xbab13eb39, a2: 0xe7e1905ad, a4: 0xa8e437d9b, a6: 0x5389da99d, x3: 4, memory: {0x400: 39eb13ab0b, 0x440: ad05197e0e, 0x480: 9b7d438e0a, 0x4c0: 9da99d3805}}
  - name: a conversion as a floating left, at 1 to 4
    given: {a0: -91, a1: 0x4221419827880000, a2: 3, a4: -91, a5: 0x421ef55993900000, a7: -91, s0: 0x42152ba2ef840000, s2: -91, s3: 0x422b34773da60000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fadd.fd a0, a2, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x8a0cc13c4, a3: 0x8a0cc13c7, a4: 0x7bd5664e4, a6: 0x7bd5664e7, a7: 0x54ae8bbe1, s1: 0x54ae8bbe4, s2: 0xd9a3b9ed3, s4: 0xd9a3b9ed6, x3: 6}
  - name: a conversion as a floating left, at 5 to 8
    given: {a0: -91, a1: 0x42188aa944c00000, a2: -91, a3: 0x422ed3a7e1fe0000, a4: -91, a5: 0x4203899cde600000, a6: -91, a7: 0x42282ea3a7440000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      fadd.fd a0, s0, ->s1
      addi x3, 1, ->x3
      fadd.fd a2, s0, ->s2
      addi x3, 1, ->x3
      fadd.fd a4, s0, ->s3
      addi x3, 1, ->x3
      fadd.fd a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x622aa5130, a2: 0xf69d3f0ff, a4: 0x271339bcc, a6: 0xc1751d3a2, s1: 0x622aa5133, s2: 0xf69d3f102, s3: 0x271339bcf, s4: 0xc1751d3a5, x3: 4}
  - name: a conversion as a floating right, at 1 to 4
    given: {a0: -91, a1: 0x422488a5ae740000, a2: 3, a4: -91, a5: 0x422538beaf1c0000, a7: -91, s0: 0x421bd547c8980000, s2: -91, s3: 0x4227006d167c0000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fsub.fd a2, a0, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xa4452d73a, a3: 0x8000000a4452d737, a4: 0xa9c5f578e, a6: 0x8000000a9c5f578b, a7: 0x6f551f226, s1: 0x80000006f551f223, s2: 0xb80368b3e, s4: 0x8000000b80368b3b, x3: 6}
  - name: a conversion as a floating right, at 5 to 8
    given: {a0: -91, a1: 0x422251f4bcf60000, a2: -91, a3: 0x4229db8e7ff60000, a4: -91, a5: 0x422f9447a0040000, a6: -91, a7: 0x420d1f2963700000, s0: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      fsub.fd s0, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd s0, a2, ->s2
      addi x3, 1, ->x3
      fsub.fd s0, a4, ->s3
      addi x3, 1, ->x3
      fsub.fd s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x928fa5e7b, a2: 0xcedc73ffb, a4: 0xfca23d002, a6: 0x3a3e52c6e, s1: 0x8000000928fa5e78, s2: 0x8000000cedc73ff8, s3: 0x8000000fca23cfff, s4: 0x80000003a3e52c6b, x3: 4}
  - name: a conversion as a floating addend, at 1 to 4
    given: {a0: -91, a1: 0x422d525599dc0000, a3: -91, a4: 0x4213c2145fac0000, a6: -91, a7: 0x4213d7ab0a700000, s1: -91, s2: 0x422b58abbb8c0000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fmadd.fd zero, zero, a0, ->a2
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a5
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s0
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0xea92accee, a2: 0xea92accee, a3: 0x4f08517eb, a5: 0x4f08517eb, a6: 0x4f5eac29c, s0: 0x4f5eac29c, s1: 0xdac55ddc6, s3: 0xdac55ddc6, x3: 6}
  - name: a conversion as a floating addend, at 5 to 8
    given: {a0: -91, a1: 0x422d6e5fedce0000, a2: -91, a3: 0x420e9a1813200000, a4: -91, a5: 0x42057f8281b00000, a6: -91, a7: 0x4225531a451e0000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s0
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s3
      C.BSTOP
    expect: {a0: 0xeb72ff6e7, a2: 0x3d3430264, a4: 0x2aff05036, a6: 0xaa98d228f, s0: 0xeb72ff6e7, s1: 0x3d3430264, s2: 0x2aff05036, s3: 0xaa98d228f, x3: 4}
  - name: a conversion as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x4213d8e50ca00000, a2: 0x4f6394328, a3: -91, a4: 0x4212ac5143b40000, a5: 0x4ab1450ed, a6: -91, a7: 0x422d6046c0da0000, s0: 0xeb023606d, s1: -91, s2: 0x4221dc43c6040000, s3: 0x8ee21e302}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTART COND, 128
      setc.eq a0, a2
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a3, a5
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a6, s0
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s1, s3
      C.BSTOP
    expect: {tpc: 0x530, a0: 0x4f6394328, a3: 0x4ab1450ed, a6: 0xeb023606d, s1: 0x8ee21e302, x3: 6}
  - name: a conversion as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x422ba898c1a00000, a2: -91, a3: 0x41faf96d42c00000, a4: -91, a5: 0x42246953d1a60000, a6: -91, a7: 0x422b64c2e5e40000, s0: 0xdd44c60d0, s1: 0x1af96d42c, s2: 0xa34a9e8d3, s3: 0xdb26172f2}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a0, s0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a2, s1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a4, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a6, s3
      C.BSTOP
    expect: {tpc: 0x338, a0: 0xdd44c60d0, a2: 0x1af96d42c, a4: 0xa34a9e8d3, a6: 0xdb26172f2, x3: 4}
  - name: a conversion as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x4222585ede7c0000, a2: 0x92c2f6f3e, a3: -91, a4: 0x41f03557fab00000, a5: 0x103557fab, a6: -91, a7: 0x4221e6fd08760000, s0: 0x8f37e843b, s1: -91, s2: 0x4214e064a7600000, s3: 0x5381929d8}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTART COND, 128
      setc.ne a2, a0
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a5, a3
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s0, a6
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s3, s1
      C.BSTOP
    expect: {tpc: 0x248, a0: 0x92c2f6f3e, a3: 0x103557fab, a6: 0x8f37e843b, s1: 0x5381929d8, x3: 6}
  - name: a conversion as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x42233e20dfe20000, a2: -91, a3: 0x4214002aef940000, a4: -91, a5: 0x4211cc0d2a540000, a6: -91, a7: 0x42266f657fc80000, s0: 0x99f106ff1, s1: 0x5000abbe5, s2: 0x473034a95, s3: 0xb37b2bfe4}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s0, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s1, a2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s2, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s3, a6
      C.BSTOP
    expect: {tpc: 0x240, a0: 0x99f106ff1, a2: 0x5000abbe5, a4: 0x473034a95, a6: 0xb37b2bfe4, x3: 4}
  - name: a conversion as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x4080400000000000, a3: 0x410, a4: 0x4088c00000000000, a6: 0x520, a7: 0x4090b00000000000, s1: 0x634, s2: 0x4095000000000000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART.FP FALL
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x548, a0: 0x208, a2: 0x20a, a3: 0x318, a5: 0x31a, a6: 0x42c, s0: 0x42e, s1: 0x540, s3: 0x542, x3: 6}
  - name: a conversion as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x4080500000000000, a3: 0x412, a4: 0x4088c00000000000, a6: 0x520, a7: 0x4090b80000000000, s1: 0x636, s2: 0x4094f80000000000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART.FP FALL
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x546, a0: 0x20a, a2: 0x20c, a3: 0x318, a5: 0x31a, a6: 0x42e, s0: 0x430, s1: 0x53e, s3: 0x540, x3: 22}
  - name: a conversion as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x4080800000000000, a3: 0x414, a4: 0x4089100000000000, a6: 0x526, a7: 0x4090a00000000000, s1: 0x62c, s2: 0x4094c80000000000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      jr a0, 0
      addtpc 0, ->a2
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x538, a0: 0x210, a2: 0x210, a3: 0x322, a5: 0x322, a6: 0x428, s0: 0x428, s1: 0x532, s3: 0x532, x3: 6}
  - name: a conversion as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x4080400000000000, a3: 0x40c, a4: 0x4088a00000000000, a6: 0x518, a7: 0x4090680000000000, s1: 0x61e, s2: 0x4094a80000000000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x530, a0: 0x208, a2: 0x208, a3: 0x314, a5: 0x314, a6: 0x41a, s0: 0x41a, s1: 0x52a, s3: 0x52a, x3: 22}
  - name: a conversion as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x421dcf4352000000, a3: -91, a4: 0x42141263084c0000, a6: -91, a7: 0x42108519cd840000, s1: -91, s2: 0x421eea6bc75c0000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      C.BSTART.FP FALL
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0x773d0d480, a2: 0x773d0d480, a3: 0x50498c213, a5: 0x50498c213, a6: 0x421467361, s0: 0x421467361, s1: 0x7ba9af1d7, s3: 0x7ba9af1d7, x3: 6}
  - name: a conversion as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x422ed77f153a0000, a3: -91, a4: 0x422999153f1a0000, a6: -91, a7: 0x41f48971c9800000, s1: -91, s2: 0x420a06ec2ab80000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      C.BSTART.FP FALL
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0xf6bbf8a9d, a2: 0xf6bbf8a9d, a3: 0xccc8a9f8d, a5: 0xccc8a9f8d, a6: 0x148971c98, s0: 0x148971c98, s1: 0x340dd8557, s3: 0x340dd8557, x3: 22}
  - name: a conversion as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x422e801adca80000, a2: -91, a3: 0x422dc44ada940000, a4: -91, a5: 0x4224e2ef193c0000, a6: -91, a7: 0x41fa5201afa00000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.FP FALL
      fcvtz.fd2sd a3, ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.FP FALL
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0xf400d6e54, a2: 0xee2256d4a, a4: 0xa71778c9e, a6: 0x1a5201afa, x3: 6, memory: {0x3c0: fa1a20a501000000 00003c19efe22442 9e8c77710a000000 000094da4ac42d42 4a6d25e20e000000 0000a8dc1a802e42 546e0d400f}}
  - name: a conversion as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x422512bb9fe60000, a2: -91, a3: 0x42227d5fa85e0000, a4: -91, a5: 0x422a24b3069c0000, a6: -91, a7: 0x422a5a4097b20000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0xa895dcff3, a2: 0x93eafd42f, a4: 0xd1259834e, a6: 0xd2d204bd9, x3: 4, memory: {0x3c0: d94b202d0d000000 00009c06b3242a42 4e8359120d000000 00005ea85f7d2242 2fd4af3e09000000 0000e69fbb122542 f3cf5d890a000000 01}}
  - name: a conversion as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x4092000000000000, a6: 0x4c0, a7: 0xb08, s0: 0x4094000000000000, s1: 0x540, s2: 0xb08, s3: 0x4096000000000000, s4: 0x5c0, memory: {0x400: d99f, 0x440: 134725f351d1a98b, 0x480: 0531, 0x4c0: eb4f3bb399ef4b31, 0x500: 99b4, 0x540: b143e9d755ff2bed, 0x580: 8972, 0x5c0: 673fffadd529e10b}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.FP FALL
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.FP FALL
      fcvtz.fd2sd s0, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.FP FALL
      fcvtz.fd2sd s3, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: 134725, 0x480: eb4f3b, 0x500: b143e9, 0x580: 673fff}}
  - name: a conversion as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x4090000000000000, a2: 0xb08, a3: 0x4091000000000000, a4: 0xb08, a5: 0x4092000000000000, a6: 0xb08, a7: 0x4093000000000000, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: c949, 0x440: c19d, 0x480: f96e, 0x4c0: a93e, 0x500: fd8793dd6909bb5f, 0x540: 13052795c3355989, 0x580: 9bb32b5d2b4559dd, 0x5c0: 57773d958d6133a1}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, s0, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a2, s2, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, s3, s1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, s4, s1]
    expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: fd8793, 0x440: 130527, 0x480: 9bb32b, 0x4c0: 57773d}}
  - name: a conversion as a fill's value, at 1 to 4
    given: {a1: 0x4018000000000000, a2: 0x400, a3: 3, a5: 0x440, a7: 0x401c000000000000, s0: 0x480, s2: 0x4000000000000000, s3: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a5, a4, a3]
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a6, a3]
      C.BSTART.FP FALL
      fcvtz.fd2sd s2, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s3, s1, a3]
    expect: {a0: 6, a4: 6, a6: 7, s1: 2, x3: 6, memory: {0x400: 060606, 0x440: 060606, 0x480: 070707, 0x4c0: 020202}}
  - name: a conversion as a fill's value, at 5 to 8
    given: {a1: 0x401c000000000000, a5: 0x4010000000000000, a6: 0x400, a7: 3, s0: 0x440, s1: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a1, ->a2
      fcvtz.fd2sd a1, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a0, a7]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a2, a7]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a3, a7]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, a4, a7]
    expect: {a0: 7, a2: 7, a3: 7, a4: 4, x3: 4, memory: {0x400: 070707, 0x440: 070707, 0x480: 070707, 0x4c0: 040404}}
  - name: a conversion as a copy's length, at 1 to 4
    given: {a1: 0x4000000000000000, a2: 0x400, a3: 0x440, a5: 0x4008000000000000, a6: 0x480, a7: 0x4c0, s1: 0x4018000000000000, s2: 0x500, s3: 0x540, s5: 0x401c000000000000, s6: 0x580, s7: 0x5c0, memory: {0x440: 99abd7ff7989f7f3, 0x4c0: 614f3b15cb8d2d71, 0x540: cb75ad1589612bbb, 0x5c0: 6b9d0df769efa109}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.FP FALL
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.FP FALL
      fcvtz.fd2sd s1, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.FP FALL
      fcvtz.fd2sd s5, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s4]
    expect: {a0: 2, a4: 3, s0: 6, s4: 7, x3: 6, memory: {0x400: 99ab, 0x480: 614f3b, 0x500: cb75ad158961, 0x580: 6b9d0df769efa1}}
  - name: a conversion as a copy's length, at 5 to 8
    given: {a1: 0x4014000000000000, a3: 0x4000000000000000, a5: 0x4010000000000000, a7: 0x401c000000000000, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: 7bcdc7f12f131f8b, 0x4c0: 45372fb571097d11, 0x540: e51b4f376167fd41, 0x5c0: b5fd2183350f8935}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s1, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s4, s5, a4]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, a6]
    expect: {a0: 5, a2: 2, a4: 4, a6: 7, x3: 4, memory: {0x400: 7bcdc7f12f, 0x480: 4537, 0x500: e51b4f37, 0x580: b5fd2183350f89}}
  - name: a conversion as a dimension, at 1 to 4
    given: {a1: 0x4000000000000000, a2: 3, a4: 0x4018000000000000, a7: 0x4008000000000000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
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
      a0: 2
      a3: 6
      a5: 2
      a6: 3
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#2: {dtype: U8, rows: [3*6]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
  - name: a conversion as a dimension, at 5 to 8
    given: {a1: 0x4018000000000000, a4: 0x4008000000000000, a6: 0x401c000000000000, a7: 3}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a1, ->a2
      fcvtz.fd2sd a4, ->a3
      fcvtz.fd2sd a6, ->a5
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 6
      a2: 6
      a3: 3
      a5: 7
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*6]}
        T#2: {dtype: U8, rows: [3*6]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a conversion as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x422297d46f240000, a2: -91, a3: 0x422a0cff0e280000, a4: -91, a5: 0x4203718de0880000, a6: -91, a7: 0x4210fdcc06580000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a3, ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x94bea3792
      a2: 0xd067f8714
      a4: 0x26e31bc11
      a6: 0x43f730196
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x4bea3792
            0x4bea3792
        T#2:
          dtype: U32
          rows: |
            0x067f8714
            0x067f8714
        T#3:
          dtype: U32
          rows: |
            0x6e31bc11
            0x6e31bc11
        T#4:
          dtype: U32
          rows: |
            0x3f730196
            0x3f730196
  - name: a conversion as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x4217c58abbf80000, a2: -91, a3: 0x42178211762c0000, a4: -91, a5: 0x42220c0cf73a0000, a6: -91, a7: 0x4221f88cb2260000}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a3, ->a2
      fcvtz.fd2sd a5, ->a4
      fcvtz.fd2sd a7, ->a6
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
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x5f162aefe
      a2: 0x5e0845d8b
      a4: 0x906067b9d
      a6: 0x8fc465913
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xf162aefe
            0xf162aefe
        T#2:
          dtype: U32
          rows: |
            0xe0845d8b
            0xe0845d8b
        T#3:
          dtype: U32
          rows: |
            0x06067b9d
            0x06067b9d
        T#4:
          dtype: U32
          rows: |
            0xfc465913
            0xfc465913
  - name: a conversion as a tile's stride, at 1 to 4
    given: {a1: 0x4014000000000000, a2: 0x400, a4: 0x401c000000000000, a5: 0x440, a7: 0x4018000000000000, s0: 0x480, s2: 0x4c0, memory: {0x400: ada79b116b3d6bad, 0x440: 3db7fd07d91bf137, 0x480: 3be9ede96317af45, 0x4c0: 6d03cb550b65057b}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->s1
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
      a0: 5
      a3: 7
      a6: 6
      s1: 5
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            173
            61
        T#2:
          dtype: U8
          rows: |
            61
            55
        T#3:
          dtype: U8
          rows: |
            59
            175
        T#4:
          dtype: U8
          rows: |
            109
            101
  - name: a conversion as a tile's stride, at 5 to 8
    given: {a1: 0x4010000000000000, a4: 0x4014000000000000, a6: 0x4000000000000000, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, memory: {0x400: 5fddc72d2da93145, 0x440: 7bdb6fcf4113a197, 0x480: c54113ddd793578d, 0x4c0: 41f5e1a987bb1539}}
    run: |
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      fcvtz.fd2sd a1, ->a2
      fcvtz.fd2sd a4, ->a3
      fcvtz.fd2sd a6, ->a5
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
      B.IOR s0, a2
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
    expect:
      a0: 4
      a2: 4
      a3: 5
      a5: 2
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            95
            45
        T#2:
          dtype: U8
          rows: |
            123
            65
        T#3:
          dtype: U8
          rows: |
            197
            147
        T#4:
          dtype: U8
          rows: |
            65
            225
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a system register as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x3276339e7, a2: 3, a4: -91, a5: 0x1cff65654, a7: -91, s0: 0x9c425168c, s2: -91, s3: 0xe649ab76f}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      add a0, a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x3276339e7, a3: 0x3276339ea, a4: 0x1cff65654, a6: 0x1cff65657, a7: 0x9c425168c, s1: 0x9c425168f, s2: 0xe649ab76f, s4: 0xe649ab772, x3: 6}
  - name: a system register as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0xb12f3e928, a2: 3, a4: -91, a5: 0xf9edd4cad, a7: -91, s0: 0x117acb3d6, s2: -91, s3: 0x8251fd1f3}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a4, a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xb12f3e928, a3: 0xb12f3e92b, a4: 0xf9edd4cad, a6: 0xf9edd4cb0, a7: 0x117acb3d6, s1: 0x117acb3d9, s2: 0x8251fd1f3, s4: 0x8251fd1f6, x3: 22}
  - name: a system register as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0xc8fcc73f4, a2: 3, a4: -91, a5: 0x792df8191, a7: -91, s0: 0x82e9c33e2, s2: -91, s3: 0x108949d39}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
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
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0xc8fcc73f4, a3: 0xc8fcc73f7, a4: 0x792df8191, a6: 0x792df8194, a7: 0x82e9c33e2, s1: 0x82e9c33e5, s2: 0x108949d39, s4: 0x108949d3c, x3: 79}
  - name: a system register as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0xb1a504846, a2: 3, a4: -91, a5: 0xc3d24d3bd, a7: -91, s0: 0x132013a60, s2: -91, s3: 0xe170eae9e}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      sub a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xb1a504846, a3: 0xfffffff4e5afb7bd, a4: 0xc3d24d3bd, a6: 0xfffffff3c2db2c46, a7: 0x132013a60, s1: 0xfffffffecdfec5a3, s2: 0xe170eae9e, s4: 0xfffffff1e8f15165, x3: 6}
  - name: a system register as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x10c79fb3b, a2: 3, a4: -91, a5: 0xe2470fe67, a7: -91, s0: 0xa2787a7f9, s2: -91, s3: 0x910ce8d07}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x10c79fb3b, a3: 0xfffffffef38604c8, a4: 0xe2470fe67, a6: 0xfffffff1db8f019c, a7: 0xa2787a7f9, s1: 0xfffffff5d878580a, s2: 0x910ce8d07, s4: 0xfffffff6ef3172fc, x3: 22}
  - name: a system register as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x435b64a2e, a2: 3, a4: -91, a5: 0x492275cd4, a7: -91, s0: 0xa1000f286, s2: -91, s3: 0x5ef00a662}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      sll a0, a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x435b64a2e, a3: 0x21adb25170, a4: 0x492275cd4, a6: 0x24913ae6a0, a7: 0xa1000f286, s1: 0x5080079430, s2: 0x5ef00a662, s4: 0x2f78053310, x3: 6}
  - name: a system register as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0xc26513844, a2: 3, a4: -91, a5: 0x192c7dea8, a7: -91, s0: 0x3990beddc, s2: -91, s3: 0x6ab748a1c}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a0, a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xc26513844, a3: 0x613289c220, a4: 0x192c7dea8, a6: 0xc963ef540, a7: 0x3990beddc, s1: 0x1cc85f6ee0, s2: 0x6ab748a1c, s4: 0x355ba450e0, x3: 22}
  - name: a system register as a shift amount, at 1 to 4
    given: {a1: 6, a2: 3, a5: 2, s0: 7, s3: 5}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      sll a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s4
      C.BSTOP
    expect: {a0: 6, a3: 0xc0, a4: 2, a6: 12, a7: 7, s1: 0x180, s2: 5, s4: 96, x3: 6}
  - name: a system register as a shift amount, at 5 to 8
    given: {a1: 7, a2: 3, a5: 6, s0: 4}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s3
      C.BSTOP
    expect: {a0: 7, a3: 0x180, a4: 6, a6: 0xc0, a7: 4, s1: 48, s2: 4, s3: 48, x3: 22}
  - name: a system register as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x8777fc1e7, a3: -91, a4: 0x1ef11c8a1, a6: -91, a7: 0xe24d19987, s1: -91, s2: 0x2c306b47f}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      bxu a0, 0, 48, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x8777fc1e7, a2: 0x8777fc1e7, a3: 0x1ef11c8a1, a5: 0x1ef11c8a1, a6: 0xe24d19987, s0: 0xe24d19987, s1: 0x2c306b47f, s3: 0x2c306b47f, x3: 6}
  - name: a system register as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x49f5e74f6, a3: -91, a4: 0x58ce60fcb, a6: -91, a7: 0xd0afd0ff4, s1: -91, s2: 0x2740d6ced}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x49f5e74f6, a2: 0x49f5e74f6, a3: 0x58ce60fcb, a5: 0x58ce60fcb, a6: 0xd0afd0ff4, s0: 0xd0afd0ff4, s1: 0x2740d6ced, s3: 0x2740d6ced, x3: 22}
  - name: a system register as a predicate, at 1 to 4
    given: {a1: 3, a6: 7, s1: 2}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      csel a0, a1, zero, ->a2
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      csel a3, a1, zero, ->a4
      ssrset a6, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a5, a1, zero, ->a7
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a1, zero, ->s2
      C.BSTOP
    expect: {a0: 3, a2: 3, a3: 3, a4: 3, a5: 7, a7: 3, s0: 2, s2: 3, x3: 6}
  - name: a system register as a predicate, at 5 to 8
    given: {a1: 2, a2: 3, a5: 7}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a0, a2, zero, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      ssrset a2, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s0
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s1, a2, zero, ->s2
      C.BSTOP
    expect: {a0: 2, a3: 3, a4: 7, a6: 3, a7: 3, s0: 3, s1: 7, s2: 3, x3: 22}
  - name: a system register as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0xfff1, a2: 3, a4: 5, a6: 5, s0: 5}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      csel a0, a1, a2, ->a3
      ssrset zero, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      csel a4, a1, a2, ->a5
      ssrset zero, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a6, a1, a2, ->a7
      ssrset zero, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a1, a2, ->s1
      C.BSTOP
    expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
  - name: a system register as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0xfff1, a2: 3, a4: 5, a6: 5, s0: 5}
    run: |
      C.BSTART.SYS FALL
      ssrset zero, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a0, a1, a2, ->a3
      ssrset zero, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a4, a1, a2, ->a5
      ssrset zero, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a6, a1, a2, ->a7
      ssrset zero, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a1, a2, ->s1
      C.BSTOP
    expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 22}
  - name: a system register as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x883c8eab4, a2: 3, a4: -91, a5: 0x3b61f2bc8, a7: -91, s0: 0xf54f046eb, s2: -91, s3: 0x194cf63a6}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      csel a2, a0, zero, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0x883c8eab4, a3: 0x883c8eab4, a4: 0x3b61f2bc8, a6: 0x3b61f2bc8, a7: 0xf54f046eb, s1: 0xf54f046eb, s2: 0x194cf63a6, s4: 0x194cf63a6, x3: 6}
  - name: a system register as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x30eca29c3, a2: 3, a4: -91, a5: 0x8d665921b, a7: -91, s0: 0xc75e4afae, s2: -91, s3: 0x3747c66d4}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a0, zero, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0x30eca29c3, a3: 0x30eca29c3, a4: 0x8d665921b, a6: 0x8d665921b, a7: 0xc75e4afae, s1: 0xc75e4afae, s2: 0x3747c66d4, s4: 0x3747c66d4, x3: 22}
  - name: a system register as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x1ba7ac308, a2: 3, a4: -91, a5: 0x5f0a74188, a7: -91, s0: 0xb0997c076, s2: -91, s3: 0x53696c2dc}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      csel zero, a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x1ba7ac308, a3: 0x1ba7ac308, a4: 0x5f0a74188, a6: 0x5f0a74188, a7: 0xb0997c076, s1: 0xb0997c076, s2: 0x53696c2dc, s4: 0x53696c2dc, x3: 6}
  - name: a system register as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x64e32de24, a2: 3, a4: -91, a5: 0x1d0f9cefc, a7: -91, s0: 0xf15fc95eb, s2: -91, s3: 0xcc599ac23}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x64e32de24, a3: 0x64e32de24, a4: 0x1d0f9cefc, a6: 0x1d0f9cefc, a7: 0xf15fc95eb, s1: 0xf15fc95eb, s2: 0xcc599ac23, s4: 0xcc599ac23, x3: 22}
  - name: a system register as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x45aca8c59, a3: -91, a4: 0x3387dd1c4, a6: -91, a7: 0xb033b4cf0, s1: -91, s2: 0x4485edc59}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      cmp.eq a0, a1, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      cmp.eq a3, a4, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a6, a7, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s2, ->s3
      C.BSTOP
    expect: {a0: 0x45aca8c59, a2: 1, a3: 0x3387dd1c4, a5: 1, a6: 0xb033b4cf0, s0: 1, s1: 0x4485edc59, s3: 1, x3: 6}
  - name: a system register as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0xee8c19fee, a3: -91, a4: 0xb625a7ec1, a6: -91, a7: 0x90ff714a4, s1: -91, s2: 0x4457330af}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a0, a1, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a3, a4, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a6, a7, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s2, ->s3
      C.BSTOP
    expect: {a0: 0xee8c19fee, a2: 1, a3: 0xb625a7ec1, a5: 1, a6: 0x90ff714a4, s0: 1, s1: 0x4457330af, s3: 1, x3: 22}
  - name: a system register as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x97b113373, a3: -91, a4: 0x958bd364e, a6: -91, a7: 0x7b9040228, s1: -91, s2: 0x6994ed00b}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      cmp.eq a1, a0, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      cmp.eq a4, a3, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, a6, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s1, ->s3
      C.BSTOP
    expect: {a0: 0x97b113373, a2: 1, a3: 0x958bd364e, a5: 1, a6: 0x7b9040228, s0: 1, s1: 0x6994ed00b, s3: 1, x3: 6}
  - name: a system register as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0xad81bb711, a3: -91, a4: 0xe6fcb691c, a6: -91, a7: 0x31a7862ea, s1: -91, s2: 0x81ac56e85}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a1, a0, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a4, a3, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, a6, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s1, ->s3
      C.BSTOP
    expect: {a0: 0xad81bb711, a2: 1, a3: 0xe6fcb691c, a5: 1, a6: 0x31a7862ea, s0: 1, s1: 0x81ac56e85, s3: 1, x3: 22}
  - name: a system register as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0xe0e3976e2, a2: 3, a4: -91, a5: 0xcf42620ed, a7: -91, s0: 0xb587a8b18, s2: -91, s3: 0x4ffb60f19}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      mul a0, a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xe0e3976e2, a3: 0x2a2aac64a6, a4: 0xcf42620ed, a6: 0x26dc7262c7, a7: 0xb587a8b18, s1: 0x22096fa148, s2: 0x4ffb60f19, s4: 0xeff222d4b, x3: 6}
  - name: a system register as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0xcc29e41f3, a2: 3, a4: -91, a5: 0x3f583369c, a7: -91, s0: 0x9b66fb3d9, s2: -91, s3: 0xfe37731ab}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a0, a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xcc29e41f3, a3: 0x2647dac5d9, a4: 0x3f583369c, a6: 0xbe089a3d4, a7: 0x9b66fb3d9, s1: 0x1d234f1b8b, s2: 0xfe37731ab, s4: 0x2faa659501, x3: 22}
  - name: a system register as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0xc5035b920, a2: 3, a4: -91, a5: 0xa97938eb6, a7: -91, s0: 0xee200af7f, s2: -91, s3: 0xefca48ce3}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      mul a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xc5035b920, a3: 0x24f0a12b60, a4: 0xa97938eb6, a6: 0x1fc6baac22, a7: 0xee200af7f, s1: 0x2ca6020e7d, s2: 0xefca48ce3, s4: 0x2cf5eda6a9, x3: 6}
  - name: a system register as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0xec8b855fe, a2: 3, a4: -91, a5: 0x195dae8d0, a7: -91, s0: 0x7bd153d27, s2: -91, s3: 0x5a447d8a7}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xec8b855fe, a3: 0x2c5a2901fa, a4: 0x195dae8d0, a6: 0x4c190ba70, a7: 0x7bd153d27, s1: 0x17373fb775, s2: 0x5a447d8a7, s4: 0x10ecd789f5, x3: 22}
  - name: a system register as an addend, at 1 to 4
    given: {a0: -91, a1: 0xe76a52620, a2: 3, a4: -91, a5: 0xb19cd317e, a7: -91, s0: 0xaaeed1fd6, s2: -91, s3: 0xec83b5b88}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      madd a2, a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xe76a52620, a3: 0xe76a52629, a4: 0xb19cd317e, a6: 0xb19cd3187, a7: 0xaaeed1fd6, s1: 0xaaeed1fdf, s2: 0xec83b5b88, s4: 0xec83b5b91, x3: 6}
  - name: a system register as an addend, at 5 to 8
    given: {a0: -91, a1: 0x4d0977cc0, a2: 3, a4: -91, a5: 0xd8b203ef1, a7: -91, s0: 0xec4fd6934, s2: -91, s3: 0x133ed20c3}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x4d0977cc0, a3: 0x4d0977cc9, a4: 0xd8b203ef1, a6: 0xd8b203efa, a7: 0xec4fd6934, s1: 0xec4fd693d, s2: 0x133ed20c3, s4: 0x133ed20cc, x3: 22}
  - name: a system register as a dividend, at 1 to 4
    given: {a0: -91, a1: 0xc2d15d91f, a2: 0xfff1, a4: -91, a5: 0x8ab41b5a5, a7: -91, s0: 0xba9517bf8, s2: -91, s3: 0x2d4fbac7c}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      rem a0, a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xc2d15d91f, a3: 0x8813, a4: 0x8ab41b5a5, a6: 0xc612, a7: 0xba9517bf8, s1: 0x71f8, s2: 0x2d4fbac7c, s4: 0x29b6, x3: 6}
  - name: a system register as a dividend, at 5 to 8
    given: {a0: -91, a1: 0xa8ebd9903, a2: 0xfff1, a4: -91, a5: 0x6fda2ee86, a7: -91, s0: 0x14f976012, s2: -91, s3: 0x94ef3b93f}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a0, a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xa8ebd9903, a3: 0xff58, a4: 0x6fda2ee86, a6: 0xd12b, a7: 0x14f976012, s1: 0xb17, s2: 0x94ef3b93f, s4: 0x61b0, x3: 22}
  - name: a system register as a divisor, at 1 to 4
    given: {a0: -91, a1: 0xca8f3c7c9, a2: 0xffff7fffffffffb3, a4: -91, a5: 0xc1d0d0766, a7: -91, s0: 0xcb341b5b9, s2: -91, s3: 0xfa21de936}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      div a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      div a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xca8f3c7c9, a3: 0xfffffffffffff5e4, a4: 0xc1d0d0766, a6: 0xfffffffffffff56f, a7: 0xcb341b5b9, s1: 0xfffffffffffff5ec, s2: 0xfa21de936, s4: 0xfffffffffffff7d0, x3: 6}
  - name: a system register as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x8bb506c13, a2: 0xffff7fffffffffb3, a4: -91, a5: 0x5e3a12ae9, a7: -91, s0: 0xc19bbe04c, s2: -91, s3: 0x96f93026d}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a0, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a4, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x8bb506c13, a3: 0xfffffffffffff158, a4: 0x5e3a12ae9, a6: 0xffffffffffffea44, a7: 0xc19bbe04c, s1: 0xfffffffffffff56d, s2: 0x96f93026d, s4: 0xfffffffffffff270, x3: 22}
  - name: a system register as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x400, a3: 0xb08, a4: 0x440, a6: 0xb08, a7: 0x480, s1: 0xb08, s2: 0x4c0, memory: {0x400: 5bd5, 0x440: f3d1, 0x480: 7585, 0x4c0: d753}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      ldi [a0, 0], ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0xd55b, a3: 0x440, a5: 0xd1f3, a6: 0x480, s0: 0x8575, s1: 0x4c0, s3: 0x53d7, x3: 6}
  - name: a system register as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x400, a3: 0xb08, a4: 0x440, a6: 0xb08, a7: 0x480, s1: 0xb08, s2: 0x4c0, memory: {0x400: 4d13, 0x440: 474b, 0x480: dbd3, 0x4c0: 9ff6}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a0, 0], ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x134d, a3: 0x440, a5: 0x4b47, a6: 0x480, s0: 0xd3db, s1: 0x4c0, s3: 0xf69f, x3: 22}
  - name: a system register as a load's index, at 1 to 4
    given: {a1: 6, a2: 0x400, a5: 7, a6: 0x440, s1: 0x480, s4: 5, s5: 0x4c0, memory: {0x400: 91097f558d1f8f23, 0x440: 6fddf70773938f71, 0x480: 9b7559c73b4b771d, 0x4c0: dff3411f8763cf21}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      lbu [a2, a0], ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      lbu [a6, a4], ->a7
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s1, s0], ->s2
      ssrset s4, THREAD_PTR
      ssrget THREAD_PTR, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s5, s3], ->s6
      C.BSTOP
    expect: {a0: 6, a3: 0x8f, a4: 7, a7: 113, s0: 7, s2: 29, s3: 5, s6: 99, x3: 6}
  - name: a system register as a load's index, at 5 to 8
    given: {a1: 4, a2: 0x400, a5: 0x440, s0: 6, s1: 0x480, s4: 5, s5: 0x4c0, memory: {0x400: 0b59c9ad4ff5ef47, 0x440: 7bf93fc3251fd10d, 0x480: 358be74da7edc99d, 0x4c0: 250767dbb3e7a78f}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a2, a0], ->a3
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a5, a4], ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s1, a7], ->s2
      ssrset s4, THREAD_PTR
      ssrget THREAD_PTR, ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s5, s3], ->s6
      C.BSTOP
    expect: {a0: 4, a3: 79, a4: 4, a6: 37, a7: 6, s2: 0xc9, s3: 5, s6: 0xe7, x3: 22}
  - name: a system register as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x89853387e, a2: 0x400, a3: -91, a4: 0x78b0fdac6, a5: 0x440, a6: -91, a7: 0x1a6fb4be9, s0: 0x480, s1: -91, s2: 0x3dbda43f9, s3: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      sdi a0, [a2, 0]
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0x89853387e, a3: 0x78b0fdac6, a6: 0x1a6fb4be9, s1: 0x3dbda43f9, x3: 6, memory: {0x400: 7e38539808, 0x440: c6da0f8b07, 0x480: e94bfba601, 0x4c0: f943dadb03}}
  - name: a system register as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x8fffedf34, a2: 0x400, a3: -91, a4: 0x7fd8d7fcc, a5: 0x440, a6: -91, a7: 0x668d74885, s0: 0x480, s1: -91, s2: 0x34f0ad23f, s3: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a0, [a2, 0]
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0x8fffedf34, a3: 0x7fd8d7fcc, a6: 0x668d74885, s1: 0x34f0ad23f, x3: 22, memory: {0x400: 34dffeff08, 0x440: cc7f8dfd07, 0x480: 8548d76806, 0x4c0: 3fd20a4f03}}
  - name: a system register as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x25e9de33b, a2: 3, a3: 0x400, a4: -91, a5: 0xf8c97869a, a6: 0x440, a7: -91, s0: 0xfd479305b, s1: 0x480, s2: -91, s3: 0x1c91b1654, s4: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      hl.sdip a2, a0, [a3, 0]
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x25e9de33b, a4: 0xf8c97869a, a7: 0xfd479305b, s2: 0x1c91b1654, x3: 6, memory: {0x400: 0300000000000000 3be39d5e02, 0x440: 0300000000000000 9a86978c0f, 0x480: 0300000000000000 5b3079d40f, 0x4c0: 0300000000000000 54161bc901}}
  - name: a system register as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0xe2fbdc488, a2: 3, a3: 0x400, a4: -91, a5: 0xa95c4b2ab, a6: 0x440, a7: -91, s0: 0xa7253db11, s1: 0x480, s2: -91, s3: 0x78d3ad974, s4: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a0, [a3, 0]
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xe2fbdc488, a4: 0xa95c4b2ab, a7: 0xa7253db11, s2: 0x78d3ad974, x3: 22, memory: {0x400: 0300000000000000 88c4bd2f0e, 0x440: 0300000000000000 abb2c4950a, 0x480: 0300000000000000 11db53720a, 0x4c0: 0300000000000000 74d93a8d07}}
  - name: a system register as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x400, a2: 3, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 17d3, 0x440: 21a7, 0x480: f712, 0x4c0: 09ea}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      sdi a2, [a0, 1]
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      ssrset a6, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a system register as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x400, a2: 3, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 513b, 0x440: 63c1, 0x480: 0747, 0x4c0: 75c5}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a0, 1]
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      ssrset a6, THREAD_PTR
      ssrget THREAD_PTR, ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 22, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a system register as a store's index, at 1 to 4
    given: {a1: 4, a2: 3, a3: 0x400, a5: 6, a6: 0x440, s0: 7, s1: 0x480, s3: 5, s4: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      sb a2, [a3, a0]
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s4, s2]
      C.BSTOP
    expect: {a0: 4, a4: 6, a7: 7, s2: 5, x3: 6, memory: {0x404: 03, 0x446: 03, 0x487: 03, 0x4c5: 03}}
  - name: a system register as a store's index, at 5 to 8
    given: {a1: 6, a2: 3, a3: 0x400, a5: 0x440, a7: 5, s0: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [a3, a0]
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [a5, a4]
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s0, a6]
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s2, s1]
      C.BSTOP
    expect: {a0: 6, a4: 6, a6: 5, s1: 5, x3: 22, memory: {0x406: 03, 0x446: 03, 0x485: 03, 0x4c5: 03}}
  - name: a system register as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x400, a2: 3, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: 1347, 0x440: 87b3, 0x480: a999, 0x4c0: 23bb}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      ld.add [a0], a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x4713, a4: 0x440, a6: 0xb387, a7: 0x480, s1: 0x99a9, s2: 0x4c0, s4: 0xbb23, x3: 6, memory: {0x400: 16, 0x440: 8a, 0x480: ac, 0x4c0: 26}}
  - name: a system register as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x400, a2: 3, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: 49bd, 0x440: 01da, 0x480: e5be, 0x4c0: b950}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a0], a2, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xbd49, a4: 0x440, a6: 0xda01, a7: 0x480, s1: 0xbee5, s2: 0x4c0, s4: 0x50b9, x3: 22, memory: {0x400: 4c, 0x440: 04, 0x480: e8, 0x4c0: bc}}
  - name: a system register as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0xf27e61ea8, a2: 0x400, a3: -91, a4: 0xb492d6e4f, a5: 0x440, a6: -91, a7: 0xd9a83c8ec, s0: 0x480, s1: -91, s2: 0x42d1c0f83, s3: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      sd.add [a2], a0
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0xf27e61ea8, a3: 0xb492d6e4f, a6: 0xd9a83c8ec, s1: 0x42d1c0f83, x3: 6, memory: {0x400: a81ee6270f, 0x440: 4f6e2d490b, 0x480: ecc8839a0d, 0x4c0: 830f1c2d04}}
  - name: a system register as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x167d1ffc4, a2: 0x400, a3: -91, a4: 0x9e790e1cb, a5: 0x440, a6: -91, a7: 0xd0ac892a3, s0: 0x480, s1: -91, s2: 0xbf2cd9239, s3: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a2], a0
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a5], a3
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0x167d1ffc4, a3: 0x9e790e1cb, a6: 0xd0ac892a3, s1: 0xbf2cd9239, x3: 22, memory: {0x400: c4ffd16701, 0x440: cbe190e709, 0x480: a392c80a0d, 0x4c0: 3992cdf20b}}
  - name: a system register as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0xf3858a952, a2: 0x400, a3: -91, a4: 0xf093346ad, a5: 0x440, a6: -91, a7: 0x3ca3d62a7, s0: 0x480, s1: -91, s2: 0x274bfe913, s3: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      casd [a2], zero, a0, ->zero
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0xf3858a952, a3: 0xf093346ad, a6: 0x3ca3d62a7, s1: 0x274bfe913, x3: 6, memory: {0x400: 52a958380f, 0x440: ad4633090f, 0x480: a7623dca03, 0x4c0: 13e9bf7402}}
  - name: a system register as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x63e3862e3, a2: 0x400, a3: -91, a4: 0x9be2fa496, a5: 0x440, a6: -91, a7: 0xcb1711111, s0: 0x480, s1: -91, s2: 0xede302618, s3: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a2], zero, a0, ->zero
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0x63e3862e3, a3: 0x9be2fa496, a6: 0xcb1711111, s1: 0xede302618, x3: 22, memory: {0x400: e362383e06, 0x440: 96a42fbe09, 0x480: 111171b10c, 0x4c0: 182630de0e}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91}
  cases:
  - name: a system register as a floating left, at 1 to 4
    given: {a1: 0x4050f020c, a2: 3, a4: -91, a5: 0x37b2b5c0a, a7: -91, s0: 0xd80e3e309, s2: -91, s3: 0xeaee8a35a}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTART.FP FALL
      fadd.fd a0, a2, ->a3
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd a4, a2, ->a6
      C.BSTART.SYS FALL
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd a7, a2, ->s1
      C.BSTART.SYS FALL
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x4050f020c, a3: 0x4050f020f, a4: 0x37b2b5c0a, a6: 0x37b2b5c0d, a7: 0xd80e3e309, s1: 0xd80e3e30c, s2: 0xeaee8a35a, s4: 0xeaee8a35d, x3: 6}
  - name: a system register as a floating left, at 5 to 8
    given: {a1: 0x748f6e5d5, a2: 3, a4: -91, a5: 0xa607b1783, a7: -91, s0: 0x48d27f849, s2: -91, s3: 0x5023f095f}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd a0, a2, ->a3
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd a4, a2, ->a6
      C.BSTART.SYS FALL
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd a7, a2, ->s1
      C.BSTART.SYS FALL
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x748f6e5d5, a3: 0x748f6e5d8, a4: 0xa607b1783, a6: 0xa607b1786, a7: 0x48d27f849, s1: 0x48d27f84c, s2: 0x5023f095f, s4: 0x5023f0962, x3: 22}
  - name: a system register as a floating right, at 1 to 4
    given: {a1: 0x3658003e1, a2: 3, a4: -91, a5: 0x579f2fae2, a7: -91, s0: 0xd0107d496, s2: -91, s3: 0x2900f53a1}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTART.FP FALL
      fsub.fd a2, a0, ->a3
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a2, a4, ->a6
      C.BSTART.SYS FALL
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a2, a7, ->s1
      C.BSTART.SYS FALL
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x3658003e1, a3: 0x80000003658003de, a4: 0x579f2fae2, a6: 0x8000000579f2fadf, a7: 0xd0107d496, s1: 0x8000000d0107d493, s2: 0x2900f53a1, s4: 0x80000002900f539e, x3: 6}
  - name: a system register as a floating right, at 5 to 8
    given: {a1: 0x2d969dcdf, a2: 3, a4: -91, a5: 0x4dcb503a8, a7: -91, s0: 0x224800843, s2: -91, s3: 0x17d51862b}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a2, a0, ->a3
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a2, a4, ->a6
      C.BSTART.SYS FALL
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a2, a7, ->s1
      C.BSTART.SYS FALL
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x2d969dcdf, a3: 0x80000002d969dcdc, a4: 0x4dcb503a8, a6: 0x80000004dcb503a5, a7: 0x224800843, s1: 0x8000000224800840, s2: 0x17d51862b, s4: 0x800000017d518628, x3: 22}
  - name: a system register as a floating addend, at 1 to 4
    given: {a1: 0x55a19dead, a3: -91, a4: 0x31856e348, a6: -91, a7: 0xcb233b6f2, s1: -91, s2: 0xcbb1eb8b9}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a0, ->a2
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a3, ->a5
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a6, ->s0
      C.BSTART.SYS FALL
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0x55a19dead, a2: 0x55a19dead, a3: 0x31856e348, a5: 0x31856e348, a6: 0xcb233b6f2, s0: 0xcb233b6f2, s1: 0xcbb1eb8b9, s3: 0xcbb1eb8b9, x3: 6}
  - name: a system register as a floating addend, at 5 to 8
    given: {a1: 0x4ec6c7bb4, a3: -91, a4: 0x55d3671ac, a6: -91, a7: 0x5aef3dcc6, s1: -91, s2: 0xf2208b2b6}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a0, ->a2
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a3, ->a5
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a6, ->s0
      C.BSTART.SYS FALL
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0x4ec6c7bb4, a2: 0x4ec6c7bb4, a3: 0x55d3671ac, a5: 0x55d3671ac, a6: 0x5aef3dcc6, s0: 0x5aef3dcc6, s1: 0xf2208b2b6, s3: 0xf2208b2b6, x3: 22}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a system register as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x7edc1c22c, a2: -91, a3: 0x60c1812c3, a4: -91, a5: 0x6165dd8ba, a6: -91, a7: 0x7299368c4}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTART COND, 128
      setc.ne a0, a1
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a2, a3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, a5
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a6, a7
      C.BSTOP
    expect: {tpc: 0x258, a0: 0x7edc1c22c, a2: 0x60c1812c3, a4: 0x6165dd8ba, a6: 0x7299368c4, x3: 6}
  - name: a system register as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0xdade7840f, a2: -91, a3: 0x9cccd4fd6, a4: -91, a5: 0xcb4c2c7ff, a6: -91, a7: 0xbd6208596}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a0, a1
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a2, a3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, a5
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a6, a7
      C.BSTOP
    expect: {tpc: 0x390, a0: 0xdade7840f, a2: 0x9cccd4fd6, a4: 0xcb4c2c7ff, a6: 0xbd6208596, x3: 22}
  - name: a system register as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x6351b2016, a2: -91, a3: 0x22b4af896, a4: -91, a5: 0x43de7877c, a6: -91, a7: 0x3a7133db7}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTART COND, 128
      setc.eq a1, a0
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a3, a2
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a5, a4
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a7, a6
      C.BSTOP
    expect: {tpc: 0x350, a0: 0x6351b2016, a2: 0x22b4af896, a4: 0x43de7877c, a6: 0x3a7133db7, x3: 6}
  - name: a system register as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0xd740f52a1, a2: -91, a3: 0xffe89a01a, a4: -91, a5: 0x494c35370, a6: -91, a7: 0xf6bec161c}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a1, a0
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a3, a2
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a5, a4
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a7, a6
      C.BSTOP
    expect: {tpc: 0x390, a0: 0xd740f52a1, a2: 0xffe89a01a, a4: 0x494c35370, a6: 0xf6bec161c, x3: 22}
  - name: a system register as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x20a, a3: 0x412, a4: 0x31e, a6: 0x526, a7: 0x42a, s1: 0x632, s2: 0x538}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART.SYS FALL
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x540, a0: 0x20a, a2: 0x20c, a3: 0x31e, a5: 0x320, a6: 0x42a, s0: 0x42c, s1: 0x538, s3: 0x53a, x3: 6}
  - name: a system register as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x20e, a3: 0x416, a4: 0x318, a6: 0x520, a7: 0x422, s1: 0x62a, s2: 0x530}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART.SYS FALL
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x538, a0: 0x20e, a2: 0x210, a3: 0x318, a5: 0x31a, a6: 0x422, s0: 0x424, s1: 0x530, s3: 0x532, x3: 22}
  - name: a system register as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x210, a3: 0x414, a4: 0x31c, a6: 0x520, a7: 0x426, s1: 0x62a, s2: 0x538}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      jr a0, 0
      addtpc 0, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x53e, a0: 0x210, a2: 0x210, a3: 0x31c, a5: 0x31c, a6: 0x426, s0: 0x426, s1: 0x538, s3: 0x538, x3: 6}
  - name: a system register as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x20e, a3: 0x412, a4: 0x320, a6: 0x524, a7: 0x42e, s1: 0x632, s2: 0x536}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x53c, a0: 0x20e, a2: 0x20e, a3: 0x320, a5: 0x320, a6: 0x42e, s0: 0x42e, s1: 0x536, s3: 0x536, x3: 22}
  - name: a system register as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x6b84e1510, a3: -91, a4: 0x12f8bd383, a6: -91, a7: 0x24ea2f35c, s1: -91, s2: 0xbac16465b}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0x6b84e1510, a2: 0x6b84e1510, a3: 0x12f8bd383, a5: 0x12f8bd383, a6: 0x24ea2f35c, s0: 0x24ea2f35c, s1: 0xbac16465b, s3: 0xbac16465b, x3: 6}
  - name: a system register as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0xe6512ba91, a3: -91, a4: 0xde99265fa, a6: -91, a7: 0x48ff60384, s1: -91, s2: 0x11ffa26f1}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      ssrset s2, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0xe6512ba91, a2: 0xe6512ba91, a3: 0xde99265fa, a5: 0xde99265fa, a6: 0x48ff60384, s0: 0x48ff60384, s1: 0x11ffa26f1, s3: 0x11ffa26f1, x3: 22}
  - name: a system register as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0xff126ff55, a2: -91, a3: 0xef942dd93, a4: -91, a5: 0xdde5ebbe7, a6: -91, a7: 0xf6706ef1a}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0xff126ff55, a2: 0xef942dd93, a4: 0xdde5ebbe7, a6: 0xf6706ef1a, x3: 6, memory: {0x3c0: 1aef06670f000000 e7bb5ede0d000000 e7bb5ede0d000000 93dd42f90e000000 93dd42f90e000000 55ff26f10f000000 55ff26f10f}}
  - name: a system register as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x92a98a2b1, a2: -91, a3: 0xa4ee8f7e3, a4: -91, a5: 0x41ad979cc, a6: -91, a7: 0x2485a3516}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0x92a98a2b1, a2: 0xa4ee8f7e3, a4: 0x41ad979cc, a6: 0x2485a3516, x3: 22, memory: {0x3c0: 16355a4802000000 cc79d91a04000000 cc79d91a04000000 e3f7e84e0a000000 e3f7e84e0a000000 b1a2982a09000000 b1a2982a09000000 04}}
  - name: a system register as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x400, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x480, a6: 0x4c0, a7: 0xb08, s0: 0x500, s1: 0x540, s2: 0xb08, s3: 0x580, s4: 0x5c0, memory: {0x400: a71d, 0x440: b9075dc5575137f9, 0x480: 53ef, 0x4c0: b387430d55979d6f, 0x500: c3c5, 0x540: c171a147dd47dd3b, 0x580: e7da, 0x5c0: add333f107e75f09}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.SYS FALL
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.SYS FALL
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: b9075d, 0x480: b38743, 0x500: c171a1, 0x580: add333}}
  - name: a system register as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x400, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x480, a6: 0x4c0, a7: 0xb08, s0: 0x500, s1: 0x540, s2: 0xb08, s3: 0x580, s4: 0x5c0, memory: {0x400: 235f, 0x440: d933c757a1fdb179, 0x480: 2d3a, 0x4c0: 1bf3892b796b3773, 0x500: b50f, 0x540: 59ed5d7525addb03, 0x580: 5b87, 0x5c0: 3f5397dd791d3d97}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.SYS FALL
      ssrset s0, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.SYS FALL
      ssrset s3, THREAD_PTR
      ssrget THREAD_PTR, ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 22, memory: {0x400: d933c7, 0x480: 1bf389, 0x500: 59ed5d, 0x580: 3f5397}}
  - name: a system register as a fill's value, at 1 to 4
    given: {a1: 3, a2: 0x400, a4: 4, a5: 0x440, a7: 0x480, s1: 7, s2: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTOP
      MSET [a2, a0, a1]
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a5, a3, a1]
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a7, a6, a1]
      C.BSTART.SYS FALL
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, s0, a1]
    expect: {a0: 3, a3: 4, a6: 3, s0: 7, x3: 6, memory: {0x400: 030303, 0x440: 040404, 0x480: 030303, 0x4c0: 070707}}
  - name: a system register as a fill's value, at 5 to 8
    given: {a1: 5, a2: 0x400, a3: 3, a5: 0x440, a7: 2, s0: 0x480, s2: 0x4c0}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a5, a4, a3]
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a6, a3]
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, s1, a3]
    expect: {a0: 5, a4: 3, a6: 2, s1: 3, x3: 22, memory: {0x400: 050505, 0x440: 030303, 0x480: 020202, 0x4c0: 030303}}
  - name: a system register as a copy's length, at 1 to 4
    given: {a1: 5, a2: 0x400, a3: 0x440, a5: 7, a6: 0x480, a7: 0x4c0, s1: 2, s2: 0x500, s3: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: ad29bdd55f17ad95, 0x4c0: 1f59eb0dedd5e905, 0x540: e133fd39f9438bb7, 0x5c0: e733d3974bfd3d43}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.SYS FALL
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s5, s6, s4]
    expect: {a0: 5, a4: 7, s0: 2, s4: 7, x3: 6, memory: {0x400: ad29bdd55f, 0x480: 1f59eb0dedd5e9, 0x500: e133, 0x580: e733d3974bfd3d}}
  - name: a system register as a copy's length, at 5 to 8
    given: {a1: 5, a2: 0x400, a3: 0x440, a5: 2, a6: 0x480, a7: 0x4c0, s1: 4, s2: 0x500, s3: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 31ab0783094b8d7d, 0x4c0: 9f8f55452f2bdf8d, 0x540: dbdfb5a3b1fb659d, 0x5c0: 51030f7fad2165a7}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.SYS FALL
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.SYS FALL
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s5, s6, s4]
    expect: {a0: 5, a4: 2, s0: 4, s4: 4, x3: 22, memory: {0x400: 31ab078309, 0x480: 9f8f, 0x500: dbdfb5a3, 0x580: 51030f7f}}
  - name: a system register as a dimension, at 1 to 4
    given: {a1: 3, a3: 6, a5: 7}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 3
      a2: 6
      a4: 7
      a6: 7
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#2: {dtype: U8, rows: [3*6]}
        T#3: {dtype: U8, rows: [3*7]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a system register as a dimension, at 5 to 8
    given: {a1: 2, a2: 3, a4: 6, a6: 5}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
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
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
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
      C.BSTART.SYS FALL
      ssrset a6, THREAD_PTR
      ssrget THREAD_PTR, ->a5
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
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      a0: 2
      a3: 6
      a5: 5
      a7: 2
      x3: 22
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#2: {dtype: U8, rows: [3*6]}
        T#3: {dtype: U8, rows: [3*5]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3]}
  - name: a system register as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x563c83107, a2: -91, a3: 0xe8d99c088, a4: -91, a5: 0xb3e3eef23, a6: -91, a7: 0x5191bf44a}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x563c83107
      a2: 0xe8d99c088
      a4: 0xb3e3eef23
      a6: 0x5191bf44a
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x63c83107
            0x63c83107
        T#2:
          dtype: U32
          rows: |
            0x8d99c088
            0x8d99c088
        T#3:
          dtype: U32
          rows: |
            0x3e3eef23
            0x3e3eef23
        T#4:
          dtype: U32
          rows: |
            0x191bf44a
            0x191bf44a
  - name: a system register as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x1fb37150c, a2: -91, a3: 0x656e9945c, a4: -91, a5: 0x227ca182b, a6: -91, a7: 0x908cf0e5b}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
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
      C.BSTART.SYS FALL
      ssrset a3, THREAD_PTR
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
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
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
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
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x1fb37150c
      a2: 0x656e9945c
      a4: 0x227ca182b
      a6: 0x908cf0e5b
      x3: 22
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xfb37150c
            0xfb37150c
        T#2:
          dtype: U32
          rows: |
            0x56e9945c
            0x56e9945c
        T#3:
          dtype: U32
          rows: |
            0x27ca182b
            0x27ca182b
        T#4:
          dtype: U32
          rows: |
            0x08cf0e5b
            0x08cf0e5b
  - name: a system register as a tile's stride, at 1 to 4
    given: {a1: 7, a2: 0x400, a4: 5, a5: 0x440, a7: 6, s0: 0x480, s2: 0x4c0, memory: {0x400: 8f8555818f6f4305, 0x440: e92fdbc3adc7bb3f, 0x480: bb910549230d85c1, 0x4c0: e7732f5f218b3f37}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->s1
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
      a3: 5
      a6: 6
      s1: 6
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            143
            5
        T#2:
          dtype: U8
          rows: |
            233
            199
        T#3:
          dtype: U8
          rows: |
            187
            133
        T#4:
          dtype: U8
          rows: |
            231
            63
  - name: a system register as a tile's stride, at 5 to 8
    given: {a1: 7, a2: 0x400, a4: 2, a5: 0x440, a7: 0x480, s1: 0x4c0, memory: {0x400: b5232f3171d7bd8b, 0x440: 2b012f27b19d6fdf, 0x480: 31aba1cf731ba587, 0x4c0: 674be35f491daf67}}
    run: |
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a6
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
      B.IOR a7, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->s0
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
      B.IOR s1, s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a3: 2
      a6: 2
      s0: 2
      x3: 22
      tiles:
        T#1:
          dtype: U8
          rows: |
            181
            139
        T#2:
          dtype: U8
          rows: |
            43
            47
        T#3:
          dtype: U8
          rows: |
            49
            161
        T#4:
          dtype: U8
          rows: |
            103
            227
  - name: a frame restore as a sum's left, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: e4fe83ef04, 0x448: 6430cb1b0d, 0x488: cc7b0ef704, 0x4c8: 3dd173990e}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      add a0, a1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      add a3, a1, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a5, a1, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a1, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x4ef83fee4, a2: 0x4ef83fee7, a3: 0xd1bcb3064, a4: 0xd1bcb3067, a5: 0x4f70e7bcc, a6: 0x4f70e7bcf, a7: 0xe9973d13d, s0: 0xe9973d140, x3: 6}
  - name: a frame restore as a sum's left, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 9c99549307, 0x448: d7cd3bcb02, 0x488: be52f53e0a, 0x4c8: e08e25850c}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      add a0, a4, ->a5
      addi x3, 1, ->x3
      add a1, a4, ->a6
      addi x3, 1, ->x3
      add a2, a4, ->a7
      addi x3, 1, ->x3
      add a3, a4, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x79354999c, a1: 0x2cb3bcdd7, a2: 0xa3ef552be, a3: 0xc85258ee0, a5: 0x79354999f, a6: 0x2cb3bcdda, a7: 0xa3ef552c1, s0: 0xc85258ee3, x3: 4}
  - name: a frame restore as a sum's left, at 11 to 33
    given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: cb890d4f0f, 0x448: 3fc7389a0e, 0x488: eaa235af0b, 0x4c8: ffc70a3e06}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a0, a1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a3, a1, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a5, a1, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a1, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xf4f0d89cb, a2: 0xf4f0d89ce, a3: 0xe9a38c73f, a4: 0xe9a38c742, a5: 0xbaf35a2ea, a6: 0xbaf35a2ed, a7: 0x63e0ac7ff, s0: 0x63e0ac802, x3: 79}
  - name: a frame restore as a sum's right, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: a24d889c09, 0x448: 3ef961550d, 0x488: 32080c750a, 0x4c8: 794cbd4203}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      sub a1, a0, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sub a1, a3, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, a5, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a1, a7, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x99c884da2, a2: 0xfffffff66377b261, a3: 0xd5561f93e, a4: 0xfffffff2aa9e06c5, a5: 0xa750c0832, a6: 0xfffffff58af3f7d1, a7: 0x342bd4c79, s0: 0xfffffffcbd42b38a, x3: 6}
  - name: a frame restore as a sum's right, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 4f681d3305, 0x448: 5d5c880a0d, 0x488: e05be6c70c, 0x4c8: 475925c80c}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sub a4, a0, ->a5
      addi x3, 1, ->x3
      sub a4, a1, ->a6
      addi x3, 1, ->x3
      sub a4, a2, ->a7
      addi x3, 1, ->x3
      sub a4, a3, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x5331d684f, a1: 0xd0a885c5d, a2: 0xcc7e65be0, a3: 0xcc8255947, a5: 0xfffffffacce297b4, a6: 0xfffffff2f577a3a6, a7: 0xfffffff33819a423, s0: 0xfffffff337daa6bc, x3: 4}
  - name: a frame restore as a shifted value, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 6ba5e71c01, 0x448: 4f57b3a406, 0x488: 7808281804, 0x4c8: 3c8b973c04}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      sll a0, a1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sll a3, a1, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a5, a1, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a1, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x11ce7a56b, a2: 0x8e73d2b58, a3: 0x6a4b3574f, a4: 0x35259aba78, a5: 0x418280878, a6: 0x20c14043c0, a7: 0x43c978b3c, s0: 0x21e4bc59e0, x3: 6}
  - name: a frame restore as a shifted value, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 612ff92403, 0x448: f25e33f208, 0x488: e36fa7030e, 0x4c8: 3ce66bb409}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sll a0, a4, ->a5
      addi x3, 1, ->x3
      sll a1, a4, ->a6
      addi x3, 1, ->x3
      sll a2, a4, ->a7
      addi x3, 1, ->x3
      sll a3, a4, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x324f92f61, a1: 0x8f2335ef2, a2: 0xe03a76fe3, a3: 0x9b46be63c, a5: 0x1927c97b08, a6: 0x47919af790, a7: 0x701d3b7f18, s0: 0x4da35f31e0, x3: 4}
  - name: a frame restore as a shift amount, at 1 to 4
    given: {sp: 0x400, a1: 3, memory: {0x408: 02, 0x448: 07, 0x488: 06, 0x4c8: 02}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      sll a1, a0, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sll a1, a3, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, a5, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a1, a7, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 2, a2: 12, a3: 7, a4: 0x180, a5: 6, a6: 0xc0, a7: 2, s0: 12, x3: 6}
  - name: a frame restore as a shift amount, at 5 to 8
    given: {sp: 0x400, a4: 3, memory: {0x408: 04, 0x448: 04, 0x488: 03, 0x4c8: 05}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sll a4, a0, ->a5
      addi x3, 1, ->x3
      sll a4, a1, ->a6
      addi x3, 1, ->x3
      sll a4, a2, ->a7
      addi x3, 1, ->x3
      sll a4, a3, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 4, a1: 4, a2: 3, a3: 5, a5: 48, a6: 48, a7: 24, s0: 96, x3: 4}
  - name: a frame restore as a bit field's source, at 1 to 4
    given: {sp: 0x400, a0: -91, a2: -91, a4: -91, a6: -91, memory: {0x408: 58cdf78807, 0x448: d7176c210e, 0x488: 9cec347f02, 0x4c8: 0ebd7ccc05}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      bxu a0, 0, 48, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x788f7cd58, a1: 0x788f7cd58, a2: 0xe216c17d7, a3: 0xe216c17d7, a4: 0x27f34ec9c, a5: 0x27f34ec9c, a6: 0x5cc7cbd0e, a7: 0x5cc7cbd0e, x3: 6}
  - name: a frame restore as a bit field's source, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: 0ac2350102, 0x448: 7c404cc008, 0x488: a968ef7e04, 0x4c8: f5671b920f}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->a4
      addi x3, 1, ->x3
      bxu a1, 0, 48, ->a5
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->a6
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x20135c20a, a1: 0x8c04c407c, a2: 0x47eef68a9, a3: 0xf921b67f5, a4: 0x20135c20a, a5: 0x8c04c407c, a6: 0x47eef68a9, a7: 0xf921b67f5, x3: 4}
  - name: a frame restore as a predicate, at 1 to 4
    given: {sp: 0x400, a1: 3, memory: {0x408: 03, 0x448: 06, 0x488: 07, 0x4c8: 03}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      csel a0, a1, zero, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel a3, a1, zero, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a5, a1, zero, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a1, zero, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 3, a2: 3, a3: 6, a4: 3, a5: 7, a6: 3, a7: 3, s0: 3, x3: 6}
  - name: a frame restore as a predicate, at 5 to 8
    given: {sp: 0x400, a4: 3, memory: {0x408: 03, 0x448: 02, 0x488: 04, 0x4c8: 06}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel a0, a4, zero, ->a5
      addi x3, 1, ->x3
      csel a1, a4, zero, ->a6
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a7
      addi x3, 1, ->x3
      csel a3, a4, zero, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 3, a1: 2, a2: 4, a3: 6, a5: 3, a6: 3, a7: 3, s0: 3, x3: 4}
  - name: a frame restore as a false predicate, at 1 to 4
    given: {sp: 0x400, a0: 5, a1: 0xfff1, a2: 3, a4: 5, a6: 5, s0: 5}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      csel a0, a1, a2, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel a4, a1, a2, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a6, a1, a2, ->a7
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a1, a2, ->s1
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
  - name: a frame restore as a false predicate, at 5 to 8
    given: {sp: 0x400, a0: 5, a1: 5, a2: 5, a3: 5, a4: 0xfff1, a5: 3}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel a0, a4, a5, ->a6
      addi x3, 1, ->x3
      csel a1, a4, a5, ->a7
      addi x3, 1, ->x3
      csel a2, a4, a5, ->s0
      addi x3, 1, ->x3
      csel a3, a4, a5, ->s1
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0, a1: 0, a2: 0, a3: 0, a6: 3, a7: 3, s0: 3, s1: 3, x3: 4}
  - name: a frame restore as a true choice, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: c0ed20ef09, 0x448: a86c18ca07, 0x488: 2a03f9bd08, 0x4c8: 91feaa670e}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      csel a1, a0, zero, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel a1, a3, zero, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, a5, zero, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a1, a7, zero, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x9ef20edc0, a2: 0x9ef20edc0, a3: 0x7ca186ca8, a4: 0x7ca186ca8, a5: 0x8bdf9032a, a6: 0x8bdf9032a, a7: 0xe67aafe91, s0: 0xe67aafe91, x3: 6}
  - name: a frame restore as a true choice, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: c98be34c01, 0x448: 0b2957620c, 0x488: 973d1b1702, 0x4c8: aa4a45d706}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel a4, a0, zero, ->a5
      addi x3, 1, ->x3
      csel a4, a1, zero, ->a6
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a7
      addi x3, 1, ->x3
      csel a4, a3, zero, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x14ce38bc9, a1: 0xc6257290b, a2: 0x2171b3d97, a3: 0x6d7454aaa, a5: 0x14ce38bc9, a6: 0xc6257290b, a7: 0x2171b3d97, s0: 0x6d7454aaa, x3: 4}
  - name: a frame restore as a false choice, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: a2a2ca8d08, 0x448: 792ee9d401, 0x488: bb26e5cd0e, 0x4c8: 1ad7b8710b}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      csel zero, a1, a0, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel zero, a1, a3, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, a5, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a1, a7, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x88dcaa2a2, a2: 0x88dcaa2a2, a3: 0x1d4e92e79, a4: 0x1d4e92e79, a5: 0xecde526bb, a6: 0xecde526bb, a7: 0xb71b8d71a, s0: 0xb71b8d71a, x3: 6}
  - name: a frame restore as a false choice, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 17dc9ed709, 0x448: be84d9ab0e, 0x488: d2a51c6801, 0x4c8: 2eda1bd609}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel zero, a4, a0, ->a5
      addi x3, 1, ->x3
      csel zero, a4, a1, ->a6
      addi x3, 1, ->x3
      csel zero, a4, a2, ->a7
      addi x3, 1, ->x3
      csel zero, a4, a3, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x9d79edc17, a1: 0xeabd984be, a2: 0x1681ca5d2, a3: 0x9d61bda2e, a5: 0x9d79edc17, a6: 0xeabd984be, a7: 0x1681ca5d2, s0: 0x9d61bda2e, x3: 4}
  - name: a frame restore as a comparison's left, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x3bd4eb90a, a3: -91, a4: 0xe2d7227dd, a6: -91, a7: 0x84088a934, s1: -91, s2: 0x4de5ce64c, memory: {0x408: 0ab94ebd03, 0x448: dd27722d0e, 0x488: 34a9884008, 0x4c8: 4ce65cde04}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      cmp.eq a0, a1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      cmp.eq a3, a4, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a6, a7, ->s0
      C.BSTOP
      FEXIT [s1 ~ s1], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s2, ->s3
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x3bd4eb90a, a2: 1, a3: 0xe2d7227dd, a5: 1, a6: 0x84088a934, s0: 1, s1: 0x4de5ce64c, s3: 1, x3: 6}
  - name: a frame restore as a comparison's left, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xd84d59847, a6: 0x72648959e, s0: 0x8a8b63774, s2: 0x29c9de672, memory: {0x408: 4798d5840d, 0x448: 9e95482607, 0x488: 7437b6a808, 0x4c8: 72e69d9c02}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      cmp.eq a0, a4, ->a5
      addi x3, 1, ->x3
      cmp.eq a1, a6, ->a7
      addi x3, 1, ->x3
      cmp.eq a2, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a3, s2, ->s3
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xd84d59847, a1: 0x72648959e, a2: 0x8a8b63774, a3: 0x29c9de672, a5: 1, a7: 1, s1: 1, s3: 1, x3: 4}
  - name: a frame restore as a comparison's right, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0xf4c6d5e2c, a3: -91, a4: 0xa0c86ef3e, a6: -91, a7: 0xa849a209e, s1: -91, s2: 0x58745bf38, memory: {0x408: 2c5e6d4c0f, 0x448: 3eef860c0a, 0x488: 9e209a840a, 0x4c8: 38bf458705}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      cmp.eq a1, a0, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      cmp.eq a4, a3, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq a7, a6, ->s0
      C.BSTOP
      FEXIT [s1 ~ s1], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s1, ->s3
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xf4c6d5e2c, a2: 1, a3: 0xa0c86ef3e, a5: 1, a6: 0xa849a209e, s0: 1, s1: 0x58745bf38, s3: 1, x3: 6}
  - name: a frame restore as a comparison's right, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xf42bdbb5a, a6: 0x41f9048f9, s0: 0x3ecb826a2, s2: 0x74a049c63, memory: {0x408: 5abbbd420f, 0x448: f948901f04, 0x488: a226b8ec03, 0x4c8: 639c044a07}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      cmp.eq a4, a0, ->a5
      addi x3, 1, ->x3
      cmp.eq a6, a1, ->a7
      addi x3, 1, ->x3
      cmp.eq s0, a2, ->s1
      addi x3, 1, ->x3
      cmp.eq s2, a3, ->s3
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xf42bdbb5a, a1: 0x41f9048f9, a2: 0x3ecb826a2, a3: 0x74a049c63, a5: 1, a7: 1, s1: 1, s3: 1, x3: 4}
  - name: a frame restore as a multiplicand, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: f1244e9f03, 0x448: cd7040750f, 0x488: c6a0f38309, 0x4c8: 77af0ac70f}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      mul a0, a1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      mul a3, a1, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a5, a1, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a1, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x39f4e24f1, a2: 0xaddea6ed3, a3: 0xf754070cd, a4: 0x2e5fc15267, a5: 0x983f3a0c6, a6: 0x1c8bdae252, a7: 0xfc70aaf77, s0: 0x2f55200e65, x3: 6}
  - name: a frame restore as a multiplicand, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 3de054dd01, 0x448: 9b06f44f0f, 0x488: 4297c65402, 0x4c8: 78cb9b1a09}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      mul a0, a4, ->a5
      addi x3, 1, ->x3
      mul a1, a4, ->a6
      addi x3, 1, ->x3
      mul a2, a4, ->a7
      addi x3, 1, ->x3
      mul a3, a4, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x1dd54e03d, a1: 0xf4ff4069b, a2: 0x254c69742, a3: 0x91a9bcb78, a5: 0x597fea0b7, a6: 0x2defdc13d1, a7: 0x6fe53c5c6, s0: 0x1b4fd36268, x3: 4}
  - name: a frame restore as a multiplier, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: b032329703, 0x448: d9af55a60a, 0x488: 2c814c6c07, 0x4c8: aa9d1b9c07}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      mul a1, a0, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      mul a1, a3, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, a5, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a1, a7, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x3973232b0, a2: 0xac5969810, a3: 0xaa655afd9, a4: 0x1ff3010f8b, a5: 0x76c4c812c, a6: 0x1644e58384, a7: 0x79c1b9daa, s0: 0x16d452d8fe, x3: 6}
  - name: a frame restore as a multiplier, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 64e2bf5b05, 0x448: 1966f8ef09, 0x488: 98e3664909, 0x4c8: 7c811dc50e}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      mul a4, a0, ->a5
      addi x3, 1, ->x3
      mul a4, a1, ->a6
      addi x3, 1, ->x3
      mul a4, a2, ->a7
      addi x3, 1, ->x3
      mul a4, a3, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x55bbfe264, a1: 0x9eff86619, a2: 0x94966e398, a3: 0xec51d817c, a5: 0x10133fa72c, a6: 0x1dcfe9324b, a7: 0x1bdc34aac8, s0: 0x2c4f588474, x3: 4}
  - name: a frame restore as an addend, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: e6f7e9710b, 0x448: 9d718e5b06, 0x488: 0701b1120e, 0x4c8: f55712f502}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      madd a1, a1, a0, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      madd a1, a1, a3, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, a5, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a1, a1, a7, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xb71e9f7e6, a2: 0xb71e9f7ef, a3: 0x65b8e719d, a4: 0x65b8e71a6, a5: 0xe12b10107, a6: 0xe12b10110, a7: 0x2f51257f5, s0: 0x2f51257fe, x3: 6}
  - name: a frame restore as an addend, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 8679e83f03, 0x448: a20c39590d, 0x488: daf57f3002, 0x4c8: a4bed17b0d}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      madd a4, a4, a0, ->a5
      addi x3, 1, ->x3
      madd a4, a4, a1, ->a6
      addi x3, 1, ->x3
      madd a4, a4, a2, ->a7
      addi x3, 1, ->x3
      madd a4, a4, a3, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x33fe87986, a1: 0xd59390ca2, a2: 0x2307ff5da, a3: 0xd7bd1bea4, a5: 0x33fe8798f, a6: 0xd59390cab, a7: 0x2307ff5e3, s0: 0xd7bd1bead, x3: 4}
  - name: a frame restore as a dividend, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0xfff1, a3: -91, a5: -91, a7: -91, memory: {0x408: 9b6df3c208, 0x448: fe9f0af602, 0x488: 3395cece0c, 0x4c8: 1cce02a606}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      rem a0, a1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      rem a3, a1, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a5, a1, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a1, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x8c2f36d9b, a2: 0xe185, a3: 0x2f60a9ffe, a4: 0xd37, a5: 0xccece9533, a6: 0xbe85, a7: 0x6a602ce1c, s0: 0x8e16, x3: 6}
  - name: a frame restore as a dividend, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xfff1, memory: {0x408: 05f9f67c04, 0x448: e0dcb3870f, 0x488: d356b88f08, 0x4c8: df2f9c770b}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      rem a0, a4, ->a5
      addi x3, 1, ->x3
      rem a1, a4, ->a6
      addi x3, 1, ->x3
      rem a2, a4, ->a7
      addi x3, 1, ->x3
      rem a3, a4, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x47cf6f905, a1: 0xf87b3dce0, a2: 0x88fb856d3, a3: 0xb779c2fdf, a5: 0x4f6b, a6: 0xde04, a7: 0xca1b, s0: 0x3c17, x3: 4}
  - name: a frame restore as a divisor, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0xffff7fffffffffb3, a3: -91, a5: -91, a7: -91, memory: {0x408: c969f8b20f, 0x448: 04ec331d07, 0x488: f749fe2805, 0x4c8: 2ecc417f01}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      div a1, a0, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      div a1, a3, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, a5, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a1, a7, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xfb2f869c9, a2: 0xfffffffffffff7d9, a3: 0x71d33ec04, a4: 0xffffffffffffee02, a5: 0x528fe49f7, a6: 0xffffffffffffe732, a7: 0x17f41cc2e, s0: 0xffffffffffffaa81, x3: 6}
  - name: a frame restore as a divisor, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xffff7fffffffffb3, memory: {0x408: 898667eb05, 0x448: cc2a96e803, 0x488: 8afb79f00f, 0x4c8: cfff612702}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      div a4, a0, ->a5
      addi x3, 1, ->x3
      div a4, a1, ->a6
      addi x3, 1, ->x3
      div a4, a2, ->a7
      addi x3, 1, ->x3
      div a4, a3, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x5eb678689, a1: 0x3e8962acc, a2: 0xff079fb8a, a3: 0x22761ffcf, a5: 0xffffffffffffea61, a6: 0xffffffffffffdf41, a7: 0xfffffffffffff7f9, s0: 0xffffffffffffc493, x3: 4}
  - name: a frame restore as a load's base, at 1 to 4
    given: {sp: 0x400, a0: 0xb08, a2: 0xb08, a4: 0xb08, a6: 0xb08, memory: {0x400: 1f1b, 0x449: 04, 0x480: 0d5b, 0x4c8: 8004, 0x500: 6769, 0x549: 05, 0x580: a588, 0x5c8: 8005}}
    run: |
      FEXIT [a0 ~ a0], sp!, 80
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a2, 0], ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a4, 0], ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->a7
      C.BSTOP
    expect: {sp: 0x5d0, a0: 0x400, a1: 0x1b1f, a2: 0x480, a3: 0x5b0d, a4: 0x500, a5: 0x6967, a6: 0x580, a7: 0x88a5, x3: 6}
  - name: a frame restore as a load's base, at 5 to 8
    given: {sp: 0x400, a0: 0xb08, a1: 0xb08, a2: 0xb08, a3: 0xb08, memory: {0x400: f799, 0x449: 04, 0x480: 5df5, 0x4c8: 8004, 0x500: a150, 0x549: 05, 0x580: 3beb, 0x5c8: 8005}}
    run: |
      FEXIT [a0 ~ a0], sp!, 80
      FEXIT [a1 ~ a1], sp!, 128
      FEXIT [a2 ~ a2], sp!, 128
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a0, 0], ->a4
      addi x3, 1, ->x3
      ldi [a1, 0], ->a5
      addi x3, 1, ->x3
      ldi [a2, 0], ->a6
      addi x3, 1, ->x3
      ldi [a3, 0], ->a7
      C.BSTOP
    expect: {sp: 0x5d0, a0: 0x400, a1: 0x480, a2: 0x500, a3: 0x580, a4: 0x99f7, a5: 0xf55d, a6: 0x50a1, a7: 0xeb3b, x3: 4}
  - name: a frame restore as a load's index, at 1 to 4
    given: {sp: 0x400, a1: 0x440, a4: 0x4c0, a7: 0x540, s2: 0x5c0, memory: {0x408: 03, 0x440: 7373c177f315b5df, 0x488: 03, 0x4c0: af6d214d977b1527, 0x508: 07, 0x540: 75f55f9dffad7143, 0x588: 02, 0x5c0: 8d39a91d7f55cbb1}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      lbu [a1, a0], ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lbu [a4, a3], ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [a7, a6], ->s0
      C.BSTOP
      FEXIT [s1 ~ s1], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s1], ->s3
      C.BSTOP
    expect: {sp: 0x590, a0: 3, a2: 119, a3: 3, a5: 77, a6: 7, s0: 67, s1: 2, s3: 0xa9, x3: 6}
  - name: a frame restore as a load's index, at 5 to 8
    given: {sp: 0x400, a4: 0x500, a6: 0x540, s0: 0x580, s2: 0x5c0, memory: {0x408: 02, 0x448: 02, 0x488: 04, 0x4c8: 06, 0x500: 51cb8fbb7f9fbb01, 0x540: 1bc72dd9b9bb67c1, 0x580: 09d785b7a3b7eb69, 0x5c0: 0d9745afd7a90f55}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lbu [a4, a0], ->a5
      addi x3, 1, ->x3
      lbu [a6, a1], ->a7
      addi x3, 1, ->x3
      lbu [s0, a2], ->s1
      addi x3, 1, ->x3
      lbu [s2, a3], ->s3
      C.BSTOP
    expect: {sp: 0x4d0, a0: 2, a1: 2, a2: 4, a3: 6, a5: 0x8f, a7: 45, s1: 0xa3, s3: 15, x3: 4}
  - name: a frame restore as a store's data, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x440, a2: -91, a3: 0x4c0, a4: -91, a5: 0x540, a6: -91, a7: 0x5c0, memory: {0x408: 2963ec1802, 0x488: a586965a08, 0x508: 406ae0c007, 0x588: 61dfd5cc0c}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a2, [a3, 0]
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a4, [a5, 0]
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [a7, 0]
      C.BSTOP
    expect: {sp: 0x590, a0: 0x218ec6329, a2: 0x85a9686a5, a4: 0x7c0e06a40, a6: 0xcccd5df61, x3: 6, memory: {0x440: 2963ec1802, 0x4c0: a586965a08, 0x540: 406ae0c007, 0x5c0: 61dfd5cc0c}}
  - name: a frame restore as a store's data, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x408: c04aca0d0c, 0x448: 7248fc8408, 0x488: ac92ab5d01, 0x4c8: 04fcdb9908}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a0, [a4, 0]
      addi x3, 1, ->x3
      sdi a1, [a5, 0]
      addi x3, 1, ->x3
      sdi a2, [a6, 0]
      addi x3, 1, ->x3
      sdi a3, [a7, 0]
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xc0dca4ac0, a1: 0x884fc4872, a2: 0x15dab92ac, a3: 0x899dbfc04, x3: 4, memory: {0x500: c04aca0d0c, 0x540: 7248fc8408, 0x580: ac92ab5d01, 0x5c0: 04fcdb9908}}
  - name: a frame restore as a pair's second data, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 3, a2: 0x440, a3: -91, a4: 0x4c0, a5: -91, a6: 0x540, a7: -91, s0: 0x5c0, memory: {0x408: 39272c620a, 0x488: ffe8c4f007, 0x508: 4f3b62420b, 0x588: 0f83c26f03}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      hl.sdip a1, a0, [a2, 0]
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip a1, a3, [a4, 0]
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, a5, [a6, 0]
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a1, a7, [s0, 0]
      C.BSTOP
    expect: {sp: 0x590, a0: 0xa622c2739, a3: 0x7f0c4e8ff, a5: 0xb42623b4f, a7: 0x36fc2830f, x3: 6, memory: {0x440: 0300000000000000 39272c620a, 0x4c0: 0300000000000000 ffe8c4f007, 0x540: 0300000000000000 4f3b62420b, 0x5c0: 0300000000000000 0f83c26f03}}
  - name: a frame restore as a pair's second data, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 3, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x408: eec8bb6b0d, 0x448: ff4b26f70b, 0x488: 4795acab04, 0x4c8: 98904b0005}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip a4, a0, [a5, 0]
      addi x3, 1, ->x3
      hl.sdip a4, a1, [a6, 0]
      addi x3, 1, ->x3
      hl.sdip a4, a2, [a7, 0]
      addi x3, 1, ->x3
      hl.sdip a4, a3, [s0, 0]
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xd6bbbc8ee, a1: 0xbf7264bff, a2: 0x4abac9547, a3: 0x5004b9098, x3: 4, memory: {0x500: 0300000000000000 eec8bb6b0d, 0x540: 0300000000000000 ff4b26f70b, 0x580: 0300000000000000 4795acab04, 0x5c0: 0300000000000000 98904b0005}}
  - name: a frame restore as a store's base, at 1 to 4
    given: {sp: 0x400, a0: 0xb08, a1: 3, a2: 0xb08, a3: 0xb08, a4: 0xb08, memory: {0x400: 2fce, 0x449: 04, 0x480: 5d67, 0x4c8: 8004, 0x500: f55b, 0x549: 05, 0x580: 5da5, 0x5c8: 8005}}
    run: |
      FEXIT [a0 ~ a0], sp!, 80
      C.BSTART.STD FALL
      sdi a1, [a0, 1]
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a1, [a2, 1]
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [a3, 1]
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a1, [a4, 1]
      C.BSTOP
    expect: {sp: 0x5d0, a0: 0x400, a2: 0x480, a3: 0x500, a4: 0x580, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a frame restore as a store's base, at 5 to 8
    given: {sp: 0x400, a0: 0xb08, a1: 0xb08, a2: 0xb08, a3: 0xb08, a4: 3, memory: {0x400: 3931, 0x449: 04, 0x480: 296b, 0x4c8: 8004, 0x500: f542, 0x549: 05, 0x580: e3e5, 0x5c8: 8005}}
    run: |
      FEXIT [a0 ~ a0], sp!, 80
      FEXIT [a1 ~ a1], sp!, 128
      FEXIT [a2 ~ a2], sp!, 128
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a4, [a0, 1]
      addi x3, 1, ->x3
      sdi a4, [a1, 1]
      addi x3, 1, ->x3
      sdi a4, [a2, 1]
      addi x3, 1, ->x3
      sdi a4, [a3, 1]
      C.BSTOP
    expect: {sp: 0x5d0, a0: 0x400, a1: 0x480, a2: 0x500, a3: 0x580, x3: 4, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a frame restore as a store's index, at 1 to 4
    given: {sp: 0x400, a1: 3, a2: 0x440, a4: 0x4c0, a6: 0x540, s0: 0x5c0, memory: {0x408: 02, 0x488: 05, 0x508: 03, 0x588: 03}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      sb a1, [a2, a0]
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sb a1, [a4, a3]
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [a6, a5]
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a1, [s0, a7]
      C.BSTOP
    expect: {sp: 0x590, a0: 2, a3: 5, a5: 3, a7: 3, x3: 6, memory: {0x442: 03, 0x4c5: 03, 0x543: 03, 0x5c3: 03}}
  - name: a frame restore as a store's index, at 5 to 8
    given: {sp: 0x400, a4: 3, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x408: 04, 0x448: 07, 0x488: 04, 0x4c8: 04}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sb a4, [a5, a0]
      addi x3, 1, ->x3
      sb a4, [a6, a1]
      addi x3, 1, ->x3
      sb a4, [a7, a2]
      addi x3, 1, ->x3
      sb a4, [s0, a3]
      C.BSTOP
    expect: {sp: 0x4d0, a0: 4, a1: 7, a2: 4, a3: 4, x3: 4, memory: {0x504: 03, 0x547: 03, 0x584: 03, 0x5c4: 03}}
  - name: a frame restore as an atomic's address, at 1 to 4
    given: {sp: 0x400, a0: 0xb08, a1: 3, a3: 0xb08, a5: 0xb08, a7: 0xb08, memory: {0x400: 1fdc, 0x449: 04, 0x480: 3d09, 0x4c8: 8004, 0x500: a9bb, 0x549: 05, 0x580: 798e, 0x5c8: 8005}}
    run: |
      FEXIT [a0 ~ a0], sp!, 80
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a3], a1, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a5], a1, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a1, ->s0
      C.BSTOP
    expect: {sp: 0x5d0, a0: 0x400, a2: 0xdc1f, a3: 0x480, a4: 0x93d, a5: 0x500, a6: 0xbba9, a7: 0x580, s0: 0x8e79, x3: 6, memory: {0x400: 22, 0x480: 40, 0x500: ac, 0x580: 7c}}
  - name: a frame restore as an atomic's address, at 5 to 8
    given: {sp: 0x400, a0: 0xb08, a1: 0xb08, a2: 0xb08, a3: 0xb08, a4: 3, memory: {0x400: f302, 0x449: 04, 0x480: 4fb0, 0x4c8: 8004, 0x500: d54c, 0x549: 05, 0x580: a784, 0x5c8: 8005}}
    run: |
      FEXIT [a0 ~ a0], sp!, 80
      FEXIT [a1 ~ a1], sp!, 128
      FEXIT [a2 ~ a2], sp!, 128
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a0], a4, ->a5
      addi x3, 1, ->x3
      ld.add [a1], a4, ->a6
      addi x3, 1, ->x3
      ld.add [a2], a4, ->a7
      addi x3, 1, ->x3
      ld.add [a3], a4, ->s0
      C.BSTOP
    expect: {sp: 0x5d0, a0: 0x400, a1: 0x480, a2: 0x500, a3: 0x580, a5: 0x2f3, a6: 0xb04f, a7: 0x4cd5, s0: 0x84a7, x3: 4, memory: {0x400: f6, 0x480: 52, 0x500: d8, 0x580: aa}}
  - name: a frame restore as an atomic's operand, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x440, a2: -91, a3: 0x4c0, a4: -91, a5: 0x540, a6: -91, a7: 0x5c0, memory: {0x408: 10c2430d06, 0x488: 1a21052d09, 0x508: 054c2ae60b, 0x588: 938b0ec104}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      sd.add [a1], a0
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sd.add [a3], a2
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a5], a4
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [a7], a6
      C.BSTOP
    expect: {sp: 0x590, a0: 0x60d43c210, a2: 0x92d05211a, a4: 0xbe62a4c05, a6: 0x4c10e8b93, x3: 6, memory: {0x440: 10c2430d06, 0x4c0: 1a21052d09, 0x540: 054c2ae60b, 0x5c0: 938b0ec104}}
  - name: a frame restore as an atomic's operand, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x408: 292bafd006, 0x448: 02c5221306, 0x488: 0c0676cc06, 0x4c8: d5390ff80b}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sd.add [a4], a0
      addi x3, 1, ->x3
      sd.add [a5], a1
      addi x3, 1, ->x3
      sd.add [a6], a2
      addi x3, 1, ->x3
      sd.add [a7], a3
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x6d0af2b29, a1: 0x61322c502, a2: 0x6cc76060c, a3: 0xbf80f39d5, x3: 4, memory: {0x500: 292bafd006, 0x540: 02c5221306, 0x580: 0c0676cc06, 0x5c0: d5390ff80b}}
  - name: a frame restore as a CAS's new value, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x440, a2: -91, a3: 0x4c0, a4: -91, a5: 0x540, a6: -91, a7: 0x5c0, memory: {0x408: cbb4ed7d06, 0x488: 0ea7b9760f, 0x508: a641f9bf08, 0x588: 661bdca302}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      casd [a1], zero, a0, ->zero
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      casd [a3], zero, a2, ->zero
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a5], zero, a4, ->zero
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [a7], zero, a6, ->zero
      C.BSTOP
    expect: {sp: 0x590, a0: 0x67dedb4cb, a2: 0xf76b9a70e, a4: 0x8bff941a6, a6: 0x2a3dc1b66, x3: 6, memory: {0x440: cbb4ed7d06, 0x4c0: 0ea7b9760f, 0x540: a641f9bf08, 0x5c0: 661bdca302}}
  - name: a frame restore as a CAS's new value, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: -91, a2: -91, a3: -91, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x408: 2691202007, 0x448: fd4176f202, 0x488: 1d8d459707, 0x4c8: 30cebe2d01}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      casd [a4], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [a5], zero, a1, ->zero
      addi x3, 1, ->x3
      casd [a6], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [a7], zero, a3, ->zero
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x720209126, a1: 0x2f27641fd, a2: 0x797458d1d, a3: 0x12dbece30, x3: 4, memory: {0x500: 2691202007, 0x540: fd4176f202, 0x580: 1d8d459707, 0x5c0: 30cebe2d01}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {sp: 0x400, a0: -91}
  cases:
  - name: a frame restore as a floating left, at 1 to 4
    given: {a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: dfa3603b0d, 0x448: 6469987001, 0x488: 53ff897806, 0x4c8: 796d5b2101}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.FP FALL
      fadd.fd a0, a1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd a3, a1, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd a5, a1, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd a7, a1, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xd3b60a3df, a2: 0xd3b60a3e2, a3: 0x170986964, a4: 0x170986967, a5: 0x67889ff53, a6: 0x67889ff56, a7: 0x1215b6d79, s0: 0x1215b6d7c, x3: 6}
  - name: a frame restore as a floating left, at 5 to 8
    given: {a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 4eb4a8980c, 0x448: a6f658930a, 0x488: 1c0dbc590c, 0x4c8: f08dc90b02}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fadd.fd a0, a4, ->a5
      addi x3, 1, ->x3
      fadd.fd a1, a4, ->a6
      addi x3, 1, ->x3
      fadd.fd a2, a4, ->a7
      addi x3, 1, ->x3
      fadd.fd a3, a4, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xc98a8b44e, a1: 0xa9358f6a6, a2: 0xc59bc0d1c, a3: 0x20bc98df0, a5: 0xc98a8b451, a6: 0xa9358f6a9, a7: 0xc59bc0d1f, s0: 0x20bc98df3, x3: 4}
  - name: a frame restore as a floating right, at 1 to 4
    given: {a1: 3, a3: -91, a5: -91, a7: -91, memory: {0x408: 91d479820a, 0x448: 277b235c09, 0x488: 47439c6c0d, 0x4c8: 04bc2dda0a}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.FP FALL
      fsub.fd a1, a0, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a1, a3, ->a4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a1, a5, ->a6
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a1, a7, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xa8279d491, a2: 0x8000000a8279d48e, a3: 0x95c237b27, a4: 0x800000095c237b24, a5: 0xd6c9c4347, a6: 0x8000000d6c9c4344, a7: 0xada2dbc04, s0: 0x8000000ada2dbc01, x3: 6}
  - name: a frame restore as a floating right, at 5 to 8
    given: {a1: -91, a2: -91, a3: -91, a4: 3, memory: {0x408: 5fd180bc0c, 0x448: 1b62c08b03, 0x488: c84d71110f, 0x4c8: a577861e0c}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd a4, a0, ->a5
      addi x3, 1, ->x3
      fsub.fd a4, a1, ->a6
      addi x3, 1, ->x3
      fsub.fd a4, a2, ->a7
      addi x3, 1, ->x3
      fsub.fd a4, a3, ->s0
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xcbc80d15f, a1: 0x38bc0621b, a2: 0xf11714dc8, a3: 0xc1e8677a5, a5: 0x8000000cbc80d15c, a6: 0x800000038bc06218, a7: 0x8000000f11714dc5, s0: 0x8000000c1e8677a2, x3: 4}
  - name: a frame restore as a floating addend, at 1 to 4
    given: {a2: -91, a4: -91, a6: -91, memory: {0x408: 3984d72407, 0x448: be9e083503, 0x488: 99541f690d, 0x4c8: 38ac7dc80d}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a0, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a2, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a4, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a6, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x724d78439, a1: 0x724d78439, a2: 0x335089ebe, a3: 0x335089ebe, a4: 0xd691f5499, a5: 0xd691f5499, a6: 0xdc87dac38, a7: 0xdc87dac38, x3: 6}
  - name: a frame restore as a floating addend, at 5 to 8
    given: {a1: -91, a2: -91, a3: -91, memory: {0x408: 9a6dca2f0c, 0x448: 8b1018160c, 0x488: d37f6ed509, 0x4c8: 3d3e181d0b}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fmadd.fd zero, zero, a0, ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a1, ->a5
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xc2fca6d9a, a1: 0xc1618108b, a2: 0x9d56e7fd3, a3: 0xb1d183e3d, a4: 0xc2fca6d9a, a5: 0xc1618108b, a6: 0x9d56e7fd3, a7: 0xb1d183e3d, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  given: {sp: 0x400}
  cases:
  - name: a frame restore as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0xcdfa5cd3c, a2: -91, a3: 0xb8243ac64, a4: -91, a5: 0xe0bb7c613, a6: -91, a7: 0xada5a9653, memory: {0x408: 3ccda5df0c, 0x448: 64ac43820b, 0x488: 13c6b70b0e, 0x4c8: 53965ada0a}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART COND, 128
      setc.ne a0, a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a2, a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a4, a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a6, a7
      C.BSTOP
    expect: {tpc: 0x246, sp: 0x4d0, a0: 0xcdfa5cd3c, a2: 0xb8243ac64, a4: 0xe0bb7c613, a6: 0xada5a9653, x3: 6}
  - name: a frame restore as a condition's left, at 5 to 8
    given: {a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xafed55336, a5: 0xe15729f5d, a6: 0xd12ba7533, a7: 0x4581bd5e6, memory: {0x408: 3653d5fe0a, 0x448: 5d9f72150e, 0x488: 3375ba120d, 0x4c8: e6d51b5804}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a0, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a1, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a2, a6
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a3, a7
      C.BSTOP
    expect: {tpc: 0x338, sp: 0x4d0, a0: 0xafed55336, a1: 0xe15729f5d, a2: 0xd12ba7533, a3: 0x4581bd5e6, x3: 4}
  - name: a frame restore as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0xb8109b05e, a2: -91, a3: 0x8fffe78c7, a4: -91, a5: 0xac03df1fd, a6: -91, a7: 0x5008f2c6d, memory: {0x408: 5eb009810b, 0x448: c778feff08, 0x488: fdf13dc00a, 0x4c8: 6d2c8f0005}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART COND, 128
      setc.eq a1, a0
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a3, a2
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a5, a4
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a7, a6
      C.BSTOP
    expect: {tpc: 0x33e, sp: 0x4d0, a0: 0xb8109b05e, a2: 0x8fffe78c7, a4: 0xac03df1fd, a6: 0x5008f2c6d, x3: 6}
  - name: a frame restore as a condition's right, at 5 to 8
    given: {a0: -91, a1: -91, a2: -91, a3: -91, a4: 0xe6f8580b8, a5: 0xb9b5c3a06, a6: 0x602e9eb28, a7: 0x4324b176c, memory: {0x408: b880856f0e, 0x448: 063a5c9b0b, 0x488: 28ebe90206, 0x4c8: 6c174b3204}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a4, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a5, a1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a6, a2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a7, a3
      C.BSTOP
    expect: {tpc: 0x240, sp: 0x4d0, a0: 0xe6f8580b8, a1: 0xb9b5c3a06, a2: 0x602e9eb28, a3: 0x4324b176c, x3: 4}
  - name: a frame restore as a bundle's target, at 1 to 4
    given: {a0: 0x300, a2: 0x408, a4: 0x510, a6: 0x61c, memory: {0x408: 0202, 0x448: 0a03, 0x488: 1604, 0x4c8: 2205}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x52a, sp: 0x4d0, a0: 0x202, a1: 0x204, a2: 0x30a, a3: 0x30c, a4: 0x416, a5: 0x418, a6: 0x522, a7: 0x524, x3: 6}
  - name: a frame restore as a bundle's target, at 5 to 8
    given: {a0: 0x300, a2: 0x408, a4: 0x518, a6: 0x628, memory: {0x408: 0202, 0x448: 1203, 0x488: 2204, 0x4c8: 3405}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART DIRECT, 128
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x53c, sp: 0x4d0, a0: 0x202, a1: 0x204, a2: 0x312, a3: 0x314, a4: 0x422, a5: 0x424, a6: 0x534, a7: 0x536, x3: 22}
  - name: a frame restore as a jump's target, at 1 to 4
    given: {a0: 0x300, a2: 0x410, a4: 0x516, a6: 0x626, memory: {0x408: 0c02, 0x448: 1203, 0x488: 2204, 0x4c8: 2e05}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      jr a0, 0
      addtpc 0, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      jr a2, 0
      addtpc 0, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x534, sp: 0x4d0, a0: 0x20c, a1: 0x20c, a2: 0x312, a3: 0x312, a4: 0x422, a5: 0x422, a6: 0x52e, a7: 0x52e, x3: 6}
  - name: a frame restore as a jump's target, at 5 to 8
    given: {a0: 0x300, a2: 0x406, a4: 0x514, a6: 0x61a, memory: {0x408: 0202, 0x448: 1003, 0x488: 1604, 0x4c8: 2405}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a2, 0
      addtpc 0, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x52a, sp: 0x4d0, a0: 0x202, a1: 0x202, a2: 0x310, a3: 0x310, a4: 0x416, a5: 0x416, a6: 0x524, a7: 0x524, x3: 22}
  - name: a frame restore as a system register's value, at 1 to 4
    given: {a0: -91, a2: -91, a4: -91, a6: -91, memory: {0x408: 09b5648603, 0x448: 58c706e301, 0x488: 7dd5c9d304, 0x4c8: c7d267e606}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0x38664b509, a1: 0x38664b509, a2: 0x1e306c758, a3: 0x1e306c758, a4: 0x4d3c9d57d, a5: 0x4d3c9d57d, a6: 0x6e667d2c7, a7: 0x6e667d2c7, x3: 6}
  - name: a frame restore as a system register's value, at 5 to 8
    given: {a0: -91, a2: -91, a4: -91, a6: -91, memory: {0x408: 4dce0ecd0a, 0x449: aa62b00c, 0x488: afae1c6406, 0x4c8: 0858e71f0a}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {sp: 0x4d0, a0: 0xacd0ece4d, a1: 0xacd0ece4d, a2: 0xcb062aa00, a3: 0xcb062aa00, a4: 0x6641caeaf, a5: 0x6641caeaf, a6: 0xa1fe75808, a7: 0xa1fe75808, x3: 22}
  - name: a frame restore as a frame save, at 1 to 4
    given: {a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: 96d8505c0d, 0x448: 563eafb802, 0x488: fadf681f09, 0x4c8: 819dc4b306}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FENTRY [x3 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 80
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a0 ~ a1], sp!, 16
      FEXIT [a2 ~ a2], sp!, 80
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      FEXIT [a3 ~ a3], sp!, 80
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
    expect: {sp: 0x4c0, a0: 0xd5c50d896, a1: 0x2b8af3e56, a2: 0x91f68dffa, a3: 0x6b3c49d81, x3: 6, memory: {0x400: 96d8505c0d000000 0000000000, 0x440: 563eafb802000000 96d8505c0d, 0x480: fadf681f09000000 563eafb802, 0x4c0: 819dc4b306000000 fadf681f09}}
  - name: a frame restore as a frame save, at 5 to 8
    given: {a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: c3f37dde0d, 0x448: 83cc10ff0f, 0x488: 2a76127902, 0x4c8: 4aab74e40a}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a0 ~ a1], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
    expect: {sp: 0x490, a0: 0xdde7df3c3, a1: 0xfff10cc83, a2: 0x27912762a, a3: 0xae474ab4a, x3: 4, memory: {0x490: 4aab74e40a000000 2a76127902000000 2a76127902000000 83cc10ff0f000000 83cc10ff0f000000 c3f37dde0d000000 c3f37dde0d000000 0100000000}}
  - name: a frame restore as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x480, a2: 3, a3: 0xb08, a4: 0x540, a5: 0xb08, a6: 0x600, a7: 0xb08, s0: 0x6c0, memory: {0x400: c529, 0x449: 04, 0x480: 712325c1bd8dbb01, 0x4c0: 891c, 0x508: c004, 0x540: e9e5f5d3fd89dd7f, 0x580: 893a, 0x5c8: 8005, 0x600: 4be105f5cd2b0bed, 0x640: 67fd, 0x688: 4006, 0x6c0: a9ebefabbfb5f58b}}
    run: |
      FEXIT [a0 ~ a0], sp!, 80
      MCOPY [a0, a1, a2]
      FEXIT [a3 ~ a3], sp!, 192
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, a4, a2]
      FEXIT [a5 ~ a5], sp!, 192
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a6, a2]
      FEXIT [a7 ~ a7], sp!, 192
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a2]
    expect: {sp: 0x690, a0: 0x400, a3: 0x4c0, a5: 0x580, a7: 0x640, x3: 6, memory: {0x400: 712325, 0x4c0: e9e5f5, 0x580: 4be105, 0x640: a9ebef}}
  - name: a frame restore as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0xb08, a2: 0xb08, a3: 0xb08, a4: 0x600, a5: 3, a6: 0x640, a7: 0x680, s0: 0x6c0, memory: {0x400: 3ddc, 0x449: 04, 0x480: b134, 0x4c8: 8004, 0x500: 3be4, 0x549: 05, 0x580: c780, 0x5c8: 8005, 0x600: e115f9ff67adb759, 0x640: 65fd3143953fdba7, 0x680: 631df763e581a7f1, 0x6c0: a9a98521f1e1d351}}
    run: |
      FEXIT [a0 ~ a0], sp!, 80
      FEXIT [a1 ~ a1], sp!, 128
      FEXIT [a2 ~ a2], sp!, 128
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a0, a4, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a1, a6, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a2, a7, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, s0, a5]
    expect: {sp: 0x5d0, a0: 0x400, a1: 0x480, a2: 0x500, a3: 0x580, x3: 4, memory: {0x400: e115f9, 0x480: 65fd31, 0x500: 631df7, 0x580: a9a985}}
  - name: a frame restore as a fill's value, at 1 to 4
    given: {a1: 0x440, a2: 3, a4: 0x4c0, a6: 0x540, s0: 0x5c0, memory: {0x408: 05, 0x488: 05, 0x508: 02, 0x588: 03}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      MSET [a1, a0, a2]
      FEXIT [a3 ~ a3], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a3, a2]
      FEXIT [a5 ~ a5], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a5, a2]
      FEXIT [a7 ~ a7], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a7, a2]
    expect: {sp: 0x590, a0: 5, a3: 5, a5: 2, a7: 3, x3: 6, memory: {0x440: 050505, 0x4c0: 050505, 0x540: 020202, 0x5c0: 030303}}
  - name: a frame restore as a fill's value, at 5 to 8
    given: {a4: 0x500, a5: 3, a6: 0x540, a7: 0x580, s0: 0x5c0, memory: {0x408: 02, 0x448: 02, 0x488: 04, 0x4c8: 02}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a0, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a1, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a7, a2, a5]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a3, a5]
    expect: {sp: 0x4d0, a0: 2, a1: 2, a2: 4, a3: 2, x3: 4, memory: {0x500: 020202, 0x540: 020202, 0x580: 040404, 0x5c0: 020202}}
  - name: a frame restore as a copy's length, at 1 to 4
    given: {a1: 0x440, a2: 0x480, a4: 0x500, a5: 0x540, a7: 0x5c0, s0: 0x600, s2: 0x680, s3: 0x6c0, memory: {0x408: 04, 0x480: 9769dd2549af5d7b, 0x4c8: 05, 0x540: 8f39c119c73b71b5, 0x588: 07, 0x600: f7f701e7d96357a7, 0x648: 03, 0x6c0: 5f5bad85c187157d}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      MCOPY [a1, a2, a0]
      FEXIT [a3 ~ a3], sp!, 192
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a5, a3]
      FEXIT [a6 ~ a6], sp!, 192
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a6]
      FEXIT [s1 ~ s1], sp!, 192
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s1]
    expect: {sp: 0x650, a0: 4, a3: 5, a6: 7, s1: 3, x3: 6, memory: {0x440: 9769dd25, 0x500: 8f39c119c7, 0x5c0: f7f701e7d96357, 0x680: 5f5bad}}
  - name: a frame restore as a copy's length, at 5 to 8
    given: {a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, s0: 0x600, s1: 0x640, s2: 0x680, s3: 0x6c0, memory: {0x408: 06, 0x448: 05, 0x488: 05, 0x4c8: 02, 0x540: 59cfd371b94f29db, 0x5c0: 35ed85df0943418d, 0x640: b1e577354be7b357, 0x6c0: 7785b54fc963b979}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a5, a0]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a1]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s1, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, a3]
    expect: {sp: 0x4d0, a0: 6, a1: 5, a2: 5, a3: 2, x3: 4, memory: {0x500: 59cfd371b94f, 0x580: 35ed85df09, 0x600: b1e577354b, 0x680: 7785}}
  - name: a frame restore as a dimension, at 1 to 4
    given: {a1: 3, memory: {0x408: 04, 0x448: 07, 0x488: 06, 0x4c8: 02}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      sp: 0x4d0
      a0: 4
      a2: 7
      a3: 6
      a4: 2
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, rows: [3*6]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3]}
  - name: a frame restore as a dimension, at 5 to 8
    given: {a4: 3, memory: {0x408: 02, 0x448: 05, 0x488: 02, 0x4c8: 07}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a1, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      sp: 0x4d0
      a0: 2
      a1: 5
      a2: 2
      a3: 7
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#2: {dtype: U8, rows: [3*5]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a frame restore as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: 0da804780e, 0x448: 2bd8db9809, 0x488: 4aaa06340a, 0x4c8: 2b9429b70d}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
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
    expect:
      sp: 0x4d0
      a0: 0xe7804a80d
      a1: 0x998dbd82b
      a2: 0xa3406aa4a
      a3: 0xdb729942b
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7804a80d
            0x7804a80d
        T#2:
          dtype: U32
          rows: |
            0x98dbd82b
            0x98dbd82b
        T#3:
          dtype: U32
          rows: |
            0x3406aa4a
            0x3406aa4a
        T#4:
          dtype: U32
          rows: |
            0xb729942b
            0xb729942b
  - name: a frame restore as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: -91, a2: -91, a3: -91, memory: {0x408: a6babdfa03, 0x448: caa2adec01, 0x488: b2eb0bca0d, 0x4c8: 5b0743aa0e}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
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
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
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
    expect:
      sp: 0x4d0
      a0: 0x3fabdbaa6
      a1: 0x1ecada2ca
      a2: 0xdca0bebb2
      a3: 0xeaa43075b
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xfabdbaa6
            0xfabdbaa6
        T#2:
          dtype: U32
          rows: |
            0xecada2ca
            0xecada2ca
        T#3:
          dtype: U32
          rows: |
            0xca0bebb2
            0xca0bebb2
        T#4:
          dtype: U32
          rows: |
            0xaa43075b
            0xaa43075b
  - name: a frame restore as a tile's stride, at 1 to 4
    given: {a1: 0x440, a3: 0x4c0, a5: 0x540, a7: 0x5c0, memory: {0x408: 07, 0x440: adc9d51bf9852703, 0x488: 03, 0x4c0: 4b97d9c581edb911, 0x508: 03, 0x540: fb29a3abe9e5e1bb, 0x588: 04, 0x5c0: f7d95b7593ade375}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a1, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 128
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      sp: 0x590
      a0: 7
      a2: 3
      a4: 3
      a6: 4
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            173
            3
        T#2:
          dtype: U8
          rows: |
            75
            197
        T#3:
          dtype: U8
          rows: |
            251
            171
        T#4:
          dtype: U8
          rows: |
            247
            147
  - name: a frame restore as a tile's stride, at 5 to 8
    given: {a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, memory: {0x408: 04, 0x448: 04, 0x488: 04, 0x4c8: 03, 0x500: a7e10793b995215d, 0x540: f7a353f76543ed55, 0x580: e903f1b333eb1fbb, 0x5c0: d195338f27e1512d}}
    run: |
      FEXIT [a0 ~ a0], sp!, 16
      FEXIT [a1 ~ a1], sp!, 64
      FEXIT [a2 ~ a2], sp!, 64
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      sp: 0x4d0
      a0: 4
      a1: 4
      a2: 4
      a3: 3
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            167
            185
        T#2:
          dtype: U8
          rows: |
            247
            101
        T#3:
          dtype: U8
          rows: |
            233
            51
        T#4:
          dtype: U8
          rows: |
            209
            143
