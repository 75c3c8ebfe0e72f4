id: AVS-PROGRAM-READ-AFTER-WRITE-003
summary: "PROGRAM: after accesses"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a load as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 2b420ef208, 0x440: fa9af5ab07, 0x480: dcf30ff506, 0x4c0: a541b84607}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      add a0, a2, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x8f20e422b, a3: 0x8f20e422e, a4: 0x7abf59afa, a6: 0x7abf59afd, a7: 0x6f50ff3dc, s1: 0x6f50ff3df, s2: 0x746b841a5, s4: 0x746b841a8, x3: 6}
  - name: a load as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: a3f3485403, 0x440: 2f9d9f6203, 0x480: d65a8c8008, 0x4c0: 84cce7c104}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      add a0, s0, ->s1
      addi x3, 1, ->x3
      add a2, s0, ->s2
      addi x3, 1, ->x3
      add a4, s0, ->s3
      addi x3, 1, ->x3
      add a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x35448f3a3, a2: 0x3629f9d2f, a4: 0x8808c5ad6, a6: 0x4c1e7cc84, s1: 0x35448f3a6, s2: 0x3629f9d32, s3: 0x8808c5ad9, s4: 0x4c1e7cc87, x3: 4}
  - name: a load as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ed09f0910d, 0x440: 7da6a6470e, 0x480: b773fda40e, 0x4c0: 08cf304406}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi x3, 1, ->x3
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
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0xd91f009ed, a3: 0xd91f009f0, a4: 0xe47a6a67d, a6: 0xe47a6a680, a7: 0xea4fd73b7, s1: 0xea4fd73ba, s2: 0x64430cf08, s4: 0x64430cf0b, x3: 79}
  - name: a load as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: da28eb3901, 0x440: 3d8304ca0b, 0x480: 0680307f01, 0x4c0: 3473638b02}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sub a2, a0, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x139eb28da, a3: 0xfffffffec614d729, a4: 0xbca04833d, a6: 0xfffffff435fb7cc6, a7: 0x17f308006, s1: 0xfffffffe80cf7ffd, s2: 0x28b637334, s4: 0xfffffffd749c8ccf, x3: 6}
  - name: a load as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 065925ce05, 0x440: 8476102002, 0x480: 4fed8cc503, 0x4c0: 8b7f95b80d}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      sub s0, a0, ->s1
      addi x3, 1, ->x3
      sub s0, a2, ->s2
      addi x3, 1, ->x3
      sub s0, a4, ->s3
      addi x3, 1, ->x3
      sub s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x5ce255906, a2: 0x220107684, a4: 0x3c58ced4f, a6: 0xdb8957f8b, s1: 0xfffffffa31daa6fd, s2: 0xfffffffddfef897f, s3: 0xfffffffc3a7312b4, s4: 0xfffffff2476a8078, x3: 4}
  - name: a load as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 5c7fb64009, 0x440: c9f6cd7d05, 0x480: 01e69f2a0e, 0x4c0: 4b92023405}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sll a0, a2, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x940b67f5c, a3: 0x4a05b3fae0, a4: 0x57dcdf6c9, a6: 0x2bee6fb648, a7: 0xe2a9fe601, s1: 0x7154ff3008, s2: 0x53402924b, s4: 0x29a0149258, x3: 6}
  - name: a load as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 3a8dbec10a, 0x440: a83b85280c, 0x480: ba6b67c004, 0x4c0: 6645199509}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      sll a0, s0, ->s1
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      addi x3, 1, ->x3
      sll a4, s0, ->s3
      addi x3, 1, ->x3
      sll a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xac1be8d3a, a2: 0xc28853ba8, a4: 0x4c0676bba, a6: 0x995194566, s1: 0x560df469d0, s2: 0x614429dd40, s3: 0x26033b5dd0, s4: 0x4ca8ca2b30, x3: 4}
  - name: a load as a shift amount, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 05, 0x440: 07, 0x480: 03, 0x4c0: 07}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sll a2, a0, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s4
      C.BSTOP
    expect: {a0: 5, a3: 96, a4: 7, a6: 0x180, a7: 3, s1: 24, s2: 7, s4: 0x180, x3: 6}
  - name: a load as a shift amount, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 07, 0x440: 04, 0x480: 05, 0x4c0: 06}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a2, ->s2
      addi x3, 1, ->x3
      sll s0, a4, ->s3
      addi x3, 1, ->x3
      sll s0, a6, ->s4
      C.BSTOP
    expect: {a0: 7, a2: 4, a4: 5, a6: 6, s1: 0x180, s2: 48, s3: 96, s4: 0xc0, x3: 4}
  - name: a load as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 79083a0009, 0x440: 6b5ff42d05, 0x480: e528c2390b, 0x4c0: 02e17ea207}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      bxu a0, 0, 48, ->a2
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x9003a0879, a2: 0x9003a0879, a3: 0x52df45f6b, a5: 0x52df45f6b, a6: 0xb39c228e5, s0: 0xb39c228e5, s1: 0x7a27ee102, s3: 0x7a27ee102, x3: 6}
  - name: a load as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 80c4bd710f, 0x440: f0258c0703, 0x480: 8389c6cf0f, 0x4c0: f4e0ae000a}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s0
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0xf71bdc480, a2: 0x3078c25f0, a4: 0xfcfc68983, a6: 0xa00aee0f4, s0: 0xf71bdc480, s1: 0x3078c25f0, s2: 0xfcfc68983, s3: 0xa00aee0f4, x3: 4}
  - name: a load as a predicate, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 04, 0x440: 03, 0x480: 04, 0x4c0: 02}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      csel a0, a2, zero, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a2, zero, ->s4
      C.BSTOP
    expect: {a0: 4, a3: 3, a4: 3, a6: 3, a7: 4, s1: 3, s2: 2, s4: 3, x3: 6}
  - name: a load as a predicate, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 02, 0x440: 06, 0x480: 04, 0x4c0: 03}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      csel a0, s0, zero, ->s1
      addi x3, 1, ->x3
      csel a2, s0, zero, ->s2
      addi x3, 1, ->x3
      csel a4, s0, zero, ->s3
      addi x3, 1, ->x3
      csel a6, s0, zero, ->s4
      C.BSTOP
    expect: {a0: 2, a2: 6, a4: 4, a6: 3, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
  - name: a load as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0x400, a2: 0xfff1, a3: 3, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      csel a0, a2, a3, ->a4
      ldi [a6, 0], ->a5
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a2, a3, ->s2
      ldi [s4, 0], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s3, a2, a3, ->s5
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a7: 3, s0: 0, s2: 3, s3: 0, s5: 3, x3: 6}
  - name: a load as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0x400, a2: 5, a3: 0x440, a4: 5, a5: 0x480, a6: 5, a7: 0x4c0, s0: 0xfff1, s1: 3}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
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
  - name: a load as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 126975a806, 0x440: be6cabdf05, 0x480: a6b4c7550d, 0x4c0: 3c27c3610f}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      csel a2, a0, zero, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0x6a8756912, a3: 0x6a8756912, a4: 0x5dfab6cbe, a6: 0x5dfab6cbe, a7: 0xd55c7b4a6, s1: 0xd55c7b4a6, s2: 0xf61c3273c, s4: 0xf61c3273c, x3: 6}
  - name: a load as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: be922c910f, 0x440: 9d09914d07, 0x480: 89584cb10e, 0x4c0: 5114337a0d}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      csel s0, a0, zero, ->s1
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      addi x3, 1, ->x3
      csel s0, a4, zero, ->s3
      addi x3, 1, ->x3
      csel s0, a6, zero, ->s4
      C.BSTOP
    expect: {a0: 0xf912c92be, a2: 0x74d91099d, a4: 0xeb14c5889, a6: 0xd7a331451, s1: 0xf912c92be, s2: 0x74d91099d, s3: 0xeb14c5889, s4: 0xd7a331451, x3: 4}
  - name: a load as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: d4ac917d01, 0x440: cb8820830a, 0x480: 32585ea20d, 0x4c0: d5cdebbd09}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      csel zero, a2, a0, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x17d91acd4, a3: 0x17d91acd4, a4: 0xa832088cb, a6: 0xa832088cb, a7: 0xda25e5832, s1: 0xda25e5832, s2: 0x9bdebcdd5, s4: 0x9bdebcdd5, x3: 6}
  - name: a load as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: e10c1abc01, 0x440: 8b8abaef06, 0x480: 260163db08, 0x4c0: d2ba430e06}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      csel zero, s0, a0, ->s1
      addi x3, 1, ->x3
      csel zero, s0, a2, ->s2
      addi x3, 1, ->x3
      csel zero, s0, a4, ->s3
      addi x3, 1, ->x3
      csel zero, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x1bc1a0ce1, a2: 0x6efba8a8b, a4: 0x8db630126, a6: 0x60e43bad2, s1: 0x1bc1a0ce1, s2: 0x6efba8a8b, s3: 0x8db630126, s4: 0x60e43bad2, x3: 4}
  - name: a load as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x5c2e32ed5, a4: -91, a5: 0x440, a6: 0x27b27ff36, s0: -91, s1: 0x480, s2: 0x43d8e0c44, s4: -91, s5: 0x4c0, s6: 0xa9312147c, memory: {0x400: d52ee3c205, 0x440: 36ff277b02, 0x480: 440c8e3d04, 0x4c0: 7c1412930a}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      cmp.eq a0, a2, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      cmp.eq a4, a6, ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, s2, ->s3
      ldi [s5, 0], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s4, s6, ->s7
      C.BSTOP
    expect: {a0: 0x5c2e32ed5, a3: 1, a4: 0x27b27ff36, a7: 1, s0: 0x43d8e0c44, s3: 1, s4: 0xa9312147c, s7: 1, x3: 6}
  - name: a load as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xc8dd2e2c2, s2: 0x5f094cc54, s4: 0x62855241f, s6: 0x1bb1df52a, memory: {0x400: c2e2d28d0c, 0x440: 54cc94f005, 0x480: 1f24552806, 0x4c0: 2af51dbb01}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      cmp.eq a0, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a2, s2, ->s3
      addi x3, 1, ->x3
      cmp.eq a4, s4, ->s5
      addi x3, 1, ->x3
      cmp.eq a6, s6, ->s7
      C.BSTOP
    expect: {a0: 0xc8dd2e2c2, a2: 0x5f094cc54, a4: 0x62855241f, a6: 0x1bb1df52a, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a load as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x57f521f4a, a4: -91, a5: 0x440, a6: 0x483aa6464, s0: -91, s1: 0x480, s2: 0x2bbc695e6, s4: -91, s5: 0x4c0, s6: 0x427bcdd9a, memory: {0x400: 4a1f527f05, 0x440: 6464aa8304, 0x480: e695c6bb02, 0x4c0: 9addbc2704}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      cmp.eq a2, a0, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      cmp.eq a6, a4, ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s0, ->s3
      ldi [s5, 0], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s6, s4, ->s7
      C.BSTOP
    expect: {a0: 0x57f521f4a, a3: 1, a4: 0x483aa6464, a7: 1, s0: 0x2bbc695e6, s3: 1, s4: 0x427bcdd9a, s7: 1, x3: 6}
  - name: a load as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xf23ed2687, s2: 0xe5d29ea1a, s4: 0x77db8b87e, s6: 0x50c73111a, memory: {0x400: 8726ed230f, 0x440: 1aea295d0e, 0x480: 7eb8b87d07, 0x4c0: 1a11730c05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      cmp.eq s0, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq s2, a2, ->s3
      addi x3, 1, ->x3
      cmp.eq s4, a4, ->s5
      addi x3, 1, ->x3
      cmp.eq s6, a6, ->s7
      C.BSTOP
    expect: {a0: 0xf23ed2687, a2: 0xe5d29ea1a, a4: 0x77db8b87e, a6: 0x50c73111a, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a load as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: fbdb5cdb07, 0x440: aad8c13b0c, 0x480: aafa49b103, 0x4c0: 60ea953704}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      mul a0, a2, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x7db5cdbfb, a3: 0x17921693f1, a4: 0xc3bc1d8aa, a6: 0x24b34589fe, a7: 0x3b149faaa, s1: 0xb13ddeffe, s2: 0x43795ea60, s4: 0xca6c1bf20, x3: 6}
  - name: a load as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 8a22b00008, 0x440: 74ed626a0a, 0x480: ba2ee1d10f, 0x4c0: b39550840f}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      mul a0, s0, ->s1
      addi x3, 1, ->x3
      mul a2, s0, ->s2
      addi x3, 1, ->x3
      mul a4, s0, ->s3
      addi x3, 1, ->x3
      mul a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x800b0228a, a2: 0xa6a62ed74, a4: 0xfd1e12eba, a6: 0xf845095b3, s1: 0x180210679e, s2: 0x1f3f28c85c, s3: 0x2f75a38c2e, s4: 0x2e8cf1c119, x3: 4}
  - name: a load as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: b24b997f06, 0x440: a317df2f02, 0x480: 7a4026450c, 0x4c0: 3200e2c702}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      mul a2, a0, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x67f994bb2, a3: 0x137ecbe316, a4: 0x22fdf17a3, a6: 0x68f9d46e9, a7: 0xc4526407a, s1: 0x24cf72c16e, s2: 0x2c7e20032, s4: 0x857a60096, x3: 6}
  - name: a load as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 90ef362e0b, 0x440: 34395d5005, 0x480: 17a1f3f106, 0x4c0: d3dfdc9c04}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      mul s0, a0, ->s1
      addi x3, 1, ->x3
      mul s0, a2, ->s2
      addi x3, 1, ->x3
      mul s0, a4, ->s3
      addi x3, 1, ->x3
      mul s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xb2e36ef90, a2: 0x5505d3934, a4: 0x6f1f3a117, a6: 0x49cdcdfd3, s1: 0x218aa4ceb0, s2: 0xff117ab9c, s3: 0x14d5dae345, s4: 0xdd6969f79, x3: 4}
  - name: a load as an addend, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 6be638ba07, 0x440: 40d2cf810d, 0x480: a71409da06, 0x4c0: a324143801}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      madd a2, a2, a0, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x7ba38e66b, a3: 0x7ba38e674, a4: 0xd81cfd240, a6: 0xd81cfd249, a7: 0x6da0914a7, s1: 0x6da0914b0, s2: 0x1381424a3, s4: 0x1381424ac, x3: 6}
  - name: a load as an addend, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: f00c0e3002, 0x440: 325a30b20d, 0x480: a3393a9d0a, 0x4c0: 81d6af2b04}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      madd s0, s0, a0, ->s1
      addi x3, 1, ->x3
      madd s0, s0, a2, ->s2
      addi x3, 1, ->x3
      madd s0, s0, a4, ->s3
      addi x3, 1, ->x3
      madd s0, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x2300e0cf0, a2: 0xdb2305a32, a4: 0xa9d3a39a3, a6: 0x42bafd681, s1: 0x2300e0cf9, s2: 0xdb2305a3b, s3: 0xa9d3a39ac, s4: 0x42bafd68a, x3: 4}
  - name: a load as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xfff1, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 46d20b420b, 0x440: ed7f5f9c05, 0x480: f8e50d1e0a, 0x4c0: a05c6b0f02}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      rem a0, a2, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xb420bd246, a3: 0xbad2, a4: 0x59c5f7fed, a6: 0xae6a, a7: 0xa1e0de5f8, s1: 0xb1a3, s2: 0x20f6b5ca0, s4: 0x45b6, x3: 6}
  - name: a load as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xfff1, memory: {0x400: 494c5bcf0d, 0x440: 416b601a04, 0x480: 1ac9298907, 0x4c0: b5e8f2ef05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      rem a0, s0, ->s1
      addi x3, 1, ->x3
      rem a2, s0, ->s2
      addi x3, 1, ->x3
      rem a4, s0, ->s3
      addi x3, 1, ->x3
      rem a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xdcf5b4c49, a2: 0x41a606b41, a4: 0x78929c91a, a6: 0x5eff2e8b5, s1: 0x7ebf, s2: 0xfa74, s3: 0xd920, s4: 0xfd1a, x3: 4}
  - name: a load as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xffff7fffffffffb3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: c299134306, 0x440: 4665180c0c, 0x480: 7546356509, 0x4c0: 84bd42b708}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      div a2, a0, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      div a2, a4, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x6431399c2, a3: 0xffffffffffffeb90, a4: 0xc0c186546, a6: 0xfffffffffffff561, a7: 0x965354675, s1: 0xfffffffffffff261, s2: 0x8b742bd84, s4: 0xfffffffffffff151, x3: 6}
  - name: a load as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xffff7fffffffffb3, memory: {0x400: 3b31208106, 0x440: c8de50ab02, 0x480: 3e71199b01, 0x4c0: 56e49e8507}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      div s0, a0, ->s1
      addi x3, 1, ->x3
      div s0, a2, ->s2
      addi x3, 1, ->x3
      div s0, a4, ->s3
      addi x3, 1, ->x3
      div s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x68120313b, a2: 0x2ab50dec8, a4: 0x19b19713e, a6: 0x7859ee456, s1: 0xffffffffffffec53, s2: 0xffffffffffffd00c, s3: 0xffffffffffffb04b, s4: 0xffffffffffffeefc, x3: 4}
  - name: a load as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a6: 0xb08, a7: 0x540, s1: 0xb08, s2: 0x5c0, memory: {0x400: eb84, 0x441: 04, 0x480: 3de5, 0x4c0: 8004, 0x500: 63cf, 0x541: 05, 0x580: 591b, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a0, 0], ->a2
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x84eb, a3: 0x480, a5: 0xe53d, a6: 0x500, s0: 0xcf63, s1: 0x580, s3: 0x1b59, x3: 6}
  - name: a load as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, memory: {0x400: 95e9, 0x441: 04, 0x480: 0bbd, 0x4c0: 8004, 0x500: 8b76, 0x541: 05, 0x580: cf24, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      ldi [a0, 0], ->s0
      addi x3, 1, ->x3
      ldi [a2, 0], ->s1
      addi x3, 1, ->x3
      ldi [a4, 0], ->s2
      addi x3, 1, ->x3
      ldi [a6, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, s0: 0xe995, s1: 0xbd0b, s2: 0x768b, s3: 0x24cf, x3: 4}
  - name: a load as a load's index, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x400: 05, 0x440: 516369cd1597856f, 0x480: 03, 0x4c0: 4f675391e505abdf, 0x500: 04, 0x540: 632fcdb19781adb3, 0x580: 07, 0x5c0: 1f859d95b38537e5}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      lbu [a2, a0], ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      lbu [a6, a4], ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s0], ->s3
      ldi [s5, 0], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s4], ->s7
      C.BSTOP
    expect: {a0: 5, a3: 0x97, a4: 3, a7: 0x91, s0: 4, s3: 0x97, s4: 7, s7: 0xe5, x3: 6}
  - name: a load as a load's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x400: 07, 0x440: 06, 0x480: 07, 0x4c0: 05, 0x500: f72989ed293f4f5b, 0x540: 0fe54b150f930b1d, 0x580: 1b3f894191bfc93d, 0x5c0: 17d91b5d3161fded}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a2], ->s3
      addi x3, 1, ->x3
      lbu [s4, a4], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 7, a2: 6, a4: 7, a6: 5, s1: 91, s3: 11, s5: 61, s7: 97, x3: 4}
  - name: a load as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 636b8c6601, 0x480: 6f2be41302, 0x500: e5583f660a, 0x580: 50f077480c}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sdi a0, [a2, 0]
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0x1668c6b63, a3: 0x213e42b6f, a6: 0xa663f58e5, s1: 0xc4877f050, x3: 6, memory: {0x440: 636b8c6601, 0x4c0: 6f2be41302, 0x540: e5583f660a, 0x5c0: 50f077480c}}
  - name: a load as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: daa79fca07, 0x440: 960650d10f, 0x480: 19a0c15005, 0x4c0: fc3545aa05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      sdi a0, [s0, 0]
      addi x3, 1, ->x3
      sdi a2, [s1, 0]
      addi x3, 1, ->x3
      sdi a4, [s2, 0]
      addi x3, 1, ->x3
      sdi a6, [s3, 0]
      C.BSTOP
    expect: {a0: 0x7ca9fa7da, a2: 0xfd1500696, a4: 0x550c1a019, a6: 0x5aa4535fc, x3: 4, memory: {0x500: daa79fca07, 0x540: 960650d10f, 0x580: 19a0c15005, 0x5c0: fc3545aa05}}
  - name: a load as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 3cdfe5060a, 0x480: 92e6063508, 0x500: c906260703, 0x580: 1293fbf204}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      hl.sdip a2, a0, [a3, 0]
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xa06e5df3c, a4: 0x83506e692, a7: 0x3072606c9, s2: 0x4f2fb9312, x3: 6, memory: {0x440: 0300000000000000 3cdfe5060a, 0x4c0: 0300000000000000 92e6063508, 0x540: 0300000000000000 c906260703, 0x5c0: 0300000000000000 1293fbf204}}
  - name: a load as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: c269f23208, 0x440: 8140e97608, 0x480: b0f2086d04, 0x4c0: d430bcd90d}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      hl.sdip s0, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a2, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a4, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a6, [s4, 0]
      C.BSTOP
    expect: {a0: 0x832f269c2, a2: 0x876e94081, a4: 0x46d08f2b0, a6: 0xdd9bc30d4, x3: 4, memory: {0x500: 0300000000000000 c269f23208, 0x540: 0300000000000000 8140e97608, 0x580: 0300000000000000 b0f2086d04, 0x5c0: 0300000000000000 d430bcd90d}}
  - name: a load as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: effb, 0x441: 04, 0x480: 5713, 0x4c0: 8004, 0x500: b748, 0x541: 05, 0x580: 5393, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sdi a2, [a0, 1]
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      ldi [a6, 0], ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a load as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: b1d4, 0x441: 04, 0x480: 9d77, 0x4c0: 8004, 0x500: 8f7d, 0x541: 05, 0x580: 4562, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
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
  - name: a load as a store's index, at 1 to 4
    given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 02, 0x480: 03, 0x500: 05, 0x580: 06}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sb a2, [a3, a0]
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s4, s2]
      C.BSTOP
    expect: {a0: 2, a4: 3, a7: 5, s2: 6, x3: 6, memory: {0x442: 03, 0x4c3: 03, 0x545: 03, 0x5c6: 03}}
  - name: a load as a store's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 03, 0x440: 05, 0x480: 04, 0x4c0: 05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a2]
      addi x3, 1, ->x3
      sb s0, [s3, a4]
      addi x3, 1, ->x3
      sb s0, [s4, a6]
      C.BSTOP
    expect: {a0: 3, a2: 5, a4: 4, a6: 5, x3: 4, memory: {0x503: 03, 0x545: 03, 0x584: 03, 0x5c5: 03}}
  - name: a load as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: 11ba, 0x441: 04, 0x480: a746, 0x4c0: 8004, 0x500: ebfd, 0x541: 05, 0x580: d985, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ld.add [a0], a2, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xba11, a4: 0x480, a6: 0x46a7, a7: 0x500, s1: 0xfdeb, s2: 0x580, s4: 0x85d9, x3: 6, memory: {0x400: 14, 0x480: aa, 0x500: ee, 0x580: dc}}
  - name: a load as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: 23b4, 0x441: 04, 0x480: c317, 0x4c0: 8004, 0x500: 7d48, 0x541: 05, 0x580: a7fa, 0x5c0: 8005}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      ld.add [a0], s0, ->s1
      addi x3, 1, ->x3
      ld.add [a2], s0, ->s2
      addi x3, 1, ->x3
      ld.add [a4], s0, ->s3
      addi x3, 1, ->x3
      ld.add [a6], s0, ->s4
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, s1: 0xb423, s2: 0x17c3, s3: 0x487d, s4: 0xfaa7, x3: 4, memory: {0x400: 26, 0x480: c6, 0x500: 80, 0x580: aa}}
  - name: a load as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 03a6622f02, 0x480: 418b30ec01, 0x500: 0ed9e8f10f, 0x580: 0e14de3608}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sd.add [a2], a0
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0x22f62a603, a3: 0x1ec308b41, a6: 0xff1e8d90e, s1: 0x836de140e, x3: 6, memory: {0x440: 03a6622f02, 0x4c0: 418b30ec01, 0x540: 0ed9e8f10f, 0x5c0: 0e14de3608}}
  - name: a load as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 6565980d07, 0x440: 026c2c1701, 0x480: b5aaa7b40f, 0x4c0: 1f571ac30f}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      sd.add [s0], a0
      addi x3, 1, ->x3
      sd.add [s1], a2
      addi x3, 1, ->x3
      sd.add [s2], a4
      addi x3, 1, ->x3
      sd.add [s3], a6
      C.BSTOP
    expect: {a0: 0x70d986565, a2: 0x1172c6c02, a4: 0xfb4a7aab5, a6: 0xfc31a571f, x3: 4, memory: {0x500: 6565980d07, 0x540: 026c2c1701, 0x580: b5aaa7b40f, 0x5c0: 1f571ac30f}}
  - name: a load as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: a27c3fe509, 0x480: fff1590407, 0x500: 5df8e36803, 0x580: a34512b70f}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      casd [a2], zero, a0, ->zero
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0x9e53f7ca2, a3: 0x70459f1ff, a6: 0x368e3f85d, s1: 0xfb71245a3, x3: 6, memory: {0x440: a27c3fe509, 0x4c0: fff1590407, 0x540: 5df8e36803, 0x5c0: a34512b70f}}
  - name: a load as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 6756c4fc05, 0x440: 68b9bf620a, 0x480: 74e4cead0c, 0x4c0: b0700d5f05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      casd [s0], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s1], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a4, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 0x5fcc45667, a2: 0xa62bfb968, a4: 0xcadcee474, a6: 0x55f0d70b0, x3: 4, memory: {0x500: 6756c4fc05, 0x540: 68b9bf620a, 0x580: 74e4cead0c, 0x5c0: b0700d5f05}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400}
  cases:
  - name: a load as a floating left, at 1 to 4
    given: {a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 3372f6e605, 0x440: 61fdc18802, 0x480: c70b79f008, 0x4c0: ec05c51902}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      fadd.fd a0, a2, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x5e6f67233, a3: 0x5e6f67236, a4: 0x288c1fd61, a6: 0x288c1fd64, a7: 0x8f0790bc7, s1: 0x8f0790bca, s2: 0x219c505ec, s4: 0x219c505ef, x3: 6}
  - name: a load as a floating left, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: e5d5670d05, 0x440: c18abe1005, 0x480: bc9687090e, 0x4c0: 895b5fa70f}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      fadd.fd a0, s0, ->s1
      addi x3, 1, ->x3
      fadd.fd a2, s0, ->s2
      addi x3, 1, ->x3
      fadd.fd a4, s0, ->s3
      addi x3, 1, ->x3
      fadd.fd a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x50d67d5e5, a2: 0x510be8ac1, a4: 0xe098796bc, a6: 0xfa75f5b89, s1: 0x50d67d5e8, s2: 0x510be8ac4, s3: 0xe098796bf, s4: 0xfa75f5b8c, x3: 4}
  - name: a load as a floating right, at 1 to 4
    given: {a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 8fb9ded306, 0x440: d11d31ea06, 0x480: b1642bba0f, 0x4c0: 343d626c0e}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      fsub.fd a2, a0, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x6d3deb98f, a3: 0x80000006d3deb98c, a4: 0x6ea311dd1, a6: 0x80000006ea311dce, a7: 0xfba2b64b1, s1: 0x8000000fba2b64ae, s2: 0xe6c623d34, s4: 0x8000000e6c623d31, x3: 6}
  - name: a load as a floating right, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 9cf40fb109, 0x440: 686f51bb0c, 0x480: c2c114d504, 0x4c0: bde5028807}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      fsub.fd s0, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd s0, a2, ->s2
      addi x3, 1, ->x3
      fsub.fd s0, a4, ->s3
      addi x3, 1, ->x3
      fsub.fd s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x9b10ff49c, a2: 0xcbb516f68, a4: 0x4d514c1c2, a6: 0x78802e5bd, s1: 0x80000009b10ff499, s2: 0x8000000cbb516f65, s3: 0x80000004d514c1bf, s4: 0x800000078802e5ba, x3: 4}
  - name: a load as a floating addend, at 1 to 4
    given: {a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: d674e03a05, 0x440: 1efb293203, 0x480: b7bdbfde04, 0x4c0: 1459a83801}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      fmadd.fd zero, zero, a0, ->a2
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a5
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0x53ae074d6, a2: 0x53ae074d6, a3: 0x33229fb1e, a5: 0x33229fb1e, a6: 0x4debfbdb7, s0: 0x4debfbdb7, s1: 0x138a85914, s3: 0x138a85914, x3: 6}
  - name: a load as a floating addend, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 44c504160f, 0x440: 34bfac9507, 0x480: 7f43e12b03, 0x4c0: 873a92fa09}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s0
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s3
      C.BSTOP
    expect: {a0: 0xf1604c544, a2: 0x795acbf34, a4: 0x32be1437f, a6: 0x9fa923a87, s0: 0xf1604c544, s1: 0x795acbf34, s2: 0x32be1437f, s3: 0x9fa923a87, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a load as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xd02b5ba90, a3: -91, a4: 0x440, a5: 0xce117b8fd, a6: -91, a7: 0x480, s0: 0x253edbecf, s1: -91, s2: 0x4c0, s3: 0x8091df035, memory: {0x400: 90bab5020d, 0x440: fdb817e10c, 0x480: cfbeed5302, 0x4c0: 35f01d0908}}
    run: |
      C.BSTART COND, 128
      ldi [a1, 0], ->a0
      setc.ne a0, a2
      C.BSTOP
      C.BSTART COND, 128
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      setc.ne a3, a5
      C.BSTOP
      C.BSTART COND, 128
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a6, s0
      C.BSTOP
      C.BSTART COND, 128
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s1, s3
      C.BSTOP
    expect: {tpc: 0x230, a0: 0xd02b5ba90, a3: 0xce117b8fd, a6: 0x253edbecf, s1: 0x8091df035, x3: 6}
  - name: a load as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x8f4b1ed7d, s1: 0xaba4cda18, s2: 0x55d1527f6, s3: 0xe22897b1a, memory: {0x400: 7dedb1f408, 0x440: 18da4cba0a, 0x480: f627155d05, 0x4c0: 1a7b89220e}}
    run: |
      C.BSTART COND, 128
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      setc.ne a0, s0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a2, s1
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
    expect: {tpc: 0x42e, a0: 0x8f4b1ed7d, a2: 0xaba4cda18, a4: 0x55d1527f6, a6: 0xe22897b1a, x3: 4}
  - name: a load as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x4c8bacba0, a3: -91, a4: 0x440, a5: 0x3612aee14, a6: -91, a7: 0x480, s0: 0x2623e67a7, s1: -91, s2: 0x4c0, s3: 0xd57650eb4, memory: {0x400: a0cbbac804, 0x440: 14ee2a6103, 0x480: a7673e6202, 0x4c0: b40e65570d}}
    run: |
      C.BSTART COND, 128
      ldi [a1, 0], ->a0
      setc.ne a2, a0
      C.BSTOP
      C.BSTART COND, 128
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      setc.eq a5, a3
      C.BSTOP
      C.BSTART COND, 128
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s0, a6
      C.BSTOP
      C.BSTART COND, 128
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s3, s1
      C.BSTOP
    expect: {tpc: 0x238, a0: 0x4c8bacba0, a3: 0x3612aee14, a6: 0x2623e67a7, s1: 0xd57650eb4, x3: 6}
  - name: a load as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xdfaf71fc5, s1: 0x87457c1f1, s2: 0xd86079323, s3: 0x124e7cae0, memory: {0x400: c51ff7fa0d, 0x440: f1c1577408, 0x480: 239307860d, 0x4c0: e0cae72401}}
    run: |
      C.BSTART COND, 128
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      setc.ne s0, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s1, a2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s2, a4
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s3, a6
      C.BSTOP
    expect: {tpc: 0x336, a0: 0xdfaf71fc5, a2: 0x87457c1f1, a4: 0xd86079323, a6: 0x124e7cae0, x3: 4}
  - name: a load as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a3: 0x410, a4: 0x440, a6: 0x51a, a7: 0x480, s1: 0x628, s2: 0x4c0, memory: {0x400: 0802, 0x440: 1203, 0x480: 2004, 0x4c0: 2a05}}
    run: |
      C.BSTART DIRECT, 128
      ldi [a1, 0], ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x532, a0: 0x208, a2: 0x20a, a3: 0x312, a5: 0x314, a6: 0x420, s0: 0x422, s1: 0x52a, s3: 0x52c, x3: 6}
  - name: a load as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a3: 0x40e, a4: 0x440, a6: 0x520, a7: 0x480, s1: 0x62a, s2: 0x4c0, memory: {0x400: 0602, 0x440: 1803, 0x480: 2204, 0x4c0: 2e05}}
    run: |
      C.BSTART DIRECT, 128
      ldi [a1, 0], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      ldi [a4, 0], ->a3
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
      ldi [a7, 0], ->a6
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
      ldi [s2, 0], ->s1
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
    expect: {tpc: 0x536, a0: 0x206, a2: 0x208, a3: 0x318, a5: 0x31a, a6: 0x422, s0: 0x424, s1: 0x52e, s3: 0x530, x3: 22}
  - name: a load as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a3: 0x414, a4: 0x440, a6: 0x526, a7: 0x480, s1: 0x634, s2: 0x4c0, memory: {0x400: 1002, 0x440: 2203, 0x480: 3004, 0x4c0: 3c05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      jr a0, 0
      addtpc 0, ->a2
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x542, a0: 0x210, a2: 0x210, a3: 0x322, a5: 0x322, a6: 0x430, s0: 0x430, s1: 0x53c, s3: 0x53c, x3: 6}
  - name: a load as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a3: 0x408, a4: 0x440, a6: 0x50e, a7: 0x480, s1: 0x61c, s2: 0x4c0, memory: {0x400: 0402, 0x440: 0a03, 0x480: 1804, 0x4c0: 2005}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      ldi [s2, 0], ->s1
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
    expect: {tpc: 0x526, a0: 0x204, a2: 0x204, a3: 0x30a, a5: 0x30a, a6: 0x418, s0: 0x418, s1: 0x520, s3: 0x520, x3: 22}
  - name: a load as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 9cfc0fa502, 0x440: 1d4a809c09, 0x480: a690523709, 0x4c0: bbaa32b103}}
    run: |
      C.BSTART.SYS FALL
      ldi [a1, 0], ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0x2a50ffc9c, a2: 0x2a50ffc9c, a3: 0x99c804a1d, a5: 0x99c804a1d, a6: 0x9375290a6, s0: 0x9375290a6, s1: 0x3b132aabb, s3: 0x3b132aabb, x3: 6}
  - name: a load as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 5bdf5a3804, 0x440: 1dc3201a08, 0x480: 41ae90a702, 0x4c0: 25986d590f}}
    run: |
      C.BSTART.SYS FALL
      ldi [a1, 0], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      ldi [s2, 0], ->s1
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
    expect: {a0: 0x4385adf5b, a2: 0x4385adf5b, a3: 0x81a20c31d, a5: 0x81a20c31d, a6: 0x2a790ae41, s0: 0x2a790ae41, s1: 0xf596d9825, s3: 0xf596d9825, x3: 22}
  - name: a load as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 15444d4205, 0x440: ee7cad0009, 0x480: c33f78ae0b, 0x4c0: 852ffabc08}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      ldi [a3, 0], ->a2
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0x5424d4415, a2: 0x900ad7cee, a4: 0xbae783fc3, a6: 0x8bcfa2f85, x3: 6, memory: {0x3c0: 852ffabc08000000 8004000000000000 c33f78ae0b000000 4004000000000000 ee7cad0009000000 0004000000000000 15444d4205}}
  - name: a load as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 8cdada9f0a, 0x440: 2778eeb40d, 0x480: 455e37f60f, 0x4c0: acfe642806}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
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
    expect: {sp: 0x3c0, a0: 0xa9fdada8c, a2: 0xdb4ee7827, a4: 0xff6375e45, a6: 0x62864feac, x3: 4, memory: {0x3c0: acfe642806000000 8004000000000000 455e37f60f000000 4004000000000000 2778eeb40d000000 0004000000000000 8cdada9f0a000000 01}}
  - name: a load as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 0x480, a3: 3, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: 17cf, 0x441: 04, 0x480: 33f76375eba9ad37, 0x4c0: 3757, 0x500: c004, 0x540: 1f39c9f7e145cbad, 0x580: 8f46, 0x5c0: 8005, 0x600: e517f5798f535331, 0x640: ebfc, 0x680: 4006, 0x6c0: bbd9b975fd457d8b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.STD FALL
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, s2: 0x640, x3: 6, memory: {0x400: 33f763, 0x4c0: 1f39c9, 0x580: e517f5, 0x640: bbd9b9}}
  - name: a load as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 0x600, s1: 3, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: 63f2, 0x441: 04, 0x480: 2f73, 0x4c0: 8004, 0x500: 3577, 0x541: 05, 0x580: e181, 0x5c0: 8005, 0x600: 1b8bc73dd5434b09, 0x640: b76577e9155f3bf5, 0x680: 3bf9658903d589b7, 0x6c0: 590793ddfd078b09}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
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
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, x3: 4, memory: {0x400: 1b8bc7, 0x480: b76577, 0x500: 3bf965, 0x580: 590793}}
  - name: a load as a fill's value, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 02, 0x480: 06, 0x500: 04, 0x580: 04}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a3]
      C.BSTART.STD FALL
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a3]
      C.BSTART.STD FALL
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s2, a3]
    expect: {a0: 2, a4: 6, a7: 4, s2: 4, x3: 6, memory: {0x440: 020202, 0x4c0: 060606, 0x540: 040404, 0x5c0: 040404}}
  - name: a load as a fill's value, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 06, 0x440: 04, 0x480: 03, 0x4c0: 05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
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
    expect: {a0: 6, a2: 4, a4: 3, a6: 5, x3: 4, memory: {0x500: 060606, 0x540: 040404, 0x580: 030303, 0x5c0: 050505}}
  - name: a load as a copy's length, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 06, 0x480: 5b4ff74de5e5fb19, 0x4c0: 05, 0x540: 695bbd892bb17b07, 0x580: 06, 0x600: f5d1e17b3dddb74f, 0x640: 04, 0x6c0: 3155ad810f112f6b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.STD FALL
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.STD FALL
      ldi [s5, 0], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s4]
    expect: {a0: 6, a4: 5, s0: 6, s4: 4, x3: 6, memory: {0x440: 5b4ff74de5e5, 0x500: 695bbd892b, 0x5c0: f5d1e17b3ddd, 0x680: 3155ad81}}
  - name: a load as a copy's length, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 02, 0x440: 05, 0x480: 02, 0x4c0: 03, 0x540: 9bfb6155e3f71195, 0x5c0: 43af733fe57d0301, 0x640: e93bb31b9f791561, 0x6c0: 7da52da7ad498d3b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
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
    expect: {a0: 2, a2: 5, a4: 2, a6: 3, x3: 4, memory: {0x500: 9bfb, 0x580: 43af733fe5, 0x600: e93b, 0x680: 7da52d}}
  - name: a load as a dimension, at 1 to 4
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 05, 0x440: 06, 0x480: 07, 0x4c0: 05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a6, 0], ->a5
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
      ldi [s0, 0], ->a7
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
      a0: 5
      a3: 6
      a5: 7
      a7: 5
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, rows: [3*6]}
        T#3: {dtype: U8, rows: [3*7]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a load as a dimension, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 03, 0x440: 02, 0x480: 05, 0x4c0: 04}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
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
      a0: 3
      a2: 2
      a4: 5
      a6: 4
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, rows: [3*5]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3*4]}
  - name: a load as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 8385736a05, 0x440: 22d2632004, 0x480: f10b6a790f, 0x4c0: 8d4bafbf04}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a3, 0], ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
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
      ldi [a7, 0], ->a6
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
      a0: 0x56a738583
      a2: 0x42063d222
      a4: 0xf796a0bf1
      a6: 0x4bfaf4b8d
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x6a738583
            0x6a738583
        T#2:
          dtype: U32
          rows: |
            0x2063d222
            0x2063d222
        T#3:
          dtype: U32
          rows: |
            0x796a0bf1
            0x796a0bf1
        T#4:
          dtype: U32
          rows: |
            0xbfaf4b8d
            0xbfaf4b8d
  - name: a load as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: d89813bd04, 0x440: c18a7a2609, 0x480: 98ecf3f405, 0x4c0: c7c1ffd105}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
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
      a0: 0x4bd1398d8
      a2: 0x9267a8ac1
      a4: 0x5f4f3ec98
      a6: 0x5d1ffc1c7
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xbd1398d8
            0xbd1398d8
        T#2:
          dtype: U32
          rows: |
            0x267a8ac1
            0x267a8ac1
        T#3:
          dtype: U32
          rows: |
            0xf4f3ec98
            0xf4f3ec98
        T#4:
          dtype: U32
          rows: |
            0xd1ffc1c7
            0xd1ffc1c7
  - name: a load as a tile's stride, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 03, 0x440: 9119afcfb9139b25, 0x480: 04, 0x4c0: 4f290bbf3f6d99a3, 0x500: 07, 0x540: 2177559ffdeff11f, 0x580: 07, 0x5c0: e13303f36d0d6bc3}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a7, 0], ->a6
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
      ldi [s2, 0], ->s1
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
      a3: 4
      a6: 7
      s1: 7
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            145
            207
        T#2:
          dtype: U8
          rows: |
            79
            63
        T#3:
          dtype: U8
          rows: |
            33
            31
        T#4:
          dtype: U8
          rows: |
            225
            195
  - name: a load as a tile's stride, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 06, 0x440: 04, 0x480: 02, 0x4c0: 07, 0x500: e39fd1570befc9ab, 0x540: dfad811bfb45f533, 0x580: bfb7d76d3f4fc317, 0x5c0: 1b7db7033187e94b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a3, 0], ->a2
      ldi [a5, 0], ->a4
      ldi [a7, 0], ->a6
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
      a0: 6
      a2: 4
      a4: 2
      a6: 7
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            227
            201
        T#2:
          dtype: U8
          rows: |
            223
            251
        T#3:
          dtype: U8
          rows: |
            191
            215
        T#4:
          dtype: U8
          rows: |
            27
            75
  - name: a pair's first as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 386fc5d10b000000 09, 0x440: 23ad68df0e000000 09, 0x480: 09c5e33701000000 09, 0x4c0: 4542af6608000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      add a0, a2, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      add a4, a2, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xbd1c56f38, a3: 0xbd1c56f3b, a4: 0xedf68ad23, a6: 0xedf68ad26, a7: 0x137e3c509, ra: 9, s1: 0x137e3c50c, s2: 0x866af4245, s4: 0x866af4248, x3: 6}
  - name: a pair's first as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: e70d5eec03000000 09, 0x440: cefd2e890c000000 09, 0x480: b13ec65a06000000 09, 0x4c0: cc57552908000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      add a0, s0, ->s1
      addi x3, 1, ->x3
      add a2, s0, ->s2
      addi x3, 1, ->x3
      add a4, s0, ->s3
      addi x3, 1, ->x3
      add a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x3ec5e0de7, a2: 0xc892efdce, a4: 0x65ac63eb1, a6: 0x8295557cc, ra: 9, s1: 0x3ec5e0dea, s2: 0xc892efdd1, s3: 0x65ac63eb4, s4: 0x8295557cf, x3: 4}
  - name: a pair's first as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 48654faa07000000 09, 0x440: 4bd88abd09000000 09, 0x480: f4821c1902000000 09, 0x4c0: 91a78e8203000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      addi x3, 1, ->x3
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
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0x7aa4f6548, a3: 0x7aa4f654b, a4: 0x9bd8ad84b, a6: 0x9bd8ad84e, a7: 0x2191c82f4, ra: 9, s1: 0x2191c82f7, s2: 0x3828ea791, s4: 0x3828ea794, x3: 79}
  - name: a pair's first as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: bfa4859507000000 09, 0x440: b7c9712b05000000 09, 0x480: 3efba5eb0a000000 09, 0x4c0: ca412da601000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      sub a2, a0, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x79585a4bf, a3: 0xfffffff86a7a5b44, a4: 0x52b71c9b7, a6: 0xfffffffad48e364c, a7: 0xaeba5fb3e, ra: 9, s1: 0xfffffff5145a04c5, s2: 0x1a62d41ca, s4: 0xfffffffe59d2be39, x3: 6}
  - name: a pair's first as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: ec9dbbac05000000 09, 0x440: d5fad2f309000000 09, 0x480: 5f0bef6f06000000 09, 0x4c0: eae9b9cc07000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      sub s0, a0, ->s1
      addi x3, 1, ->x3
      sub s0, a2, ->s2
      addi x3, 1, ->x3
      sub s0, a4, ->s3
      addi x3, 1, ->x3
      sub s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x5acbb9dec, a2: 0x9f3d2fad5, a4: 0x66fef0b5f, a6: 0x7ccb9e9ea, ra: 9, s1: 0xfffffffa53446217, s2: 0xfffffff60c2d052e, s3: 0xfffffff99010f4a4, s4: 0xfffffff833461619, x3: 4}
  - name: a pair's first as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: d9ce95190d000000 09, 0x440: 4b9dc4c708000000 09, 0x480: 992d66df09000000 09, 0x4c0: aaff10e00d000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      sll a0, a2, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xd1995ced9, a3: 0x68ccae76c8, a4: 0x8c7c49d4b, a6: 0x463e24ea58, a7: 0x9df662d99, ra: 9, s1: 0x4efb316cc8, s2: 0xde010ffaa, s4: 0x6f0087fd50, x3: 6}
  - name: a pair's first as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 8af84d350c000000 09, 0x440: a9899a3d06000000 09, 0x480: 30c6a2100c000000 09, 0x4c0: fe43780d08000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      sll a0, s0, ->s1
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      addi x3, 1, ->x3
      sll a4, s0, ->s3
      addi x3, 1, ->x3
      sll a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xc354df88a, a2: 0x63d9a89a9, a4: 0xc10a2c630, a6: 0x80d7843fe, ra: 9, s1: 0x61aa6fc450, s2: 0x31ecd44d48, s3: 0x6085163180, s4: 0x406bc21ff0, x3: 4}
  - name: a pair's first as a shift amount, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 0500000000000000 09, 0x440: 0600000000000000 09, 0x480: 0200000000000000 09, 0x4c0: 0400000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      sll a2, a0, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s4
      C.BSTOP
    expect: {a0: 5, a3: 96, a4: 6, a6: 0xc0, a7: 2, ra: 9, s1: 12, s2: 4, s4: 48, x3: 6}
  - name: a pair's first as a shift amount, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0300000000000000 09, 0x440: 0400000000000000 09, 0x480: 0500000000000000 09, 0x4c0: 0700000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a2, ->s2
      addi x3, 1, ->x3
      sll s0, a4, ->s3
      addi x3, 1, ->x3
      sll s0, a6, ->s4
      C.BSTOP
    expect: {a0: 3, a2: 4, a4: 5, a6: 7, ra: 9, s1: 24, s2: 48, s3: 96, s4: 0x180, x3: 4}
  - name: a pair's first as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: d9e9ff650c000000 09, 0x440: abad874506000000 09, 0x480: dfa9b0360d000000 09, 0x4c0: 1e4b93a909000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      bxu a0, 0, 48, ->a2
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0xc65ffe9d9, a2: 0xc65ffe9d9, a3: 0x64587adab, a5: 0x64587adab, a6: 0xd36b0a9df, ra: 9, s0: 0xd36b0a9df, s1: 0x9a9934b1e, s3: 0x9a9934b1e, x3: 6}
  - name: a pair's first as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0d15771e0d000000 09, 0x440: 7cd495f306000000 09, 0x480: 23e9efdd0f000000 09, 0x4c0: bce748d508000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s0
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0xd1e77150d, a2: 0x6f395d47c, a4: 0xfddefe923, a6: 0x8d548e7bc, ra: 9, s0: 0xd1e77150d, s1: 0x6f395d47c, s2: 0xfddefe923, s3: 0x8d548e7bc, x3: 4}
  - name: a pair's first as a predicate, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 0500000000000000 09, 0x440: 0400000000000000 09, 0x480: 0200000000000000 09, 0x4c0: 0400000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      csel a0, a2, zero, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a2, zero, ->s4
      C.BSTOP
    expect: {a0: 5, a3: 3, a4: 4, a6: 3, a7: 2, ra: 9, s1: 3, s2: 4, s4: 3, x3: 6}
  - name: a pair's first as a predicate, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0500000000000000 09, 0x440: 0600000000000000 09, 0x480: 0400000000000000 09, 0x4c0: 0300000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      csel a0, s0, zero, ->s1
      addi x3, 1, ->x3
      csel a2, s0, zero, ->s2
      addi x3, 1, ->x3
      csel a4, s0, zero, ->s3
      addi x3, 1, ->x3
      csel a6, s0, zero, ->s4
      C.BSTOP
    expect: {a0: 5, a2: 6, a4: 4, a6: 3, ra: 9, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
  - name: a pair's first as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0x400, a2: 0xfff1, a3: 3, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0, memory: {0x408: 09, 0x448: 09, 0x488: 09, 0x4c8: 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      csel a0, a2, a3, ->a4
      hl.ldip [a6, 0], ->a5, ra
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a7
      hl.ldip [s1, 0], ->s0, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a2, a3, ->s2
      hl.ldip [s4, 0], ->s3, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s3, a2, a3, ->s5
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a7: 3, ra: 9, s0: 0, s2: 3, s3: 0, s5: 3, x3: 6}
  - name: a pair's first as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0x400, a2: 5, a3: 0x440, a4: 5, a5: 0x480, a6: 5, a7: 0x4c0, s0: 0xfff1, s1: 3, memory: {0x408: 09, 0x448: 09, 0x488: 09, 0x4c8: 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      csel a0, s0, s1, ->s2
      addi x3, 1, ->x3
      csel a2, s0, s1, ->s3
      addi x3, 1, ->x3
      csel a4, s0, s1, ->s4
      addi x3, 1, ->x3
      csel a6, s0, s1, ->s5
      C.BSTOP
    expect: {a0: 0, a2: 0, a4: 0, a6: 0, ra: 9, s2: 3, s3: 3, s4: 3, s5: 3, x3: 4}
  - name: a pair's first as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: bf2a0b2109000000 09, 0x440: a0e9553d07000000 09, 0x480: c4518e2c09000000 09, 0x4c0: 0368e58f0e000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      csel a2, a0, zero, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0x9210b2abf, a3: 0x9210b2abf, a4: 0x73d55e9a0, a6: 0x73d55e9a0, a7: 0x92c8e51c4, ra: 9, s1: 0x92c8e51c4, s2: 0xe8fe56803, s4: 0xe8fe56803, x3: 6}
  - name: a pair's first as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 15302f9c0c000000 09, 0x440: ee537b8901000000 09, 0x480: b5123e3b05000000 09, 0x4c0: d94a886601000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      csel s0, a0, zero, ->s1
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      addi x3, 1, ->x3
      csel s0, a4, zero, ->s3
      addi x3, 1, ->x3
      csel s0, a6, zero, ->s4
      C.BSTOP
    expect: {a0: 0xc9c2f3015, a2: 0x1897b53ee, a4: 0x53b3e12b5, a6: 0x166884ad9, ra: 9, s1: 0xc9c2f3015, s2: 0x1897b53ee, s3: 0x53b3e12b5, s4: 0x166884ad9, x3: 4}
  - name: a pair's first as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ef59522503000000 09, 0x440: df6859be0b000000 09, 0x480: 4817df8c0e000000 09, 0x4c0: 8bd67c8003000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      csel zero, a2, a0, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x3255259ef, a3: 0x3255259ef, a4: 0xbbe5968df, a6: 0xbbe5968df, a7: 0xe8cdf1748, ra: 9, s1: 0xe8cdf1748, s2: 0x3807cd68b, s4: 0x3807cd68b, x3: 6}
  - name: a pair's first as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: d972fe4f01000000 09, 0x440: 29a75c0304000000 09, 0x480: 3195cc5807000000 09, 0x4c0: 7fd0a31c09000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      csel zero, s0, a0, ->s1
      addi x3, 1, ->x3
      csel zero, s0, a2, ->s2
      addi x3, 1, ->x3
      csel zero, s0, a4, ->s3
      addi x3, 1, ->x3
      csel zero, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x14ffe72d9, a2: 0x4035ca729, a4: 0x758cc9531, a6: 0x91ca3d07f, ra: 9, s1: 0x14ffe72d9, s2: 0x4035ca729, s3: 0x758cc9531, s4: 0x91ca3d07f, x3: 4}
  - name: a pair's first as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xe43533f21, a4: -91, a5: 0x440, a6: 0x787a6d62f, s0: -91, s1: 0x480, s2: 0xf77c87d99, s4: -91, s5: 0x4c0, s6: 0xde7d99700, memory: {0x400: 213f53430e000000 09, 0x440: 2fd6a68707000000 09, 0x480: 997dc8770f000000 09, 0x4c1: 97d9e70d00000009}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      cmp.eq a0, a2, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      cmp.eq a4, a6, ->a7
      hl.ldip [s1, 0], ->s0, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, s2, ->s3
      hl.ldip [s5, 0], ->s4, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s4, s6, ->s7
      C.BSTOP
    expect: {a0: 0xe43533f21, a3: 1, a4: 0x787a6d62f, a7: 1, ra: 9, s0: 0xf77c87d99, s3: 1, s4: 0xde7d99700, s7: 1, x3: 6}
  - name: a pair's first as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xb5722e01a, s2: 0x67048255d, s4: 0x465e9e60c, s6: 0x126a99aac, memory: {0x400: 1ae022570b000000 09, 0x440: 5d25487006000000 09, 0x480: 0ce6e96504000000 09, 0x4c0: ac9aa92601000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      cmp.eq a0, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a2, s2, ->s3
      addi x3, 1, ->x3
      cmp.eq a4, s4, ->s5
      addi x3, 1, ->x3
      cmp.eq a6, s6, ->s7
      C.BSTOP
    expect: {a0: 0xb5722e01a, a2: 0x67048255d, a4: 0x465e9e60c, a6: 0x126a99aac, ra: 9, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a pair's first as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xd54c303cb, a4: -91, a5: 0x440, a6: 0x98ef0033c, s0: -91, s1: 0x480, s2: 0xec4b20f83, s4: -91, s5: 0x4c0, s6: 0xb9f667574, memory: {0x400: cb03c3540d000000 09, 0x440: 3c03f08e09000000 09, 0x480: 830fb2c40e000000 09, 0x4c0: 7475669f0b000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      cmp.eq a2, a0, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      cmp.eq a6, a4, ->a7
      hl.ldip [s1, 0], ->s0, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s0, ->s3
      hl.ldip [s5, 0], ->s4, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s6, s4, ->s7
      C.BSTOP
    expect: {a0: 0xd54c303cb, a3: 1, a4: 0x98ef0033c, a7: 1, ra: 9, s0: 0xec4b20f83, s3: 1, s4: 0xb9f667574, s7: 1, x3: 6}
  - name: a pair's first as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xea4aa7524, s2: 0x7cddac106, s4: 0x9103d4f86, s6: 0xbf1abfbd3, memory: {0x400: 2475aaa40e000000 09, 0x440: 06c1dacd07000000 09, 0x480: 864f3d1009000000 09, 0x4c0: d3fbabf10b000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      cmp.eq s0, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq s2, a2, ->s3
      addi x3, 1, ->x3
      cmp.eq s4, a4, ->s5
      addi x3, 1, ->x3
      cmp.eq s6, a6, ->s7
      C.BSTOP
    expect: {a0: 0xea4aa7524, a2: 0x7cddac106, a4: 0x9103d4f86, a6: 0xbf1abfbd3, ra: 9, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a pair's first as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: f6aa119707000000 09, 0x440: 1eb20db208000000 09, 0x480: a4d24ffa0d000000 09, 0x4c0: a71a358b04000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      mul a0, a2, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x79711aaf6, a3: 0x16c53500e2, a4: 0x8b20db21e, a6: 0x1a1629165a, a7: 0xdfa4fd2a4, ra: 9, s1: 0x29eeef77ec, s2: 0x48b351aa7, s4: 0xda19f4ff5, x3: 6}
  - name: a pair's first as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: b1cfd10f05000000 09, 0x440: cc8350d50c000000 09, 0x480: bf6d52a003000000 09, 0x4c0: 5e16057e0b000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      mul a0, s0, ->s1
      addi x3, 1, ->x3
      mul a2, s0, ->s2
      addi x3, 1, ->x3
      mul a4, s0, ->s3
      addi x3, 1, ->x3
      mul a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x50fd1cfb1, a2: 0xcd55083cc, a4: 0x3a0526dbf, a6: 0xb7e05165e, ra: 9, s1: 0xf2f756f13, s2: 0x267ff18b64, s3: 0xae0f7493d, s4: 0x227a0f431a, x3: 4}
  - name: a pair's first as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: e1da074c05000000 09, 0x440: 6d2c205c01000000 09, 0x480: eaa2c19b06000000 09, 0x4c0: db763f8209000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      mul a2, a0, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x54c07dae1, a3: 0xfe41790a3, a4: 0x15c202c6d, a6: 0x414608547, a7: 0x69bc1a2ea, ra: 9, s1: 0x13d344e8be, s2: 0x9823f76db, s4: 0x1c86be6491, x3: 6}
  - name: a pair's first as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 64d0a9250b000000 09, 0x440: fa95b9ef01000000 09, 0x480: 616567af09000000 09, 0x4c0: 770f80d50a000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      mul s0, a0, ->s1
      addi x3, 1, ->x3
      mul s0, a2, ->s2
      addi x3, 1, ->x3
      mul s0, a4, ->s3
      addi x3, 1, ->x3
      mul s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xb25a9d064, a2: 0x1efb995fa, a4: 0x9af676561, a6: 0xad5800f77, ra: 9, s1: 0x2170fd712c, s2: 0x5cf2cc1ee, s3: 0x1d0e363023, s4: 0x2080802e65, x3: 4}
  - name: a pair's first as an addend, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 1c14ce1c08000000 09, 0x440: 52d2516f0c000000 09, 0x480: d0ac83ee0e000000 09, 0x4c0: 645c46330c000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      madd a2, a2, a0, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x81cce141c, a3: 0x81cce1425, a4: 0xc6f51d252, a6: 0xc6f51d25b, a7: 0xeee83acd0, ra: 9, s1: 0xeee83acd9, s2: 0xc33465c64, s4: 0xc33465c6d, x3: 6}
  - name: a pair's first as an addend, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 44da786d0b000000 09, 0x440: 4333846008000000 09, 0x480: 7c68281e0c000000 09, 0x4c0: 2e474aac03000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      madd s0, s0, a0, ->s1
      addi x3, 1, ->x3
      madd s0, s0, a2, ->s2
      addi x3, 1, ->x3
      madd s0, s0, a4, ->s3
      addi x3, 1, ->x3
      madd s0, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xb6d78da44, a2: 0x860843343, a4: 0xc1e28687c, a6: 0x3ac4a472e, ra: 9, s1: 0xb6d78da4d, s2: 0x86084334c, s3: 0xc1e286885, s4: 0x3ac4a4737, x3: 4}
  - name: a pair's first as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xfff1, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: de26422202000000 09, 0x440: 4217928e04000000 09, 0x480: 1917083d09000000 09, 0x4c0: 2f8ff1dd0b000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      rem a0, a2, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x2224226de, a3: 0x2a9c, a4: 0x48e921742, a6: 0x75cc, a7: 0x93d081719, ra: 9, s1: 0xb2a7, s2: 0xbddf18f2f, s4: 0x9abc, x3: 6}
  - name: a pair's first as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xfff1, memory: {0x400: 283307e407000000 09, 0x440: 9ff8aabd0b000000 09, 0x480: 1138471c03000000 09, 0x4c0: 9b84c5160b000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      rem a0, s0, ->s1
      addi x3, 1, ->x3
      rem a2, s0, ->s2
      addi x3, 1, ->x3
      rem a4, s0, ->s3
      addi x3, 1, ->x3
      rem a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x7e4073328, a2: 0xbbdaaf89f, a4: 0x31c473811, a6: 0xb16c5849b, ra: 9, s1: 0x967b, s2: 0x1ff4, s3: 0xe2ec, s4: 0xe3e0, x3: 4}
  - name: a pair's first as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xffff7fffffffffb3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 14b6682304000000 09, 0x440: 9b45255d0e000000 09, 0x480: cd6ab92d0e000000 09, 0x4c0: b93aaac006000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      div a2, a0, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      div a2, a4, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x42368b614, a3: 0xffffffffffffe112, a4: 0xe5d25459b, a6: 0xfffffffffffff717, a7: 0xe2db96acd, ra: 9, s1: 0xfffffffffffff6f9, s2: 0x6c0aa3ab9, s4: 0xffffffffffffed0c, x3: 6}
  - name: a pair's first as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xffff7fffffffffb3, memory: {0x400: 524df1aa07000000 09, 0x440: 4f27efeb08000000 09, 0x480: bf7538cf03000000 09, 0x4c0: d2802b5208000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      div s0, a0, ->s1
      addi x3, 1, ->x3
      div s0, a2, ->s2
      addi x3, 1, ->x3
      div s0, a4, ->s3
      addi x3, 1, ->x3
      div s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x7aaf14d52, a2: 0x8ebef274f, a4: 0x3cf3875bf, a6: 0x8522b80d2, ra: 9, s1: 0xffffffffffffef4f, s2: 0xfffffffffffff1a8, s3: 0xffffffffffffde67, s4: 0xfffffffffffff09f, x3: 4}
  - name: a pair's first as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a6: 0xb08, a7: 0x540, s1: 0xb08, s2: 0x5c0, memory: {0x400: 93ab, 0x441: 0400000000000009, 0x480: 5ba3, 0x4c0: 8004000000000000 09, 0x500: e11d, 0x541: 0500000000000009, 0x580: 493c, 0x5c0: 8005000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      ldi [a0, 0], ->a2
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0xab93, a3: 0x480, a5: 0xa35b, a6: 0x500, ra: 9, s0: 0x1de1, s1: 0x580, s3: 0x3c49, x3: 6}
  - name: a pair's first as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, memory: {0x400: b39b, 0x441: 0400000000000009, 0x480: fbde, 0x4c0: 8004000000000000 09, 0x500: 6f58, 0x541: 0500000000000009, 0x580: cd43, 0x5c0: 8005000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      ldi [a0, 0], ->s0
      addi x3, 1, ->x3
      ldi [a2, 0], ->s1
      addi x3, 1, ->x3
      ldi [a4, 0], ->s2
      addi x3, 1, ->x3
      ldi [a6, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, s0: 0x9bb3, s1: 0xdefb, s2: 0x586f, s3: 0x43cd, x3: 4}
  - name: a pair's first as a load's index, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x400: 0500000000000000 09, 0x440: 4d05ab77f9fb3bad, 0x480: 0300000000000000 09, 0x4c0: c719d13bdfff7f7b, 0x500: 0700000000000000 09, 0x540: 4bc51f27312d2dc9, 0x580: 0600000000000000 09, 0x5c0: 2fe563731f255b57}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      lbu [a2, a0], ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      lbu [a6, a4], ->a7
      hl.ldip [s1, 0], ->s0, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s0], ->s3
      hl.ldip [s5, 0], ->s4, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s4], ->s7
      C.BSTOP
    expect: {a0: 5, a3: 0xfb, a4: 3, a7: 59, ra: 9, s0: 7, s3: 0xc9, s4: 6, s7: 91, x3: 6}
  - name: a pair's first as a load's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x400: 0300000000000000 09, 0x440: 0700000000000000 09, 0x480: 0300000000000000 09, 0x4c0: 0500000000000000 09, 0x500: ffcdc18bc3cd9d65, 0x540: 8b371dc51fd9559d, 0x580: bfaf3d2b4d3717e3, 0x5c0: 6b0dc381ddff6b47}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a2], ->s3
      addi x3, 1, ->x3
      lbu [s4, a4], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 3, a2: 7, a4: 3, a6: 5, ra: 9, s1: 0x8b, s3: 0x9d, s5: 43, s7: 0xff, x3: 4}
  - name: a pair's first as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 03b419f703000000 09, 0x480: f82963ab0d000000 09, 0x500: 462200c40e000000 09, 0x580: 5e9e95e406000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      sdi a0, [a2, 0]
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0x3f719b403, a3: 0xdab6329f8, a6: 0xec4002246, ra: 9, s1: 0x6e4959e5e, x3: 6, memory: {0x440: 03b419f703, 0x4c0: f82963ab0d, 0x540: 462200c40e, 0x5c0: 5e9e95e406}}
  - name: a pair's first as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: da7779bd01000000 09, 0x440: 7c15d6f20f000000 09, 0x480: 35acbe0d04000000 09, 0x4c0: ff66494904000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      sdi a0, [s0, 0]
      addi x3, 1, ->x3
      sdi a2, [s1, 0]
      addi x3, 1, ->x3
      sdi a4, [s2, 0]
      addi x3, 1, ->x3
      sdi a6, [s3, 0]
      C.BSTOP
    expect: {a0: 0x1bd7977da, a2: 0xff2d6157c, a4: 0x40dbeac35, a6: 0x4494966ff, ra: 9, x3: 4, memory: {0x500: da7779bd01, 0x540: 7c15d6f20f, 0x580: 35acbe0d04, 0x5c0: ff66494904}}
  - name: a pair's first as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: ab4d375c0d000000 09, 0x480: da9ccdc201000000 09, 0x500: 3e43bfb107000000 09, 0x580: daba15a10f000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.sdip a2, a0, [a3, 0]
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xd5c374dab, a4: 0x1c2cd9cda, a7: 0x7b1bf433e, ra: 9, s2: 0xfa115bada, x3: 6, memory: {0x440: 0300000000000000 ab4d375c0d, 0x4c0: 0300000000000000 da9ccdc201, 0x540: 0300000000000000 3e43bfb107, 0x5c0: 0300000000000000 daba15a10f}}
  - name: a pair's first as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 17eadc9606000000 09, 0x440: 6573a13803000000 09, 0x480: 08dca99e09000000 09, 0x4c0: 4fd068670d000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      hl.sdip s0, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a2, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a4, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a6, [s4, 0]
      C.BSTOP
    expect: {a0: 0x696dcea17, a2: 0x338a17365, a4: 0x99ea9dc08, a6: 0xd6768d04f, ra: 9, x3: 4, memory: {0x500: 0300000000000000 17eadc9606, 0x540: 0300000000000000 6573a13803, 0x580: 0300000000000000 08dca99e09, 0x5c0: 0300000000000000 4fd068670d}}
  - name: a pair's first as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 5bea, 0x441: 0400000000000009, 0x480: 095a, 0x4c0: 8004000000000000 09, 0x500: 6dfd, 0x541: 0500000000000009, 0x580: 99d3, 0x5c0: 8005000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      sdi a2, [a0, 1]
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      hl.ldip [a6, 0], ->a5, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, ra: 9, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a pair's first as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: bb43, 0x441: 0400000000000009, 0x480: e357, 0x4c0: 8004000000000000 09, 0x500: bb22, 0x541: 0500000000000009, 0x580: 6917, 0x5c0: 8005000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      sdi s0, [a0, 1]
      addi x3, 1, ->x3
      sdi s0, [a2, 1]
      addi x3, 1, ->x3
      sdi s0, [a4, 1]
      addi x3, 1, ->x3
      sdi s0, [a6, 1]
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, x3: 4, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a pair's first as a store's index, at 1 to 4
    given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0700000000000000 09, 0x480: 0300000000000000 09, 0x500: 0400000000000000 09, 0x580: 0300000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      sb a2, [a3, a0]
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s4, s2]
      C.BSTOP
    expect: {a0: 7, a4: 3, a7: 4, ra: 9, s2: 3, x3: 6, memory: {0x447: 03, 0x4c3: 03, 0x544: 03, 0x5c3: 03}}
  - name: a pair's first as a store's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0500000000000000 09, 0x440: 0500000000000000 09, 0x480: 0600000000000000 09, 0x4c0: 0400000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a2]
      addi x3, 1, ->x3
      sb s0, [s3, a4]
      addi x3, 1, ->x3
      sb s0, [s4, a6]
      C.BSTOP
    expect: {a0: 5, a2: 5, a4: 6, a6: 4, ra: 9, x3: 4, memory: {0x505: 03, 0x545: 03, 0x586: 03, 0x5c4: 03}}
  - name: a pair's first as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: b15a, 0x441: 0400000000000009, 0x480: 5758, 0x4c0: 8004000000000000 09, 0x500: d585, 0x541: 0500000000000009, 0x580: 6dcf, 0x5c0: 8005000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      ld.add [a0], a2, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x5ab1, a4: 0x480, a6: 0x5857, a7: 0x500, ra: 9, s1: 0x85d5, s2: 0x580, s4: 0xcf6d, x3: 6, memory: {0x400: b4, 0x480: 5a, 0x500: d8, 0x580: 70}}
  - name: a pair's first as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: 678f, 0x441: 0400000000000009, 0x480: f5b7, 0x4c0: 8004000000000000 09, 0x500: 9f10, 0x541: 0500000000000009, 0x580: 310e, 0x5c0: 8005000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      ld.add [a0], s0, ->s1
      addi x3, 1, ->x3
      ld.add [a2], s0, ->s2
      addi x3, 1, ->x3
      ld.add [a4], s0, ->s3
      addi x3, 1, ->x3
      ld.add [a6], s0, ->s4
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, s1: 0x8f67, s2: 0xb7f5, s3: 0x109f, s4: 0xe31, x3: 4, memory: {0x400: 6a, 0x480: f8, 0x500: a2, 0x580: 34}}
  - name: a pair's first as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 55d1a7ba0f000000 09, 0x480: 837652fd06000000 09, 0x500: ba8ed55b0a000000 09, 0x580: 0d9f28e609000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      sd.add [a2], a0
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      sd.add [a5], a3
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0xfbaa7d155, a3: 0x6fd527683, a6: 0xa5bd58eba, ra: 9, s1: 0x9e6289f0d, x3: 6, memory: {0x440: 55d1a7ba0f, 0x4c0: 837652fd06, 0x540: ba8ed55b0a, 0x5c0: 0d9f28e609}}
  - name: a pair's first as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: e45654d40f000000 09, 0x440: 33b9df790b000000 09, 0x480: 5ea957500c000000 09, 0x4c0: 73a0f7d203000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      sd.add [s0], a0
      addi x3, 1, ->x3
      sd.add [s1], a2
      addi x3, 1, ->x3
      sd.add [s2], a4
      addi x3, 1, ->x3
      sd.add [s3], a6
      C.BSTOP
    expect: {a0: 0xfd45456e4, a2: 0xb79dfb933, a4: 0xc5057a95e, a6: 0x3d2f7a073, ra: 9, x3: 4, memory: {0x500: e45654d40f, 0x540: 33b9df790b, 0x580: 5ea957500c, 0x5c0: 73a0f7d203}}
  - name: a pair's first as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: cd1a8f1d0b000000 09, 0x480: caf7803008000000 09, 0x500: 47d1a85f09000000 09, 0x580: 4cbd20210a000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      casd [a2], zero, a0, ->zero
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0xb1d8f1acd, a3: 0x83080f7ca, a6: 0x95fa8d147, ra: 9, s1: 0xa2120bd4c, x3: 6, memory: {0x440: cd1a8f1d0b, 0x4c0: caf7803008, 0x540: 47d1a85f09, 0x5c0: 4cbd20210a}}
  - name: a pair's first as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x401: 7dd88a0400000009, 0x440: c544c3a909000000 09, 0x480: 8600b4e702000000 09, 0x4c0: 96c99b030a000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      casd [s0], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s1], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a4, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 0x48ad87d00, a2: 0x9a9c344c5, a4: 0x2e7b40086, a6: 0xa039bc996, ra: 9, x3: 4, memory: {0x501: 7dd88a04, 0x540: c544c3a909, 0x580: 8600b4e702, 0x5c0: 96c99b030a}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400}
  cases:
  - name: a pair's first as a floating left, at 1 to 4
    given: {a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 85f7d4990f000000 09, 0x440: f651a63302000000 09, 0x480: c980fef70f000000 09, 0x4c0: 2b33f23509000000 09}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->a0, ra
      fadd.fd a0, a2, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xf99d4f785, a3: 0xf99d4f788, a4: 0x233a651f6, a6: 0x233a651f9, a7: 0xff7fe80c9, ra: 9, s1: 0xff7fe80cc, s2: 0x935f2332b, s4: 0x935f2332e, x3: 6}
  - name: a pair's first as a floating left, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 664b6be501000000 09, 0x440: 613bf81107000000 09, 0x480: 32962abc09000000 09, 0x4c0: e7a0b91801000000 09}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      fadd.fd a0, s0, ->s1
      addi x3, 1, ->x3
      fadd.fd a2, s0, ->s2
      addi x3, 1, ->x3
      fadd.fd a4, s0, ->s3
      addi x3, 1, ->x3
      fadd.fd a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x1e56b4b66, a2: 0x711f83b61, a4: 0x9bc2a9632, a6: 0x118b9a0e7, ra: 9, s1: 0x1e56b4b69, s2: 0x711f83b64, s3: 0x9bc2a9635, s4: 0x118b9a0ea, x3: 4}
  - name: a pair's first as a floating right, at 1 to 4
    given: {a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 806dc6350e000000 09, 0x440: efb39fc903000000 09, 0x480: d841903f03000000 09, 0x4c0: 85ae262c01000000 09}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->a0, ra
      fsub.fd a2, a0, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xe35c66d80, a3: 0x8000000e35c66d7d, a4: 0x3c99fb3ef, a6: 0x80000003c99fb3ec, a7: 0x33f9041d8, ra: 9, s1: 0x800000033f9041d5, s2: 0x12c26ae85, s4: 0x800000012c26ae82, x3: 6}
  - name: a pair's first as a floating right, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 7df8e6b403000000 09, 0x440: a3f252fc01000000 09, 0x480: 954253bf07000000 09, 0x4c0: 26810cd203000000 09}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      fsub.fd s0, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd s0, a2, ->s2
      addi x3, 1, ->x3
      fsub.fd s0, a4, ->s3
      addi x3, 1, ->x3
      fsub.fd s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x3b4e6f87d, a2: 0x1fc52f2a3, a4: 0x7bf534295, a6: 0x3d20c8126, ra: 9, s1: 0x80000003b4e6f87a, s2: 0x80000001fc52f2a0, s3: 0x80000007bf534292, s4: 0x80000003d20c8123, x3: 4}
  - name: a pair's first as a floating addend, at 1 to 4
    given: {a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 04e81b6801000000 09, 0x440: cf1f3ac806000000 09, 0x480: 5a2896e603000000 09, 0x4c0: d1fe297b02000000 09}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->a0, ra
      fmadd.fd zero, zero, a0, ->a2
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a5
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s0
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0x1681be804, a2: 0x1681be804, a3: 0x6c83a1fcf, a5: 0x6c83a1fcf, a6: 0x3e696285a, ra: 9, s0: 0x3e696285a, s1: 0x27b29fed1, s3: 0x27b29fed1, x3: 6}
  - name: a pair's first as a floating addend, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 1ffd25b908000000 09, 0x440: 5323068401000000 09, 0x480: b2ee72c407000000 09, 0x4c0: 539347fe0f000000 09}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s0
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s3
      C.BSTOP
    expect: {a0: 0x8b925fd1f, a2: 0x184062353, a4: 0x7c472eeb2, a6: 0xffe479353, ra: 9, s0: 0x8b925fd1f, s1: 0x184062353, s2: 0x7c472eeb2, s3: 0xffe479353, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a pair's first as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x1915e0add, a3: -91, a4: 0x440, a5: 0xd8146fc1e, a6: -91, a7: 0x480, s0: 0x56937aabb, s1: -91, s2: 0x4c0, s3: 0x5327829b1, memory: {0x400: dd0a5e9101000000 09, 0x440: 1efc46810d000000 09, 0x480: bbaa376905000000 09, 0x4c0: b129783205000000 09}}
    run: |
      C.BSTART COND, 128
      hl.ldip [a1, 0], ->a0, ra
      setc.ne a0, a2
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      setc.eq a3, a5
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq a6, s0
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s1, s3
      C.BSTOP
    expect: {tpc: 0x328, a0: 0x1915e0add, a3: 0xd8146fc1e, a6: 0x56937aabb, ra: 9, s1: 0x5327829b1, x3: 6}
  - name: a pair's first as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x4a55d87f4, s1: 0x24b2a1059, s2: 0x73072eced, s3: 0x34f6bb54a, memory: {0x400: f4875da504000000 09, 0x440: 59102a4b02000000 09, 0x480: edec723007000000 09, 0x4c0: 4ab56b4f03000000 09}}
    run: |
      C.BSTART COND, 128
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      setc.eq a0, s0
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
      setc.ne a6, s3
      C.BSTOP
    expect: {tpc: 0x22a, a0: 0x4a55d87f4, a2: 0x24b2a1059, a4: 0x73072eced, a6: 0x34f6bb54a, ra: 9, x3: 4}
  - name: a pair's first as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x86310db69, a3: -91, a4: 0x440, a5: 0xf03c2db90, a6: -91, a7: 0x480, s0: 0x10bbb3c29, s1: -91, s2: 0x4c0, s3: 0x5ddf27c57, memory: {0x400: 69db106308000000 09, 0x440: 90dbc2030f000000 09, 0x480: 293cbb0b01000000 09, 0x4c0: 577cf2dd05000000 09}}
    run: |
      C.BSTART COND, 128
      hl.ldip [a1, 0], ->a0, ra
      setc.eq a2, a0
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      setc.ne a5, a3
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s0, a6
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s3, s1
      C.BSTOP
    expect: {tpc: 0x412, a0: 0x86310db69, a3: 0xf03c2db90, a6: 0x10bbb3c29, ra: 9, s1: 0x5ddf27c57, x3: 6}
  - name: a pair's first as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x576aba40f, s1: 0xe56d7a766, s2: 0xeb71b4a18, s3: 0x38dfa1e1e, memory: {0x400: 0fa4ab7605000000 09, 0x440: 66a7d7560e000000 09, 0x480: 184a1bb70e000000 09, 0x4c0: 1e1efa8d03000000 09}}
    run: |
      C.BSTART COND, 128
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      setc.eq s0, a0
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
    expect: {tpc: 0x322, a0: 0x576aba40f, a2: 0xe56d7a766, a4: 0xeb71b4a18, a6: 0x38dfa1e1e, ra: 9, x3: 4}
  - name: a pair's first as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a3: 0x416, a4: 0x440, a6: 0x52c, a7: 0x480, s1: 0x642, s2: 0x4c0, memory: {0x400: 0e02000000000000 09, 0x440: 2403000000000000 09, 0x480: 3a04000000000000 09, 0x4c0: 4c05000000000000 09}}
    run: |
      C.BSTART DIRECT, 128
      hl.ldip [a1, 0], ->a0, ra
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x554, a0: 0x20e, a2: 0x210, a3: 0x324, a5: 0x326, a6: 0x43a, ra: 9, s0: 0x43c, s1: 0x54c, s3: 0x54e, x3: 6}
  - name: a pair's first as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a3: 0x416, a4: 0x440, a6: 0x524, a7: 0x480, s1: 0x638, s2: 0x4c0, memory: {0x400: 0e02000000000000 09, 0x440: 1c03000000000000 09, 0x480: 3004000000000000 09, 0x4c0: 4605000000000000 09}}
    run: |
      C.BSTART DIRECT, 128
      hl.ldip [a1, 0], ->a0, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      hl.ldip [a4, 0], ->a3, ra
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
      hl.ldip [a7, 0], ->a6, ra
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
      hl.ldip [s2, 0], ->s1, ra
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
    expect: {tpc: 0x54e, a0: 0x20e, a2: 0x210, a3: 0x31c, a5: 0x31e, a6: 0x430, ra: 9, s0: 0x432, s1: 0x546, s3: 0x548, x3: 22}
  - name: a pair's first as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a3: 0x412, a4: 0x440, a6: 0x518, a7: 0x480, s1: 0x61e, s2: 0x4c0, memory: {0x400: 0e02000000000000 09, 0x440: 1403000000000000 09, 0x480: 1a04000000000000 09, 0x4c0: 2805000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      jr a0, 0
      addtpc 0, ->a2
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x52e, a0: 0x20e, a2: 0x20e, a3: 0x314, a5: 0x314, a6: 0x41a, ra: 9, s0: 0x41a, s1: 0x528, s3: 0x528, x3: 6}
  - name: a pair's first as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a3: 0x410, a4: 0x440, a6: 0x522, a7: 0x480, s1: 0x62c, s2: 0x4c0, memory: {0x400: 0c02000000000000 09, 0x440: 1e03000000000000 09, 0x480: 2804000000000000 09, 0x4c0: 2e05000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      hl.ldip [s2, 0], ->s1, ra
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
    expect: {tpc: 0x534, a0: 0x20c, a2: 0x20c, a3: 0x31e, a5: 0x31e, a6: 0x428, ra: 9, s0: 0x428, s1: 0x52e, s3: 0x52e, x3: 22}
  - name: a pair's first as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: cf8315e20f000000 09, 0x440: dc11ac1d04000000 09, 0x480: 917e22e402000000 09, 0x4c0: e80cceed01000000 09}}
    run: |
      C.BSTART.SYS FALL
      hl.ldip [a1, 0], ->a0, ra
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      hl.ldip [s2, 0], ->s1, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0xfe21583cf, a2: 0xfe21583cf, a3: 0x41dac11dc, a5: 0x41dac11dc, a6: 0x2e4227e91, ra: 9, s0: 0x2e4227e91, s1: 0x1edce0ce8, s3: 0x1edce0ce8, x3: 6}
  - name: a pair's first as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 713f066b06000000 09, 0x440: e514492d04000000 09, 0x480: 8e31e72407000000 09, 0x4c0: 3c2aa90609000000 09}}
    run: |
      C.BSTART.SYS FALL
      hl.ldip [a1, 0], ->a0, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      hl.ldip [s2, 0], ->s1, ra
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
    expect: {a0: 0x66b063f71, a2: 0x66b063f71, a3: 0x42d4914e5, a5: 0x42d4914e5, a6: 0x724e7318e, ra: 9, s0: 0x724e7318e, s1: 0x906a92a3c, s3: 0x906a92a3c, x3: 22}
  - name: a pair's first as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 34432d5606000000 09, 0x440: d1acf9220b000000 09, 0x480: 32006af20c000000 09, 0x4c0: fee6746d0c000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      hl.ldip [a3, 0], ->a2, ra
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      hl.ldip [a7, 0], ->a6, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0x6562d4334, a2: 0xb22f9acd1, a4: 0xcf26a0032, a6: 0xc6d74e6fe, ra: 9, x3: 6, memory: {0x3c0: fee6746d0c000000 8004000000000000 32006af20c000000 4004000000000000 d1acf9220b000000 0004000000000000 34432d5606}}
  - name: a pair's first as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: c894214b08000000 09, 0x440: cc6c981e02000000 09, 0x480: 7547832202000000 09, 0x4c0: 7235a38203000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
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
    expect: {sp: 0x3c0, a0: 0x84b2194c8, a2: 0x21e986ccc, a4: 0x222834775, a6: 0x382a33572, ra: 9, x3: 4, memory: {0x3c0: 7235a38203000000 8004000000000000 7547832202000000 4004000000000000 cc6c981e02000000 0004000000000000 c894214b08000000 01}}
  - name: a pair's first as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 0x480, a3: 3, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: 85cb, 0x441: 0400000000000009, 0x480: 33fbc7593fed7fd9, 0x4c0: 4dd0, 0x500: c004000000000000 09, 0x540: bf375f533355f7c7, 0x580: df29, 0x5c0: 8005000000000000 09, 0x600: 0b9f99076515f9f9, 0x640: 5f25, 0x680: 4006000000000000 09, 0x6c0: 23a9afa325cbd15f}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.STD FALL
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, ra: 9, s2: 0x640, x3: 6, memory: {0x400: 33fbc7, 0x4c0: bf375f, 0x580: 0b9f99, 0x640: 23a9af}}
  - name: a pair's first as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 0x600, s1: 3, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: 5303, 0x441: 0400000000000009, 0x480: 3131, 0x4c0: 8004000000000000 09, 0x500: 55dd, 0x541: 0500000000000009, 0x580: 4fff, 0x5c0: 8005000000000000 09, 0x600: 7d6b0f253f87f581, 0x640: afdd155f69cf5baf, 0x680: 4599f9cf61f5799b, 0x6c0: e71bed6bdd035f67}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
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
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, x3: 4, memory: {0x400: 7d6b0f, 0x480: afdd15, 0x500: 4599f9, 0x580: e71bed}}
  - name: a pair's first as a fill's value, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0600000000000000 09, 0x480: 0700000000000000 09, 0x500: 0700000000000000 09, 0x580: 0300000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a3]
      C.BSTART.STD FALL
      hl.ldip [s0, 0], ->a7, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a3]
      C.BSTART.STD FALL
      hl.ldip [s3, 0], ->s2, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s2, a3]
    expect: {a0: 6, a4: 7, a7: 7, ra: 9, s2: 3, x3: 6, memory: {0x440: 060606, 0x4c0: 070707, 0x540: 070707, 0x5c0: 030303}}
  - name: a pair's first as a fill's value, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0700000000000000 09, 0x440: 0300000000000000 09, 0x480: 0500000000000000 09, 0x4c0: 0400000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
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
    expect: {a0: 7, a2: 3, a4: 5, a6: 4, ra: 9, x3: 4, memory: {0x500: 070707, 0x540: 030303, 0x580: 050505, 0x5c0: 040404}}
  - name: a pair's first as a copy's length, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 0300000000000000 09, 0x480: f181bb75b5b10bbd, 0x4c0: 0200000000000000 09, 0x540: 555d3fdd57f3e14f, 0x580: 0300000000000000 09, 0x600: bf19b783897f2931, 0x640: 0400000000000000 09, 0x6c0: d39bff8db9fba5e9}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.STD FALL
      hl.ldip [s1, 0], ->s0, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.STD FALL
      hl.ldip [s5, 0], ->s4, ra
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s4]
    expect: {a0: 3, a4: 2, ra: 9, s0: 3, s4: 4, x3: 6, memory: {0x440: f181bb, 0x500: 555d, 0x5c0: bf19b7, 0x680: d39bff8d}}
  - name: a pair's first as a copy's length, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 0200000000000000 09, 0x440: 0200000000000000 09, 0x480: 0200000000000000 09, 0x4c0: 0700000000000000 09, 0x540: cbb5fd39434bf3fb, 0x5c0: 09a3dd1f2515f933, 0x640: c163e967550909d5, 0x6c0: d3db83f715379bc1}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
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
    expect: {a0: 2, a2: 2, a4: 2, a6: 7, ra: 9, x3: 4, memory: {0x500: cbb5, 0x580: 09a3, 0x600: c163, 0x680: d3db83f715379b}}
  - name: a pair's first as a dimension, at 1 to 4
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 0600000000000000 09, 0x440: 0700000000000000 09, 0x480: 0500000000000000 09, 0x4c0: 0600000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a6, 0], ->a5, ra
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
      hl.ldip [s0, 0], ->a7, ra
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
      a0: 6
      a3: 7
      a5: 5
      a7: 6
      ra: 9
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*6]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, rows: [3*5]}
        T#4: {dtype: U8, rows: [3*6]}
  - name: a pair's first as a dimension, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0300000000000000 09, 0x440: 0600000000000000 09, 0x480: 0600000000000000 09, 0x4c0: 0500000000000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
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
      a0: 3
      a2: 6
      a4: 6
      a6: 5
      ra: 9
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#2: {dtype: U8, rows: [3*6]}
        T#3: {dtype: U8, rows: [3*6]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a pair's first as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: c211bdc10c000000 09, 0x440: 211b77d903000000 09, 0x480: cef04a6901000000 09, 0x4c0: 7e04280307000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a3, 0], ->a2, ra
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->a4, ra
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
      hl.ldip [a7, 0], ->a6, ra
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
      a0: 0xcc1bd11c2
      a2: 0x3d9771b21
      a4: 0x1694af0ce
      a6: 0x70328047e
      ra: 9
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xc1bd11c2
            0xc1bd11c2
        T#2:
          dtype: U32
          rows: |
            0xd9771b21
            0xd9771b21
        T#3:
          dtype: U32
          rows: |
            0x694af0ce
            0x694af0ce
        T#4:
          dtype: U32
          rows: |
            0x0328047e
            0x0328047e
  - name: a pair's first as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 8fd166fd0c000000 09, 0x440: fba7ad1a0d000000 09, 0x480: a2ed156b09000000 09, 0x4c0: 5d852ecf07000000 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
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
      a0: 0xcfd66d18f
      a2: 0xd1aada7fb
      a4: 0x96b15eda2
      a6: 0x7cf2e855d
      ra: 9
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xfd66d18f
            0xfd66d18f
        T#2:
          dtype: U32
          rows: |
            0x1aada7fb
            0x1aada7fb
        T#3:
          dtype: U32
          rows: |
            0x6b15eda2
            0x6b15eda2
        T#4:
          dtype: U32
          rows: |
            0xcf2e855d
            0xcf2e855d
  - name: a pair's first as a tile's stride, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0600000000000000 09, 0x440: 0d93194575d36783, 0x480: 0500000000000000 09, 0x4c0: f7df23d909433577, 0x500: 0600000000000000 09, 0x540: e7eb27f143f9d987, 0x580: 0200000000000000 09, 0x5c0: 59f52d6df76159b3}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a7, 0], ->a6, ra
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
      hl.ldip [s2, 0], ->s1, ra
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
      a0: 6
      a3: 5
      a6: 6
      ra: 9
      s1: 2
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            13
            103
        T#2:
          dtype: U8
          rows: |
            247
            67
        T#3:
          dtype: U8
          rows: |
            231
            217
        T#4:
          dtype: U8
          rows: |
            89
            45
  - name: a pair's first as a tile's stride, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0500000000000000 09, 0x440: 0500000000000000 09, 0x480: 0700000000000000 09, 0x4c0: 0600000000000000 09, 0x500: efd56f5393878381, 0x540: e5738f83ad27ed3d, 0x580: 353d15a7530b1153, 0x5c0: 3f278bc7613da56b}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->a0, ra
      hl.ldip [a3, 0], ->a2, ra
      hl.ldip [a5, 0], ->a4, ra
      hl.ldip [a7, 0], ->a6, ra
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
      a0: 5
      a2: 5
      a4: 7
      a6: 6
      ra: 9
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            239
            135
        T#2:
          dtype: U8
          rows: |
            229
            39
        T#3:
          dtype: U8
          rows: |
            53
            83
        T#4:
          dtype: U8
          rows: |
            63
            165
  - name: a pair's second as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 be9412f50f, 0x440: 0900000000000000 d3be7dff0e, 0x480: 0900000000000000 6a63f5760f, 0x4c0: 0900000000000000 ddebeaf209}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      add a0, a2, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      add a4, a2, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add a7, a2, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xff51294be, a3: 0xff51294c1, a4: 0xeff7dbed3, a6: 0xeff7dbed6, a7: 0xf76f5636a, ra: 9, s1: 0xf76f5636d, s2: 0x9f2eaebdd, s4: 0x9f2eaebe0, x3: 6}
  - name: a pair's second as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 0953463304, 0x440: 0900000000000000 1c83632302, 0x480: 0900000000000000 fdcdb2fc05, 0x4c0: 0900000000000000 9e89077a0d}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      add a0, s0, ->s1
      addi x3, 1, ->x3
      add a2, s0, ->s2
      addi x3, 1, ->x3
      add a4, s0, ->s3
      addi x3, 1, ->x3
      add a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x433465309, a2: 0x22363831c, a4: 0x5fcb2cdfd, a6: 0xd7a07899e, ra: 9, s1: 0x43346530c, s2: 0x22363831f, s3: 0x5fcb2ce00, s4: 0xd7a0789a1, x3: 4}
  - name: a pair's second as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 a37fbe6109, 0x440: 0900000000000000 47afc6a507, 0x480: 0900000000000000 9cc2b5bb01, 0x4c0: 0900000000000000 f0273fec06}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      addi x3, 1, ->x3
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
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0x961be7fa3, a3: 0x961be7fa6, a4: 0x7a5c6af47, a6: 0x7a5c6af4a, a7: 0x1bbb5c29c, ra: 9, s1: 0x1bbb5c29f, s2: 0x6ec3f27f0, s4: 0x6ec3f27f3, x3: 79}
  - name: a pair's second as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 3e6e48060e, 0x440: 0900000000000000 eaa1a43c0e, 0x480: 0900000000000000 e2e809e50e, 0x4c0: 0900000000000000 e2cc4dc008}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      sub a2, a0, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      sub a2, a4, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, a7, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xe06486e3e, a3: 0xfffffff1f9b791c5, a4: 0xe3ca4a1ea, a6: 0xfffffff1c35b5e19, a7: 0xee509e8e2, ra: 9, s1: 0xfffffff11af61721, s2: 0x8c04dcce2, s4: 0xfffffff73fb23321, x3: 6}
  - name: a pair's second as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 3bb41db50a, 0x440: 0900000000000000 5ddbbd6602, 0x480: 0900000000000000 5c4a40e404, 0x4c0: 0900000000000000 d3c9830201}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      sub s0, a0, ->s1
      addi x3, 1, ->x3
      sub s0, a2, ->s2
      addi x3, 1, ->x3
      sub s0, a4, ->s3
      addi x3, 1, ->x3
      sub s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xab51db43b, a2: 0x266bddb5d, a4: 0x4e4404a5c, a6: 0x10283c9d3, ra: 9, s1: 0xfffffff54ae24bc8, s2: 0xfffffffd994224a6, s3: 0xfffffffb1bbfb5a7, s4: 0xfffffffefd7c3630, x3: 4}
  - name: a pair's second as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 721bfa5d04, 0x440: 0900000000000000 12d71ea40e, 0x480: 0900000000000000 5b56544b02, 0x4c0: 0900000000000000 7c562d4f08}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      sll a0, a2, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      sll a4, a2, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a7, a2, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x45dfa1b72, a3: 0x22efd0db90, a4: 0xea41ed712, a6: 0x7520f6b890, a7: 0x24b54565b, ra: 9, s1: 0x125aa2b2d8, s2: 0x84f2d567c, s4: 0x42796ab3e0, x3: 6}
  - name: a pair's second as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 1804b9290e, 0x440: 0900000000000000 80545c1303, 0x480: 0900000000000000 7c54b3930e, 0x4c0: 0900000000000000 9bd16f7a0c}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      sll a0, s0, ->s1
      addi x3, 1, ->x3
      sll a2, s0, ->s2
      addi x3, 1, ->x3
      sll a4, s0, ->s3
      addi x3, 1, ->x3
      sll a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xe29b90418, a2: 0x3135c5480, a4: 0xe93b3547c, a6: 0xc7a6fd19b, ra: 9, s1: 0x714dc820c0, s2: 0x189ae2a400, s3: 0x749d9aa3e0, s4: 0x63d37e8cd8, x3: 4}
  - name: a pair's second as a shift amount, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 0900000000000000 07, 0x440: 0900000000000000 07, 0x480: 0900000000000000 07, 0x4c0: 0900000000000000 07}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      sll a2, a0, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      sll a2, a4, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, a7, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a2, s2, ->s4
      C.BSTOP
    expect: {a0: 7, a3: 0x180, a4: 7, a6: 0x180, a7: 7, ra: 9, s1: 0x180, s2: 7, s4: 0x180, x3: 6}
  - name: a pair's second as a shift amount, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 07, 0x440: 0900000000000000 05, 0x480: 0900000000000000 04, 0x4c0: 0900000000000000 03}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a2, ->s2
      addi x3, 1, ->x3
      sll s0, a4, ->s3
      addi x3, 1, ->x3
      sll s0, a6, ->s4
      C.BSTOP
    expect: {a0: 7, a2: 5, a4: 4, a6: 3, ra: 9, s1: 0x180, s2: 96, s3: 48, s4: 24, x3: 4}
  - name: a pair's second as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 0900000000000000 0bf9a41003, 0x440: 0900000000000000 b15d24bd0e, 0x480: 0900000000000000 11025aa508, 0x4c0: 0900000000000000 f6843d1302}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      bxu a0, 0, 48, ->a2
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->a5
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s0
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s1, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x310a4f90b, a2: 0x310a4f90b, a3: 0xebd245db1, a5: 0xebd245db1, a6: 0x8a55a0211, ra: 9, s0: 0x8a55a0211, s1: 0x2133d84f6, s3: 0x2133d84f6, x3: 6}
  - name: a pair's second as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 aed98fbb01, 0x440: 0900000000000000 a76229a40f, 0x480: 0900000000000000 d1f8140507, 0x4c0: 0900000000000000 afc41fd70a}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s0
      addi x3, 1, ->x3
      bxu a2, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a6, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x1bb8fd9ae, a2: 0xfa42962a7, a4: 0x70514f8d1, a6: 0xad71fc4af, ra: 9, s0: 0x1bb8fd9ae, s1: 0xfa42962a7, s2: 0x70514f8d1, s3: 0xad71fc4af, x3: 4}
  - name: a pair's second as a predicate, at 1 to 4
    given: {a1: 0x400, a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 0900000000000000 02, 0x440: 0900000000000000 07, 0x480: 0900000000000000 02, 0x4c0: 0900000000000000 03}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      csel a0, a2, zero, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      csel a4, a2, zero, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a7, a2, zero, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a2, zero, ->s4
      C.BSTOP
    expect: {a0: 2, a3: 3, a4: 7, a6: 3, a7: 2, ra: 9, s1: 3, s2: 3, s4: 3, x3: 6}
  - name: a pair's second as a predicate, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 05, 0x440: 0900000000000000 05, 0x480: 0900000000000000 07, 0x4c0: 0900000000000000 02}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      csel a0, s0, zero, ->s1
      addi x3, 1, ->x3
      csel a2, s0, zero, ->s2
      addi x3, 1, ->x3
      csel a4, s0, zero, ->s3
      addi x3, 1, ->x3
      csel a6, s0, zero, ->s4
      C.BSTOP
    expect: {a0: 5, a2: 5, a4: 7, a6: 2, ra: 9, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
  - name: a pair's second as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0x400, a2: 0xfff1, a3: 3, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0, memory: {0x400: 09, 0x440: 09, 0x480: 09, 0x4c0: 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      csel a0, a2, a3, ->a4
      hl.ldip [a6, 0], ->ra, a5
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a7
      hl.ldip [s1, 0], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a2, a3, ->s2
      hl.ldip [s4, 0], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s3, a2, a3, ->s5
      C.BSTOP
    expect: {a0: 0, a4: 3, a5: 0, a7: 3, ra: 9, s0: 0, s2: 3, s3: 0, s5: 3, x3: 6}
  - name: a pair's second as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0x400, a2: 5, a3: 0x440, a4: 5, a5: 0x480, a6: 5, a7: 0x4c0, s0: 0xfff1, s1: 3, memory: {0x400: 09, 0x440: 09, 0x480: 09, 0x4c0: 09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      csel a0, s0, s1, ->s2
      addi x3, 1, ->x3
      csel a2, s0, s1, ->s3
      addi x3, 1, ->x3
      csel a4, s0, s1, ->s4
      addi x3, 1, ->x3
      csel a6, s0, s1, ->s5
      C.BSTOP
    expect: {a0: 0, a2: 0, a4: 0, a6: 0, ra: 9, s2: 3, s3: 3, s4: 3, s5: 3, x3: 4}
  - name: a pair's second as a true choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 b44859a90a, 0x440: 0900000000000000 611d0c7208, 0x480: 0900000000000000 be35907f0b, 0x4c0: 0900000000000000 4f7b6bf90d}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      csel a2, a0, zero, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      csel a2, a4, zero, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, a7, zero, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a2, s2, zero, ->s4
      C.BSTOP
    expect: {a0: 0xaa95948b4, a3: 0xaa95948b4, a4: 0x8720c1d61, a6: 0x8720c1d61, a7: 0xb7f9035be, ra: 9, s1: 0xb7f9035be, s2: 0xdf96b7b4f, s4: 0xdf96b7b4f, x3: 6}
  - name: a pair's second as a true choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 5baa1ac704, 0x440: 0900000000000000 1c1b660e06, 0x480: 0900000000000000 587c808a0e, 0x4c0: 0900000000000000 04338a8b0d}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      csel s0, a0, zero, ->s1
      addi x3, 1, ->x3
      csel s0, a2, zero, ->s2
      addi x3, 1, ->x3
      csel s0, a4, zero, ->s3
      addi x3, 1, ->x3
      csel s0, a6, zero, ->s4
      C.BSTOP
    expect: {a0: 0x4c71aaa5b, a2: 0x60e661b1c, a4: 0xe8a807c58, a6: 0xd8b8a3304, ra: 9, s1: 0x4c71aaa5b, s2: 0x60e661b1c, s3: 0xe8a807c58, s4: 0xd8b8a3304, x3: 4}
  - name: a pair's second as a false choice, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 b614f24703, 0x440: 0900000000000000 e310fae80e, 0x480: 0900000000000000 e814f22701, 0x4c0: 0900000000000000 35c33ac809}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      csel zero, a2, a0, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      csel zero, a2, a4, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, a7, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x347f214b6, a3: 0x347f214b6, a4: 0xee8fa10e3, a6: 0xee8fa10e3, a7: 0x127f214e8, ra: 9, s1: 0x127f214e8, s2: 0x9c83ac335, s4: 0x9c83ac335, x3: 6}
  - name: a pair's second as a false choice, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 b71c47950c, 0x440: 0900000000000000 3310d1100a, 0x480: 0900000000000000 7f9960ee07, 0x4c0: 0900000000000000 4e0e14ba0a}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      csel zero, s0, a0, ->s1
      addi x3, 1, ->x3
      csel zero, s0, a2, ->s2
      addi x3, 1, ->x3
      csel zero, s0, a4, ->s3
      addi x3, 1, ->x3
      csel zero, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xc95471cb7, a2: 0xa10d11033, a4: 0x7ee60997f, a6: 0xaba140e4e, ra: 9, s1: 0xc95471cb7, s2: 0xa10d11033, s3: 0x7ee60997f, s4: 0xaba140e4e, x3: 4}
  - name: a pair's second as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x6d45dce3d, a4: -91, a5: 0x440, a6: 0x58edd4a92, s0: -91, s1: 0x480, s2: 0xa4f78e6dc, s4: -91, s5: 0x4c0, s6: 0x8f9987fac, memory: {0x400: 0900000000000000 3dce5dd406, 0x440: 0900000000000000 924add8e05, 0x480: 0900000000000000 dce6784f0a, 0x4c0: 0900000000000000 ac7f98f908}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      cmp.eq a0, a2, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      cmp.eq a4, a6, ->a7
      hl.ldip [s1, 0], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s0, s2, ->s3
      hl.ldip [s5, 0], ->ra, s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s4, s6, ->s7
      C.BSTOP
    expect: {a0: 0x6d45dce3d, a3: 1, a4: 0x58edd4a92, a7: 1, ra: 9, s0: 0xa4f78e6dc, s3: 1, s4: 0x8f9987fac, s7: 1, x3: 6}
  - name: a pair's second as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x4fbe296c8, s2: 0x8bef41c95, s4: 0x86604343a, s6: 0x22307d19b, memory: {0x400: 0900000000000000 c896e2fb04, 0x440: 0900000000000000 951cf4be08, 0x480: 0900000000000000 3a34046608, 0x4c0: 0900000000000000 9bd1072302}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      cmp.eq a0, s0, ->s1
      addi x3, 1, ->x3
      cmp.eq a2, s2, ->s3
      addi x3, 1, ->x3
      cmp.eq a4, s4, ->s5
      addi x3, 1, ->x3
      cmp.eq a6, s6, ->s7
      C.BSTOP
    expect: {a0: 0x4fbe296c8, a2: 0x8bef41c95, a4: 0x86604343a, a6: 0x22307d19b, ra: 9, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a pair's second as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x85f844cf0, a4: -91, a5: 0x440, a6: 0x930559d70, s0: -91, s1: 0x480, s2: 0xb240b4e1c, s4: -91, s5: 0x4c0, s6: 0xbdb315a1a, memory: {0x400: 0900000000000000 f04c845f08, 0x440: 0900000000000000 709d553009, 0x480: 0900000000000000 1c4e0b240b, 0x4c0: 0900000000000000 1a5a31db0b}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      cmp.eq a2, a0, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      cmp.eq a6, a4, ->a7
      hl.ldip [s1, 0], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s2, s0, ->s3
      hl.ldip [s5, 0], ->ra, s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s6, s4, ->s7
      C.BSTOP
    expect: {a0: 0x85f844cf0, a3: 1, a4: 0x930559d70, a7: 1, ra: 9, s0: 0xb240b4e1c, s3: 1, s4: 0xbdb315a1a, s7: 1, x3: 6}
  - name: a pair's second as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xc65226903, s2: 0x744e9d060, s4: 0x9dd892489, s6: 0x862ce74c7, memory: {0x400: 0900000000000000 036922650c, 0x440: 0900000000000000 60d0e94407, 0x480: 0900000000000000 892489dd09, 0x4c0: 0900000000000000 c774ce6208}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      cmp.eq s0, a0, ->s1
      addi x3, 1, ->x3
      cmp.eq s2, a2, ->s3
      addi x3, 1, ->x3
      cmp.eq s4, a4, ->s5
      addi x3, 1, ->x3
      cmp.eq s6, a6, ->s7
      C.BSTOP
    expect: {a0: 0xc65226903, a2: 0x744e9d060, a4: 0x9dd892489, a6: 0x862ce74c7, ra: 9, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
  - name: a pair's second as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 8171e95e0b, 0x440: 0900000000000000 acad73280c, 0x480: 0900000000000000 157631cd04, 0x4c0: 0900000000000000 4e21ff800e}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      mul a0, a2, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      mul a4, a2, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a7, a2, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0xb5ee97181, a3: 0x221cbc5483, a4: 0xc2873adac, a6: 0x24795b0904, a7: 0x4cd317615, ra: 9, s1: 0xe6794623f, s2: 0xe80ff214e, s4: 0x2b82fd63ea, x3: 6}
  - name: a pair's second as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 890eb4d30a, 0x440: 0900000000000000 dce0678b06, 0x480: 0900000000000000 9ca092ad0d, 0x4c0: 0900000000000000 7657d62306}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      mul a0, s0, ->s1
      addi x3, 1, ->x3
      mul a2, s0, ->s2
      addi x3, 1, ->x3
      mul a4, s0, ->s3
      addi x3, 1, ->x3
      mul a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0xad3b40e89, a2: 0x68b67e0dc, a4: 0xdad92a09c, a6: 0x623d65776, ra: 9, s1: 0x207b1c2b9b, s2: 0x13a237a294, s3: 0x2908b7e1d4, s4: 0x126b830662, x3: 4}
  - name: a pair's second as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 0e12056d04, 0x440: 0900000000000000 1e1a43640e, 0x480: 0900000000000000 c74fd7ab04, 0x4c0: 0900000000000000 d2bb195b0d}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      mul a2, a0, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      mul a2, a4, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, a7, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x46d05120e, a3: 0xd470f362a, a4: 0xe64431a1e, a6: 0x2b2cc94e5a, a7: 0x4abd74fc7, ra: 9, s1: 0xe0385ef55, s2: 0xd5b19bbd2, s4: 0x28114d3376, x3: 6}
  - name: a pair's second as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 4c045d5604, 0x440: 0900000000000000 efa064c907, 0x480: 0900000000000000 6b2a02cd0a, 0x4c0: 0900000000000000 afaf18c202}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      mul s0, a0, ->s1
      addi x3, 1, ->x3
      mul s0, a2, ->s2
      addi x3, 1, ->x3
      mul s0, a4, ->s3
      addi x3, 1, ->x3
      mul s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x4565d044c, a2: 0x7c964a0ef, a4: 0xacd022a6b, a6: 0x2c218afaf, ra: 9, s1: 0xd03170ce4, s2: 0x175c2de2cd, s3: 0x2067067f41, s4: 0x8464a0f0d, x3: 4}
  - name: a pair's second as an addend, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 ea8e01c00e, 0x440: 0900000000000000 f97ecac90a, 0x480: 0900000000000000 2349748507, 0x4c0: 0900000000000000 4e2986810b}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      madd a2, a2, a0, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      madd a2, a2, a4, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, a7, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a2, a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xec0018eea, a3: 0xec0018ef3, a4: 0xac9ca7ef9, a6: 0xac9ca7f02, a7: 0x785744923, ra: 9, s1: 0x78574492c, s2: 0xb8186294e, s4: 0xb81862957, x3: 6}
  - name: a pair's second as an addend, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 33a0318d05, 0x440: 0900000000000000 294454430a, 0x480: 0900000000000000 76e1cfe701, 0x4c0: 0900000000000000 377703c608}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      madd s0, s0, a0, ->s1
      addi x3, 1, ->x3
      madd s0, s0, a2, ->s2
      addi x3, 1, ->x3
      madd s0, s0, a4, ->s3
      addi x3, 1, ->x3
      madd s0, s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x58d31a033, a2: 0xa43544429, a4: 0x1e7cfe176, a6: 0x8c6037737, ra: 9, s1: 0x58d31a03c, s2: 0xa43544432, s3: 0x1e7cfe17f, s4: 0x8c6037740, x3: 4}
  - name: a pair's second as a dividend, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xfff1, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 de5a46d703, 0x440: 0900000000000000 63649a260e, 0x480: 0900000000000000 cb2b3ad206, 0x4c0: 0900000000000000 a0e11ed402}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      rem a0, a2, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      rem a4, a2, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem a7, a2, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x3d7465ade, a3: 0xfb4f, a4: 0xe269a6463, a6: 0xb3d5, a7: 0x6d23a2bcb, ra: 9, s1: 0x832b, s2: 0x2d41ee1a0, s4: 0x51e7, x3: 6}
  - name: a pair's second as a dividend, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xfff1, memory: {0x400: 0900000000000000 e2cb1ccc01, 0x440: 0900000000000000 3697995504, 0x480: 0900000000000000 190ee8e70f, 0x4c0: 0900000000000000 2d6a0dad09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      rem a0, s0, ->s1
      addi x3, 1, ->x3
      rem a2, s0, ->s2
      addi x3, 1, ->x3
      rem a4, s0, ->s3
      addi x3, 1, ->x3
      rem a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x1cc1ccbe2, a2: 0x455999736, a4: 0xfe7e80e19, a6: 0x9ad0d6a2d, ra: 9, s1: 0xc31b, s2: 0x9efc, s3: 0xb2a3, s4: 0x966f, x3: 4}
  - name: a pair's second as a divisor, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xffff7fffffffffb3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 9c5d48730f, 0x440: 0900000000000000 78a0c37c0d, 0x480: 0900000000000000 7576b3f205, 0x4c0: 0900000000000000 4662ce4b09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      div a2, a0, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      div a2, a4, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, a7, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0xf73485d9c, a3: 0xfffffffffffff7b8, a4: 0xd7cc3a078, a6: 0xfffffffffffff683, a7: 0x5f2b37675, ra: 9, s1: 0xffffffffffffea7b, s2: 0x94bce6246, s4: 0xfffffffffffff23c, x3: 6}
  - name: a pair's second as a divisor, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xffff7fffffffffb3, memory: {0x400: 0900000000000000 197914fb01, 0x440: 0900000000000000 b4f0feab03, 0x480: 0900000000000000 77efcb4506, 0x4c0: 0900000000000000 fefd63950b}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      div s0, a0, ->s1
      addi x3, 1, ->x3
      div s0, a2, ->s2
      addi x3, 1, ->x3
      div s0, a4, ->s3
      addi x3, 1, ->x3
      div s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0x1fb147919, a2: 0x3abfef0b4, a4: 0x645cbef77, a6: 0xb9563fdfe, ra: 9, s1: 0xffffffffffffbf62, s2: 0xffffffffffffdd24, s3: 0xffffffffffffeb99, s4: 0xfffffffffffff4f4, x3: 4}
  - name: a pair's second as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a6: 0xb08, a7: 0x540, s1: 0xb08, s2: 0x5c0, memory: {0x400: e9c1, 0x440: 09, 0x449: 04, 0x480: 738d, 0x4c0: 0900000000000000 8004, 0x500: 171f, 0x540: 09, 0x549: 05, 0x580: 8b6c, 0x5c0: 0900000000000000 8005}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      ldi [a0, 0], ->a2
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a6, 0], ->s0
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0xc1e9, a3: 0x480, a5: 0x8d73, a6: 0x500, ra: 9, s0: 0x1f17, s1: 0x580, s3: 0x6c8b, x3: 6}
  - name: a pair's second as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, memory: {0x400: f3e4, 0x440: 09, 0x449: 04, 0x480: bb97, 0x4c0: 0900000000000000 8004, 0x500: ddc2, 0x540: 09, 0x549: 05, 0x580: 6bde, 0x5c0: 0900000000000000 8005}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      ldi [a0, 0], ->s0
      addi x3, 1, ->x3
      ldi [a2, 0], ->s1
      addi x3, 1, ->x3
      ldi [a4, 0], ->s2
      addi x3, 1, ->x3
      ldi [a6, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, s0: 0xe4f3, s1: 0x97bb, s2: 0xc2dd, s3: 0xde6b, x3: 4}
  - name: a pair's second as a load's index, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x400: 0900000000000000 04, 0x440: 3f5f794bedf11bbb, 0x480: 0900000000000000 07, 0x4c0: 6d310969b15d1961, 0x500: 0900000000000000 02, 0x540: c92bc3dd6d6b5371, 0x580: 0900000000000000 02, 0x5c0: 5b831795d9cf4177}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      lbu [a2, a0], ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      lbu [a6, a4], ->a7
      hl.ldip [s1, 0], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s0], ->s3
      hl.ldip [s5, 0], ->ra, s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s4], ->s7
      C.BSTOP
    expect: {a0: 4, a3: 0xed, a4: 7, a7: 97, ra: 9, s0: 2, s3: 0xc3, s4: 2, s7: 23, x3: 6}
  - name: a pair's second as a load's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x400: 0900000000000000 02, 0x440: 0900000000000000 07, 0x480: 0900000000000000 06, 0x4c0: 0900000000000000 06, 0x500: 0553b3ed558f612f, 0x540: fdf1137be7bd3f75, 0x580: 0f4d9799415d4b71, 0x5c0: 819de3bb8d29a7bd}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a2], ->s3
      addi x3, 1, ->x3
      lbu [s4, a4], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 2, a2: 7, a4: 6, a6: 6, ra: 9, s1: 0xb3, s3: 117, s5: 75, s7: 0xa7, x3: 4}
  - name: a pair's second as a store's data, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 252ca8be04, 0x480: 0900000000000000 ed1f733507, 0x500: 0900000000000000 0a5cb5ee0e, 0x580: 0900000000000000 2d14a4080d}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      sdi a0, [a2, 0]
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      sdi a3, [a5, 0]
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a6, [s0, 0]
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s1, [s3, 0]
      C.BSTOP
    expect: {a0: 0x4bea82c25, a3: 0x735731fed, a6: 0xeeeb55c0a, ra: 9, s1: 0xd08a4142d, x3: 6, memory: {0x440: 252ca8be04, 0x4c0: ed1f733507, 0x540: 0a5cb5ee0e, 0x5c0: 2d14a4080d}}
  - name: a pair's second as a store's data, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 3c3893ff01, 0x440: 0900000000000000 42a4fc1b02, 0x480: 0900000000000000 f1b0033604, 0x4c0: 0900000000000000 e1ceef0c09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      sdi a0, [s0, 0]
      addi x3, 1, ->x3
      sdi a2, [s1, 0]
      addi x3, 1, ->x3
      sdi a4, [s2, 0]
      addi x3, 1, ->x3
      sdi a6, [s3, 0]
      C.BSTOP
    expect: {a0: 0x1ff93383c, a2: 0x21bfca442, a4: 0x43603b0f1, a6: 0x90cefcee1, ra: 9, x3: 4, memory: {0x500: 3c3893ff01, 0x540: 42a4fc1b02, 0x580: f1b0033604, 0x5c0: e1ceef0c09}}
  - name: a pair's second as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 9a72d04308, 0x480: 0900000000000000 e8eda6e201, 0x500: 0900000000000000 afa078f60d, 0x580: 0900000000000000 bb0023db0a}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.sdip a2, a0, [a3, 0]
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      hl.sdip a2, a4, [a6, 0]
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, a7, [s1, 0]
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a2, s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x843d0729a, a4: 0x1e2a6ede8, a7: 0xdf678a0af, ra: 9, s2: 0xadb2300bb, x3: 6, memory: {0x440: 0300000000000000 9a72d04308, 0x4c0: 0300000000000000 e8eda6e201, 0x540: 0300000000000000 afa078f60d, 0x5c0: 0300000000000000 bb0023db0a}}
  - name: a pair's second as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 2fd7a0da02, 0x440: 0900000000000000 a16429e301, 0x480: 0900000000000000 cc9631fd09, 0x4c0: 0900000000000000 a27779610c}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      hl.sdip s0, a0, [s1, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a2, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a4, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s0, a6, [s4, 0]
      C.BSTOP
    expect: {a0: 0x2daa0d72f, a2: 0x1e32964a1, a4: 0x9fd3196cc, a6: 0xc617977a2, ra: 9, x3: 4, memory: {0x500: 0300000000000000 2fd7a0da02, 0x540: 0300000000000000 a16429e301, 0x580: 0300000000000000 cc9631fd09, 0x5c0: 0300000000000000 a27779610c}}
  - name: a pair's second as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 1f73, 0x440: 09, 0x449: 04, 0x480: 2991, 0x4c0: 0900000000000000 8004, 0x500: 9726, 0x540: 09, 0x549: 05, 0x580: ff69, 0x5c0: 0900000000000000 8005}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      sdi a2, [a0, 1]
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      sdi a2, [a3, 1]
      hl.ldip [a6, 0], ->ra, a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a5, 1]
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a2, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, ra: 9, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a pair's second as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: 8f35, 0x440: 09, 0x449: 04, 0x480: b7d8, 0x4c0: 0900000000000000 8004, 0x500: 97ca, 0x540: 09, 0x549: 05, 0x580: 957e, 0x5c0: 0900000000000000 8005}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      sdi s0, [a0, 1]
      addi x3, 1, ->x3
      sdi s0, [a2, 1]
      addi x3, 1, ->x3
      sdi s0, [a4, 1]
      addi x3, 1, ->x3
      sdi s0, [a6, 1]
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, x3: 4, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
  - name: a pair's second as a store's index, at 1 to 4
    given: {a1: 0x400, a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 06, 0x480: 0900000000000000 07, 0x500: 0900000000000000 06, 0x580: 0900000000000000 04}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      sb a2, [a3, a0]
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s1, a7]
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a2, [s4, s2]
      C.BSTOP
    expect: {a0: 6, a4: 7, a7: 6, ra: 9, s2: 4, x3: 6, memory: {0x446: 03, 0x4c7: 03, 0x546: 03, 0x5c4: 03}}
  - name: a pair's second as a store's index, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 04, 0x440: 0900000000000000 07, 0x480: 0900000000000000 07, 0x4c0: 0900000000000000 03}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a2]
      addi x3, 1, ->x3
      sb s0, [s3, a4]
      addi x3, 1, ->x3
      sb s0, [s4, a6]
      C.BSTOP
    expect: {a0: 4, a2: 7, a4: 7, a6: 3, ra: 9, x3: 4, memory: {0x504: 03, 0x547: 03, 0x587: 03, 0x5c3: 03}}
  - name: a pair's second as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: 2146, 0x440: 09, 0x449: 04, 0x480: f17f, 0x4c0: 0900000000000000 8004, 0x500: 9b8a, 0x540: 09, 0x549: 05, 0x580: 3f02, 0x5c0: 0900000000000000 8005}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      ld.add [a0], a2, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [a7], a2, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x4621, a4: 0x480, a6: 0x7ff1, a7: 0x500, ra: 9, s1: 0x8a9b, s2: 0x580, s4: 0x23f, x3: 6, memory: {0x400: 24, 0x480: f4, 0x500: 9e, 0x580: 42}}
  - name: a pair's second as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: 0953, 0x440: 09, 0x449: 04, 0x480: 4359, 0x4c0: 0900000000000000 8004, 0x500: 433a, 0x540: 09, 0x549: 05, 0x580: af82, 0x5c0: 0900000000000000 8005}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      ld.add [a0], s0, ->s1
      addi x3, 1, ->x3
      ld.add [a2], s0, ->s2
      addi x3, 1, ->x3
      ld.add [a4], s0, ->s3
      addi x3, 1, ->x3
      ld.add [a6], s0, ->s4
      C.BSTOP
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, s1: 0x5309, s2: 0x5943, s3: 0x3a43, s4: 0x82af, x3: 4, memory: {0x400: 0c, 0x480: 46, 0x500: 46, 0x580: b2}}
  - name: a pair's second as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 8fc7b8f302, 0x480: 0900000000000000 df19f6ca0d, 0x500: 0900000000000000 91ca7e6603, 0x580: 0900000000000000 c37d9b5409}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      sd.add [a2], a0
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      sd.add [a5], a3
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s0], a6
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s3], s1
      C.BSTOP
    expect: {a0: 0x2f3b8c78f, a3: 0xdcaf619df, a6: 0x3667eca91, ra: 9, s1: 0x9549b7dc3, x3: 6, memory: {0x440: 8fc7b8f302, 0x4c0: df19f6ca0d, 0x540: 91ca7e6603, 0x5c0: c37d9b5409}}
  - name: a pair's second as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 47a0fa5d0c, 0x440: 0900000000000000 1f96da1f07, 0x480: 0900000000000000 59afd0b705, 0x4c0: 0900000000000000 abb039ec09}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      sd.add [s0], a0
      addi x3, 1, ->x3
      sd.add [s1], a2
      addi x3, 1, ->x3
      sd.add [s2], a4
      addi x3, 1, ->x3
      sd.add [s3], a6
      C.BSTOP
    expect: {a0: 0xc5dfaa047, a2: 0x71fda961f, a4: 0x5b7d0af59, a6: 0x9ec39b0ab, ra: 9, x3: 4, memory: {0x500: 47a0fa5d0c, 0x540: 1f96da1f07, 0x580: 59afd0b705, 0x5c0: abb039ec09}}
  - name: a pair's second as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 4ec82eb504, 0x480: 0900000000000000 a970a88108, 0x500: 0900000000000000 3e465fe207, 0x580: 0900000000000000 1693474c0c}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      casd [a2], zero, a0, ->zero
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->zero
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s0], zero, a6, ->zero
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s3], zero, s1, ->zero
      C.BSTOP
    expect: {a0: 0x4b52ec84e, a3: 0x881a870a9, a6: 0x7e25f463e, ra: 9, s1: 0xc4c479316, x3: 6, memory: {0x440: 4ec82eb504, 0x4c0: a970a88108, 0x540: 3e465fe207, 0x5c0: 1693474c0c}}
  - name: a pair's second as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 3a64fe9f07, 0x440: 0900000000000000 d2b10f7e02, 0x480: 0900000000000000 b672890101, 0x4c0: 0900000000000000 50f7470f03}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      casd [s0], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s1], zero, a2, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a4, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a6, ->zero
      C.BSTOP
    expect: {a0: 0x79ffe643a, a2: 0x27e0fb1d2, a4: 0x1018972b6, a6: 0x30f47f750, ra: 9, x3: 4, memory: {0x500: 3a64fe9f07, 0x540: d2b10f7e02, 0x580: b672890101, 0x5c0: 50f7470f03}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x400}
  cases:
  - name: a pair's second as a floating left, at 1 to 4
    given: {a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 0bf15c0303, 0x440: 0900000000000000 816187a406, 0x480: 09, 0x489: e5ad7803, 0x4c0: 0900000000000000 2df406d705}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->ra, a0
      fadd.fd a0, a2, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      fadd.fd a4, a2, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd a7, a2, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s2, a2, ->s4
      C.BSTOP
    expect: {a0: 0x3035cf10b, a3: 0x3035cf10e, a4: 0x6a4876181, a6: 0x6a4876184, a7: 0x378ade500, ra: 9, s1: 0x378ade503, s2: 0x5d706f42d, s4: 0x5d706f430, x3: 6}
  - name: a pair's second as a floating left, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 afd0d00505, 0x440: 0900000000000000 abc188a10d, 0x480: 0900000000000000 9ba50de30f, 0x4c0: 0900000000000000 a8509ccb0a}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      fadd.fd a0, s0, ->s1
      addi x3, 1, ->x3
      fadd.fd a2, s0, ->s2
      addi x3, 1, ->x3
      fadd.fd a4, s0, ->s3
      addi x3, 1, ->x3
      fadd.fd a6, s0, ->s4
      C.BSTOP
    expect: {a0: 0x505d0d0af, a2: 0xda188c1ab, a4: 0xfe30da59b, a6: 0xacb9c50a8, ra: 9, s1: 0x505d0d0b2, s2: 0xda188c1ae, s3: 0xfe30da59e, s4: 0xacb9c50ab, x3: 4}
  - name: a pair's second as a floating right, at 1 to 4
    given: {a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 6b13015f07, 0x440: 0900000000000000 5564fb6106, 0x480: 0900000000000000 d78d5a3f0f, 0x4c0: 0900000000000000 8457a83e0f}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->ra, a0
      fsub.fd a2, a0, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      fsub.fd a2, a4, ->a6
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, a7, ->s1
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a2, s2, ->s4
      C.BSTOP
    expect: {a0: 0x75f01136b, a3: 0x800000075f011368, a4: 0x661fb6455, a6: 0x8000000661fb6452, a7: 0xf3f5a8dd7, ra: 9, s1: 0x8000000f3f5a8dd4, s2: 0xf3ea85784, s4: 0x8000000f3ea85781, x3: 6}
  - name: a pair's second as a floating right, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 c890162d0a, 0x440: 0900000000000000 190714ce07, 0x480: 0900000000000000 3daa55430a, 0x4c0: 0900000000000000 f34532e309}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      fsub.fd s0, a0, ->s1
      addi x3, 1, ->x3
      fsub.fd s0, a2, ->s2
      addi x3, 1, ->x3
      fsub.fd s0, a4, ->s3
      addi x3, 1, ->x3
      fsub.fd s0, a6, ->s4
      C.BSTOP
    expect: {a0: 0xa2d1690c8, a2: 0x7ce140719, a4: 0xa4355aa3d, a6: 0x9e33245f3, ra: 9, s1: 0x8000000a2d1690c5, s2: 0x80000007ce140716, s3: 0x8000000a4355aa3a, s4: 0x80000009e33245f0, x3: 4}
  - name: a pair's second as a floating addend, at 1 to 4
    given: {a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 0900000000000000 ff2bf97c02, 0x440: 0900000000000000 ebb07bde02, 0x480: 0900000000000000 c89cf6350d, 0x4c0: 0900000000000000 dfb0c58707}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->ra, a0
      fmadd.fd zero, zero, a0, ->a2
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->a5
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s0
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s1, ->s3
      C.BSTOP
    expect: {a0: 0x27cf92bff, a2: 0x27cf92bff, a3: 0x2de7bb0eb, a5: 0x2de7bb0eb, a6: 0xd35f69cc8, ra: 9, s0: 0xd35f69cc8, s1: 0x787c5b0df, s3: 0x787c5b0df, x3: 6}
  - name: a pair's second as a floating addend, at 5 to 8
    given: {a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 316288280c, 0x440: 0900000000000000 90caa2e003, 0x480: 0900000000000000 ee047d920c, 0x4c0: 0900000000000000 c9ebe6da0c}}
    run: |
      C.BSTART.FP FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s0
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a2, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a6, ->s3
      C.BSTOP
    expect: {a0: 0xc28886231, a2: 0x3e0a2ca90, a4: 0xc927d04ee, a6: 0xcdae6ebc9, ra: 9, s0: 0xc28886231, s1: 0x3e0a2ca90, s2: 0xc927d04ee, s3: 0xcdae6ebc9, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  cases:
  - name: a pair's second as a condition's left, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0xe92f986e9, a3: -91, a4: 0x440, a5: 0x1846c6918, a6: -91, a7: 0x480, s0: 0x361423cde, s1: -91, s2: 0x4c0, s3: 0xf18f1adcf, memory: {0x400: 0900000000000000 e986f9920e, 0x440: 0900000000000000 18696c8401, 0x480: 0900000000000000 de3c426103, 0x4c0: 0900000000000000 cfadf1180f}}
    run: |
      C.BSTART COND, 128
      hl.ldip [a1, 0], ->ra, a0
      setc.eq a0, a2
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      setc.ne a3, a5
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a6, s0
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s1, s3
      C.BSTOP
    expect: {tpc: 0x328, a0: 0xe92f986e9, a3: 0x1846c6918, a6: 0x361423cde, ra: 9, s1: 0xf18f1adcf, x3: 6}
  - name: a pair's second as a condition's left, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xc9e6e8eb0, s1: 0x129a79e63, s2: 0xb7fc9e9db, s3: 0xf41c5dab2, memory: {0x400: 0900000000000000 b08e6e9e0c, 0x440: 0900000000000000 639ea72901, 0x480: 0900000000000000 dbe9c97f0b, 0x4c0: 0900000000000000 b2dac5410f}}
    run: |
      C.BSTART COND, 128
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      setc.eq a0, s0
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a2, s1
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq a4, s2
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a6, s3
      C.BSTOP
    expect: {tpc: 0x41a, a0: 0xc9e6e8eb0, a2: 0x129a79e63, a4: 0xb7fc9e9db, a6: 0xf41c5dab2, ra: 9, x3: 4}
  - name: a pair's second as a condition's right, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: 0x8c7746acb, a3: -91, a4: 0x440, a5: 0x547155726, a6: -91, a7: 0x480, s0: 0x4ceb9e9ef, s1: -91, s2: 0x4c0, s3: 0xe7686c239, memory: {0x400: 0900000000000000 cb6a74c708, 0x440: 0900000000000000 2657154705, 0x480: 0900000000000000 efe9b9ce04, 0x4c0: 0900000000000000 39c286760e}}
    run: |
      C.BSTART COND, 128
      hl.ldip [a1, 0], ->ra, a0
      setc.ne a2, a0
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      setc.eq a5, a3
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s0, a6
      C.BSTOP
      C.BSTART COND, 128
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s3, s1
      C.BSTOP
    expect: {tpc: 0x328, a0: 0x8c7746acb, a3: 0x547155726, a6: 0x4ceb9e9ef, ra: 9, s1: 0xe7686c239, x3: 6}
  - name: a pair's second as a condition's right, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x6580791a3, s1: 0xacb6a83c9, s2: 0xeecbf2863, s3: 0x18e714535, memory: {0x400: 0900000000000000 a391075806, 0x440: 0900000000000000 c9836acb0a, 0x480: 0900000000000000 6328bfec0e, 0x4c0: 0900000000000000 3545718e01}}
    run: |
      C.BSTART COND, 128
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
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
      setc.eq s3, a6
      C.BSTOP
    expect: {tpc: 0x33e, a0: 0x6580791a3, a2: 0xacb6a83c9, a4: 0xeecbf2863, a6: 0x18e714535, ra: 9, x3: 4}
  - name: a pair's second as a bundle's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a3: 0x412, a4: 0x440, a6: 0x51e, a7: 0x480, s1: 0x634, s2: 0x4c0, memory: {0x400: 0900000000000000 0a02, 0x440: 0900000000000000 1603, 0x480: 0900000000000000 2c04, 0x4c0: 0900000000000000 3a05}}
    run: |
      C.BSTART DIRECT, 128
      hl.ldip [a1, 0], ->ra, a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a5
      C.BSTART DIRECT, 128
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a6
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x542, a0: 0x20a, a2: 0x20c, a3: 0x316, a5: 0x318, a6: 0x42c, ra: 9, s0: 0x42e, s1: 0x53a, s3: 0x53c, x3: 6}
  - name: a pair's second as a bundle's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a3: 0x40e, a4: 0x440, a6: 0x522, a7: 0x480, s1: 0x634, s2: 0x4c0, memory: {0x400: 0900000000000000 0602, 0x440: 0900000000000000 1a03, 0x480: 0900000000000000 2c04, 0x4c0: 0900000000000000 3e05}}
    run: |
      C.BSTART DIRECT, 128
      hl.ldip [a1, 0], ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a2
      C.BSTART DIRECT, 128
      hl.ldip [a4, 0], ->ra, a3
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
      hl.ldip [a7, 0], ->ra, a6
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
      hl.ldip [s2, 0], ->ra, s1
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
    expect: {tpc: 0x546, a0: 0x206, a2: 0x208, a3: 0x31a, a5: 0x31c, a6: 0x42c, ra: 9, s0: 0x42e, s1: 0x53e, s3: 0x540, x3: 22}
  - name: a pair's second as a jump's target, at 1 to 4
    given: {a0: 0x302, a1: 0x400, a3: 0x40e, a4: 0x440, a6: 0x516, a7: 0x480, s1: 0x628, s2: 0x4c0, memory: {0x400: 0900000000000000 0a02, 0x440: 0900000000000000 1203, 0x480: 0900000000000000 2404, 0x4c0: 0900000000000000 2a05}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      jr a0, 0
      addtpc 0, ->a2
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s1, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x530, a0: 0x20a, a2: 0x20a, a3: 0x312, a5: 0x312, a6: 0x424, ra: 9, s0: 0x424, s1: 0x52a, s3: 0x52a, x3: 6}
  - name: a pair's second as a jump's target, at 5 to 8
    given: {a0: 0x302, a1: 0x400, a3: 0x408, a4: 0x440, a6: 0x518, a7: 0x480, s1: 0x624, s2: 0x4c0, memory: {0x400: 0900000000000000 0402, 0x440: 0900000000000000 1403, 0x480: 0900000000000000 2004, 0x4c0: 0900000000000000 2a05}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a2
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a3, 0
      addtpc 0, ->a5
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a6, 0
      addtpc 0, ->s0
      hl.ldip [s2, 0], ->ra, s1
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
    expect: {tpc: 0x530, a0: 0x204, a2: 0x204, a3: 0x314, a5: 0x314, a6: 0x420, ra: 9, s0: 0x420, s1: 0x52a, s3: 0x52a, x3: 22}
  - name: a pair's second as a system register's value, at 1 to 4
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 0900000000000000 01ff22180c, 0x440: 0900000000000000 15afb91202, 0x480: 0900000000000000 460bbfc806, 0x4c0: 0900000000000000 0ca7224a0a}}
    run: |
      C.BSTART.SYS FALL
      hl.ldip [a1, 0], ->ra, a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      hl.ldip [s2, 0], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s1, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0xc1822ff01, a2: 0xc1822ff01, a3: 0x212b9af15, a5: 0x212b9af15, a6: 0x6c8bf0b46, ra: 9, s0: 0x6c8bf0b46, s1: 0xa4a22a70c, s3: 0xa4a22a70c, x3: 6}
  - name: a pair's second as a system register's value, at 5 to 8
    given: {a0: -91, a1: 0x400, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 0900000000000000 be5805be08, 0x440: 0900000000000000 b96e66df04, 0x480: 0900000000000000 e6b2d21506, 0x4c0: 0900000000000000 df0295cd08}}
    run: |
      C.BSTART.SYS FALL
      hl.ldip [a1, 0], ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a2
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a3, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a5
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a6, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s0
      hl.ldip [s2, 0], ->ra, s1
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
    expect: {a0: 0x8be0558be, a2: 0x8be0558be, a3: 0x4df666eb9, a5: 0x4df666eb9, a6: 0x615d2b2e6, ra: 9, s0: 0x615d2b2e6, s1: 0x8cd9502df, s3: 0x8cd9502df, x3: 22}
  - name: a pair's second as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 ed2a0fd603, 0x440: 0900000000000000 cb44d8d304, 0x480: 0900000000000000 88de19d30e, 0x4c0: 0900000000000000 d551cf0402}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      hl.ldip [a3, 0], ->ra, a2
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a1 ~ a2], sp!, 16
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      hl.ldip [a7, 0], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3c0, a0: 0x3d60f2aed, a2: 0x4d3d844cb, a4: 0xed319de88, a6: 0x204cf51d5, ra: 9, x3: 6, memory: {0x3c0: d551cf0402000000 8004000000000000 88de19d30e000000 4004000000000000 cb44d8d304000000 0004000000000000 ed2a0fd603}}
  - name: a pair's second as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 9ee6836001, 0x440: 0900000000000000 ea01874e09, 0x480: 0900000000000000 fcb2078b03, 0x4c0: 0900000000000000 dc6978cf0b}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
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
    expect: {sp: 0x3c0, a0: 0x16083e69e, a2: 0x94e8701ea, a4: 0x38b07b2fc, a6: 0xbcf7869dc, ra: 9, x3: 4, memory: {0x3c0: dc6978cf0b000000 8004000000000000 fcb2078b03000000 4004000000000000 ea01874e09000000 0004000000000000 9ee6836001000000 01}}
  - name: a pair's second as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a1: 0x440, a2: 0x480, a3: 3, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: 0562, 0x440: 09, 0x449: 04, 0x480: df43c58f2ff7839f, 0x4c0: 0de7, 0x500: 0900000000000000 c004, 0x540: 336761cbbb1ba343, 0x580: a5c1, 0x5c0: 0900000000000000 8005, 0x600: 73db39d9dfa703d9, 0x640: f76c, 0x680: 0900000000000000 4006, 0x6c0: f9edfd75f14df5cd}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s1, a3]
      C.BSTART.STD FALL
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s4, a3]
    expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, ra: 9, s2: 0x640, x3: 6, memory: {0x400: df43c5, 0x4c0: 336761, 0x580: 73db39, 0x640: f9edfd}}
  - name: a pair's second as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 0x600, s1: 3, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: 7d11, 0x440: 09, 0x449: 04, 0x480: 212e, 0x4c0: 0900000000000000 8004, 0x500: 7b5c, 0x540: 09, 0x549: 05, 0x580: cb6e, 0x5c0: 0900000000000000 8005, 0x600: 6b2b13852fd11751, 0x640: e5cf2901718fb745, 0x680: 89bdedb5c9d11d31, 0x6c0: a509f7fdf1a5f5f9}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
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
    expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, x3: 4, memory: {0x400: 6b2b13, 0x480: e5cf29, 0x500: 89bded, 0x580: a509f7}}
  - name: a pair's second as a fill's value, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 06, 0x480: 0900000000000000 05, 0x500: 0900000000000000 07, 0x580: 0900000000000000 05}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      C.BSTOP
      MSET [a2, a0, a3]
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a3]
      C.BSTART.STD FALL
      hl.ldip [s0, 0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, a7, a3]
      C.BSTART.STD FALL
      hl.ldip [s3, 0], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s2, a3]
    expect: {a0: 6, a4: 5, a7: 7, ra: 9, s2: 5, x3: 6, memory: {0x440: 060606, 0x4c0: 050505, 0x540: 070707, 0x5c0: 050505}}
  - name: a pair's second as a fill's value, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 02, 0x440: 0900000000000000 06, 0x480: 0900000000000000 05, 0x4c0: 0900000000000000 04}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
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
    expect: {a0: 2, a2: 6, a4: 5, a6: 4, ra: 9, x3: 4, memory: {0x500: 020202, 0x540: 060606, 0x580: 050505, 0x5c0: 040404}}
  - name: a pair's second as a copy's length, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 0900000000000000 04, 0x480: 37b3b7adfb75f775, 0x4c0: 0900000000000000 03, 0x540: f131937bfb99715d, 0x580: 0900000000000000 02, 0x600: c1b31debc19fe703, 0x640: 0900000000000000 07, 0x6c0: 0bb1f1f98d7bbd07}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a4]
      C.BSTART.STD FALL
      hl.ldip [s1, 0], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s0]
      C.BSTART.STD FALL
      hl.ldip [s5, 0], ->ra, s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s4]
    expect: {a0: 4, a4: 3, ra: 9, s0: 2, s4: 7, x3: 6, memory: {0x440: 37b3b7ad, 0x500: f13193, 0x5c0: c1b3, 0x680: 0bb1f1f98d7bbd}}
  - name: a pair's second as a copy's length, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 0900000000000000 02, 0x440: 0900000000000000 07, 0x480: 0900000000000000 04, 0x4c0: 0900000000000000 06, 0x540: 43375f67ed014fcb, 0x5c0: 87eb61354367e533, 0x640: a5570117432d33e1, 0x6c0: e3e135371d1f4341}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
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
    expect: {a0: 2, a2: 7, a4: 4, a6: 6, ra: 9, x3: 4, memory: {0x500: 4337, 0x580: 87eb61354367e5, 0x600: a5570117, 0x680: e3e135371d1f}}
  - name: a pair's second as a dimension, at 1 to 4
    given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 0900000000000000 03, 0x440: 0900000000000000 04, 0x480: 0900000000000000 02, 0x4c0: 0900000000000000 05}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a6, 0], ->ra, a5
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
      hl.ldip [s0, 0], ->ra, a7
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
      a0: 3
      a3: 4
      a5: 2
      a7: 5
      ra: 9
      x3: 6
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a pair's second as a dimension, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 06, 0x440: 0900000000000000 07, 0x480: 0900000000000000 06, 0x4c0: 0900000000000000 02}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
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
      a0: 6
      a2: 7
      a4: 6
      a6: 2
      ra: 9
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*6]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, rows: [3*6]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3]}
  - name: a pair's second as a tile's scalar, at 1 to 4
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 fd4599190c, 0x440: 0900000000000000 7d5ba11305, 0x480: 0900000000000000 7af7b21204, 0x4c0: 0900000000000000 84bcf5a507}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a3, 0], ->ra, a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a5, 0], ->ra, a4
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
      hl.ldip [a7, 0], ->ra, a6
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
      a0: 0xc199945fd
      a2: 0x513a15b7d
      a4: 0x412b2f77a
      a6: 0x7a5f5bc84
      ra: 9
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x199945fd
            0x199945fd
        T#2:
          dtype: U32
          rows: |
            0x13a15b7d
            0x13a15b7d
        T#3:
          dtype: U32
          rows: |
            0x12b2f77a
            0x12b2f77a
        T#4:
          dtype: U32
          rows: |
            0xa5f5bc84
            0xa5f5bc84
  - name: a pair's second as a tile's scalar, at 5 to 8
    given: {a0: -91, a1: 0x400, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 7ed5ab2e06, 0x440: 0900000000000000 0a588cc902, 0x480: 0900000000000000 5e82258e09, 0x4c0: 0900000000000000 d44c364f05}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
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
      a0: 0x62eabd57e
      a2: 0x2c98c580a
      a4: 0x98e25825e
      a6: 0x54f364cd4
      ra: 9
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x2eabd57e
            0x2eabd57e
        T#2:
          dtype: U32
          rows: |
            0xc98c580a
            0xc98c580a
        T#3:
          dtype: U32
          rows: |
            0x8e25825e
            0x8e25825e
        T#4:
          dtype: U32
          rows: |
            0x4f364cd4
            0x4f364cd4
  - name: a pair's second as a tile's stride, at 1 to 4
    given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 06, 0x440: 435bc341ad679d6d, 0x480: 0900000000000000 07, 0x4c0: 578bddef3df5f78f, 0x500: 0900000000000000 03, 0x540: 419bcf2943d917a7, 0x580: 0900000000000000 05, 0x5c0: e591efa7cfe1a36b}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a2, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5, a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a7, 0], ->ra, a6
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
      hl.ldip [s2, 0], ->ra, s1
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
      a0: 6
      a3: 7
      a6: 3
      ra: 9
      s1: 5
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            67
            157
        T#2:
          dtype: U8
          rows: |
            87
            143
        T#3:
          dtype: U8
          rows: |
            65
            41
        T#4:
          dtype: U8
          rows: |
            229
            225
  - name: a pair's second as a tile's stride, at 5 to 8
    given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 07, 0x440: 0900000000000000 03, 0x480: 0900000000000000 05, 0x4c0: 0900000000000000 06, 0x500: 65c9d38f21a16f7f, 0x540: 49bf6945574933a1, 0x580: ed698793ef03c547, 0x5c0: 67cf9165ef791f61}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a1, 0], ->ra, a0
      hl.ldip [a3, 0], ->ra, a2
      hl.ldip [a5, 0], ->ra, a4
      hl.ldip [a7, 0], ->ra, a6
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
      a2: 3
      a4: 5
      a6: 6
      ra: 9
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            101
            127
        T#2:
          dtype: U8
          rows: |
            73
            69
        T#3:
          dtype: U8
          rows: |
            237
            3
        T#4:
          dtype: U8
          rows: |
            103
            31
  - name: a load's new base as a sum's left, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0xd868abe1d, a3: 3, a5: -91, a6: 0x3d02d495b, s0: -91, s1: 0x83c666ff1, s3: -91, s4: 0x72ede29ff}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      add a0, a3, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      add a5, a3, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s0, a3, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xd868ac91d, a4: 0xd868ac920, a5: 0x3d02d545b, a7: 0x3d02d545e, s0: 0x83c667af1, s2: 0x83c667af4, s3: 0x72ede34ff, s5: 0x72ede3502, x3: 6}
  - name: a load's new base as a sum's left, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x29bc7b551, a3: -91, a4: 0xaaef6a766, a5: -91, a6: 0xb2852bfbc, a7: -91, s0: 0xe1de5b08e, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      add a0, s1, ->s2
      addi x3, 1, ->x3
      add a3, s1, ->s3
      addi x3, 1, ->x3
      add a5, s1, ->s4
      addi x3, 1, ->x3
      add a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x29bc7c051, a3: 0xaaef6b266, a5: 0xb2852cabc, a7: 0xe1de5bb8e, s2: 0x29bc7c054, s3: 0xaaef6b269, s4: 0xb2852cabf, s5: 0xe1de5bb91, x3: 4}
  - name: a load's new base as a sum's left, at 11 to 33
    given: {a0: -91, a1: 0xb00, a2: 0xeaf1e9455, a3: 3, a5: -91, a6: 0x861b60c1b, s0: -91, s1: 0xa6fada607, s3: -91, s4: 0x9ed4c3542}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      addi x3, 1, ->x3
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
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0xeaf1e9f55, a4: 0xeaf1e9f58, a5: 0x861b6171b, a7: 0x861b6171e, s0: 0xa6fadb107, s2: 0xa6fadb10a, s3: 0x9ed4c4042, s5: 0x9ed4c4045, x3: 79}
  - name: a load's new base as a sum's right, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0xc9ecd9368, a3: 3, a5: -91, a6: 0x62bc93d2d, s0: -91, s1: 0x6d7b53605, s3: -91, s4: 0xf731a18af}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      sub a3, a0, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      sub a3, a5, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s0, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xc9ecd9e68, a4: 0xfffffff36132619b, a5: 0x62bc9482d, a7: 0xfffffff9d436b7d6, s0: 0x6d7b54105, s2: 0xfffffff9284abefe, s3: 0xf731a23af, s5: 0xfffffff08ce5dc54, x3: 6}
  - name: a load's new base as a sum's right, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x558f1dfaa, a3: -91, a4: 0x881216d40, a5: -91, a6: 0x800e221d8, a7: -91, s0: 0x568ca16d0, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      sub s1, a0, ->s2
      addi x3, 1, ->x3
      sub s1, a3, ->s3
      addi x3, 1, ->x3
      sub s1, a5, ->s4
      addi x3, 1, ->x3
      sub s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x558f1eaaa, a3: 0x881217840, a5: 0x800e22cd8, a7: 0x568ca21d0, s2: 0xfffffffaa70e1559, s3: 0xfffffff77ede87c3, s4: 0xfffffff7ff1dd32b, s5: 0xfffffffa9735de33, x3: 4}
  - name: a load's new base as a shifted value, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0xa0921f465, a3: 3, a5: -91, a6: 0xa24f9379d, s0: -91, s1: 0xffeb2c8eb, s3: -91, s4: 0x281d5673e}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      sll a0, a3, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      sll a5, a3, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s0, a3, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xa0921ff65, a4: 0x50490ffb28, a5: 0xa24f9429d, a7: 0x5127ca14e8, s0: 0xffeb2d3eb, s2: 0x7ff5969f58, s3: 0x281d5723e, s5: 0x140eab91f0, x3: 6}
  - name: a load's new base as a shifted value, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x90e9eb5de, a3: -91, a4: 0x35598b7e5, a5: -91, a6: 0xa7a6d53de, a7: -91, s0: 0x29ceea9d7, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      sll a0, s1, ->s2
      addi x3, 1, ->x3
      sll a3, s1, ->s3
      addi x3, 1, ->x3
      sll a5, s1, ->s4
      addi x3, 1, ->x3
      sll a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x90e9ec0de, a3: 0x35598c2e5, a5: 0xa7a6d5ede, a7: 0x29ceeb4d7, s2: 0x4874f606f0, s3: 0x1aacc61728, s4: 0x53d36af6f0, s5: 0x14e775a6b8, x3: 4}
  - name: a load's new base as a shift amount, at 1 to 4
    given: {a1: 0xb00, a2: 0xfffffffffffff506, a3: 3, a6: 0xfffffffffffff504, s1: 0xfffffffffffff502, s4: 0xfffffffffffff503}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      sll a3, a0, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      sll a3, a5, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, s0, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, s3, ->s5
      C.BSTOP
    expect: {a0: 6, a4: 0xc0, a5: 4, a7: 48, s0: 2, s2: 12, s3: 3, s5: 24, x3: 6}
  - name: a load's new base as a shift amount, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffff506, a4: 0xfffffffffffff507, a7: 0xfffffffffffff504, s0: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a4], ->ra, a5
      hl.lb.po [a1, a7], ->ra, a6
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a3, ->s2
      addi x3, 1, ->x3
      sll s0, a5, ->s3
      addi x3, 1, ->x3
      sll s0, a6, ->s4
      C.BSTOP
    expect: {a0: 6, a3: 7, a5: 7, a6: 4, s1: 0xc0, s2: 0x180, s3: 0x180, s4: 48, x3: 4}
  - name: a load's new base as a bit field's source, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x5107a99d0, a4: -91, a5: 0x96ef01c75, a7: -91, s0: 0xdc40347af, s2: -91, s3: 0x85091cfab}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      bxu a0, 0, 48, ->a3
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x5107aa4d0, a3: 0x5107aa4d0, a4: 0x96ef02775, a6: 0x96ef02775, a7: 0xdc40352af, s1: 0xdc40352af, s2: 0x85091daab, s4: 0x85091daab, x3: 6}
  - name: a load's new base as a bit field's source, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x29852c41f, a3: -91, a4: 0x48a5dfa84, a5: -91, a6: 0x8e6791c55, a7: -91, s0: 0x4bd1c9f3a}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x29852cf1f, a3: 0x48a5e0584, a5: 0x8e6792755, a7: 0x4bd1caa3a, s1: 0x29852cf1f, s2: 0x48a5e0584, s3: 0x8e6792755, s4: 0x4bd1caa3a, x3: 4}
  - name: a load's new base as a predicate, at 1 to 4
    given: {a1: 0xb00, a2: 0xfffffffffffff506, a3: 3, a6: 0xfffffffffffff504, s1: 0xfffffffffffff507, s4: 0xfffffffffffff502}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      csel a0, a3, zero, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      csel a5, a3, zero, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a3, zero, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s3, a3, zero, ->s5
      C.BSTOP
    expect: {a0: 6, a4: 3, a5: 4, a7: 3, s0: 7, s2: 3, s3: 2, s5: 3, x3: 6}
  - name: a load's new base as a predicate, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffff503, a4: 0xfffffffffffff502, a6: 0xfffffffffffff506, s0: 0xfffffffffffff504, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      csel a0, s1, zero, ->s2
      addi x3, 1, ->x3
      csel a3, s1, zero, ->s3
      addi x3, 1, ->x3
      csel a5, s1, zero, ->s4
      addi x3, 1, ->x3
      csel a7, s1, zero, ->s5
      C.BSTOP
    expect: {a0: 3, a3: 2, a5: 6, a7: 4, s2: 3, s3: 3, s4: 3, s5: 3, x3: 4}
  - name: a load's new base as a false predicate, at 1 to 4
    given: {a0: 5, a1: 0xb00, a2: 0xfffffffffffff500, a3: 0xfff1, a4: 3, a6: 5, s0: 5, s2: 5}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      csel a0, a3, a4, ->a5
      hl.lb.po [a1, a2], ->ra, a6
      addi x3, 1, ->x3
      csel a6, a3, a4, ->a7
      hl.lb.po [a1, a2], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a3, a4, ->s1
      hl.lb.po [a1, a2], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a3, a4, ->s3
      C.BSTOP
    expect: {a0: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, s2: 0, s3: 3, x3: 6}
  - name: a load's new base as a false predicate, at 5 to 8
    given: {a0: 5, a1: 0xb00, a2: 0xfffffffffffff500, a3: 5, a4: 5, a5: 5, a6: 0xfff1, a7: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a2], ->ra, a3
      hl.lb.po [a1, a2], ->ra, a4
      hl.lb.po [a1, a2], ->ra, a5
      addi x3, 1, ->x3
      csel a0, a6, a7, ->s0
      addi x3, 1, ->x3
      csel a3, a6, a7, ->s1
      addi x3, 1, ->x3
      csel a4, a6, a7, ->s2
      addi x3, 1, ->x3
      csel a5, a6, a7, ->s3
      C.BSTOP
    expect: {a0: 0, a3: 0, a4: 0, a5: 0, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a load's new base as a true choice, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x1635572d9, a3: 3, a5: -91, a6: 0x9e9debaf1, s0: -91, s1: 0x590f91d7e, s3: -91, s4: 0x318bc1ee1}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      csel a3, a0, zero, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      csel a3, a5, zero, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s0, zero, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s3, zero, ->s5
      C.BSTOP
    expect: {a0: 0x163557dd9, a4: 0x163557dd9, a5: 0x9e9dec5f1, a7: 0x9e9dec5f1, s0: 0x590f9287e, s2: 0x590f9287e, s3: 0x318bc29e1, s5: 0x318bc29e1, x3: 6}
  - name: a load's new base as a true choice, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x8d782b5c1, a3: -91, a4: 0x8814679e5, a5: -91, a6: 0x5e94a923a, a7: -91, s0: 0x781c2b1a1, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      csel s1, a0, zero, ->s2
      addi x3, 1, ->x3
      csel s1, a3, zero, ->s3
      addi x3, 1, ->x3
      csel s1, a5, zero, ->s4
      addi x3, 1, ->x3
      csel s1, a7, zero, ->s5
      C.BSTOP
    expect: {a0: 0x8d782c0c1, a3: 0x8814684e5, a5: 0x5e94a9d3a, a7: 0x781c2bca1, s2: 0x8d782c0c1, s3: 0x8814684e5, s4: 0x5e94a9d3a, s5: 0x781c2bca1, x3: 4}
  - name: a load's new base as a false choice, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0xd00b831f7, a3: 3, a5: -91, a6: 0xaf819cceb, s0: -91, s1: 0x2ee95c1a6, s3: -91, s4: 0x9b85d8293}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      csel zero, a3, a0, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      csel zero, a3, a5, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s0, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xd00b83cf7, a4: 0xd00b83cf7, a5: 0xaf819d7eb, a7: 0xaf819d7eb, s0: 0x2ee95cca6, s2: 0x2ee95cca6, s3: 0x9b85d8d93, s5: 0x9b85d8d93, x3: 6}
  - name: a load's new base as a false choice, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x964edca32, a3: -91, a4: 0x430b78f91, a5: -91, a6: 0xe3180c09f, a7: -91, s0: 0x6b154dbd1, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      csel zero, s1, a0, ->s2
      addi x3, 1, ->x3
      csel zero, s1, a3, ->s3
      addi x3, 1, ->x3
      csel zero, s1, a5, ->s4
      addi x3, 1, ->x3
      csel zero, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x964edd532, a3: 0x430b79a91, a5: 0xe3180cb9f, a7: 0x6b154e6d1, s2: 0x964edd532, s3: 0x430b79a91, s4: 0xe3180cb9f, s5: 0x6b154e6d1, x3: 4}
  - name: a load's new base as a comparison's left, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x785319f12, a3: 0x78531aa12, a5: -91, a6: 0x3c3d85269, a7: 0x3c3d85d69, s1: -91, s2: 0xf06d6bf1b, s3: 0xf06d6ca1b, s5: -91, s6: 0xbe16a3553, s7: 0xbe16a4053}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      cmp.eq a0, a3, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      cmp.eq a5, a7, ->s0
      hl.lb.po [a1, s2], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s3, ->s4
      hl.lb.po [a1, s6], ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s5, s7, ->s8
      C.BSTOP
    expect: {a0: 0x78531aa12, a4: 1, a5: 0x3c3d85d69, s0: 1, s1: 0xf06d6ca1b, s4: 1, s5: 0xbe16a4053, s8: 1, x3: 6}
  - name: a load's new base as a comparison's left, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x8824863e4, a3: -91, a4: 0xa53ad04d2, a5: -91, a6: 0x26d7ad48f, a7: -91, s0: 0xf8bec313a, s1: 0x882486ee4, s3: 0xa53ad0fd2, s5: 0x26d7adf8f, s7: 0xf8bec3c3a}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      cmp.eq a0, s1, ->s2
      addi x3, 1, ->x3
      cmp.eq a3, s3, ->s4
      addi x3, 1, ->x3
      cmp.eq a5, s5, ->s6
      addi x3, 1, ->x3
      cmp.eq a7, s7, ->s8
      C.BSTOP
    expect: {a0: 0x882486ee4, a3: 0xa53ad0fd2, a5: 0x26d7adf8f, a7: 0xf8bec3c3a, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a load's new base as a comparison's right, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x955caf3c5, a3: 0x955cafec5, a5: -91, a6: 0xd63a2b0ce, a7: 0xd63a2bbce, s1: -91, s2: 0x2bf070ba7, s3: 0x2bf0716a7, s5: -91, s6: 0x76a0a9980, s7: 0x76a0aa480}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      cmp.eq a3, a0, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      cmp.eq a7, a5, ->s0
      hl.lb.po [a1, s2], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s1, ->s4
      hl.lb.po [a1, s6], ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s7, s5, ->s8
      C.BSTOP
    expect: {a0: 0x955cafec5, a4: 1, a5: 0xd63a2bbce, s0: 1, s1: 0x2bf0716a7, s4: 1, s5: 0x76a0aa480, s8: 1, x3: 6}
  - name: a load's new base as a comparison's right, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0xf230100fb, a3: -91, a4: 0x8d05e6bb4, a5: -91, a6: 0x49133c723, a7: -91, s0: 0x14b8ecfc1, s1: 0xf23010bfb, s3: 0x8d05e76b4, s5: 0x49133d223, s7: 0x14b8edac1}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      cmp.eq s1, a0, ->s2
      addi x3, 1, ->x3
      cmp.eq s3, a3, ->s4
      addi x3, 1, ->x3
      cmp.eq s5, a5, ->s6
      addi x3, 1, ->x3
      cmp.eq s7, a7, ->s8
      C.BSTOP
    expect: {a0: 0xf23010bfb, a3: 0x8d05e76b4, a5: 0x49133d223, a7: 0x14b8edac1, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a load's new base as a multiplicand, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x1f40ecf88, a3: 3, a5: -91, a6: 0x299e16ac1, s0: -91, s1: 0x3ed8c064d, s3: -91, s4: 0xe17481386}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      mul a0, a3, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      mul a5, a3, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s0, a3, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x1f40eda88, a4: 0x5dc2c8f98, a5: 0x299e175c1, a7: 0x7cda46143, s0: 0x3ed8c114d, s2: 0xbc8a433e7, s3: 0xe17481e86, s5: 0x2a45d85b92, x3: 6}
  - name: a load's new base as a multiplicand, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x3b4dff871, a3: -91, a4: 0x503d860d3, a5: -91, a6: 0xb67185301, a7: -91, s0: 0x701aa4590, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      mul a0, s1, ->s2
      addi x3, 1, ->x3
      mul a3, s1, ->s3
      addi x3, 1, ->x3
      mul a5, s1, ->s4
      addi x3, 1, ->x3
      mul a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x3b4e00371, a3: 0x503d86bd3, a5: 0xb67185e01, a7: 0x701aa5090, s2: 0xb1ea00a53, s3: 0xf0b894379, s4: 0x2235491a03, s5: 0x1504fef1b0, x3: 4}
  - name: a load's new base as a multiplier, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0xed49cb00d, a3: 3, a5: -91, a6: 0x1fc3d635a, s0: -91, s1: 0xffe13ede5, s3: -91, s4: 0xc0ac6eff1}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      mul a3, a0, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      mul a3, a5, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s0, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xed49cbb0d, a4: 0x2c7dd63127, a5: 0x1fc3d6e5a, a7: 0x5f4b84b0e, s0: 0xffe13f8e5, s2: 0x2ffa3beaaf, s3: 0xc0ac6faf1, s5: 0x242054f0d3, x3: 6}
  - name: a load's new base as a multiplier, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x97255fddf, a3: -91, a4: 0xa09b33e11, a5: -91, a6: 0x570becc27, a7: -91, s0: 0xdf6d035ef, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      mul s1, a0, ->s2
      addi x3, 1, ->x3
      mul s1, a3, ->s3
      addi x3, 1, ->x3
      mul s1, a5, ->s4
      addi x3, 1, ->x3
      mul s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x9725608df, a3: 0xa09b34911, a5: 0x570bed727, a7: 0xdf6d040ef, s2: 0x1c57021a9d, s3: 0x1e1d19db33, s4: 0x10523c8575, s5: 0x29e470c2cd, x3: 4}
  - name: a load's new base as an addend, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0xbd1e54192, a3: 3, a5: -91, a6: 0xe825782a1, s0: -91, s1: 0x52dcf89e5, s3: -91, s4: 0x17f346897}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      madd a3, a3, a0, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      madd a3, a3, a5, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s0, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xbd1e54c92, a4: 0xbd1e54c9b, a5: 0xe82578da1, a7: 0xe82578daa, s0: 0x52dcf94e5, s2: 0x52dcf94ee, s3: 0x17f347397, s5: 0x17f3473a0, x3: 6}
  - name: a load's new base as an addend, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0xd9d922b1a, a3: -91, a4: 0x12897f0f4, a5: -91, a6: 0xbefa9ac9b, a7: -91, s0: 0x728e9cc9e, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      madd s1, s1, a0, ->s2
      addi x3, 1, ->x3
      madd s1, s1, a3, ->s3
      addi x3, 1, ->x3
      madd s1, s1, a5, ->s4
      addi x3, 1, ->x3
      madd s1, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0xd9d92361a, a3: 0x12897fbf4, a5: 0xbefa9b79b, a7: 0x728e9d79e, s2: 0xd9d923623, s3: 0x12897fbfd, s4: 0xbefa9b7a4, s5: 0x728e9d7a7, x3: 4}
  - name: a load's new base as a dividend, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x994f749af, a3: 0xfff1, a5: -91, a6: 0xa58f25069, s0: -91, s1: 0x6ab1d5f56, s3: -91, s4: 0x1918c04d3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      rem a0, a3, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x994f754af, a4: 0x1798, a5: 0xa58f25b69, a7: 0x9aac, s0: 0x6ab1d6a56, s2: 0x76e5, s3: 0x1918c0fd3, s5: 0x9860, x3: 6}
  - name: a load's new base as a dividend, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x66cd980a5, a3: -91, a4: 0x905c57c5e, a5: -91, a6: 0xa84192bd1, a7: -91, s0: 0x3f988986f, s1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      rem a0, s1, ->s2
      addi x3, 1, ->x3
      rem a3, s1, ->s3
      addi x3, 1, ->x3
      rem a5, s1, ->s4
      addi x3, 1, ->x3
      rem a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x66cd98ba5, a3: 0x905c5875e, a5: 0xa841936d1, a7: 0x3f988a36f, s2: 0xf1fc, s3: 0xe5d2, s4: 0xfd7b, s5: 0x45eb, x3: 4}
  - name: a load's new base as a divisor, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x131ebe048, a3: 0xffff7fffffffffb3, a5: -91, a6: 0xe7b9a0acb, s0: -91, s1: 0x6437bfaa9, s3: -91, s4: 0x7608177c2}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      div a3, a0, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x131ebeb48, a4: 0xffffffffffff94e4, a5: 0xe7b9a15cb, a7: 0xfffffffffffff72a, s0: 0x6437c05a9, s2: 0xffffffffffffeb91, s3: 0x7608182c2, s5: 0xffffffffffffeea7, x3: 6}
  - name: a load's new base as a divisor, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x525994c68, a3: -91, a4: 0x167ac2937, a5: -91, a6: 0xe26bcd468, a7: -91, s0: 0x4a1d0668d, s1: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      div s1, a0, ->s2
      addi x3, 1, ->x3
      div s1, a3, ->s3
      addi x3, 1, ->x3
      div s1, a5, ->s4
      addi x3, 1, ->x3
      div s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x525995768, a3: 0x167ac3437, a5: 0xe26bcdf68, a7: 0x4a1d0718d, s2: 0xffffffffffffe722, s3: 0xffffffffffffa4e6, s4: 0xfffffffffffff6f5, s5: 0xffffffffffffe45e, x3: 4}
  - name: a load's new base as a load's base, at 1 to 4
    given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a4: 0xb08, a5: 0xfffffffffffff940, a7: 0xb08, s0: 0xfffffffffffff980, s2: 0xb08, s3: 0xfffffffffffff9c0, memory: {0x400: 2be4, 0x440: c506, 0x480: c99c, 0x4c0: bddb}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      ldi [a0, 0], ->a3
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0xe42b, a4: 0x440, a6: 0x6c5, a7: 0x480, s1: 0x9cc9, s2: 0x4c0, s4: 0xdbbd, x3: 6}
  - name: a load's new base as a load's base, at 5 to 8
    given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, memory: {0x400: 1f36, 0x440: f3d1, 0x480: 67e6, 0x4c0: 2f41}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      ldi [a0, 0], ->s1
      addi x3, 1, ->x3
      ldi [a3, 0], ->s2
      addi x3, 1, ->x3
      ldi [a5, 0], ->s3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x361f, s2: 0xd1f3, s3: 0xe667, s4: 0x412f, x3: 4}
  - name: a load's new base as a load's index, at 1 to 4
    given: {a1: 0xb00, a2: 0xfffffffffffff506, a3: 0x400, a6: 0xfffffffffffff507, a7: 0x440, s2: 0xfffffffffffff505, s3: 0x480, s6: 0xfffffffffffff502, s7: 0x4c0, memory: {0x400: a1b1c535b3211bc3, 0x440: 0f45eb8bc1f1c99d, 0x480: 47c5073b79d3c337, 0x4c0: 91f595dd177ba10d}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      lbu [a3, a0], ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      lbu [a7, a5], ->s0
      hl.lb.po [a1, s2], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s3, s1], ->s4
      hl.lb.po [a1, s6], ->ra, s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s7, s5], ->s8
      C.BSTOP
    expect: {a0: 6, a4: 27, a5: 7, s0: 0x9d, s1: 5, s4: 0xd3, s5: 2, s8: 0x95, x3: 6}
  - name: a load's new base as a load's index, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffff502, a4: 0xfffffffffffff506, a6: 0xfffffffffffff504, s0: 0xfffffffffffff507, s1: 0x400, s3: 0x440, s5: 0x480, s7: 0x4c0, memory: {0x400: 291bb99795e581ff, 0x440: 5511fd21b1cbabbb, 0x480: 6985f1cbb3119f2b, 0x4c0: 11d335c94b91afb7}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      lbu [s1, a0], ->s2
      addi x3, 1, ->x3
      lbu [s3, a3], ->s4
      addi x3, 1, ->x3
      lbu [s5, a5], ->s6
      addi x3, 1, ->x3
      lbu [s7, a7], ->s8
      C.BSTOP
    expect: {a0: 2, a3: 6, a5: 4, a7: 7, s2: 0xb9, s4: 0xab, s6: 0xb3, s8: 0xb7, x3: 4}
  - name: a load's new base as a store's data, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x2b53d4e41, a3: 0x400, a4: -91, a5: 0x4aeb56c33, a6: 0x440, a7: -91, s0: 0x44096b885, s1: 0x480, s2: -91, s3: 0xd0351d381, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      sdi a0, [a3, 0]
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0x2b53d5941, a4: 0x4aeb57733, a7: 0x44096c385, s2: 0xd0351de81, x3: 6, memory: {0x400: 41593db502, 0x440: 3377b5ae04, 0x480: 85c3964004, 0x4c0: 81de51030d}}
  - name: a load's new base as a store's data, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x4a6351374, a3: -91, a4: 0xa8bbf7d0c, a5: -91, a6: 0xb7a0bb82e, a7: -91, s0: 0xedb3b7fa9, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      sdi a0, [s1, 0]
      addi x3, 1, ->x3
      sdi a3, [s2, 0]
      addi x3, 1, ->x3
      sdi a5, [s3, 0]
      addi x3, 1, ->x3
      sdi a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x4a6351e74, a3: 0xa8bbf880c, a5: 0xb7a0bc32e, a7: 0xedb3b8aa9, x3: 4, memory: {0x400: 741e35a604, 0x440: 0c88bf8b0a, 0x480: 2ec30b7a0b, 0x4c0: a98a3bdb0e}}
  - name: a load's new base as a pair's second data, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x887896def, a3: 3, a4: 0x400, a5: -91, a6: 0x5c24f426d, a7: 0x440, s0: -91, s1: 0x52bef082d, s2: 0x480, s3: -91, s4: 0x4eb418cf7, s5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.sdip a3, a0, [a4, 0]
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      hl.sdip a3, a5, [a7, 0]
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s0, [s2, 0]
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s3, [s5, 0]
      C.BSTOP
    expect: {a0: 0x8878978ef, a5: 0x5c24f4d6d, s0: 0x52bef132d, s3: 0x4eb4197f7, x3: 6, memory: {0x400: 0300000000000000 ef78898708, 0x440: 0300000000000000 6d4d4fc205, 0x480: 0300000000000000 2d13ef2b05, 0x4c0: 0300000000000000 f79741eb04}}
  - name: a load's new base as a pair's second data, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x409e18534, a3: -91, a4: 0x8ef60ed63, a5: -91, a6: 0x974bd1d08, a7: -91, s0: 0xaaa91740b, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      hl.sdip s1, a0, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a3, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a5, [s4, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a7, [s5, 0]
      C.BSTOP
    expect: {a0: 0x409e19034, a3: 0x8ef60f863, a5: 0x974bd2808, a7: 0xaaa917f0b, x3: 4, memory: {0x400: 0300000000000000 3490e10904, 0x440: 0300000000000000 63f860ef08, 0x480: 0300000000000000 0828bd7409, 0x4c0: 0300000000000000 0b7f91aa0a}}
  - name: a load's new base as a store's base, at 1 to 4
    given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 3, a4: 0xb08, a5: 0xfffffffffffff940, a6: 0xb08, a7: 0xfffffffffffff980, s0: 0xb08, s1: 0xfffffffffffff9c0, memory: {0x400: e513, 0x440: 1d23, 0x480: a50a, 0x4c0: 95b8}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      sdi a3, [a0, 1]
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      sdi a3, [a4, 1]
      hl.lb.po [a1, a7], ->ra, a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [a6, 1]
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [s0, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
  - name: a load's new base as a store's base, at 5 to 8
    given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 3, memory: {0x400: 47a4, 0x440: 2fc9, 0x480: af30, 0x4c0: 4157}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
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
  - name: a load's new base as a store's index, at 1 to 4
    given: {a1: 0xb00, a2: 0xfffffffffffff502, a3: 3, a4: 0x400, a6: 0xfffffffffffff503, a7: 0x440, s1: 0xfffffffffffff504, s2: 0x480, s4: 0xfffffffffffff506, s5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      sb a3, [a4, a0]
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      sb a3, [a7, a5]
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a3, [s2, s0]
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a3, [s5, s3]
      C.BSTOP
    expect: {a0: 2, a5: 3, s0: 4, s3: 6, x3: 6, memory: {0x402: 03, 0x443: 03, 0x484: 03, 0x4c6: 03}}
  - name: a load's new base as a store's index, at 5 to 8
    given: {a1: 0xb00, a2: 0xfffffffffffff506, a4: 0xfffffffffffff502, a7: 0xfffffffffffff504, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a4], ->ra, a5
      hl.lb.po [a1, a7], ->ra, a6
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a3]
      addi x3, 1, ->x3
      sb s0, [s3, a5]
      addi x3, 1, ->x3
      sb s0, [s4, a6]
      C.BSTOP
    expect: {a0: 6, a3: 2, a5: 2, a6: 4, x3: 4, memory: {0x406: 03, 0x442: 03, 0x482: 03, 0x4c4: 03}}
  - name: a load's new base as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 3, a5: 0xb08, a6: 0xfffffffffffff940, s0: 0xb08, s1: 0xfffffffffffff980, s3: 0xb08, s4: 0xfffffffffffff9c0, memory: {0x400: c1ab, 0x440: 714d, 0x480: cb14, 0x4c0: 3127}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      ld.add [a0], a3, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s0], a3, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s3], a3, ->s5
      C.BSTOP
    expect: {a0: 0x400, a4: 0xabc1, a5: 0x440, a7: 0x4d71, s0: 0x480, s2: 0x14cb, s3: 0x4c0, s5: 0x2731, x3: 6, memory: {0x400: c4, 0x440: 74, 0x480: ce, 0x4c0: 34}}
  - name: a load's new base as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 3, memory: {0x400: 8fd3, 0x440: cb90, 0x480: 9f70, 0x4c0: 639a}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      ld.add [a0], s1, ->s2
      addi x3, 1, ->x3
      ld.add [a3], s1, ->s3
      addi x3, 1, ->x3
      ld.add [a5], s1, ->s4
      addi x3, 1, ->x3
      ld.add [a7], s1, ->s5
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s2: 0xd38f, s3: 0x90cb, s4: 0x709f, s5: 0x9a63, x3: 4, memory: {0x400: 92, 0x440: ce, 0x480: a2, 0x4c0: 66}}
  - name: a load's new base as an atomic's operand, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x1e92a157b, a3: 0x400, a4: -91, a5: 0x668db2a00, a6: 0x440, a7: -91, s0: 0xe47f987ec, s1: 0x480, s2: -91, s3: 0x11afd79a8, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      sd.add [a3], a0
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0x1e92a207b, a4: 0x668db3500, a7: 0xe47f992ec, s2: 0x11afd84a8, x3: 6, memory: {0x400: 7b202ae901, 0x441: 35db6806, 0x480: ec92f9470e, 0x4c0: a884fd1a01}}
  - name: a load's new base as an atomic's operand, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0x1e970acba, a3: -91, a4: 0x2fd00fc51, a5: -91, a6: 0x6d64a24db, a7: -91, s0: 0x523e85960, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      sd.add [s1], a0
      addi x3, 1, ->x3
      sd.add [s2], a3
      addi x3, 1, ->x3
      sd.add [s3], a5
      addi x3, 1, ->x3
      sd.add [s4], a7
      C.BSTOP
    expect: {a0: 0x1e970b7ba, a3: 0x2fd010751, a5: 0x6d64a2fdb, a7: 0x523e86460, x3: 4, memory: {0x400: bab770e901, 0x440: 510701fd02, 0x480: db2f4ad606, 0x4c0: 6064e82305}}
  - name: a load's new base as a CAS's new value, at 1 to 4
    given: {a0: -91, a1: 0xb00, a2: 0x365e51f42, a3: 0x400, a4: -91, a5: 0xd3b462559, a6: 0x440, a7: -91, s0: 0xdaa0fb150, s1: 0x480, s2: -91, s3: 0x37074efb4, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      casd [a3], zero, a0, ->zero
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0x365e52a42, a4: 0xd3b463059, a7: 0xdaa0fbc50, s2: 0x37074fab4, x3: 6, memory: {0x400: 422ae56503, 0x440: 5930463b0d, 0x480: 50bc0faa0d, 0x4c0: b4fa747003}}
  - name: a load's new base as a CAS's new value, at 5 to 8
    given: {a0: -91, a1: 0xb00, a2: 0xef0a93156, a3: -91, a4: 0xc32afc1c0, a5: -91, a6: 0xfc0322f01, a7: -91, s0: 0xa88e38302, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      casd [s1], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a5, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0xef0a93c56, a3: 0xc32afccc0, a5: 0xfc0323a01, a7: 0xa88e38e02, x3: 4, memory: {0x400: 563ca9f00e, 0x440: c0ccaf320c, 0x480: 013a32c00f, 0x4c0: 028ee3880a}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00}
  cases:
  - name: a load's new base as a floating left, at 1 to 4
    given: {a2: 0x7806ba13d, a3: 3, a5: -91, a6: 0x16b33f1b2, s0: -91, s1: 0x35a914cd3, s3: -91, s4: 0x40dfb4dbc}
    run: |
      C.BSTART.FP FALL
      hl.lb.po [a1, a2], ->ra, a0
      fadd.fd a0, a3, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      fadd.fd a5, a3, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s0, a3, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x7806bac3d, a4: 0x7806bac40, a5: 0x16b33fcb2, a7: 0x16b33fcb5, s0: 0x35a9157d3, s2: 0x35a9157d6, s3: 0x40dfb58bc, s5: 0x40dfb58bf, x3: 6}
  - name: a load's new base as a floating left, at 5 to 8
    given: {a2: 0xe78b68fb7, a3: -91, a4: 0xe22c388bc, a5: -91, a6: 0x2dfb5ce36, a7: -91, s0: 0x8974af67d, s1: 3}
    run: |
      C.BSTART.FP FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      fadd.fd a0, s1, ->s2
      addi x3, 1, ->x3
      fadd.fd a3, s1, ->s3
      addi x3, 1, ->x3
      fadd.fd a5, s1, ->s4
      addi x3, 1, ->x3
      fadd.fd a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0xe78b69ab7, a3: 0xe22c393bc, a5: 0x2dfb5d936, a7: 0x8974b017d, s2: 0xe78b69aba, s3: 0xe22c393bf, s4: 0x2dfb5d939, s5: 0x8974b0180, x3: 4}
  - name: a load's new base as a floating right, at 1 to 4
    given: {a2: 0x64d5cc9b1, a3: 3, a5: -91, a6: 0xb2efe1b38, s0: -91, s1: 0x2999269fa, s3: -91, s4: 0x350f73a76}
    run: |
      C.BSTART.FP FALL
      hl.lb.po [a1, a2], ->ra, a0
      fsub.fd a3, a0, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      fsub.fd a3, a5, ->a7
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s0, ->s2
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x64d5cd4b1, a4: 0x800000064d5cd4ae, a5: 0xb2efe2638, a7: 0x8000000b2efe2635, s0: 0x2999274fa, s2: 0x80000002999274f7, s3: 0x350f74576, s5: 0x8000000350f74573, x3: 6}
  - name: a load's new base as a floating right, at 5 to 8
    given: {a2: 0x9463d3533, a3: -91, a4: 0x8cdfde6c3, a5: -91, a6: 0xbc9104689, a7: -91, s0: 0xdd42a2cb7, s1: 3}
    run: |
      C.BSTART.FP FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      fsub.fd s1, a0, ->s2
      addi x3, 1, ->x3
      fsub.fd s1, a3, ->s3
      addi x3, 1, ->x3
      fsub.fd s1, a5, ->s4
      addi x3, 1, ->x3
      fsub.fd s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x9463d4033, a3: 0x8cdfdf1c3, a5: 0xbc9105189, a7: 0xdd42a37b7, s2: 0x80000009463d4030, s3: 0x80000008cdfdf1c0, s4: 0x8000000bc9105186, s5: 0x8000000dd42a37b4, x3: 4}
  - name: a load's new base as a floating addend, at 1 to 4
    given: {a2: 0x17fedba94, a4: -91, a5: 0xea0afb3c5, a7: -91, s0: 0x9c518e594, s2: -91, s3: 0x6ff32c0d1}
    run: |
      C.BSTART.FP FALL
      hl.lb.po [a1, a2], ->ra, a0
      fmadd.fd zero, zero, a0, ->a3
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0x17fedc594, a3: 0x17fedc594, a4: 0xea0afbec5, a6: 0xea0afbec5, a7: 0x9c518f094, s1: 0x9c518f094, s2: 0x6ff32cbd1, s4: 0x6ff32cbd1, x3: 6}
  - name: a load's new base as a floating addend, at 5 to 8
    given: {a2: 0x11d89e2c6, a3: -91, a4: 0xd44a96319, a5: -91, a6: 0x9c33e1340, a7: -91, s0: 0x7c98197f0}
    run: |
      C.BSTART.FP FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0x11d89edc6, a3: 0xd44a96e19, a5: 0x9c33e1e40, a7: 0x7c981a2f0, s1: 0x11d89edc6, s2: 0xd44a96e19, s3: 0x9c33e1e40, s4: 0x7c981a2f0, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  given: {a1: 0xb00}
  cases:
  - name: a load's new base as a condition's left, at 1 to 4
    given: {a0: -91, a2: 0xb14d4381c, a3: 0xb14d4431c, a4: -91, a5: 0x8b851e987, a6: 0x8b851f487, a7: -91, s0: 0x90f40a49b, s1: 0x90f40af9b, s2: -91, s3: 0x5c6460159, s4: 0x5c6460c59}
    run: |
      C.BSTART COND, 128
      hl.lb.po [a1, a2], ->ra, a0
      setc.ne a0, a3
      C.BSTOP
      C.BSTART COND, 128
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      setc.eq a4, a6
      C.BSTOP
      C.BSTART COND, 128
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a7, s1
      C.BSTOP
      C.BSTART COND, 128
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s2, s4
      C.BSTOP
    expect: {tpc: 0x23e, a0: 0xb14d4431c, a4: 0x8b851f487, a7: 0x90f40af9b, s2: 0x5c6460c59, x3: 6}
  - name: a load's new base as a condition's left, at 5 to 8
    given: {a0: -91, a2: 0x14ba4db6b, a3: -91, a4: 0x4341558a7, a5: -91, a6: 0xb94163ef6, a7: -91, s0: 0xec693bd26, s1: 0x14ba4e66b, s2: 0x4341563a7, s3: 0xb941649f6, s4: 0xec693c826}
    run: |
      C.BSTART COND, 128
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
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
      setc.eq a5, s3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a7, s4
      C.BSTOP
    expect: {tpc: 0x322, a0: 0x14ba4e66b, a3: 0x4341563a7, a5: 0xb941649f6, a7: 0xec693c826, x3: 4}
  - name: a load's new base as a condition's right, at 1 to 4
    given: {a0: -91, a2: 0x96b297dae, a3: 0x96b2988ae, a4: -91, a5: 0x4226fadbe, a6: 0x4226fb8be, a7: -91, s0: 0x1ad590829, s1: 0x1ad591329, s2: -91, s3: 0x648157d18, s4: 0x648158818}
    run: |
      C.BSTART COND, 128
      hl.lb.po [a1, a2], ->ra, a0
      setc.eq a3, a0
      C.BSTOP
      C.BSTART COND, 128
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      setc.ne a6, a4
      C.BSTOP
      C.BSTART COND, 128
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s1, a7
      C.BSTOP
      C.BSTART COND, 128
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s4, s2
      C.BSTOP
    expect: {tpc: 0x242, a0: 0x96b2988ae, a4: 0x4226fb8be, a7: 0x1ad591329, s2: 0x648158818, x3: 6}
  - name: a load's new base as a condition's right, at 5 to 8
    given: {a0: -91, a2: 0x4a172556f, a3: -91, a4: 0xc40f2b83f, a5: -91, a6: 0x56c2ce9e1, a7: -91, s0: 0x27d397c05, s1: 0x4a172606f, s2: 0xc40f2c33f, s3: 0x56c2cf4e1, s4: 0x27d398705}
    run: |
      C.BSTART COND, 128
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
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
      setc.ne s3, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne s4, a7
      C.BSTOP
    expect: {tpc: 0x322, a0: 0x4a172606f, a3: 0xc40f2c33f, a5: 0x56c2cf4e1, a7: 0x27d398705, x3: 4}
  - name: a load's new base as a bundle's target, at 1 to 4
    given: {a0: 0x302, a2: 0xfffffffffffff70c, a4: 0x414, a5: 0xfffffffffffff818, a7: 0x520, s0: 0xfffffffffffff922, s2: 0x62a, s3: 0xfffffffffffffa36}
    run: |
      C.BSTART DIRECT, 128
      hl.lb.po [a1, a2], ->ra, a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x53e, a0: 0x20c, a3: 0x20e, a4: 0x318, a6: 0x31a, a7: 0x422, s1: 0x424, s2: 0x536, s4: 0x538, x3: 6}
  - name: a load's new base as a bundle's target, at 5 to 8
    given: {a0: 0x302, a2: 0xfffffffffffff706, a4: 0x40e, a5: 0xfffffffffffff812, a7: 0x51a, s0: 0xfffffffffffff922, s2: 0x62a, s3: 0xfffffffffffffa36}
    run: |
      C.BSTART DIRECT, 128
      hl.lb.po [a1, a2], ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      hl.lb.po [a1, a5], ->ra, a4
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
      hl.lb.po [a1, s0], ->ra, a7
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
      hl.lb.po [a1, s3], ->ra, s2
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
    expect: {tpc: 0x53e, a0: 0x206, a3: 0x208, a4: 0x312, a6: 0x314, a7: 0x422, s1: 0x424, s2: 0x536, s4: 0x538, x3: 22}
  - name: a load's new base as a jump's target, at 1 to 4
    given: {a0: 0x302, a2: 0xfffffffffffff70e, a4: 0x412, a5: 0xfffffffffffff814, a7: 0x518, s0: 0xfffffffffffff91a, s2: 0x61e, s3: 0xfffffffffffffa2c}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      jr a0, 0
      addtpc 0, ->a3
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x532, a0: 0x20e, a3: 0x20e, a4: 0x314, a6: 0x314, a7: 0x41a, s1: 0x41a, s2: 0x52c, s4: 0x52c, x3: 6}
  - name: a load's new base as a jump's target, at 5 to 8
    given: {a0: 0x302, a2: 0xfffffffffffff706, a4: 0x40a, a5: 0xfffffffffffff80c, a7: 0x510, s0: 0xfffffffffffff91a, s2: 0x61e, s3: 0xfffffffffffffa22}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      hl.lb.po [a1, s3], ->ra, s2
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
    expect: {tpc: 0x528, a0: 0x206, a3: 0x206, a4: 0x30c, a6: 0x30c, a7: 0x41a, s1: 0x41a, s2: 0x522, s4: 0x522, x3: 22}
  - name: a load's new base as a system register's value, at 1 to 4
    given: {a0: -91, a2: 0x6eb009141, a4: -91, a5: 0xf410c12cf, a7: -91, s0: 0x72d05e93e, s2: -91, s3: 0x1c13d4ebb}
    run: |
      C.BSTART.SYS FALL
      hl.lb.po [a1, a2], ->ra, a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0x6eb009c41, a3: 0x6eb009c41, a4: 0xf410c1dcf, a6: 0xf410c1dcf, a7: 0x72d05f43e, s1: 0x72d05f43e, s2: 0x1c13d59bb, s4: 0x1c13d59bb, x3: 6}
  - name: a load's new base as a system register's value, at 5 to 8
    given: {a0: -91, a2: 0xb324f39f2, a4: -91, a5: 0x8b089476f, a7: -91, s0: 0xe0f293af3, s2: -91, s3: 0xb69796d12}
    run: |
      C.BSTART.SYS FALL
      hl.lb.po [a1, a2], ->ra, a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      hl.lb.po [a1, s3], ->ra, s2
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
    expect: {a0: 0xb324f44f2, a3: 0xb324f44f2, a4: 0x8b089526f, a6: 0x8b089526f, a7: 0xe0f2945f3, s1: 0xe0f2945f3, s2: 0xb69797812, s4: 0xb69797812, x3: 22}
  - name: a load's new base as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a2: 0x5c1976f09, a3: -91, a4: 0xad7cbef31, a5: -91, a6: 0x381e42cd3, a7: -91, s0: 0xab071dd45}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      hl.lb.po [a1, a4], ->ra, a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      hl.lb.po [a1, s0], ->ra, a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x5c1977a09, a3: 0xad7cbfa31, a5: 0x381e437d3, a7: 0xab071e845, x3: 6, memory: {0x3c0: 45e871b00a000000 d32ce48103000000 d337e48103000000 31efcbd70a000000 31facbd70a000000 096f97c105000000 097a97c105}}
  - name: a load's new base as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a2: 0xdb8d54690, a3: -91, a4: 0x985c8fca8, a5: -91, a6: 0xeb5a8e0e1, a7: -91, s0: 0xb64e29afd}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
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
    expect: {sp: 0x3c0, a0: 0xdb8d55190, a3: 0x985c907a8, a5: 0xeb5a8ebe1, a7: 0xb64e2a5fd, x3: 4, memory: {0x3c0: fda5e2640b000000 e1e0a8b50e000000 e1eba8b50e000000 a8fcc88509000000 a807c98509000000 9046d5b80d000000 9051d5b80d000000 01}}
  - name: a load's new base as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a3: 0x440, a4: 3, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0x4c0, s0: 0xb08, s1: 0xfffffffffffffa00, s2: 0x540, s3: 0xb08, s4: 0xfffffffffffffa80, s5: 0x5c0, memory: {0x400: 0dc1, 0x440: cb05c56f69a14f7b, 0x480: 0dfd, 0x4c0: 378ba16bdd65216d, 0x500: 353e, 0x540: 2df519a76bed9fe9, 0x580: cb64, 0x5c0: 8f43cdcbc5af91e1}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.STD FALL
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a4]
      C.BSTART.STD FALL
      hl.lb.po [a1, s1], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s2, a4]
      C.BSTART.STD FALL
      hl.lb.po [a1, s4], ->ra, s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s5, a4]
    expect: {a0: 0x400, a5: 0x480, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: cb05c5, 0x480: 378ba1, 0x500: 2df519, 0x580: 8f43cd}}
  - name: a load's new base as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: 1d28, 0x440: 277d, 0x480: e755, 0x4c0: 1352, 0x500: a5dd198ff741bf8b, 0x540: 7541d3758bd1db79, 0x580: 65db31e345ddbf4f, 0x5c0: f9b9f1693949179f}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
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
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: a5dd19, 0x440: 7541d3, 0x480: 65db31, 0x4c0: f9b9f1}}
  - name: a load's new base as a fill's value, at 1 to 4
    given: {a2: 0xfffffffffffff504, a3: 0x400, a4: 3, a6: 0xfffffffffffff502, a7: 0x440, s1: 0x480, s3: 0xfffffffffffff506, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      C.BSTOP
      MSET [a3, a0, a4]
      C.BSTART.STD FALL
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a7, a5, a4]
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s1, s0, a4]
      C.BSTART.STD FALL
      hl.lb.po [a1, s3], ->ra, s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s2, a4]
    expect: {a0: 4, a5: 2, s0: 4, s2: 6, x3: 6, memory: {0x400: 040404, 0x440: 020202, 0x480: 040404, 0x4c0: 060606}}
  - name: a load's new base as a fill's value, at 5 to 8
    given: {a2: 0xfffffffffffff504, a4: 0xfffffffffffff506, a7: 0xfffffffffffff507, s0: 0x400, s1: 3, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a2], ->ra, a5
      hl.lb.po [a1, a7], ->ra, a6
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
      MSET [s4, a6, s1]
    expect: {a0: 4, a3: 6, a5: 4, a6: 7, x3: 4, memory: {0x400: 040404, 0x440: 060606, 0x480: 040404, 0x4c0: 070707}}
  - name: a load's new base as a copy's length, at 1 to 4
    given: {a2: 0xfffffffffffff505, a3: 0x400, a4: 0x440, a6: 0xfffffffffffff502, a7: 0x480, s0: 0x4c0, s2: 0x500, s3: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 398debdf97411f75, 0x4c0: b5012b07615dd5e7, 0x540: 5d157719d99dc1ad, 0x5c0: 9f7f357b1d119573}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s2, s3, s1]
      C.BSTART.STD FALL
      hl.lb.po [a1, a6], ->ra, s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s5, s6, s4]
    expect: {a0: 5, a5: 2, s1: 5, s4: 2, x3: 6, memory: {0x400: 398debdf97, 0x480: b501, 0x500: 5d157719d9, 0x580: 9f7f}}
  - name: a load's new base as a copy's length, at 5 to 8
    given: {a2: 0xfffffffffffff503, a4: 0xfffffffffffff505, a6: 0xfffffffffffff502, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: c9af1d990f71ddf7, 0x4c0: fd39ab6bb1fbb145, 0x540: a165a72569a5ff81, 0x5c0: b39771158bb3b3e5}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, a2], ->ra, a7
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
    expect: {a0: 3, a3: 5, a5: 2, a7: 3, x3: 4, memory: {0x400: c9af1d, 0x480: fd39ab6bb1, 0x500: a165, 0x580: b39771}}
  - name: a load's new base as a dimension, at 1 to 4
    given: {a2: 0xfffffffffffff507, a3: 3, a5: 0xfffffffffffff503, a7: 0xfffffffffffff504, s1: 0xfffffffffffff506}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.lb.po [a1, a7], ->ra, a6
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
      hl.lb.po [a1, s1], ->ra, s0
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
      a0: 7
      a4: 3
      a6: 4
      s0: 6
      x3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*7]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, rows: [3*6]}
  - name: a load's new base as a dimension, at 5 to 8
    given: {a2: 0xfffffffffffff503, a4: 0xfffffffffffff502, a6: 0xfffffffffffff504, s0: 3}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, a4], ->ra, a7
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
      a0: 3
      a3: 2
      a5: 4
      a7: 2
      x3: 4
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3*4]}
        T#4: {dtype: U8, shape: [16, 8], rows: [3 3]}
  - name: a load's new base as a tile's scalar, at 1 to 4
    given: {a0: -91, a2: 0x319ab3afc, a3: -91, a4: 0xa7d56b268, a5: -91, a6: 0x1a1f474c1, a7: -91, s0: 0x47e7a5408}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.lb.po [a1, a4], ->ra, a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.lb.po [a1, a6], ->ra, a5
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
      hl.lb.po [a1, s0], ->ra, a7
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
      a0: 0x319ab45fc
      a3: 0xa7d56bd68
      a5: 0x1a1f47fc1
      a7: 0x47e7a5f08
      x3: 6
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x19ab45fc
            0x19ab45fc
        T#2:
          dtype: U32
          rows: |
            0x7d56bd68
            0x7d56bd68
        T#3:
          dtype: U32
          rows: |
            0xa1f47fc1
            0xa1f47fc1
        T#4:
          dtype: U32
          rows: |
            0x7e7a5f08
            0x7e7a5f08
  - name: a load's new base as a tile's scalar, at 5 to 8
    given: {a0: -91, a2: 0x55de2dd40, a3: -91, a4: 0x33df80f83, a5: -91, a6: 0xdf0a5682f, a7: -91, s0: 0x9264ead8d}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, s0], ->ra, a7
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
      a0: 0x55de2e840
      a3: 0x33df81a83
      a5: 0xdf0a5732f
      a7: 0x9264eb88d
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x5de2e840
            0x5de2e840
        T#2:
          dtype: U32
          rows: |
            0x3df81a83
            0x3df81a83
        T#3:
          dtype: U32
          rows: |
            0xf0a5732f
            0xf0a5732f
        T#4:
          dtype: U32
          rows: |
            0x264eb88d
            0x264eb88d
  - name: a load's new base as a tile's stride, at 1 to 4
    given: {a2: 0xfffffffffffff504, a3: 0x400, a5: 0xfffffffffffff507, a6: 0x440, s0: 0xfffffffffffff505, s1: 0x480, s3: 0x4c0, memory: {0x400: a941ebb901abfdb7, 0x440: d1b3839753cb85a7, 0x480: 67f52f01d3c15901, 0x4c0: 93839d77615373ad}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.lb.po [a1, s0], ->ra, a7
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
      hl.lb.po [a1, s0], ->ra, s2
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
      a0: 4
      a4: 7
      a7: 5
      s2: 5
      x3: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            169
            1
        T#2:
          dtype: U8
          rows: |
            209
            167
        T#3:
          dtype: U8
          rows: |
            103
            193
        T#4:
          dtype: U8
          rows: |
            147
            83
  - name: a load's new base as a tile's stride, at 5 to 8
    given: {a2: 0xfffffffffffff506, a4: 0xfffffffffffff505, a6: 0xfffffffffffff502, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: 5fa3d90dad1d2d09, 0x440: 757b7fad4d23ef67, 0x480: 3b3b5bafdf1979bb, 0x4c0: 1337c999c7efef65}}
    run: |
      C.BSTART.STD FALL
      hl.lb.po [a1, a2], ->ra, a0
      hl.lb.po [a1, a4], ->ra, a3
      hl.lb.po [a1, a6], ->ra, a5
      hl.lb.po [a1, a6], ->ra, a7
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
      a0: 6
      a3: 5
      a5: 2
      a7: 2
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
            117
            35
        T#3:
          dtype: U8
          rows: |
            59
            91
        T#4:
          dtype: U8
          rows: |
            19
            201
  - name: a store's new base as a sum's left, at 1 to 4
    given: {a0: -91, a2: 0xbac5ab067, a3: 3, a5: -91, a6: 0x77c66eb05, s0: -91, s1: 0x45a7ead41, s3: -91, s4: 0xd22b72910}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      add a0, a3, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      add a5, a3, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s0, a3, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      add s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xbac5abb67, a4: 0xbac5abb6a, a5: 0x77c66f605, a7: 0x77c66f608, s0: 0x45a7eb841, s2: 0x45a7eb844, s3: 0xd22b73410, s5: 0xd22b73413, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a sum's left, at 5 to 8
    given: {a0: -91, a2: 0x4e18ab67d, a3: -91, a4: 0xa08ea07c7, a5: -91, a6: 0x6010d16e9, a7: -91, s0: 0x9bfe9a873, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      add a0, s1, ->s2
      addi x3, 1, ->x3
      add a3, s1, ->s3
      addi x3, 1, ->x3
      add a5, s1, ->s4
      addi x3, 1, ->x3
      add a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x4e18ac17d, a3: 0xa08ea12c7, a5: 0x6010d21e9, a7: 0x9bfe9b373, s2: 0x4e18ac180, s3: 0xa08ea12ca, s4: 0x6010d21ec, s5: 0x9bfe9b376, x3: 4}
  - name: a store's new base as a sum's left, at 11 to 33
    given: {a0: -91, a2: 0xdb87231b0, a3: 3, a5: -91, a6: 0xfe540de89, s0: -91, s1: 0xd1f0144a9, s3: -91, s4: 0x84d11f0bd}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      addi x3, 1, ->x3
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
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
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
    expect: {a0: 0xdb8723cb0, a4: 0xdb8723cb3, a5: 0xfe540e989, a7: 0xfe540e98c, s0: 0xd1f014fa9, s2: 0xd1f014fac, s3: 0x84d11fbbd, s5: 0x84d11fbc0, x3: 79, memory: {0xb00: 2f}}
  - name: a store's new base as a sum's right, at 1 to 4
    given: {a0: -91, a2: 0x436b7522f, a3: 3, a5: -91, a6: 0x6fd87468d, s0: -91, s1: 0x19a5044cd, s3: -91, s4: 0x58eb99d1f}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      sub a3, a0, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      sub a3, a5, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s0, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sub a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x436b75d2f, a4: 0xfffffffbc948a2d4, a5: 0x6fd87518d, a7: 0xfffffff90278ae76, s0: 0x19a504fcd, s2: 0xfffffffe65afb036, s3: 0x58eb9a81f, s5: 0xfffffffa714657e4, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a sum's right, at 5 to 8
    given: {a0: -91, a2: 0x253b06a84, a3: -91, a4: 0x1bc7ad53f, a5: -91, a6: 0xaa080f574, a7: -91, s0: 0x15077246b, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      sub s1, a0, ->s2
      addi x3, 1, ->x3
      sub s1, a3, ->s3
      addi x3, 1, ->x3
      sub s1, a5, ->s4
      addi x3, 1, ->x3
      sub s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x253b07584, a3: 0x1bc7ae03f, a5: 0xaa0810074, a7: 0x150772f6b, s2: 0xfffffffdac4f8a7f, s3: 0xfffffffe43851fc4, s4: 0xfffffff55f7eff8f, s5: 0xfffffffeaf88d098, x3: 4}
  - name: a store's new base as a shifted value, at 1 to 4
    given: {a0: -91, a2: 0xd36b816dc, a3: 3, a5: -91, a6: 0xf9ad852c4, s0: -91, s1: 0x80fc42b95, s3: -91, s4: 0x763ea49a1}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      sll a0, a3, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      sll a5, a3, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s0, a3, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xd36b821dc, a4: 0x69b5c10ee0, a5: 0xf9ad85dc4, a7: 0x7cd6c2ee20, s0: 0x80fc43695, s2: 0x407e21b4a8, s3: 0x763ea54a1, s5: 0x3b1f52a508, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a shifted value, at 5 to 8
    given: {a0: -91, a2: 0x4b6c66773, a3: -91, a4: 0x6d9e8c72f, a5: -91, a6: 0x399cb9f20, a7: -91, s0: 0x86b03a107, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      sll a0, s1, ->s2
      addi x3, 1, ->x3
      sll a3, s1, ->s3
      addi x3, 1, ->x3
      sll a5, s1, ->s4
      addi x3, 1, ->x3
      sll a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x4b6c67273, a3: 0x6d9e8d22f, a5: 0x399cbaa20, a7: 0x86b03ac07, s2: 0x25b6339398, s3: 0x36cf469178, s4: 0x1cce5d5100, s5: 0x43581d6038, x3: 4}
  - name: a store's new base as a shift amount, at 1 to 4
    given: {a2: 0xfffffffffffff503, a3: 3, a6: 0xfffffffffffff507, s1: 0xfffffffffffff505}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      sll a3, a0, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      sll a3, a5, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, s0, ->s2
      hl.sb.po x3, [a1, s1], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sll a3, s3, ->s4
      C.BSTOP
    expect: {a0: 3, a4: 24, a5: 7, a7: 0x180, s0: 5, s2: 96, s3: 5, s4: 96, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a shift amount, at 5 to 8
    given: {a2: 0xfffffffffffff506, a4: 0xfffffffffffff505, a6: 0xfffffffffffff507, s0: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, a2], ->a7
      addi x3, 1, ->x3
      sll s0, a0, ->s1
      addi x3, 1, ->x3
      sll s0, a3, ->s2
      addi x3, 1, ->x3
      sll s0, a5, ->s3
      addi x3, 1, ->x3
      sll s0, a7, ->s4
      C.BSTOP
    expect: {a0: 6, a3: 5, a5: 7, a7: 6, s1: 0xc0, s2: 96, s3: 0x180, s4: 0xc0, x3: 4}
  - name: a store's new base as a bit field's source, at 1 to 4
    given: {a0: -91, a2: 0x550c752ea, a4: -91, a5: 0x404ad71d1, a7: -91, s0: 0xd9d9f114b, s2: -91, s3: 0xa0cdb7685}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      bxu a0, 0, 48, ->a3
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s1
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      bxu s2, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x550c75dea, a3: 0x550c75dea, a4: 0x404ad7cd1, a6: 0x404ad7cd1, a7: 0xd9d9f1c4b, s1: 0xd9d9f1c4b, s2: 0xa0cdb8185, s4: 0xa0cdb8185, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a bit field's source, at 5 to 8
    given: {a0: -91, a2: 0x4902dd9ed, a3: -91, a4: 0x468f2c529, a5: -91, a6: 0x8a03b9d2b, a7: -91, s0: 0x47aaf9ea2}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      bxu a0, 0, 48, ->s1
      addi x3, 1, ->x3
      bxu a3, 0, 48, ->s2
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->s3
      addi x3, 1, ->x3
      bxu a7, 0, 48, ->s4
      C.BSTOP
    expect: {a0: 0x4902de4ed, a3: 0x468f2d029, a5: 0x8a03ba82b, a7: 0x47aafa9a2, s1: 0x4902de4ed, s2: 0x468f2d029, s3: 0x8a03ba82b, s4: 0x47aafa9a2, x3: 4}
  - name: a store's new base as a predicate, at 1 to 4
    given: {a2: 0xfffffffffffff505, a3: 3, a6: 0xfffffffffffff504, s1: 0xfffffffffffff506}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      csel a0, a3, zero, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      csel a5, a3, zero, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a3, zero, ->s2
      hl.sb.po x3, [a1, a6], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s3, a3, zero, ->s4
      C.BSTOP
    expect: {a0: 5, a4: 3, a5: 4, a7: 3, s0: 6, s2: 3, s3: 4, s4: 3, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a predicate, at 5 to 8
    given: {a2: 0xfffffffffffff503, a4: 0xfffffffffffff505, a6: 0xfffffffffffff504, s0: 0xfffffffffffff506, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      csel a0, s1, zero, ->s2
      addi x3, 1, ->x3
      csel a3, s1, zero, ->s3
      addi x3, 1, ->x3
      csel a5, s1, zero, ->s4
      addi x3, 1, ->x3
      csel a7, s1, zero, ->s5
      C.BSTOP
    expect: {a0: 3, a3: 5, a5: 4, a7: 6, s2: 3, s3: 3, s4: 3, s5: 3, x3: 4}
  - name: a store's new base as a false predicate, at 1 to 4
    given: {a0: 5, a2: 0xfffffffffffff500, a3: 0xfff1, a4: 3, a6: 5, s0: 5, s2: 5}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      csel a0, a3, a4, ->a5
      hl.sb.po x3, [a1, a2], ->a6
      addi x3, 1, ->x3
      csel a6, a3, a4, ->a7
      hl.sb.po x3, [a1, a2], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s0, a3, a4, ->s1
      hl.sb.po x3, [a1, a2], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel s2, a3, a4, ->s3
      C.BSTOP
    expect: {a0: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, s2: 0, s3: 3, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a false predicate, at 5 to 8
    given: {a0: 5, a2: 0xfffffffffffff500, a3: 5, a4: 5, a5: 5, a6: 0xfff1, a7: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a2], ->a3
      hl.sb.po x3, [a1, a2], ->a4
      hl.sb.po x3, [a1, a2], ->a5
      addi x3, 1, ->x3
      csel a0, a6, a7, ->s0
      addi x3, 1, ->x3
      csel a3, a6, a7, ->s1
      addi x3, 1, ->x3
      csel a4, a6, a7, ->s2
      addi x3, 1, ->x3
      csel a5, a6, a7, ->s3
      C.BSTOP
    expect: {a0: 0, a3: 0, a4: 0, a5: 0, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
  - name: a store's new base as a true choice, at 1 to 4
    given: {a0: -91, a2: 0x32f0a493a, a3: 3, a5: -91, a6: 0x9dafb6577, s0: -91, s1: 0xd090ed034, s3: -91, s4: 0xd7461a26c}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      csel a3, a0, zero, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      csel a3, a5, zero, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s0, zero, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel a3, s3, zero, ->s5
      C.BSTOP
    expect: {a0: 0x32f0a543a, a4: 0x32f0a543a, a5: 0x9dafb7077, a7: 0x9dafb7077, s0: 0xd090edb34, s2: 0xd090edb34, s3: 0xd7461ad6c, s5: 0xd7461ad6c, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a true choice, at 5 to 8
    given: {a0: -91, a2: 0xc63baeb4e, a3: -91, a4: 0xb44a8f95b, a5: -91, a6: 0xc44b8b34f, a7: -91, s0: 0xd62b5ddc9, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      csel s1, a0, zero, ->s2
      addi x3, 1, ->x3
      csel s1, a3, zero, ->s3
      addi x3, 1, ->x3
      csel s1, a5, zero, ->s4
      addi x3, 1, ->x3
      csel s1, a7, zero, ->s5
      C.BSTOP
    expect: {a0: 0xc63baf64e, a3: 0xb44a9045b, a5: 0xc44b8be4f, a7: 0xd62b5e8c9, s2: 0xc63baf64e, s3: 0xb44a9045b, s4: 0xc44b8be4f, s5: 0xd62b5e8c9, x3: 4}
  - name: a store's new base as a false choice, at 1 to 4
    given: {a0: -91, a2: 0x4aa254c3d, a3: 3, a5: -91, a6: 0xbac53d545, s0: -91, s1: 0x8ddf99eb5, s3: -91, s4: 0x90fb193d1}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      csel zero, a3, a0, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      csel zero, a3, a5, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s0, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      csel zero, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x4aa25573d, a4: 0x4aa25573d, a5: 0xbac53e045, a7: 0xbac53e045, s0: 0x8ddf9a9b5, s2: 0x8ddf9a9b5, s3: 0x90fb19ed1, s5: 0x90fb19ed1, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a false choice, at 5 to 8
    given: {a0: -91, a2: 0x42608e74c, a3: -91, a4: 0xd29ee565f, a5: -91, a6: 0x91ebea52d, a7: -91, s0: 0x71eadb436, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      csel zero, s1, a0, ->s2
      addi x3, 1, ->x3
      csel zero, s1, a3, ->s3
      addi x3, 1, ->x3
      csel zero, s1, a5, ->s4
      addi x3, 1, ->x3
      csel zero, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x42608f24c, a3: 0xd29ee615f, a5: 0x91ebeb02d, a7: 0x71eadbf36, s2: 0x42608f24c, s3: 0xd29ee615f, s4: 0x91ebeb02d, s5: 0x71eadbf36, x3: 4}
  - name: a store's new base as a comparison's left, at 1 to 4
    given: {a0: -91, a2: 0xb48b7e4c9, a3: 0xb48b7efc9, a5: -91, a6: 0x7d153de9b, a7: 0x7d153e99b, s1: -91, s2: 0x285579305, s3: 0x285579e05, s5: -91, s6: 0x712db4b8e, s7: 0x712db568e}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      cmp.eq a0, a3, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      cmp.eq a5, a7, ->s0
      hl.sb.po x3, [a1, s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s1, s3, ->s4
      hl.sb.po x3, [a1, s6], ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s5, s7, ->s8
      C.BSTOP
    expect: {a0: 0xb48b7efc9, a4: 1, a5: 0x7d153e99b, s0: 1, s1: 0x285579e05, s4: 1, s5: 0x712db568e, s8: 1, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a comparison's left, at 5 to 8
    given: {a0: -91, a2: 0xaf1004e60, a3: -91, a4: 0x6f22cda82, a5: -91, a6: 0x8c3e8d070, a7: -91, s0: 0x3177f90c6, s1: 0xaf1005960, s3: 0x6f22ce582, s5: 0x8c3e8db70, s7: 0x3177f9bc6}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      cmp.eq a0, s1, ->s2
      addi x3, 1, ->x3
      cmp.eq a3, s3, ->s4
      addi x3, 1, ->x3
      cmp.eq a5, s5, ->s6
      addi x3, 1, ->x3
      cmp.eq a7, s7, ->s8
      C.BSTOP
    expect: {a0: 0xaf1005960, a3: 0x6f22ce582, a5: 0x8c3e8db70, a7: 0x3177f9bc6, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a store's new base as a comparison's right, at 1 to 4
    given: {a0: -91, a2: 0x1b0be3afa, a3: 0x1b0be45fa, a5: -91, a6: 0xa0b7f9f83, a7: 0xa0b7faa83, s1: -91, s2: 0x5ef400061, s3: 0x5ef400b61, s5: -91, s6: 0x20cd26fd0, s7: 0x20cd27ad0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      cmp.eq a3, a0, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      cmp.eq a7, a5, ->s0
      hl.sb.po x3, [a1, s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s3, s1, ->s4
      hl.sb.po x3, [a1, s6], ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      cmp.eq s7, s5, ->s8
      C.BSTOP
    expect: {a0: 0x1b0be45fa, a4: 1, a5: 0xa0b7faa83, s0: 1, s1: 0x5ef400b61, s4: 1, s5: 0x20cd27ad0, s8: 1, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a comparison's right, at 5 to 8
    given: {a0: -91, a2: 0x8cfda2112, a3: -91, a4: 0x8b39cc2e9, a5: -91, a6: 0xe32854a83, a7: -91, s0: 0x502860a20, s1: 0x8cfda2c12, s3: 0x8b39ccde9, s5: 0xe32855583, s7: 0x502861520}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      cmp.eq s1, a0, ->s2
      addi x3, 1, ->x3
      cmp.eq s3, a3, ->s4
      addi x3, 1, ->x3
      cmp.eq s5, a5, ->s6
      addi x3, 1, ->x3
      cmp.eq s7, a7, ->s8
      C.BSTOP
    expect: {a0: 0x8cfda2c12, a3: 0x8b39ccde9, a5: 0xe32855583, a7: 0x502861520, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
  - name: a store's new base as a multiplicand, at 1 to 4
    given: {a0: -91, a2: 0x436e3ddbc, a3: 3, a5: -91, a6: 0x1468e0e2a, s0: -91, s1: 0xb7d488a42, s3: -91, s4: 0x67806d29c}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      mul a0, a3, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      mul a5, a3, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s0, a3, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x436e3e8bc, a4: 0xca4abba34, a5: 0x1468e192a, a7: 0x3d3aa4b7e, s0: 0xb7d489542, s2: 0x2277d9bfc6, s3: 0x67806dd9c, s5: 0x13681498d4, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a multiplicand, at 5 to 8
    given: {a0: -91, a2: 0xd4897d570, a3: -91, a4: 0x39208180f, a5: -91, a6: 0xa432b65e1, a7: -91, s0: 0x51210b43d, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      mul a0, s1, ->s2
      addi x3, 1, ->x3
      mul a3, s1, ->s3
      addi x3, 1, ->x3
      mul a5, s1, ->s4
      addi x3, 1, ->x3
      mul a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0xd4897e070, a3: 0x39208230f, a5: 0xa432b70e1, a7: 0x51210bf3d, s2: 0x27d9c7a150, s3: 0xab618692d, s4: 0x1ec98252a3, s5: 0xf36323db7, x3: 4}
  - name: a store's new base as a multiplier, at 1 to 4
    given: {a0: -91, a2: 0xf7533fba8, a3: 3, a5: -91, a6: 0x774ce5b35, s0: -91, s1: 0xfe170e569, s3: -91, s4: 0x15478629e}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      mul a3, a0, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      mul a3, a5, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s0, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      mul a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xf753406a8, a4: 0x2e5f9c13f8, a5: 0x774ce6635, a7: 0x165e6b329f, s0: 0xfe170f069, s2: 0x2fa452d13b, s3: 0x154786d9e, s5: 0x3fd6948da, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a multiplier, at 5 to 8
    given: {a0: -91, a2: 0x82a9e849f, a3: -91, a4: 0x93820390d, a5: -91, a6: 0x3cc75f8e2, a7: -91, s0: 0xfbeb464de, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      mul s1, a0, ->s2
      addi x3, 1, ->x3
      mul s1, a3, ->s3
      addi x3, 1, ->x3
      mul s1, a5, ->s4
      addi x3, 1, ->x3
      mul s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x82a9e8f9f, a3: 0x93820440d, a5: 0x3cc7603e2, a7: 0xfbeb46fde, s2: 0x187fdbaedd, s3: 0x1ba860cc27, s4: 0xb65620ba6, s5: 0x2f3c1d4f9a, x3: 4}
  - name: a store's new base as an addend, at 1 to 4
    given: {a0: -91, a2: 0xd8612a79b, a3: 3, a5: -91, a6: 0xb1a677a14, s0: -91, s1: 0x6156e06f8, s3: -91, s4: 0x939d25a5f}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      madd a3, a3, a0, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      madd a3, a3, a5, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s0, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      madd a3, a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xd8612b29b, a4: 0xd8612b2a4, a5: 0xb1a678514, a7: 0xb1a67851d, s0: 0x6156e11f8, s2: 0x6156e1201, s3: 0x939d2655f, s5: 0x939d26568, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as an addend, at 5 to 8
    given: {a0: -91, a2: 0x9dc7c2a5b, a3: -91, a4: 0xf11425fab, a5: -91, a6: 0xa3d79e2c5, a7: -91, s0: 0x5da21afdd, s1: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      madd s1, s1, a0, ->s2
      addi x3, 1, ->x3
      madd s1, s1, a3, ->s3
      addi x3, 1, ->x3
      madd s1, s1, a5, ->s4
      addi x3, 1, ->x3
      madd s1, s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x9dc7c355b, a3: 0xf11426aab, a5: 0xa3d79edc5, a7: 0x5da21badd, s2: 0x9dc7c3564, s3: 0xf11426ab4, s4: 0xa3d79edce, s5: 0x5da21bae6, x3: 4}
  - name: a store's new base as a dividend, at 1 to 4
    given: {a0: -91, a2: 0x980363a81, a3: 0xfff1, a5: -91, a6: 0x34346aa4d, s0: -91, s1: 0xc02becad4, s3: -91, s4: 0xdc24ce1e8}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      rem a0, a3, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s0, a3, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      rem s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0x980364581, a4: 0xd0fd, a5: 0x34346b54d, a7: 0xa946, s0: 0xc02bed5d4, s2: 0x991, s3: 0xdc24cece8, s5: 0x5b7d, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a dividend, at 5 to 8
    given: {a0: -91, a2: 0x863c6c5d5, a3: -91, a4: 0xdb2519b35, a5: -91, a6: 0xe49d9b3f1, a7: -91, s0: 0x97ba8e968, s1: 0xfff1}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      rem a0, s1, ->s2
      addi x3, 1, ->x3
      rem a3, s1, ->s3
      addi x3, 1, ->x3
      rem a5, s1, ->s4
      addi x3, 1, ->x3
      rem a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x863c6d0d5, a3: 0xdb251a635, a5: 0xe49d9bef1, a7: 0x97ba8f468, s2: 0xb0d1, s3: 0x2506, s4: 0x1f41, s5: 0x3ba1, x3: 4}
  - name: a store's new base as a divisor, at 1 to 4
    given: {a0: -91, a2: 0x9d59c4592, a3: 0xffff7fffffffffb3, a5: -91, a6: 0xe00f485a0, s0: -91, s1: 0x4e1215a19, s3: -91, s4: 0x233d9147a}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      div a3, a0, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s0, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      div a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0x9d59c5092, a4: 0xfffffffffffff2fd, a5: 0xe00f490a0, a7: 0xfffffffffffff6dd, s0: 0x4e1216519, s2: 0xffffffffffffe5c5, s3: 0x233d91f7a, s5: 0xffffffffffffc5e3, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a divisor, at 5 to 8
    given: {a0: -91, a2: 0x42586cce5, a3: -91, a4: 0x2d3278c0d, a5: -91, a6: 0x7ed7428ae, a7: -91, s0: 0x937af6b06, s1: 0xffff7fffffffffb3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      div s1, a0, ->s2
      addi x3, 1, ->x3
      div s1, a3, ->s3
      addi x3, 1, ->x3
      div s1, a5, ->s4
      addi x3, 1, ->x3
      div s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x42586d7e5, a3: 0x2d327970d, a5: 0x7ed7433ae, a7: 0x937af7606, s2: 0xffffffffffffe122, s3: 0xffffffffffffd2b0, s4: 0xffffffffffffefdb, s5: 0xfffffffffffff21e, x3: 4}
  - name: a store's new base as a load's base, at 1 to 4
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a4: 0xb08, a5: 0xfffffffffffff940, a7: 0xb08, s0: 0xfffffffffffff980, s2: 0xb08, s3: 0xfffffffffffff9c0, memory: {0x400: 9955, 0x440: 87af, 0x480: c956, 0x4c0: 19b8}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      ldi [a0, 0], ->a3
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s1
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x5599, a4: 0x440, a6: 0xaf87, a7: 0x480, s1: 0x56c9, s2: 0x4c0, s4: 0xb819, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a load's base, at 5 to 8
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, memory: {0x400: 937f, 0x440: ef23, 0x480: e1a2, 0x4c0: b594}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      ldi [a0, 0], ->s1
      addi x3, 1, ->x3
      ldi [a3, 0], ->s2
      addi x3, 1, ->x3
      ldi [a5, 0], ->s3
      addi x3, 1, ->x3
      ldi [a7, 0], ->s4
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x7f93, s2: 0x23ef, s3: 0xa2e1, s4: 0x94b5, x3: 4}
  - name: a store's new base as a load's index, at 1 to 4
    given: {a2: 0xfffffffffffff507, a3: 0x400, a6: 0x440, s1: 0xfffffffffffff505, s2: 0x480, s5: 0xfffffffffffff506, s6: 0x4c0, memory: {0x400: cf8d1f5fdd6521c1, 0x440: 3fbf53b37f51355f, 0x480: af4fe529d5935bcb, 0x4c0: b9b5ed2bc5db8dc5}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      lbu [a3, a0], ->a4
      hl.sb.po x3, [a1, a2], ->a5
      addi x3, 1, ->x3
      lbu [a6, a5], ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s2, s0], ->s3
      hl.sb.po x3, [a1, s5], ->s4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      lbu [s6, s4], ->s7
      C.BSTOP
    expect: {a0: 7, a4: 0xc1, a5: 7, a7: 95, s0: 5, s3: 0x93, s4: 6, s7: 0x8d, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a load's index, at 5 to 8
    given: {a2: 0xfffffffffffff506, a4: 0xfffffffffffff502, a7: 0xfffffffffffff505, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: 05559b79c713339d, 0x440: 8751ff6719d36999, 0x480: e133cb51ada1b7f5, 0x4c0: 43a751cfa3e7037d}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a2], ->a5
      hl.sb.po x3, [a1, a7], ->a6
      addi x3, 1, ->x3
      lbu [s0, a0], ->s1
      addi x3, 1, ->x3
      lbu [s2, a3], ->s3
      addi x3, 1, ->x3
      lbu [s4, a5], ->s5
      addi x3, 1, ->x3
      lbu [s6, a6], ->s7
      C.BSTOP
    expect: {a0: 6, a3: 2, a5: 6, a6: 5, s1: 51, s3: 0xff, s5: 0xb7, s7: 0xe7, x3: 4}
  - name: a store's new base as a store's data, at 1 to 4
    given: {a0: -91, a2: 0xd5c4aba82, a3: 0x400, a4: -91, a5: 0xbc443cb08, a6: 0x440, a7: -91, s0: 0xc619bf1e3, s1: 0x480, s2: -91, s3: 0x26062bbf8, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      sdi a0, [a3, 0]
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a7, [s1, 0]
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi s2, [s4, 0]
      C.BSTOP
    expect: {a0: 0xd5c4ac582, a4: 0xbc443d608, a7: 0xc619bfce3, s2: 0x26062c6f8, x3: 6, memory: {0x400: 82c54a5c0d, 0x440: 08d643c40b, 0x480: e3fc9b610c, 0x4c0: f8c6626002, 0xb00: 03}}
  - name: a store's new base as a store's data, at 5 to 8
    given: {a0: -91, a2: 0x76a3fd602, a3: -91, a4: 0x59ec7ea80, a5: -91, a6: 0x7e12a9ab0, a7: -91, s0: 0x1e5153086, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      sdi a0, [s1, 0]
      addi x3, 1, ->x3
      sdi a3, [s2, 0]
      addi x3, 1, ->x3
      sdi a5, [s3, 0]
      addi x3, 1, ->x3
      sdi a7, [s4, 0]
      C.BSTOP
    expect: {a0: 0x76a3fe102, a3: 0x59ec7f580, a5: 0x7e12aa5b0, a7: 0x1e5153b86, x3: 4, memory: {0x400: 02e13f6a07, 0x440: 80f5c79e05, 0x480: b0a52ae107, 0x4c0: 863b15e501}}
  - name: a store's new base as a pair's second data, at 1 to 4
    given: {a0: -91, a2: 0x8ea378edf, a3: 3, a4: 0x400, a5: -91, a6: 0xccdce8aad, a7: 0x440, s0: -91, s1: 0xc3f579338, s2: 0x480, s3: -91, s4: 0x7fdf7557c, s5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sdip a3, a0, [a4, 0]
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      hl.sdip a3, a5, [a7, 0]
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s0, [s2, 0]
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      hl.sdip a3, s3, [s5, 0]
      C.BSTOP
    expect: {a0: 0x8ea3799df, a5: 0xccdce95ad, s0: 0xc3f579e38, s3: 0x7fdf7607c, x3: 6, memory: {0x400: 0300000000000000 df9937ea08, 0x440: 0300000000000000 ad95cecd0c, 0x480: 0300000000000000 389e573f0c, 0x4c0: 0300000000000000 7c60f7fd07, 0xb00: 03}}
  - name: a store's new base as a pair's second data, at 5 to 8
    given: {a0: -91, a2: 0xa6bc050d7, a3: -91, a4: 0x3239d3588, a5: -91, a6: 0xf8b7fbaa4, a7: -91, s0: 0x1fd56230c, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      hl.sdip s1, a0, [s2, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a3, [s3, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a5, [s4, 0]
      addi x3, 1, ->x3
      hl.sdip s1, a7, [s5, 0]
      C.BSTOP
    expect: {a0: 0xa6bc05bd7, a3: 0x3239d4088, a5: 0xf8b7fc5a4, a7: 0x1fd562e0c, x3: 4, memory: {0x400: 0300000000000000 d75bc06b0a, 0x440: 0300000000000000 88409d2303, 0x480: 0300000000000000 a4c57f8b0f, 0x4c0: 0300000000000000 0c2e56fd01}}
  - name: a store's new base as a store's base, at 1 to 4
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a3: 3, a4: 0xb08, a5: 0xfffffffffffff940, a6: 0xb08, a7: 0xfffffffffffff980, s0: 0xb08, s1: 0xfffffffffffff9c0, memory: {0x400: 152f, 0x440: 77e7, 0x480: cf3e, 0x4c0: 83ef}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      sdi a3, [a0, 1]
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      sdi a3, [a4, 1]
      hl.sb.po x3, [a1, a7], ->a6
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [a6, 1]
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sdi a3, [s0, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03, 0xb00: 03}}
  - name: a store's new base as a store's base, at 5 to 8
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 3, memory: {0x400: 6f12, 0x440: fb84, 0x480: 4bf1, 0x4c0: 6906}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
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
  - name: a store's new base as a store's index, at 1 to 4
    given: {a2: 0xfffffffffffff504, a3: 3, a4: 0x400, a6: 0x440, s0: 0xfffffffffffff505, s1: 0x480, s3: 0xfffffffffffff507, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      sb a3, [a4, a0]
      hl.sb.po x3, [a1, a2], ->a5
      addi x3, 1, ->x3
      sb a3, [a6, a5]
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a3, [s1, a7]
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sb a3, [s4, s2]
      C.BSTOP
    expect: {a0: 4, a5: 4, a7: 5, s2: 7, x3: 6, memory: {0x404: 03, 0x444: 03, 0x485: 03, 0x4c7: 03, 0xb00: 03}}
  - name: a store's new base as a store's index, at 5 to 8
    given: {a2: 0xfffffffffffff507, a5: 0xfffffffffffff505, a7: 0xfffffffffffff504, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a2], ->a3
      hl.sb.po x3, [a1, a5], ->a4
      hl.sb.po x3, [a1, a7], ->a6
      addi x3, 1, ->x3
      sb s0, [s1, a0]
      addi x3, 1, ->x3
      sb s0, [s2, a3]
      addi x3, 1, ->x3
      sb s0, [s3, a4]
      addi x3, 1, ->x3
      sb s0, [s4, a6]
      C.BSTOP
    expect: {a0: 7, a3: 7, a4: 5, a6: 4, x3: 4, memory: {0x407: 03, 0x447: 03, 0x485: 03, 0x4c4: 03}}
  - name: a store's new base as an atomic's address, at 1 to 4
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a3: 3, a5: 0xb08, a6: 0xfffffffffffff940, s0: 0xb08, s1: 0xfffffffffffff980, s3: 0xb08, s4: 0xfffffffffffff9c0, memory: {0x400: 2f28, 0x440: 9d85, 0x480: 5981, 0x4c0: ed02}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      ld.add [a0], a3, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s0], a3, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ld.add [s3], a3, ->s5
      C.BSTOP
    expect: {a0: 0x400, a4: 0x282f, a5: 0x440, a7: 0x859d, s0: 0x480, s2: 0x8159, s3: 0x4c0, s5: 0x2ed, x3: 6, memory: {0x400: 32, 0x440: a0, 0x480: 5c, 0x4c0: f0, 0xb00: 03}}
  - name: a store's new base as an atomic's address, at 5 to 8
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 3, memory: {0x400: 77ac, 0x440: b128, 0x480: 99f6, 0x4c0: e515}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      ld.add [a0], s1, ->s2
      addi x3, 1, ->x3
      ld.add [a3], s1, ->s3
      addi x3, 1, ->x3
      ld.add [a5], s1, ->s4
      addi x3, 1, ->x3
      ld.add [a7], s1, ->s5
      C.BSTOP
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s2: 0xac77, s3: 0x28b1, s4: 0xf699, s5: 0x15e5, x3: 4, memory: {0x400: 7a, 0x440: b4, 0x480: 9c, 0x4c0: e8}}
  - name: a store's new base as an atomic's operand, at 1 to 4
    given: {a0: -91, a2: 0xc5f0a36ad, a3: 0x400, a4: -91, a5: 0x2c4c025d0, a6: 0x440, a7: -91, s0: 0x8fd737ad1, s1: 0x480, s2: -91, s3: 0x438f05e1d, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      sd.add [a3], a0
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s1], a7
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      sd.add [s4], s2
      C.BSTOP
    expect: {a0: 0xc5f0a41ad, a4: 0x2c4c030d0, a7: 0x8fd7385d1, s2: 0x438f0691d, x3: 6, memory: {0x400: ad410a5f0c, 0x440: d030c0c402, 0x480: d18573fd08, 0x4c0: 1d69f03804, 0xb00: 03}}
  - name: a store's new base as an atomic's operand, at 5 to 8
    given: {a0: -91, a2: 0x23e9723f6, a3: -91, a4: 0x346b73513, a5: -91, a6: 0x37ad23c89, a7: -91, s0: 0x7fb8c66ef, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      sd.add [s1], a0
      addi x3, 1, ->x3
      sd.add [s2], a3
      addi x3, 1, ->x3
      sd.add [s3], a5
      addi x3, 1, ->x3
      sd.add [s4], a7
      C.BSTOP
    expect: {a0: 0x23e972ef6, a3: 0x346b74013, a5: 0x37ad24789, a7: 0x7fb8c71ef, x3: 4, memory: {0x400: f62e973e02, 0x440: 1340b74603, 0x480: 8947d27a03, 0x4c0: ef718cfb07}}
  - name: a store's new base as a CAS's new value, at 1 to 4
    given: {a0: -91, a2: 0x6a325d21f, a3: 0x400, a4: -91, a5: 0x694d3e5d3, a6: 0x440, a7: -91, s0: 0xc51470d85, s1: 0x480, s2: -91, s3: 0xf271b4f02, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      casd [a3], zero, a0, ->zero
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s1], zero, a7, ->zero
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      casd [s4], zero, s2, ->zero
      C.BSTOP
    expect: {a0: 0x6a325dd1f, a4: 0x694d3f0d3, a7: 0xc51471885, s2: 0xf271b5a02, x3: 6, memory: {0x400: 1fdd25a306, 0x440: d3f0d39406, 0x480: 851847510c, 0x4c0: 025a1b270f, 0xb00: 03}}
  - name: a store's new base as a CAS's new value, at 5 to 8
    given: {a0: -91, a2: 0x34eff7968, a3: -91, a4: 0x9dc0fbbfa, a5: -91, a6: 0xe6ee3c7a2, a7: -91, s0: 0x7470d9690, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      casd [s1], zero, a0, ->zero
      addi x3, 1, ->x3
      casd [s2], zero, a3, ->zero
      addi x3, 1, ->x3
      casd [s3], zero, a5, ->zero
      addi x3, 1, ->x3
      casd [s4], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0x34eff8468, a3: 0x9dc0fc6fa, a5: 0xe6ee3d2a2, a7: 0x7470da190, x3: 4, memory: {0x400: 6884ff4e03, 0x440: fac60fdc09, 0x480: a2d2e36e0e, 0x4c0: 90a10d4707}}
- rule: A source has what the latest instruction to write it made, however long that takes
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00}
  cases:
  - name: a store's new base as a floating left, at 1 to 4
    given: {a2: 0xac9c43748, a3: 3, a5: -91, a6: 0x656ec2a9d, s0: -91, s1: 0x1bc298fb0, s3: -91, s4: 0xd0e6371da}
    run: |
      C.BSTART.FP FALL
      hl.sb.po x3, [a1, a2], ->a0
      fadd.fd a0, a3, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      fadd.fd a5, a3, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s0, a3, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fadd.fd s3, a3, ->s5
      C.BSTOP
    expect: {a0: 0xac9c44248, a4: 0xac9c4424b, a5: 0x656ec359d, a7: 0x656ec35a0, s0: 0x1bc299ab0, s2: 0x1bc299ab3, s3: 0xd0e637cda, s5: 0xd0e637cdd, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a floating left, at 5 to 8
    given: {a2: 0x68e2cc39b, a3: -91, a4: 0x9f88f5bbf, a5: -91, a6: 0xfc2bc098b, a7: -91, s0: 0x4829d19d7, s1: 3}
    run: |
      C.BSTART.FP FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      fadd.fd a0, s1, ->s2
      addi x3, 1, ->x3
      fadd.fd a3, s1, ->s3
      addi x3, 1, ->x3
      fadd.fd a5, s1, ->s4
      addi x3, 1, ->x3
      fadd.fd a7, s1, ->s5
      C.BSTOP
    expect: {a0: 0x68e2cce9b, a3: 0x9f88f66bf, a5: 0xfc2bc148b, a7: 0x4829d24d7, s2: 0x68e2cce9e, s3: 0x9f88f66c2, s4: 0xfc2bc148e, s5: 0x4829d24da, x3: 4}
  - name: a store's new base as a floating right, at 1 to 4
    given: {a2: 0xda5eb1e6d, a3: 3, a5: -91, a6: 0x5ffc1153f, s0: -91, s1: 0xa978cf9ef, s3: -91, s4: 0xaa54bc68d}
    run: |
      C.BSTART.FP FALL
      hl.sb.po x3, [a1, a2], ->a0
      fsub.fd a3, a0, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      fsub.fd a3, a5, ->a7
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s0, ->s2
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fsub.fd a3, s3, ->s5
      C.BSTOP
    expect: {a0: 0xda5eb296d, a4: 0x8000000da5eb296a, a5: 0x5ffc1203f, a7: 0x80000005ffc1203c, s0: 0xa978d04ef, s2: 0x8000000a978d04ec, s3: 0xaa54bd18d, s5: 0x8000000aa54bd18a, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a floating right, at 5 to 8
    given: {a2: 0x2d853a9ac, a3: -91, a4: 0xcb95e33e6, a5: -91, a6: 0x38be2248a, a7: -91, s0: 0xd2b05d84e, s1: 3}
    run: |
      C.BSTART.FP FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      fsub.fd s1, a0, ->s2
      addi x3, 1, ->x3
      fsub.fd s1, a3, ->s3
      addi x3, 1, ->x3
      fsub.fd s1, a5, ->s4
      addi x3, 1, ->x3
      fsub.fd s1, a7, ->s5
      C.BSTOP
    expect: {a0: 0x2d853b4ac, a3: 0xcb95e3ee6, a5: 0x38be22f8a, a7: 0xd2b05e34e, s2: 0x80000002d853b4a9, s3: 0x8000000cb95e3ee3, s4: 0x800000038be22f87, s5: 0x8000000d2b05e34b, x3: 4}
  - name: a store's new base as a floating addend, at 1 to 4
    given: {a2: 0x5b93dda63, a4: -91, a5: 0x5612d5348, a7: -91, s0: 0xb2dcb56fb, s2: -91, s3: 0xa1873ae6b}
    run: |
      C.BSTART.FP FALL
      hl.sb.po x3, [a1, a2], ->a0
      fmadd.fd zero, zero, a0, ->a3
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s1
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, s2, ->s4
      C.BSTOP
    expect: {a0: 0x5b93de563, a3: 0x5b93de563, a4: 0x5612d5e48, a6: 0x5612d5e48, a7: 0xb2dcb61fb, s1: 0xb2dcb61fb, s2: 0xa1873b96b, s4: 0xa1873b96b, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a floating addend, at 5 to 8
    given: {a2: 0x876698f3a, a3: -91, a4: 0xc1679fe50, a5: -91, a6: 0x9ea053bfc, a7: -91, s0: 0xd1ded8499}
    run: |
      C.BSTART.FP FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a0, ->s1
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a3, ->s2
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->s3
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a7, ->s4
      C.BSTOP
    expect: {a0: 0x876699a3a, a3: 0xc167a0950, a5: 0x9ea0546fc, a7: 0xd1ded8f99, s1: 0x876699a3a, s2: 0xc167a0950, s3: 0x9ea0546fc, s4: 0xd1ded8f99, x3: 4}
- rule: A source has what the latest instruction to write it made, however long that takes
  given: {a1: 0xb00}
  cases:
  - name: a store's new base as a condition's left, at 1 to 4
    given: {a0: -91, a2: 0x305436cf1, a3: 0x3054377f1, a4: -91, a5: 0x716761dc9, a6: 0x7167628c9, a7: -91, s0: 0x6bd6cfd82, s1: 0x6bd6d0882, s2: -91, s3: 0xc0be9f353, s4: 0xc0be9fe53}
    run: |
      C.BSTART COND, 128
      hl.sb.po x3, [a1, a2], ->a0
      setc.ne a0, a3
      C.BSTOP
      C.BSTART COND, 128
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      setc.eq a4, a6
      C.BSTOP
      C.BSTART COND, 128
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne a7, s1
      C.BSTOP
      C.BSTART COND, 128
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s2, s4
      C.BSTOP
    expect: {tpc: 0x324, a0: 0x3054377f1, a4: 0x7167628c9, a7: 0x6bd6d0882, s2: 0xc0be9fe53, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a condition's left, at 5 to 8
    given: {a0: -91, a2: 0x992a247eb, a3: -91, a4: 0x333aff610, a5: -91, a6: 0x8adac1f80, a7: -91, s0: 0xce15fee32, s1: 0x992a252eb, s2: 0x333b00110, s3: 0x8adac2a80, s4: 0xce15ff932}
    run: |
      C.BSTART COND, 128
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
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
      setc.ne a5, s3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.ne a7, s4
      C.BSTOP
    expect: {a0: 0x992a252eb, a3: 0x333b00110, a5: 0x8adac2a80, a7: 0xce15ff932, x3: 4}
  - name: a store's new base as a condition's right, at 1 to 4
    given: {a0: -91, a2: 0x9f407f984, a3: 0x9f4080484, a4: -91, a5: 0x55c36f3de, a6: 0x55c36fede, a7: -91, s0: 0xeb4475410, s1: 0xeb4475f10, s2: -91, s3: 0x35d443ff3, s4: 0x35d444af3}
    run: |
      C.BSTART COND, 128
      hl.sb.po x3, [a1, a2], ->a0
      setc.ne a3, a0
      C.BSTOP
      C.BSTART COND, 128
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      setc.ne a6, a4
      C.BSTOP
      C.BSTART COND, 128
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.ne s1, a7
      C.BSTOP
      C.BSTART COND, 128
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      setc.eq s4, s2
      C.BSTOP
    expect: {tpc: 0x236, a0: 0x9f4080484, a4: 0x55c36fede, a7: 0xeb4475f10, s2: 0x35d444af3, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a condition's right, at 5 to 8
    given: {a0: -91, a2: 0x30702d28f, a3: -91, a4: 0xc9bc762c6, a5: -91, a6: 0x27556cdf9, a7: -91, s0: 0x57a2bcde1, s1: 0x30702dd8f, s2: 0xc9bc76dc6, s3: 0x27556d8f9, s4: 0x57a2bd8e1}
    run: |
      C.BSTART COND, 128
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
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
      setc.eq s3, a5
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART COND, 128
      setc.eq s4, a7
      C.BSTOP
    expect: {tpc: 0x436, a0: 0x30702dd8f, a3: 0xc9bc76dc6, a5: 0x27556d8f9, a7: 0x57a2bd8e1, x3: 4}
  - name: a store's new base as a bundle's target, at 1 to 4
    given: {a0: 0x302, a2: 0xfffffffffffff70e, a4: 0x416, a5: 0xfffffffffffff820, a7: 0x528, s0: 0xfffffffffffff92a, s2: 0x632, s3: 0xfffffffffffffa36}
    run: |
      C.BSTART DIRECT, 128
      hl.sb.po x3, [a1, a2], ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a6
      C.BSTART DIRECT, 128
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a7
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s1
      C.BSTART DIRECT, 128
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt s2
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x53e, a0: 0x20e, a3: 0x210, a4: 0x320, a6: 0x322, a7: 0x42a, s1: 0x42c, s2: 0x536, s4: 0x538, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a bundle's target, at 5 to 8
    given: {a0: 0x302, a2: 0xfffffffffffff704, a4: 0x40c, a5: 0xfffffffffffff81a, a7: 0x522, s0: 0xfffffffffffff930, s2: 0x638, s3: 0xfffffffffffffa46}
    run: |
      C.BSTART DIRECT, 128
      hl.sb.po x3, [a1, a2], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      hl.sb.po x3, [a1, a5], ->a4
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
      hl.sb.po x3, [a1, s0], ->a7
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
      hl.sb.po x3, [a1, s3], ->s2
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
    expect: {tpc: 0x54e, a0: 0x204, a3: 0x206, a4: 0x31a, a6: 0x31c, a7: 0x430, s1: 0x432, s2: 0x546, s4: 0x548, x3: 22, memory: {0xb00: 0f}}
  - name: a store's new base as a jump's target, at 1 to 4
    given: {a0: 0x302, a2: 0xfffffffffffff708, a4: 0x40c, a5: 0xfffffffffffff818, a7: 0x51c, s0: 0xfffffffffffff924, s2: 0x628, s3: 0xfffffffffffffa36}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      jr a0, 0
      addtpc 0, ->a3
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr s2, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x53c, a0: 0x208, a3: 0x208, a4: 0x318, a6: 0x318, a7: 0x424, s1: 0x424, s2: 0x536, s4: 0x536, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a jump's target, at 5 to 8
    given: {a0: 0x302, a2: 0xfffffffffffff70e, a4: 0x412, a5: 0xfffffffffffff818, a7: 0x51c, s0: 0xfffffffffffff928, s2: 0x62c, s3: 0xfffffffffffffa36}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a0, 0
      addtpc 0, ->a3
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a6
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      jr a7, 0
      addtpc 0, ->s1
      hl.sb.po x3, [a1, s3], ->s2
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
    expect: {tpc: 0x53c, a0: 0x20e, a3: 0x20e, a4: 0x318, a6: 0x318, a7: 0x428, s1: 0x428, s2: 0x536, s4: 0x536, x3: 22, memory: {0xb00: 0f}}
  - name: a store's new base as a system register's value, at 1 to 4
    given: {a0: -91, a2: 0xc45f50c91, a4: -91, a5: 0x8f52f1f39, a7: -91, s0: 0x5ec6deb4a, s2: -91, s3: 0x9cc1be36c}
    run: |
      C.BSTART.SYS FALL
      hl.sb.po x3, [a1, a2], ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      hl.sb.po x3, [a1, s3], ->s2
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset s2, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s4
      C.BSTOP
    expect: {a0: 0xc45f51791, a3: 0xc45f51791, a4: 0x8f52f2a39, a6: 0x8f52f2a39, a7: 0x5ec6df64a, s1: 0x5ec6df64a, s2: 0x9cc1bee6c, s4: 0x9cc1bee6c, x3: 6, memory: {0xb00: 03}}
  - name: a store's new base as a system register's value, at 5 to 8
    given: {a0: -91, a2: 0x7f473d598, a4: -91, a5: 0x2d182401a, a7: -91, s0: 0x5fee07a31, s2: -91, s3: 0x76cc744e8}
    run: |
      C.BSTART.SYS FALL
      hl.sb.po x3, [a1, a2], ->a0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      hl.sb.po x3, [a1, s3], ->s2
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
    expect: {a0: 0x7f473e098, a3: 0x7f473e098, a4: 0x2d1824b1a, a6: 0x2d1824b1a, a7: 0x5fee08531, s1: 0x5fee08531, s2: 0x76cc74fe8, s4: 0x76cc74fe8, x3: 22, memory: {0xb00: 0f}}
  - name: a store's new base as a frame save, at 1 to 4
    given: {sp: 0x400, a0: -91, a2: 0x4159df2dc, a3: -91, a4: 0x2e1a465fa, a5: -91, a6: 0x9edcaac55, a7: -91, s0: 0x9e5101ebc}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a4], ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, s0], ->a7
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a7], sp!, 16
    expect: {sp: 0x3c0, a0: 0x4159dfddc, a3: 0x2e1a470fa, a5: 0x9edcab755, a7: 0x9e51029bc, x3: 6, memory: {0x3c0: bc2910e509000000 55accaed09000000 55b7caed09000000 fa65a4e102000000 fa70a4e102000000 dcf29d1504000000 dcfd9d1504, 0xb00: 03}}
  - name: a store's new base as a frame save, at 5 to 8
    given: {sp: 0x400, a0: -91, a2: 0xa62d2192f, a3: -91, a4: 0xc4835cf6d, a5: -91, a6: 0xba9d8112e, a7: -91, s0: 0x339c43ef3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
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
    expect: {sp: 0x3c0, a0: 0xa62d2242f, a3: 0xc4835da6d, a5: 0xba9d81c2e, a7: 0x339c449f3, x3: 4, memory: {0x3c0: f349c43903000000 2e11d8a90b000000 2e1cd8a90b000000 6dcf35480c000000 6dda35480c000000 2f19d2620a000000 2f24d2620a000000 01}}
  - name: a store's new base as a copy's destination, at 1 to 4
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a3: 0x440, a4: 3, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0x4c0, s0: 0xb08, s1: 0xfffffffffffffa00, s2: 0x540, s3: 0xb08, s4: 0xfffffffffffffa80, s5: 0x5c0, memory: {0x400: 3321, 0x440: 059d97bb5f2599ad, 0x480: bfee, 0x4c0: a39dc737e5eb8fdf, 0x500: e14a, 0x540: 651d1f0f4d1dd15d, 0x580: d177, 0x5c0: d9e30111d5c3e9a9}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a4]
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s0, s2, a4]
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, s4], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s5, a4]
    expect: {a0: 0x400, a5: 0x480, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: 059d97, 0x480: a39dc7, 0x500: 651d1f, 0x580: d9e301, 0xb00: 03}}
  - name: a store's new base as a copy's destination, at 5 to 8
    given: {a0: 0xb08, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: bb77, 0x440: c998, 0x480: e566, 0x4c0: b93d, 0x500: 19e3ab15fb711585, 0x540: bfd34be96dd75fc5, 0x580: 4339eb4d3f8f7947, 0x5c0: 2323236dc5c3e5cd}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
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
    expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: 19e3ab, 0x440: bfd34b, 0x480: 4339eb, 0x4c0: 232323}}
  - name: a store's new base as a fill's value, at 1 to 4
    given: {a2: 0xfffffffffffff506, a3: 0x400, a4: 3, a6: 0xfffffffffffff504, a7: 0x440, s1: 0xfffffffffffff507, s2: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      C.BSTOP
      MSET [a3, a0, a4]
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a7, a5, a4]
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, s1], ->s0
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s2, s0, a4]
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a6], ->s3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s4, s3, a4]
    expect: {a0: 6, a5: 4, s0: 7, s3: 4, x3: 6, memory: {0x400: 060606, 0x440: 040404, 0x480: 070707, 0x4c0: 040404, 0xb00: 03}}
  - name: a store's new base as a fill's value, at 5 to 8
    given: {a2: 0xfffffffffffff504, a4: 0xfffffffffffff505, a7: 0xfffffffffffff503, s0: 0x400, s1: 3, s2: 0x440, s3: 0x480, s4: 0x4c0}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a2], ->a5
      hl.sb.po x3, [a1, a7], ->a6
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
      MSET [s4, a6, s1]
    expect: {a0: 4, a3: 5, a5: 4, a6: 3, x3: 4, memory: {0x400: 040404, 0x440: 050505, 0x480: 040404, 0x4c0: 030303}}
  - name: a store's new base as a copy's length, at 1 to 4
    given: {a2: 0xfffffffffffff506, a3: 0x400, a4: 0x440, a6: 0xfffffffffffff502, a7: 0x480, s0: 0x4c0, s2: 0xfffffffffffff505, s3: 0x500, s4: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: bf87a7473d15c9c9, 0x4c0: a54981a7c7092359, 0x540: cb13657d2f959b0b, 0x5c0: 87e555a559d97189}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, s2], ->s1
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s3, s4, s1]
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, s2], ->s5
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [s6, s7, s5]
    expect: {a0: 6, a5: 2, s1: 5, s5: 5, x3: 6, memory: {0x400: bf87a7473d15, 0x480: a549, 0x500: cb13657d2f, 0x580: 87e555a559, 0xb00: 03}}
  - name: a store's new base as a copy's length, at 5 to 8
    given: {a2: 0xfffffffffffff507, a4: 0xfffffffffffff506, a7: 0xfffffffffffff503, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: dd191d096fb7d78b, 0x4c0: d3618b4da5bbb103, 0x540: f59f53b52791f7bd, 0x5c0: 25f5ab11ad47b737}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a2], ->a5
      hl.sb.po x3, [a1, a7], ->a6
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
    expect: {a0: 7, a3: 6, a5: 7, a6: 3, x3: 4, memory: {0x400: dd191d096fb7d7, 0x480: d3618b4da5bb, 0x500: f59f53b52791f7, 0x580: 25f5ab}}
  - name: a store's new base as a dimension, at 1 to 4
    given: {a2: 0xfffffffffffff505, a3: 3, a5: 0xfffffffffffff502, s0: 0xfffffffffffff507}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a6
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
      hl.sb.po x3, [a1, s0], ->a7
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
      a0: 5
      a4: 2
      a6: 5
      a7: 7
      x3: 6
      memory: {0xb00: 03}
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, rows: [3*5]}
        T#4: {dtype: U8, rows: [3*7]}
  - name: a store's new base as a dimension, at 5 to 8
    given: {a2: 0xfffffffffffff505, a4: 0xfffffffffffff502, a6: 0xfffffffffffff503, s0: 3}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, a2], ->a7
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
      a0: 5
      a3: 2
      a5: 3
      a7: 5
      x3: 4
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#4: {dtype: U8, rows: [3*5]}
  - name: a store's new base as a tile's scalar, at 1 to 4
    given: {a0: -91, a2: 0xb3491484b, a3: -91, a4: 0x2f7f6dbad, a5: -91, a6: 0x770af0d9c, a7: -91, s0: 0x419cc963d}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a4], ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a6], ->a5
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
      hl.sb.po x3, [a1, s0], ->a7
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
      a0: 0xb3491534b
      a3: 0x2f7f6e6ad
      a5: 0x770af189c
      a7: 0x419cca13d
      x3: 6
      memory: {0xb00: 03}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x3491534b
            0x3491534b
        T#2:
          dtype: U32
          rows: |
            0xf7f6e6ad
            0xf7f6e6ad
        T#3:
          dtype: U32
          rows: |
            0x70af189c
            0x70af189c
        T#4:
          dtype: U32
          rows: |
            0x19cca13d
            0x19cca13d
  - name: a store's new base as a tile's scalar, at 5 to 8
    given: {a0: -91, a2: 0xf0dc55cac, a3: -91, a4: 0x9bcfe498f, a5: -91, a6: 0x7b5473407, a7: -91, s0: 0x96ae0c99a}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, s0], ->a7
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
      a0: 0xf0dc567ac
      a3: 0x9bcfe548f
      a5: 0x7b5473f07
      a7: 0x96ae0d49a
      x3: 4
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x0dc567ac
            0x0dc567ac
        T#2:
          dtype: U32
          rows: |
            0xbcfe548f
            0xbcfe548f
        T#3:
          dtype: U32
          rows: |
            0xb5473f07
            0xb5473f07
        T#4:
          dtype: U32
          rows: |
            0x6ae0d49a
            0x6ae0d49a
  - name: a store's new base as a tile's stride, at 1 to 4
    given: {a2: 0xfffffffffffff505, a3: 0x400, a5: 0xfffffffffffff504, a6: 0x440, s0: 0xfffffffffffff502, s1: 0x480, s3: 0x4c0, memory: {0x400: ff8f39c703153db5, 0x440: 296d45b9b30111f5, 0x480: cd4f6b81f175cbe5, 0x4c0: 352ba311c34f0127}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, s0], ->a7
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
      hl.sb.po x3, [a1, a2], ->s2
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
      a0: 5
      a4: 4
      a7: 2
      s2: 5
      x3: 6
      memory: {0xb00: 03}
      tiles:
        T#1:
          dtype: U8
          rows: |
            255
            21
        T#2:
          dtype: U8
          rows: |
            41
            179
        T#3:
          dtype: U8
          rows: |
            205
            107
        T#4:
          dtype: U8
          rows: |
            53
            79
  - name: a store's new base as a tile's stride, at 5 to 8
    given: {a2: 0xfffffffffffff507, a4: 0xfffffffffffff504, a6: 0xfffffffffffff502, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: 6f810769215983ab, 0x440: a1271f79d79fd597, 0x480: 8b8f93f50f35a319, 0x4c0: 99afe313232331d3}}
    run: |
      C.BSTART.STD FALL
      hl.sb.po x3, [a1, a2], ->a0
      hl.sb.po x3, [a1, a4], ->a3
      hl.sb.po x3, [a1, a6], ->a5
      hl.sb.po x3, [a1, a4], ->a7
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
      a0: 7
      a3: 4
      a5: 2
      a7: 4
      x3: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            111
            171
        T#2:
          dtype: U8
          rows: |
            161
            215
        T#3:
          dtype: U8
          rows: |
            139
            147
        T#4:
          dtype: U8
          rows: |
            153
            35
