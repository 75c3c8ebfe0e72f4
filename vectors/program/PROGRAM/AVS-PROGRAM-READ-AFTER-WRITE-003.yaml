id: AVS-PROGRAM-READ-AFTER-WRITE-003
summary: "PROGRAM: after accesses"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A source has what the latest instruction to write it made, however long that takes
given: {a1: 0x400}
expect: {a0: 0, a4: 3, a5: 0, a7: 3, ra: 9, s0: 0, s2: 3, s3: 0, s5: 3, x3: 6}
cases:
- name: a load as a sum's left, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 2b420ef2087829bf, 0x440: fa9af5abe68c6ebb, 0x480: dcf30ff5f32a05b7, 0x4c0: a541b846909d3cba}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    add a0, a2, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbf297808f20e422b, a3: 0xbf297808f20e422e, a4: 0xbb6e8ce6abf59afa, a6: 0xbb6e8ce6abf59afd, a7: 0xb7052af3f50ff3dc, s1: 0xb7052af3f50ff3df, s2: 0xba3c9d9046b841a5, s4: 0xba3c9d9046b841a8, x3: 6}
- name: a load as a sum's left, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: a3f348541e2e62a8, 0x440: 2f9d9f62dcf5dda8, 0x480: d65a8c805679cebf, 0x4c0: 84cce7c1c67fe9ac}}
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
  expect: {a0: 0xa8622e1e5448f3a3, a2: 0xa8ddf5dc629f9d2f, a4: 0xbfce7956808c5ad6, a6: 0xace97fc6c1e7cc84, s1: 0xa8622e1e5448f3a6, s2: 0xa8ddf5dc629f9d32, s3: 0xbfce7956808c5ad9, s4: 0xace97fc6c1e7cc87, x3: 4}
- name: a load as a sum's left, at 11 to 33
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 08cf3044422360b7, 0x440: da28eb396579a5a3, 0x480: 0680307ff5c06ea3, 0x4c0: 3473638b2f4f97a5}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    ldi [a5, 0], ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb76023424430cf08, a3: 0xb76023424430cf0b, a4: 0xa3a5796539eb28da, a6: 0xa3a5796539eb28dd, a7: 0xa36ec0f57f308006, s1: 0xa36ec0f57f308009, s2: 0xa5974f2f8b637334, s4: 0xa5974f2f8b637337, x3: 79}
- name: a load as a sum's right, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 065925ce017a9eb3, 0x440: 84761020d36b9fa4, 0x480: 4fed8cc598b5bba8, 0x4c0: c9f6cd7da1e354b1}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    sub a2, a0, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb39e7a01ce255906, a3: 0x4c6185fe31daa6fd, a4: 0xa49f6bd320107684, a6: 0x5b60942cdfef897f, a7: 0xa8bbb598c58ced4f, s1: 0x57444a673a7312b4, s2: 0xb154e3a17dcdf6c9, s4: 0x4eab1c5e8232093a, x3: 6}
- name: a load as a sum's right, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 4b920234069cb8b0, 0x440: ba6b67c0825942ae, 0x480: a01485e8616604b9, 0x4c0: edac4d4f6e7351b9}}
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
  expect: {a0: 0xb0b89c063402924b, a2: 0xae425982c0676bba, a4: 0xb9046661e88514a0, a6: 0xb951736e4f4daced, s1: 0x4f4763f9cbfd6db8, s2: 0x51bda67d3f989449, s3: 0x46fb999e177aeb63, s4: 0x46ae8c91b0b25316, x3: 4}
- name: a load as a shifted value, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: edd95f801e820ea0, 0x440: 34df6c8cda177dab, 0x480: f759ad40398a70ae, 0x4c0: 938ad66520716fbc}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    sll a0, a2, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa00e821e805fd9ed, a3: 0x7410f402fecf68, a4: 0xab7d17da8c6cdf34, a6: 0x5be8bed46366f9a0, a7: 0xae708a3940ad59f7, s1: 0x738451ca056acfb8, s2: 0xbc6f712065d68a93, s4: 0xe37b89032eb45498, x3: 6}
- name: a load as a shifted value, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 346c6ee57c09e3a1, 0x440: 4a400be33db82ba0, 0x480: be4b239195ba4cb7, 0x4c0: 2a012232ca461cb6}}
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
  expect: {a0: 0xa1e3097ce56e6c34, a2: 0xa02bb83de30b404a, a4: 0xb74cba9591234bbe, a6: 0xb61c46ca3222012a, s1: 0xf184be72b7361a0, s2: 0x15dc1ef185a0250, s3: 0xba65d4ac891a5df0, s4: 0xb0e2365191100950, x3: 4}
- name: a load as a shift amount, at 1 to 4
  given: {a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 02, 0x440: 02, 0x480: 06, 0x4c0: 04}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    sll a2, a0, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s4
    C.BSTOP
  expect: {a0: 2, a3: 12, a4: 2, a6: 12, a7: 6, s1: 0xc0, s2: 4, s4: 48, x3: 6}
- name: a load as a shift amount, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 03, 0x440: 02, 0x480: 07, 0x4c0: 04}}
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
  expect: {a0: 3, a2: 2, a4: 7, a6: 4, s1: 24, s2: 12, s3: 0x180, s4: 48, x3: 4}
- name: a load as a bit field's source, at 1 to 4
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: be6cabdfb3b78cb3, 0x440: 9d09914dc4fd03b8, 0x480: d4ac917d87069da1, 0x4c0: e10c1abc25e5f0a3}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    bxu a0, 0, 63, ->a2
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xb38cb7b3dfab6cbe, a2: 0x338cb7b3dfab6cbe, a3: 0xb803fdc44d91099d, a5: 0x3803fdc44d91099d, a6: 0xa19d06877d91acd4, s0: 0x219d06877d91acd4, s1: 0xa3f0e525bc1a0ce1, s3: 0x23f0e525bc1a0ce1, x3: 6}
- name: a load as a bit field's source, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 8b8abaefd8c635b6, 0x440: 260163db0c207fbc, 0x480: d2ba430e3a5e32b5, 0x4c0: d52ee3c21ea8ffb0}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a3, 0], ->a2
    ldi [a5, 0], ->a4
    ldi [a7, 0], ->a6
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xb635c6d8efba8a8b, a2: 0xbc7f200cdb630126, a4: 0xb5325e3a0e43bad2, a6: 0xb0ffa81ec2e32ed5, s0: 0x3635c6d8efba8a8b, s1: 0x3c7f200cdb630126, s2: 0x35325e3a0e43bad2, s3: 0x30ffa81ec2e32ed5, x3: 4}
- name: a load as a predicate, at 1 to 4
  given: {a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 05, 0x440: 02, 0x480: 03, 0x4c0: 03}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    csel a0, a2, zero, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 5, a3: 3, a4: 2, a6: 3, a7: 3, s1: 3, s2: 3, s4: 3, x3: 6}
- name: a load as a predicate, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 06, 0x440: 06, 0x480: 06, 0x4c0: 07}}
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
  expect: {a0: 6, a2: 6, a4: 6, a6: 7, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a load as a false predicate, at 1 to 4
  given: {a0: 5, a2: 0xfff1, a3: 3, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    csel a0, a2, a3, ->a4
    ldi [a6, 0], ->a5
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a7
    ldi [s1, 0], ->s0
    (addi x3, 1, ->x3)*2
    csel s0, a2, a3, ->s2
    ldi [s4, 0], ->s3
    (addi x3, 1, ->x3)*3
    csel s3, a2, a3, ->s5
    C.BSTOP
  expect: {a0: 0, a4: 3, a5: 0, a7: 3, s0: 0, s2: 3, s3: 0, s5: 3, x3: 6}
- name: a load as a false predicate, at 5 to 8
  given: {a0: 5, a2: 5, a3: 0x440, a4: 5, a5: 0x480, a6: 5, a7: 0x4c0, s0: 0xfff1, s1: 3}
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
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 54cc94f051423ab3, 0x440: 1f245528c6aaf8b4, 0x480: 2af51dbbe2e9e1a3, 0x4c0: 4a1f527f2a3f7db2}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    csel a2, a0, zero, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xb33a4251f094cc54, a3: 0xb33a4251f094cc54, a4: 0xb4f8aac62855241f, a6: 0xb4f8aac62855241f, a7: 0xa3e1e9e2bb1df52a, s1: 0xa3e1e9e2bb1df52a, s2: 0xb27d3f2a7f521f4a, s4: 0xb27d3f2a7f521f4a, x3: 6}
- name: a load as a true choice, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 6464aa8321b418af, 0x440: e695c6bb50a055a7, 0x480: 9addbc2774dcb8af, 0x4c0: 7eb8b87d50aaedb9}}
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
  expect: {a0: 0xaf18b42183aa6464, a2: 0xa755a050bbc695e6, a4: 0xafb8dc7427bcdd9a, a6: 0xb9edaa507db8b87e, s1: 0xaf18b42183aa6464, s2: 0xa755a050bbc695e6, s3: 0xafb8dc7427bcdd9a, s4: 0xb9edaa507db8b87e, x3: 4}
- name: a load as a false choice, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 1a11730c798193b2, 0x440: fbdb5cdbc051cab9, 0x480: aafa49b1689e6aab, 0x4c0: 60ea9537fac32fae}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    csel zero, a2, a0, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb29381790c73111a, a3: 0xb29381790c73111a, a4: 0xb9ca51c0db5cdbfb, a6: 0xb9ca51c0db5cdbfb, a7: 0xab6a9e68b149faaa, s1: 0xab6a9e68b149faaa, s2: 0xae2fc3fa3795ea60, s4: 0xae2fc3fa3795ea60, x3: 6}
- name: a load as a false choice, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 8a22b000250967bc, 0x440: b24b997f074d2ab4, 0x480: a317df2f7631a3a6, 0x4c0: 3200e2c77fe904a7}}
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
  expect: {a0: 0xbc67092500b0228a, a2: 0xb42a4d077f994bb2, a4: 0xa6a331762fdf17a3, a6: 0xa704e97fc7e20032, s1: 0xbc67092500b0228a, s2: 0xb42a4d077f994bb2, s3: 0xa6a331762fdf17a3, s4: 0xa704e97fc7e20032, x3: 4}
- name: a load as a comparison's left, at 1 to 4
  given: {a0: -91, a2: 0xb36f5717505d3934, a4: -91, a5: 0x440, a6: 0xb4f04d3ff1f3a117, s0: -91, s1: 0x480, s2: 0xafd5bb7e9cdcdfd3, s4: -91, s5: 0x4c0, s6: 0xb892eaafba38e66b, memory: {0x400: 34395d5017576fb3, 0x440: 17a1f3f13f4df0b4, 0x480: d3dfdc9c7ebbd5af, 0x4c0: 6be638baafea92b8}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    cmp.eq a0, a2, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a6, ->a7
    ldi [s1, 0], ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s0, s2, ->s3
    ldi [s5, 0], ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s4, s6, ->s7
    C.BSTOP
  expect: {a0: 0xb36f5717505d3934, a3: 1, a4: 0xb4f04d3ff1f3a117, a7: 1, s0: 0xafd5bb7e9cdcdfd3, s3: 1, s4: 0xb892eaafba38e66b, s7: 1, x3: 6}
- name: a load as a comparison's left, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xb5da22dfda0914a7, s2: 0xa3c3e52d381424a3, s4: 0xa7cfa80d300e0cf0, s6: 0xadc7cdef2bafd681, memory: {0x400: a71409dadf22dab5, 0x440: a32414382de5c3a3, 0x480: f00c0e300da8cfa7, 0x4c0: 81d6af2befcdc7ad}}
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
  expect: {a0: 0xb5da22dfda0914a7, a2: 0xa3c3e52d381424a3, a4: 0xa7cfa80d300e0cf0, a6: 0xadc7cdef2bafd681, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a load as a comparison's right, at 1 to 4
  given: {a0: -91, a2: 0xb2a36d289c5f7fed, a4: -91, a5: 0x440, a6: 0xa76426860f6b5ca0, s0: -91, s1: 0x480, s2: 0xacfadf091a606b41, s4: -91, s5: 0x4c0, s6: 0xb9d493098929c91a, memory: {0x400: ed7f5f9c286da3b2, 0x440: a05c6b0f862664a7, 0x480: 416b601a09dffaac, 0x4c0: 1ac929890993d4b9}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    cmp.eq a2, a0, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    cmp.eq a6, a4, ->a7
    ldi [s1, 0], ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s2, s0, ->s3
    ldi [s5, 0], ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s6, s4, ->s7
    C.BSTOP
  expect: {a0: 0xb2a36d289c5f7fed, a3: 1, a4: 0xa76426860f6b5ca0, a7: 1, s0: 0xacfadf091a606b41, s3: 1, s4: 0xb9d493098929c91a, s7: 1, x3: 6}
- name: a load as a comparison's right, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xb3a3ebaceff2e8b5, s2: 0xb4fafc8f431399c2, s4: 0xbe657ed7b742bd84, s6: 0xb757f9058120313b, memory: {0x400: b5e8f2efaceba3b3, 0x440: c29913438ffcfab4, 0x480: 84bd42b7d77e65be, 0x4c0: 3b31208105f957b7}}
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
  expect: {a0: 0xb3a3ebaceff2e8b5, a2: 0xb4fafc8f431399c2, a4: 0xbe657ed7b742bd84, a6: 0xb757f9058120313b, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a load as a multiplicand, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: c8de50ab7b3fb8a6, 0x440: 3e71199b3a1453a2, 0x480: 56e49e85873e52ba, 0x4c0: 3b4b63cf0b4ad6a6}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    mul a0, a2, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa6b83f7bab50dec8, a3: 0xf428be7301f29c58, a4: 0xa253143a9b19713e, a6: 0xe6f93cafd14c53ba, a7: 0xba523e87859ee456, s1: 0x2ef6bb9690dcad02, s2: 0xa6d64a0bcf634b3b, s4: 0xf482de236e29e1b1, x3: 6}
- name: a load as a multiplicand, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: a8a88a76bdd633a9, 0x440: 1496846e7eae53a8, 0x480: 993adddcd400c0bb, 0x4c0: f72989ecca8f93b6}}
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
  expect: {a0: 0xa933d6bd768aa8a8, a2: 0xa853ae7e6e849614, a4: 0xbbc000d4dcdd3a99, a6: 0xb6938fcaec8929f7, s1: 0xfb9b8438639ff9f8, s2: 0xf8fb0b7b4b8dc23c, s3: 0x3340027e9697afcb, s4: 0x23baaf60c59b7de5, x3: 4}
- name: a load as a multiplier, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0ee44b1583a442a7, 0x440: 1b3f8940a46f72af, 0x480: 636b8c66d52e6ea0, 0x4c0: 6f2be413fbf6a0a5}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    mul a2, a0, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa742a483154be40e, a3: 0xf5c7ed893fe3ac2a, a4: 0xaf726fa440893f1b, a6: 0xe574eecc19bbd51, a7: 0xa06e2ed5668c6b63, s1: 0xe14a8c8033a54229, s2: 0xa5a0f6fb13e42b6f, s4: 0xf0e2e4f13bac824d, x3: 6}
- name: a load as a multiplier, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: daa79fcaa3c9aeb8, 0x440: 19a0c150876f6ab0, 0x480: fc3545aa03083ab0, 0x4c0: 92e60635e052a3bd}}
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
  expect: {a0: 0xb8aec9a3ca9fa7da, a2: 0xb06a6f8750c1a019, a4: 0xb03a0803aa4535fc, a6: 0xbda352e03506e692, s1: 0x2a0c5ceb5fdef78e, s2: 0x113f4e95f244e04b, s3: 0x10ae180afecfa1f4, s4: 0x38e9f8a09f14b3b6, x3: 4}
- name: a load as an addend, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: c9062607815c50a9, 0x440: 1293fbf2006359ae, 0x480: c269f232f3f316bf, 0x4c0: 8140e9760dd947bc}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    madd a2, a2, a0, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa9505c81072606c9, a3: 0xa9505c81072606d2, a4: 0xae596300f2fb9312, a6: 0xae596300f2fb931b, a7: 0xbf16f3f332f269c2, s1: 0xbf16f3f332f269cb, s2: 0xbc47d90d76e94081, s4: 0xbc47d90d76e9408a, x3: 6}
- name: a load as an addend, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: b0f2086d8a86e1ae, 0x440: 47fdeffbf2a1d5a4, 0x480: db47b0d45c17e7bd, 0x4c0: e9448e7dea0691b8}}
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
  expect: {a0: 0xaee1868a6d08f2b0, a2: 0xa4d5a1f2fbeffd47, a4: 0xbde7175cd4b047db, a6: 0xb89106ea7d8e44e9, s1: 0xaee1868a6d08f2b9, s2: 0xa4d5a1f2fbeffd50, s3: 0xbde7175cd4b047e4, s4: 0xb89106ea7d8e44f2, x3: 4}
- name: a load as a dividend, at 1 to 4
  given: {a0: -91, a2: 0xfff1, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 1a4bff1c312728ac, 0x440: dc0c3fe12052b1ba, 0x480: cc848fe5694cbfb9, 0x4c0: b32bded57508e3b0}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    rem a0, a2, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xac2827311cff4b1a, a3: 0xffffffffffffd4d1, a4: 0xbab15220e13f0cdc, a6: 0xffffffffffff80a8, a7: 0xb9bf4c69e58f84cc, s1: 0xffffffffffffbc04, s2: 0xb0e30875d5de2bb3, s4: 0xffffffffffffe746, x3: 6}
- name: a load as a dividend, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xfff1, memory: {0x400: 27f7c21798371fb2, 0x440: fdc0a6fa80a9d8ab, 0x480: c3993dec0385b7ad, 0x4c0: c1e49478591966a3}}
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
  expect: {a0: 0xb21f379817c2f727, a2: 0xabd8a980faa6c0fd, a4: 0xadb78503ec3d99c3, a6: 0xa36619597894e4c1, s1: 0xffffffffffff45ad, s2: 0xffffffffffffb780, s3: 0xffffffffffff50bb, s4: 0xffffffffffff24a6, x3: 4}
- name: a load as a divisor, at 1 to 4
  given: {a0: -91, a2: 0x800000000000004d, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 7c7d6a62001bcba5, 0x440: 212dd1837f7c16a1, 0x480: f4ef846317fe38ba, 0x4c0: 8d1a00425aeeafb8}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    div a2, a0, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa5cb1b00626a7d7c, a3: 1, a4: 0xa1167c7f83d12d21, a6: 1, a7: 0xba38fe176384eff4, s1: 1, s2: 0xb8afee5a42001a8d, s4: 1, x3: 6}
- name: a load as a divisor, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x800000000000004d, memory: {0x400: 2fb074b82c5cc3b7, 0x440: 26b8477b7b4171a6, 0x480: 0250621d79f559a3, 0x4c0: 1d26eb43b0a22fa4}}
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
  expect: {a0: 0xb7c35c2cb874b02f, a2: 0xa671417b7b47b826, a4: 0xa359f5791d625002, a6: 0xa42fa2b043eb261d, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a load as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a6: 0xb08, a7: 0x540, s1: 0xb08, s2: 0x5c0, memory: {0x400: 334b, 0x441: 04, 0x480: 2d81, 0x4c0: 8004, 0x500: 77ff, 0x541: 05, 0x580: 8709, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a0, 0], ->a2
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x4b33, a3: 0x480, a5: 0x812d, a6: 0x500, s0: 0xff77, s1: 0x580, s3: 0x987, x3: 6}
- name: a load as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, memory: {0x400: 13d6, 0x441: 04, 0x480: 5fa7, 0x4c0: 8004, 0x500: 17e3, 0x541: 05, 0x580: dfd3, 0x5c0: 8005}}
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
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, s0: 0xd613, s1: 0xa75f, s2: 0xe317, s3: 0xd3df, x3: 4}
- name: a load as a load's index, at 1 to 4
  given: {a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x400: 04, 0x440: d11d31eb2fb32d57, 0x480: 07, 0x4c0: 0b47abe1353d636d, 0x500: 03, 0x540: 69275bff9df50fb1, 0x580: 06, 0x5c0: 696f51bb5907bfbb}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    lbu [a2, a0], ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    ldi [s1, 0], ->s0
    (addi x3, 1, ->x3)*2
    lbu [s2, s0], ->s3
    ldi [s5, 0], ->s4
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 4, a3: 47, a4: 7, a7: 109, s0: 3, s3: 0xff, s4: 6, s7: 0xbf, x3: 6}
- name: a load as a load's index, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x400: 03, 0x440: 06, 0x480: 05, 0x4c0: 06, 0x500: e3833df7d775e13b, 0x540: a9e9a5471ffb2933, 0x580: 7d171127b7bdbfdf, 0x5c0: 9565fb3d1559a939}}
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
  expect: {a0: 3, a2: 6, a4: 5, a6: 6, s1: 0xf7, s3: 41, s5: 0xbd, s7: 0xa9, x3: 4}
- name: a load as a store's data, at 1 to 4
  given: {a0: -91, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 50eaac0a513181a5, 0x480: 6323a269df50f8aa, 0x500: 4a49be8ba46eada0, 0x580: 349688c9911224b1}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    sdi a0, [a2, 0]
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xa58131510aacea50, a3: 0xaaf850df69a22363, a6: 0xa0ad6ea48bbe494a, s1: 0xb1241291c9889634, x3: 6, memory: {0x440: 50eaac0a513181a5, 0x4c0: 6323a269df50f8aa, 0x540: 4a49be8ba46eada0, 0x5c0: 349688c9911224b1}}
- name: a load as a store's data, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 83bd1e14b36ffbb4, 0x440: e377d812aac646a1, 0x480: 35f01d09870edbbe, 0x4c0: b2a5e39efd4945b7}}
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
  expect: {a0: 0xb4fb6fb3141ebd83, a2: 0xa146c6aa12d877e3, a4: 0xbedb0e87091df035, a6: 0xb74549fd9ee3a5b2, x3: 4, memory: {0x500: 83bd1e14b36ffbb4, 0x540: e377d812aac646a1, 0x580: 35f01d09870edbbe, 0x5c0: b2a5e39efd4945b7}}
- name: a load as a pair's second data, at 1 to 4
  given: {a0: -91, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 1fe7224ec65ea2a8, 0x480: ad55e6d61f0f2eb8, 0x500: 755f7b31bd242baa, 0x580: 14ee2a61064758aa}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    hl.sdip a2, a0, [a3, 0]
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xa8a25ec64e22e71f, a4: 0xb82e0f1fd6e655ad, a7: 0xaa2b24bd317b5f75, s2: 0xaa584706612aee14, x3: 6, memory: {0x440: 0300000000000000 1fe7224ec65ea2a8, 0x4c0: 0300000000000000 ad55e6d61f0f2eb8, 0x540: 0300000000000000 755f7b31bd242baa, 0x5c0: 0300000000000000 14ee2a61064758aa}}
- name: a load as a pair's second data, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 948eaba3e9998fb8, 0x440: ab33561bc52baab9, 0x480: 794388cd7cf015bd, 0x4c0: 1e213dc6b8f239a9}}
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
  expect: {a0: 0xb88f99e9a3ab8e94, a2: 0xb9aa2bc51b5633ab, a4: 0xbd15f07ccd884379, a6: 0xa939f2b8c63d211e, x3: 4, memory: {0x500: 0300000000000000 948eaba3e9998fb8, 0x540: 0300000000000000 ab33561bc52baab9, 0x580: 0300000000000000 794388cd7cf015bd, 0x5c0: 0300000000000000 1e213dc6b8f239a9}}
- name: a load as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 4502, 0x441: 04, 0x480: 4960, 0x4c0: 8004, 0x500: c56a, 0x541: 05, 0x580: 4ba9, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    sdi a2, [a0, 1]
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    ldi [a6, 0], ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
- name: a load as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: 3b8c, 0x441: 04, 0x480: 7d57, 0x4c0: 8004, 0x500: 8109, 0x541: 05, 0x580: 8b4c, 0x5c0: 8005}}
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
  given: {a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 02, 0x480: 03, 0x500: 06, 0x580: 02}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    sb a2, [a3, a0]
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    sb a2, [s4, s2]
    C.BSTOP
  expect: {a0: 2, a4: 3, a7: 6, s2: 2, x3: 6, memory: {0x442: 03, 0x4c3: 03, 0x546: 03, 0x5c2: 03}}
- name: a load as a store's index, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 03, 0x440: 06, 0x480: 05, 0x4c0: 02}}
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
  expect: {a0: 3, a2: 6, a4: 5, a6: 2, x3: 4, memory: {0x503: 03, 0x546: 03, 0x585: 03, 0x5c2: 03}}
- name: a load as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: ed03, 0x441: 04, 0x480: 9990, 0x4c0: 8004, 0x500: ed35, 0x541: 05, 0x580: 0fa5, 0x5c0: 8005}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ld.add [a0], a2, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x3ed, a4: 0x480, a6: 0x9099, a7: 0x500, s1: 0x35ed, s2: 0x580, s4: 0xa50f, x3: 6, memory: {0x400: f0, 0x480: 9c, 0x500: f0, 0x580: 12}}
- name: a load as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: 2d13, 0x441: 04, 0x480: 819c, 0x4c0: 8004, 0x500: 6988, 0x541: 05, 0x580: 5337, 0x5c0: 8005}}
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
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, s1: 0x132d, s2: 0x9c81, s3: 0x8869, s4: 0x3753, x3: 4, memory: {0x400: 30, 0x480: 84, 0x500: 6c, 0x580: 56}}
- name: a load as an atomic's operand, at 1 to 4
  given: {a0: -91, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 2419682ed6b716ae, 0x480: 6272ae35c73088a6, 0x500: 0708a51d09665bb6, 0x580: bcabebed055193b0}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    sd.add [a2], a0
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xae16b7d62e681924, a3: 0xa68830c735ae7262, a6: 0xb65b66091da50807, s1: 0xb0935105edebabbc, x3: 6, memory: {0x440: 2419682ed6b716ae, 0x4c0: 6272ae35c73088a6, 0x540: 0708a51d09665bb6, 0x5c0: bcabebed055193b0}}
- name: a load as an atomic's operand, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: db16ff443b5f2ba0, 0x440: 16acffe7ab3f19aa, 0x480: 32f662747a2aabad, 0x4c0: e145cbac049fa3b1}}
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
  expect: {a0: 0xa02b5f3b44ff16db, a2: 0xaa193fabe7ffac16, a4: 0xadab2a7a7462f632, a6: 0xb1a39f04accb45e1, x3: 4, memory: {0x500: db16ff443b5f2ba0, 0x540: 16acffe7ab3f19aa, 0x580: 32f662747a2aabad, 0x5c0: e145cbac049fa3b1}}
- name: a load as a CAS's new value, at 1 to 4
  given: {a0: -91, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: e517f579a39414ac, 0x480: fbb3ebfc2e766ebd, 0x500: 822b2e73416acdbd, 0x580: a343e08186e271af}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    casd [a2], zero, a0, ->zero
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xac1494a379f517e5, a3: 0xbd6e762efcebb3fb, a6: 0xbdcd6a41732e2b82, s1: 0xaf71e28681e043a3, x3: 6, memory: {0x440: e517f579a39414ac, 0x4c0: fbb3ebfc2e766ebd, 0x540: 822b2e73416acdbd, 0x5c0: a343e08186e271af}}
- name: a load as a CAS's new value, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: fac92046c97be1b2, 0x440: 1fc86289fcd457b1, 0x480: 40a3d12047ca1ebf, 0x4c0: 3320e888d6d37db3}}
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
  expect: {a0: 0xb2e17bc94620c9fa, a2: 0xb157d4fc8962c81f, a4: 0xbf1eca4720d1a340, a6: 0xb37dd3d688e82033, x3: 4, memory: {0x500: fac92046c97be1b2, 0x540: 1fc86289fcd457b1, 0x580: 40a3d12047ca1ebf, 0x5c0: 3320e888d6d37db3}}
- name: a load as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 8f4cee9a7d34b8be, 0x440: 3dddb64f1c3690b2, 0x480: 3055ad8003848bba, 0x4c0: e8dfb01600ca92ba}}
  run: |
    C.BSTART.FP FALL
    ldi [a1, 0], ->a0
    fadd.fd a0, a2, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbeb8347d9aee4c8f, a3: 0xbeb8347d9aee4c8f, a4: 0xb290361c4fb6dd3d, a6: 0xb290361c4fb6dd3d, a7: 0xba8b840380ad5530, s1: 0xba8b840380ad5530, s2: 0xba92ca0016b0dfe8, s4: 0xba92ca0016b0dfe8, x3: 6, flags: inexact}
- name: a load as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: ba46e615354cb3ae, 0x440: 43ae723f39df40a0, 0x480: e93bb31a671e05b8, 0x4c0: 7ca52da62b12e3ae}}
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
  expect: {a0: 0xaeb34c3515e646ba, a2: 0xa040df393f72ae43, a4: 0xb8051e671ab33be9, a6: 0xaee3122ba62da57c, s1: 0xaeb34c3515e646ba, s2: 0xa040df393f72ae43, s3: 0xb8051e671ab33be9, s4: 0xaee3122ba62da57c, x3: 4, flags: inexact}
- name: a load as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: b7303abb18addfbe, 0x440: 602c6a38ffe61ba4, 0x480: 53a8c56148c8f4b2, 0x4c0: 8385736a7f3b69b3}}
  run: |
    C.BSTART.FP FALL
    ldi [a1, 0], ->a0
    fsub.fd a2, a0, ->a3
    ldi [a5, 0], ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbedfad18bb3a30b7, a3: 0x3edfad18bb3a30b7, a4: 0xa41be6ff386a2c60, a6: 0x241be6ff386a2c60, a7: 0xb2f4c84861c5a853, s1: 0x32f4c84861c5a853, s2: 0xb3693b7f6a738583, s4: 0x33693b7f6a738583, x3: 6, flags: inexact}
- name: a load as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 22d26320f4132bad, 0x440: 8d4bafbfc31dfcaf, 0x480: d89813bdf6137aaf, 0x4c0: 98ecf3f492a069b0}}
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
  expect: {a0: 0xad2b13f42063d222, a2: 0xaffc1dc3bfaf4b8d, a4: 0xaf7a13f6bd1398d8, a6: 0xb069a092f4f3ec98, s1: 0x2d2b13f42063d222, s2: 0x2ffc1dc3bfaf4b8d, s3: 0x2f7a13f6bd1398d8, s4: 0x3069a092f4f3ec98, x3: 4, flags: inexact}
- name: a load as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: c7c1ffd140bafbb3, 0x440: 3ea013e6951c21ad, 0x480: 9119aecfeec426a9, 0x4c0: 2177559fbf3bfca7}}
  run: |
    C.BSTART.FP FALL
    ldi [a1, 0], ->a0
    fmadd.fd zero, zero, a0, ->a2
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0xb3fbba40d1ffc1c7, a2: 0xb3fbba40d1ffc1c7, a3: 0xad211c95e613a03e, a5: 0xad211c95e613a03e, a6: 0xa926c4eecfae1991, s0: 0xa926c4eecfae1991, s1: 0xa7fc3bbf9f557721, s3: 0xa7fc3bbf9f557721, x3: 6}
- name: a load as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: fcc68c56b5d80ca7, 0x440: dfac801b3e11fdac, 0x480: bfb7d76c8f93f0a5, 0x4c0: 1b7cb603cc21bab2}}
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
  expect: {a0: 0xa70cd8b5568cc6fc, a2: 0xacfd113e1b80acdf, a4: 0xa5f0938f6cd7b7bf, a6: 0xb2ba21cc03b67c1b, s0: 0xa70cd8b5568cc6fc, s1: 0xacfd113e1b80acdf, s2: 0xa5f0938f6cd7b7bf, s3: 0xb2ba21cc03b67c1b, x3: 4}
- name: a load as a condition's left, at 1 to 4
  given: {a0: -91, a2: 0xa329994137e3c509, a3: -91, a4: 0x440, a5: 0xb6b18facbc390893, a6: -91, a7: 0x480, s0: 0xbefb5e74295557cc, s1: -91, s2: 0x4c0, s3: 0xa64720bd82e71fc6, memory: {0x400: 09c5e337419929a3, 0x440: 930839bcac8fb1b6, 0x480: cc575529745efbbe, 0x4c0: c61fe782bd2047a6}}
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
    (addi x3, 1, ->x3)*2
    setc.eq a6, s0
    C.BSTOP
    C.BSTART COND, 128
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    setc.ne s1, s3
    C.BSTOP
  expect: {tpc: 0x234, a0: 0xa329994137e3c509, a3: 0xb6b18facbc390893, a6: 0xbefb5e74295557cc, s1: 0xa64720bd82e71fc6, x3: 6}
- name: a load as a condition's left, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xabe3eaed828ea791, s1: 0xb897a7df9585a4bf, s2: 0xb017a3ef2b71c9b7, s3: 0xa385f225a62d41ca, memory: {0x400: 91a78e82edeae3ab, 0x440: bfa48595dfa797b8, 0x480: b7c9712befa317b0, 0x4c0: ca412da625f285a3}}
  run: |
    C.BSTART COND, 128
    ldi [a1, 0], ->a0
    ldi [a3, 0], ->a2
    ldi [a5, 0], ->a4
    ldi [a7, 0], ->a6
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
    setc.eq a4, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a6, s3
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xabe3eaed828ea791, a2: 0xb897a7df9585a4bf, a4: 0xb017a3ef2b71c9b7, a6: 0xa385f225a62d41ca, x3: 4}
- name: a load as a condition's right, at 1 to 4
  given: {a0: -91, a2: 0xb780333b6fef0b5f, a3: -91, a4: 0x440, a5: 0xa66573b666c83ea2, a6: -91, a7: 0x480, s0: 0xbeae5d1fc7c49d4b, s1: -91, s2: 0x4c0, s3: 0xad537e22cb7057e1, memory: {0x400: 5f0bef6f3b3380b7, 0x440: a23ec866b67365a6, 0x480: 4b9dc4c71f5daebe, 0x4c0: e15770cb227e53ad}}
  run: |
    C.BSTART COND, 128
    ldi [a1, 0], ->a0
    setc.eq a2, a0
    C.BSTOP
    C.BSTART COND, 128
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    setc.eq a5, a3
    C.BSTOP
    C.BSTART COND, 128
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*2
    setc.eq s0, a6
    C.BSTOP
    C.BSTART COND, 128
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    setc.eq s3, s1
    C.BSTOP
  expect: {tpc: 0x500, a0: 0xb780333b6fef0b5f, a3: 0xa66573b666c83ea2, a6: 0xbeae5d1fc7c49d4b, s1: 0xad537e22cb7057e1, x3: 6}
- name: a load as a condition's right, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xb69dcb433d9a89a9, s1: 0xbcc70bbd0d7843fe, s2: 0xa7ccb6a38e0c8e0b, s3: 0xac3da5b1ecb36bd1, memory: {0x400: a9899a3d43cb9db6, 0x440: fe43780dbd0bc7bc, 0x480: 0b8e0c8ea3b6cca7, 0x4c0: d16bb3ecb1a53dac}}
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
    setc.eq s1, a2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s2, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne s3, a6
    C.BSTOP
  expect: {tpc: 0x336, a0: 0xb69dcb433d9a89a9, a2: 0xbcc70bbd0d7843fe, a4: 0xa7ccb6a38e0c8e0b, a6: 0xac3da5b1ecb36bd1, x3: 4}
- name: a load as a bundle's target, at 1 to 4
  given: {a0: 0x302, a3: 0x416, a4: 0x440, a6: 0x526, a7: 0x480, s1: 0x63a, s2: 0x4c0, memory: {0x400: 0e02, 0x440: 1e03, 0x480: 3204, 0x4c0: 4005}}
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
    (addi x3, 1, ->x3)*2
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x548, a0: 0x20e, a2: 0x210, a3: 0x31e, a5: 0x320, a6: 0x432, s0: 0x434, s1: 0x540, s3: 0x542, x3: 6}
- name: a load as a bundle's target, at 5 to 8
  given: {a0: 0x302, a3: 0x410, a4: 0x440, a6: 0x51c, a7: 0x480, s1: 0x632, s2: 0x4c0, memory: {0x400: 0802, 0x440: 1403, 0x480: 2a04, 0x4c0: 3e05}}
  run: |
    C.BSTART DIRECT, 128
    ldi [a1, 0], ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    ldi [a4, 0], ->a3
    (addi x3, 1, ->x3)*5
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*6
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*7
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x546, a0: 0x208, a2: 0x20a, a3: 0x314, a5: 0x316, a6: 0x42a, s0: 0x42c, s1: 0x53e, s3: 0x540, x3: 22}
- name: a load as a jump's target, at 1 to 4
  given: {a0: 0x302, a3: 0x410, a4: 0x440, a6: 0x516, a7: 0x480, s1: 0x628, s2: 0x4c0, memory: {0x400: 0c02, 0x440: 1203, 0x480: 2404, 0x4c0: 2e05}}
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
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x534, a0: 0x20c, a2: 0x20c, a3: 0x312, a5: 0x312, a6: 0x424, s0: 0x424, s1: 0x52e, s3: 0x52e, x3: 6}
- name: a load as a jump's target, at 5 to 8
  given: {a0: 0x302, a3: 0x414, a4: 0x440, a6: 0x526, a7: 0x480, s1: 0x632, s2: 0x4c0, memory: {0x400: 1002, 0x440: 2203, 0x480: 2e04, 0x4c0: 3a05}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    ldi [a4, 0], ->a3
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x540, a0: 0x210, a2: 0x210, a3: 0x322, a5: 0x322, a6: 0x42e, s0: 0x42e, s1: 0x53a, s3: 0x53a, x3: 22}
- name: a load as a system register's value, at 1 to 4
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 27f30d15cee269b0, 0x440: 0a1b1147ae0e0aae, 0x480: a0e9553d273ac1bb, 0x4c0: ee537b8964aad2a2}}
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
    (addi x3, 1, ->x3)*2
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xb069e2ce150df327, a2: 0xb069e2ce150df327, a3: 0xae0a0eae47111b0a, a5: 0xae0a0eae47111b0a, a6: 0xbbc13a273d55e9a0, s0: 0xbbc13a273d55e9a0, s1: 0xa2d2aa64897b53ee, s3: 0xa2d2aa64897b53ee, x3: 6}
- name: a load as a system register's value, at 5 to 8
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: b5123e3be48f83b2, 0x440: d94a88668a5dd5a2, 0x480: ef5952254edd76aa, 0x4c0: 8bd67c809de233ab}}
  run: |
    C.BSTART.SYS FALL
    ldi [a1, 0], ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    ldi [a4, 0], ->a3
    (addi x3, 1, ->x3)*5
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*6
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*7
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xb2838fe43b3e12b5, a2: 0xb2838fe43b3e12b5, a3: 0xa2d55d8a66884ad9, a5: 0xa2d55d8a66884ad9, a6: 0xaa76dd4e255259ef, s0: 0xaa76dd4e255259ef, s1: 0xab33e29d807cd68b, s3: 0xab33e29d807cd68b, x3: 22}
- name: a load as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: d972fe4f48ea2da0, 0x440: 29a75c0316afb5ac, 0x480: 3195cc58187029ba, 0x4c0: 2fd6a687cd3d5cb9}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xa02dea484ffe72d9, a2: 0xacb5af16035ca729, a4: 0xba29701858cc9531, a6: 0xb95c3dcd87a6d62f, x3: 6, memory: {0x3c0: 2fd6a687cd3d5cb9 8004000000000000 3195cc58187029ba 4004000000000000 29a75c0316afb5ac 0004000000000000 d972fe4f48ea2da0}}
- name: a load as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 5d25487095e3cfb7, 0x440: 0ce6e965ca55eeaf, 0x480: ac9aa926fdd11ba1, 0x4c0: 06c1dacdf7911fb8}}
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
  expect: {sp: 0x3c0, a0: 0xb7cfe3957048255d, a2: 0xafee55ca65e9e60c, a4: 0xa11bd1fd26a99aac, a6: 0xb81f91f7cddac106, x3: 4, memory: {0x3c0: 06c1dacdf7911fb8 8004000000000000 ac9aa926fdd11ba1 4004000000000000 0ce6e965ca55eeaf 0004000000000000 5d25487095e3cfb7 01}}
- name: a load as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 0x480, a3: 3, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: 3d10, 0x441: 04, 0x480: 553dad85d3fbabf1, 0x4c0: 99a1, 0x500: c004, 0x540: f7ab119747b39363, 0x580: 0db2, 0x5c0: 8005, 0x600: 39db8b7ba5d34ffb, 0x640: e7c1, 0x680: 4006, 0x6c0: a71b358b6da34939}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.STD FALL
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, s2: 0x640, x3: 6, memory: {0x400: 553dad, 0x4c0: f7ab11, 0x580: 39db8b, 0x640: a71b35}}
- name: a load as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 0x600, s1: 3, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: d10f, 0x441: 04, 0x480: b548, 0x4c0: 8004, 0x500: 51d5, 0x541: 05, 0x580: 8bba, 0x5c0: 8005, 0x600: bf6d53a14f7bb125, 0x640: f513472d2d2113ff, 0x680: 5f17057f138527a7, 0x6c0: e1db074d2d4d9143}}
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
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, x3: 4, memory: {0x400: bf6d53, 0x480: f51347, 0x500: 5f1705, 0x580: e1db07}}
- name: a load as a fill's value, at 1 to 4
  given: {a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 04, 0x480: 02, 0x500: 06, 0x580: 04}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a3]
    C.BSTART.STD FALL
    ldi [s3, 0], ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a3]
  expect: {a0: 4, a4: 2, a7: 6, s2: 4, x3: 6, memory: {0x440: 040404, 0x4c0: 020202, 0x540: 060606, 0x5c0: 040404}}
- name: a load as a fill's value, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 06, 0x440: 06, 0x480: 03, 0x4c0: 07}}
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
  expect: {a0: 6, a2: 6, a4: 3, a6: 7, x3: 4, memory: {0x500: 060606, 0x540: 060606, 0x580: 030303, 0x5c0: 070707}}
- name: a load as a copy's length, at 1 to 4
  given: {a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 02, 0x480: 616567afdf6dcb8b, 0x4c0: 06, 0x540: 1d15cf1d2119957f, 0x580: 05, 0x600: 654d41bba57121b1, 0x640: 03, 0x6c0: cd73c1bf45db796d}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s0]
    C.BSTART.STD FALL
    ldi [s5, 0], ->s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s6, s7, s4]
  expect: {a0: 2, a4: 6, s0: 5, s4: 3, x3: 6, memory: {0x440: 6165, 0x500: 1d15cf1d2119, 0x5c0: 654d41bba5, 0x680: cd73c1}}
- name: a load as a copy's length, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 07, 0x440: 05, 0x480: 05, 0x4c0: 02, 0x540: 7f2571b92f474bad, 0x5c0: fb511f2bdf274323, 0x640: 5f71931f4317938f, 0x6c0: 272ddb311917093d}}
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
  expect: {a0: 7, a2: 5, a4: 5, a6: 2, x3: 4, memory: {0x500: 7f2571b92f474b, 0x580: fb511f2bdf, 0x600: 5f71931f43, 0x680: 272d}}
- name: a load as a dimension, at 1 to 4
  given: {a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 06, 0x440: 07, 0x480: 05, 0x4c0: 07}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a3: 7, a5: 5, a7: 7, x3: 6, tiles: {T#1: U8 | 3*6, T#2: U8 valid=1x7 repeat | 3, T#3: U8 | 3*5, T#4: U8 valid=1x7 repeat | 3}}
- name: a load as a dimension, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 07, 0x440: 02, 0x480: 03, 0x4c0: 02}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a3, 0], ->a2
    ldi [a5, 0], ->a4
    ldi [a7, 0], ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a2: 2, a4: 3, a6: 2, x3: 4, tiles: {T#1: U8 valid=1x7 repeat | 3, T#2: U8 shape=16x8 | 3 3, T#3: U8 shape=16x8 | 3 3 3, T#4: U8 shape=16x8 | 3 3}}
- name: a load as a tile's scalar, at 1 to 4
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: a5fa46a1852ddaa8, 0x440: 29aee03a665149b7, 0x480: 40dc8cd1b35a6eab, 0x4c0: 9194102234e08ab4}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a3, 0], ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a5, 0], ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa8da2d85a146faa5
    a2: 0xb74951663ae0ae29
    a4: 0xab6e5ab3d18cdc40
    a6: 0xb48ae03422109491
    x3: 6
    tiles:
      T#1: U32 | 0xa146faa5 | 0xa146faa5
      T#2: U32 | 0x3ae0ae29 | 0x3ae0ae29
      T#3: U32 | 0xd18cdc40 | 0xd18cdc40
      T#4: U32 | 0x22109491 | 0x22109491
- name: a load as a tile's scalar, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 34de5ba3d11778a7, 0x440: cbcefbde3cd51bb6, 0x480: 0e4dcc43a9c90cb9, 0x4c0: a444e9267106b4ae}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a3, 0], ->a2
    ldi [a5, 0], ->a4
    ldi [a7, 0], ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa77817d1a35bde34
    a2: 0xb61bd53cdefbcecb
    a4: 0xb90cc9a943cc4d0e
    a6: 0xaeb4067126e944a4
    x3: 4
    tiles:
      T#1: U32 | 0xa35bde34 | 0xa35bde34
      T#2: U32 | 0xdefbcecb | 0xdefbcecb
      T#3: U32 | 0x43cc4d0e | 0x43cc4d0e
      T#4: U32 | 0x26e944a4 | 0x26e944a4
- name: a load as a tile's stride, at 1 to 4
  given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 05, 0x440: 59fd2dab4bc51f27, 0x480: 06, 0x4c0: 2fe563731f255b57, 0x500: 03, 0x540: 094557a3f955c7c5, 0x580: 03, 0x5c0: eba79d73ffcdc18b}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a4, 0], ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s2, 0], ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 6, a6: 3, s1: 3, x3: 6, tiles: {T#1: U8 | 89 | 197, T#2: U8 | 47 | 91, T#3: U8 | 9 | 163, T#4: U8 | 235 | 115}}
- name: a load as a tile's stride, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 05, 0x440: 06, 0x480: 03, 0x4c0: 06, 0x500: ddff6b4703b519f7, 0x540: 2d6d5d2bf92963ab, 0x580: b1ebabc5472301c5, 0x5c0: 93cb8dd7f3153709}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a3, 0], ->a2
    ldi [a5, 0], ->a4
    ldi [a7, 0], ->a6
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a2: 6, a4: 3, a6: 6, x3: 4, tiles: {T#1: U8 | 221 | 181, T#2: U8 | 45 | 99, T#3: U8 | 177 | 197, T#4: U8 | 147 | 55}}
- name: a pair's first as a sum's left, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ce2a30e20dab6fa3 09, 0x440: b4dc8a37bf5952b2 09, 0x480: 958b1f346ad30db7 09, 0x4c0: 9afc545bd95c28ae 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    add a0, a2, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    add a4, a2, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa36fab0de2302ace, a3: 0xa36fab0de2302ad1, a4: 0xb25259bf378adcb4, a6: 0xb25259bf378adcb7, a7: 0xb70dd36a341f8b95, ra: 9, s1: 0xb70dd36a341f8b98, s2: 0xae285cd95b54fc9a, s4: 0xae285cd95b54fc9d, x3: 6}
- name: a pair's first as a sum's left, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 8497bf811334dab9 09, 0x440: a1b298d347a2eeb0 09, 0x480: 6b74e357e0aeaea8 09, 0x4c0: 46d77836d3514db6 09}}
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
  expect: {a0: 0xb9da341381bf9784, a2: 0xb0eea247d398b2a1, a4: 0xa8aeaee057e3746b, a6: 0xb64d51d33678d746, ra: 9, s1: 0xb9da341381bf9787, s2: 0xb0eea247d398b2a4, s3: 0xa8aeaee057e3746e, s4: 0xb64d51d33678d749, x3: 4}
- name: a pair's first as a sum's left, at 11 to 33
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 023455ecdd9219b8 09, 0x440: f20c79595008acb6 09, 0x480: 05a9f5b731a427a4 09, 0x4c0: ee9dfc58ae63f5b6 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    hl.ldip [a5, 0], ->a4, ra
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb81992ddec553402, a3: 0xb81992ddec553405, a4: 0xb6ac085059790cf2, a6: 0xb6ac085059790cf5, a7: 0xa427a431b7f5a905, ra: 9, s1: 0xa427a431b7f5a908, s2: 0xb6f563ae58fc9dee, s4: 0xb6f563ae58fc9df1, x3: 79}
- name: a pair's first as a sum's right, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 7febe3ea4cee77be 09, 0x440: e6703bae57ea15b4 09, 0x480: f2daef29b3c663a7 09, 0x4c0: 36a608aaf23d20ac 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    sub a2, a0, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbe77ee4ceae3eb7f, a3: 0x418811b3151c1484, a4: 0xb415ea57ae3b70e6, a6: 0x4bea15a851c48f1d, a7: 0xa763c6b329efdaf2, ra: 9, s1: 0x589c394cd6102511, s2: 0xac203df2aa08a636, s4: 0x53dfc20d55f759cd, x3: 6}
- name: a pair's first as a sum's right, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 63bca9725134eab7 09, 0x440: 2b636a82532f48a8 09, 0x480: 95fa331f65f2e6a0 09, 0x4c0: f440b5e77d94e9ac 09}}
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
  expect: {a0: 0xb7ea345172a9bc63, a2: 0xa8482f53826a632b, a4: 0xa0e6f2651f33fa95, a6: 0xace9947de7b540f4, ra: 9, s1: 0x4815cbae8d5643a0, s2: 0x57b7d0ac7d959cd8, s3: 0x5f190d9ae0cc056e, s4: 0x53166b82184abf0f, x3: 4}
- name: a pair's first as a shifted value, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 5ebd70e8ca8c7cad 09, 0x440: 181b890dd80e7ea4 09, 0x480: dab61c8d39682ea6 09, 0x4c0: b1d04003609b71ad 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    sll a0, a2, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xad7c8ccae870bd5e, a3: 0x6be466574385eaf0, a4: 0xa47e0ed80d891b18, a6: 0x23f076c06c48d8c0, a7: 0xa62e68398d1cb6da, ra: 9, s1: 0x317341cc68e5b6d0, s2: 0xad719b600340d0b1, s4: 0x6b8cdb001a068588, x3: 6}
- name: a pair's first as a shifted value, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x401: 4a99267610e4af09, 0x440: 91816221a1ab09ab 09, 0x480: 1116b10d096c76b4 09, 0x4c0: 0cb11a2201fa06ba 09}}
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
  expect: {a0: 0xafe4107626994a00, a2: 0xab09aba121628191, a4: 0xb4766c090db11611, a6: 0xba06fa01221ab10c, ra: 9, s1: 0x7f2083b134ca5000, s2: 0x584d5d090b140c88, s3: 0xa3b360486d88b088, s4: 0xd037d00910d58860, x3: 4}
- name: a pair's first as a shift amount, at 1 to 4
  given: {a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 0200000000000000 09, 0x440: 0400000000000000 09, 0x480: 0300000000000000 09, 0x4c0: 0500000000000000 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    sll a2, a0, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s4
    C.BSTOP
  expect: {a0: 2, a3: 12, a4: 4, a6: 48, a7: 3, ra: 9, s1: 24, s2: 5, s4: 96, x3: 6}
- name: a pair's first as a shift amount, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0200000000000000 09, 0x440: 0700000000000000 09, 0x480: 0500000000000000 09, 0x4c0: 0600000000000000 09}}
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
  expect: {a0: 2, a2: 7, a4: 5, a6: 6, ra: 9, s1: 12, s2: 0x180, s3: 96, s4: 0xc0, x3: 4}
- name: a pair's first as a bit field's source, at 1 to 4
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 53cca8005ad70bb5 09, 0x440: e2f3f0d5aeea4dba 09, 0x480: b1297832d432fbb0 09, 0x4c0: 527e79331684cab2 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    bxu a0, 0, 63, ->a2
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xb50bd75a00a8cc53, a2: 0x350bd75a00a8cc53, a3: 0xba4deaaed5f0f3e2, a5: 0x3a4deaaed5f0f3e2, a6: 0xb0fb32d4327829b1, ra: 9, s0: 0x30fb32d4327829b1, s1: 0xb2ca841633797e52, s3: 0x32ca841633797e52, x3: 6}
- name: a pair's first as a bit field's source, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 9912301f3bbb1cac 09, 0x440: 86ce816e52eddab3 09, 0x480: 159ea01fa54888a9 09, 0x4c0: fe7b4354da36c4b8 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    hl.ldip [a3, 0], ->a2, ra
    hl.ldip [a5, 0], ->a4, ra
    hl.ldip [a7, 0], ->a6, ra
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xac1cbb3b1f301299, a2: 0xb3daed526e81ce86, a4: 0xa98848a51fa09e15, a6: 0xb8c436da54437bfe, ra: 9, s0: 0x2c1cbb3b1f301299, s1: 0x33daed526e81ce86, s2: 0x298848a51fa09e15, s3: 0x38c436da54437bfe, x3: 4}
- name: a pair's first as a predicate, at 1 to 4
  given: {a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 0500000000000000 09, 0x440: 0200000000000000 09, 0x480: 0300000000000000 09, 0x4c0: 0200000000000000 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    csel a0, a2, zero, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 5, a3: 3, a4: 2, a6: 3, a7: 3, ra: 9, s1: 3, s2: 2, s4: 3, x3: 6}
- name: a pair's first as a predicate, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0200000000000000 09, 0x440: 0400000000000000 09, 0x480: 0600000000000000 09, 0x4c0: 0500000000000000 09}}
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
  expect: {a0: 2, a2: 4, a4: 6, a6: 5, ra: 9, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a pair's first as a false predicate, at 1 to 4
  given: {a0: 5, a2: 0xfff1, a3: 3, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0, memory: {0x408: 09, 0x448: 09, 0x488: 09, 0x4c8: 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    csel a0, a2, a3, ->a4
    hl.ldip [a6, 0], ->a5, ra
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a7
    hl.ldip [s1, 0], ->s0, ra
    (addi x3, 1, ->x3)*2
    csel s0, a2, a3, ->s2
    hl.ldip [s4, 0], ->s3, ra
    (addi x3, 1, ->x3)*3
    csel s3, a2, a3, ->s5
    C.BSTOP
- name: a pair's first as a false predicate, at 5 to 8
  given: {a0: 5, a2: 5, a3: 0x440, a4: 5, a5: 0x480, a6: 5, a7: 0x4c0, s0: 0xfff1, s1: 3, memory: {0x408: 09, 0x448: 09, 0x488: 09, 0x4c8: 09}}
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
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: ab257a43d9e9b5b5 09, 0x440: 9dd086fd2afb54af 09, 0x480: 8488bca87503f1b1 09, 0x4c0: 21506513f55361a7 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    csel a2, a0, zero, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xb5b5e9d9437a25ab, a3: 0xb5b5e9d9437a25ab, a4: 0xaf54fb2afd86d09d, a6: 0xaf54fb2afd86d09d, a7: 0xb1f10375a8bc8884, ra: 9, s1: 0xb1f10375a8bc8884, s2: 0xa76153f513655021, s4: 0xa76153f513655021, x3: 6}
- name: a pair's first as a true choice, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: a8f7dfc663c0cab5 09, 0x440: e79e7ae6918053a2 09, 0x480: dc11ac1d5a7255ac 09, 0x4c0: 917e22e4f18ddca5 09}}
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
  expect: {a0: 0xb5cac063c6dff7a8, a2: 0xa2538091e67a9ee7, a4: 0xac55725a1dac11dc, a6: 0xa5dc8df1e4227e91, ra: 9, s1: 0xb5cac063c6dff7a8, s2: 0xa2538091e67a9ee7, s3: 0xac55725a1dac11dc, s4: 0xa5dc8df1e4227e91, x3: 4}
- name: a pair's first as a false choice, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: e80cceed985814a0 09, 0x440: 713f066bbcbd45b6 09, 0x480: e514492d2a8feeaf 09, 0x4c0: 8e31e72436ec20b9 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    csel zero, a2, a0, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa0145898edce0ce8, a3: 0xa0145898edce0ce8, a4: 0xb645bdbc6b063f71, a6: 0xb645bdbc6b063f71, a7: 0xafee8f2a2d4914e5, ra: 9, s1: 0xafee8f2a2d4914e5, s2: 0xb920ec3624e7318e, s4: 0xb920ec3624e7318e, x3: 6}
- name: a pair's first as a false choice, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 34432d56e53c18b4 09, 0x440: c894214b176f29bf 09, 0x480: cc6c981ee25a30a7 09, 0x4c0: 75478322ff9a04a4 09}}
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
  expect: {a0: 0xb4183ce5562d4334, a2: 0xbf296f174b2194c8, a4: 0xa7305ae21e986ccc, a6: 0xa4049aff22834775, ra: 9, s1: 0xb4183ce5562d4334, s2: 0xbf296f174b2194c8, s3: 0xa7305ae21e986ccc, s4: 0xa4049aff22834775, x3: 4}
- name: a pair's first as a comparison's left, at 1 to 4
  given: {a0: -91, a2: 0xaa5e04b782a33572, a4: -91, a5: 0x440, a6: 0xb631fe8ccb84e9bd, s0: -91, s1: 0x480, s2: 0xa1a6278229de28d1, s4: -91, s5: 0x4c0, s6: 0xa957a126f9f81465, memory: {0x400: 7235a382b7045eaa 09, 0x440: bde984cb8cfe31b6 09, 0x480: d128de298227a6a1 09, 0x4c0: 6514f8f926a157a9 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    cmp.eq a0, a2, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    cmp.eq a4, a6, ->a7
    hl.ldip [s1, 0], ->s0, ra
    (addi x3, 1, ->x3)*2
    cmp.eq s0, s2, ->s3
    hl.ldip [s5, 0], ->s4, ra
    (addi x3, 1, ->x3)*3
    cmp.eq s4, s6, ->s7
    C.BSTOP
  expect: {a0: 0xaa5e04b782a33572, a3: 1, a4: 0xb631fe8ccb84e9bd, a7: 1, ra: 9, s0: 0xa1a6278229de28d1, s3: 1, s4: 0xa957a126f9f81465, s7: 1, x3: 6}
- name: a pair's first as a comparison's left, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xb7b432c9a3afa923, s2: 0xac4c4f710352b6e8, s4: 0xb9d7c0f76aed1ae6, s6: 0xbd52838e3d4d8d74, memory: {0x400: 23a9afa3c932b4b7 09, 0x440: e8b65203714f4cac 09, 0x480: e61aed6af7c0d7b9 09, 0x4c0: 748d4d3d8e8352bd 09}}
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
  expect: {a0: 0xb7b432c9a3afa923, a2: 0xac4c4f710352b6e8, a4: 0xb9d7c0f76aed1ae6, a6: 0xbd52838e3d4d8d74, ra: 9, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a pair's first as a comparison's right, at 1 to 4
  given: {a0: -91, a2: 0xb53b6afff776bad7, a4: -91, a5: 0x440, a6: 0xbd6ea07c2f1a4f90, s0: -91, s1: 0x480, s2: 0xae7f93fa4ee0f356, s4: -91, s5: 0x4c0, s6: 0xac4a5fe283b718bf, memory: {0x400: d7ba76f7ff6a3bb5 09, 0x440: 904f1a2f7ca06ebd 09, 0x480: 56f3e04efa937fae 09, 0x4c0: bf18b783e25f4aac 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    cmp.eq a2, a0, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    cmp.eq a6, a4, ->a7
    hl.ldip [s1, 0], ->s0, ra
    (addi x3, 1, ->x3)*2
    cmp.eq s2, s0, ->s3
    hl.ldip [s5, 0], ->s4, ra
    (addi x3, 1, ->x3)*3
    cmp.eq s6, s4, ->s7
    C.BSTOP
  expect: {a0: 0xb53b6afff776bad7, a3: 1, a4: 0xbd6ea07c2f1a4f90, a7: 1, ra: 9, s0: 0xae7f93fa4ee0f356, s3: 1, s4: 0xac4a5fe283b718bf, s7: 1, x3: 6}
- name: a pair's first as a comparison's right, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xa7fa29b7fe1bfaba, s2: 0xa56caaeb15088a59, s4: 0xae3f2d32adcd23f5, s6: 0xa7b76882faf24b43, memory: {0x400: bafa1bfeb729faa7 09, 0x440: 598a0815ebaa6ca5 09, 0x480: f523cdad322d3fae 09, 0x4c0: 434bf2fa8268b7a7 09}}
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
  expect: {a0: 0xa7fa29b7fe1bfaba, a2: 0xa56caaeb15088a59, a4: 0xae3f2d32adcd23f5, a6: 0xa7b76882faf24b43, ra: 9, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a pair's first as a multiplicand, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 2415f932b058fab9 09, 0x440: e6de24d543aa1bab 09, 0x480: 20bfff2733bc52ba 09, 0x4c0: d49488021f01caa0 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    mul a0, a2, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb9fa58b032f91524, a3: 0x2def0a1098eb3f6c, a4: 0xab1baa43d524dee6, a6: 0x152fecb7f6e9cb2, a7: 0xba52bc3327ffbf20, ra: 9, s1: 0x2ef8349977ff3d60, s2: 0xa0ca011f028894d4, s4: 0xe25e035d0799be7c, x3: 6}
- name: a pair's first as a multiplicand, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: b5ca6ab7fe69aba6 09, 0x440: 7e18efca687bc5ba 09, 0x480: 8aeda4cef825d7a0 09, 0x4c0: 8c8ea67a638b88bf 09}}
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
  expect: {a0: 0xa6ab69feb76acab5, a2: 0xbac57b68caef187e, a4: 0xa0d725f8cea4ed8a, a6: 0xbf888b637aa68e8c, ra: 9, s1: 0xf4023dfc2640601f, s2: 0x3050723a60cd497a, s3: 0xe28571ea6beec89e, s4: 0x3e99a22a6ff3aba4, x3: 4}
- name: a pair's first as a multiplier, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: d59c6a9c3bb59bb4 09, 0x440: 05d6c0d5da58bdbd 09, 0x480: cff9d787c294d1ac 09, 0x4c0: 97452836c7e0d8a8 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    mul a2, a0, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb49bb53b9c6a9cd5, a3: 0x1dd31fb2d53fd67f, a4: 0xbdbd58dad5c0d605, a6: 0x39380a908142820f, a7: 0xacd194c287d7f9cf, ra: 9, s1: 0x674be479787ed6d, s2: 0xa8d8e0c736284597, s4: 0xfa8aa255a278d0c5, x3: 6}
- name: a pair's first as a multiplier, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 3b61694867e281be 09, 0x440: 558903cfe89f6fb8 09, 0x480: 80392f598f1b92a1 09, 0x4c0: 1e81c7f87a2829af 09}}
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
  expect: {a0: 0xbe81e2674869613b, a2: 0xb86f9fe8cf038955, a4: 0xa1921b8f592f3980, a6: 0xaf29287af8c7811e, ra: 9, s1: 0x3b85a735d93c23b1, s2: 0x294edfba6d0a9bff, s3: 0xe4b652ae0b8dac80, s4: 0xd7b7970ea56835a, x3: 4}
- name: a pair's first as an addend, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 18c0b59ad776afb9 09, 0x440: b15a783274f2a0a0 09, 0x480: 6dd40f05dc867eb7 09, 0x4c0: 38a869d79615d5b2 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    madd a2, a2, a0, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb9af76d79ab5c018, a3: 0xb9af76d79ab5c021, a4: 0xa0a0f27432785ab1, a6: 0xa0a0f27432785aba, a7: 0xb77e86dc050fd46d, ra: 9, s1: 0xb77e86dc050fd476, s2: 0xb2d51596d769a838, s4: 0xb2d51596d769a841, x3: 6}
- name: a pair's first as an addend, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 83687e1f9f55cbb3 09, 0x440: 8728727906416eaa 09, 0x480: 86802ddaa49f38b5 09, 0x4c0: bfedebf82015d7a4 09}}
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
  expect: {a0: 0xb3cb559f1f7e6883, a2: 0xaa6e410679722887, a4: 0xb5389fa4da2d8086, a6: 0xa4d71520f8ebedbf, ra: 9, s1: 0xb3cb559f1f7e688c, s2: 0xaa6e410679722890, s3: 0xb5389fa4da2d808f, s4: 0xa4d71520f8ebedc8, x3: 4}
- name: a pair's first as a dividend, at 1 to 4
  given: {a0: -91, a2: 0xfff1, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: d33846dc66f49bbe 09, 0x440: 063665675fa9b6b3 09, 0x480: 1f0e272b423e29a4 09, 0x4c0: 543acd783d61cfa4 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    rem a0, a2, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbe9bf466dc4638d3, a3: 0xffffffffffffa6e2, a4: 0xb3b6a95f67653606, a6: 0xffffffffffff2c0c, a7: 0xa4293e422b270e1f, ra: 9, s1: 0xffffffffffff4262, s2: 0xa4cf613d78cd3a54, s4: 0xffffffffffff48fa, x3: 6}
- name: a pair's first as a dividend, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xfff1, memory: {0x400: a3b8dde3343e45a1 09, 0x440: 7835969568f6e3a1 09, 0x480: 076c2bb6672f1ca5 09, 0x4c0: 451304f706f55aae 09}}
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
  expect: {a0: 0xa1453e34e3ddb8a3, a2: 0xa1e3f66895963578, a4: 0xa51c2f67b62b6c07, a6: 0xae5af506f7041345, ra: 9, s1: 0xffffffffffff95d1, s2: 0xffffffffffff8ede, s3: 0xffffffffffff3b20, s4: 0xffffffffffff49bb, x3: 4}
- name: a pair's first as a divisor, at 1 to 4
  given: {a0: -91, a2: 0x800000000000004d, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 520a107e766780b8 09, 0x440: 5237d690580783bc 09, 0x480: 342e20796f0de4bf 09, 0x4c0: d4bc2a3bc78699a3 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    div a2, a0, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    div a2, a4, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb88067767e100a52, a3: 1, a4: 0xbc83075890d63752, a6: 1, a7: 0xbfe40d6f79202e34, ra: 9, s1: 1, s2: 0xa39986c73b2abcd4, s4: 1, x3: 6}
- name: a pair's first as a divisor, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x800000000000004d, memory: {0x400: 533f32c42d85fcb1 09, 0x440: e2aa1fda3a85fca9 09, 0x480: 42ae5ebc0c4434a4 09, 0x4c0: 9129c245b739deb3 09}}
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
  expect: {a0: 0xb1fc852dc4323f53, a2: 0xa9fc853ada1faae2, a4: 0xa434440cbc5eae42, a6: 0xb3de39b745c22991, ra: 9, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a pair's first as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a6: 0xb08, a7: 0x540, s1: 0xb08, s2: 0x5c0, memory: {0x400: f79e, 0x441: 0400000000000009, 0x480: 99f9, 0x4c0: 8004000000000000 09, 0x500: 6d70, 0x541: 0500000000000009, 0x580: e3fb, 0x5c0: 8005000000000000 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    ldi [a0, 0], ->a2
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x9ef7, a3: 0x480, a5: 0xf999, a6: 0x500, ra: 9, s0: 0x706d, s1: 0x580, s3: 0xfbe3, x3: 6}
- name: a pair's first as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, memory: {0x400: bd35, 0x441: 0400000000000009, 0x480: f5be, 0x4c0: 8004000000000000 09, 0x500: 577d, 0x541: 0500000000000009, 0x580: 0566, 0x5c0: 8005000000000000 09}}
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
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, s0: 0x35bd, s1: 0xbef5, s2: 0x7d57, s3: 0x6605, x3: 4}
- name: a pair's first as a load's index, at 1 to 4
  given: {a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x400: 0500000000000000 09, 0x440: 9bd1072329177717, 0x480: 0400000000000000 09, 0x4c0: f193ad77719d5531, 0x500: 0600000000000000 09, 0x540: c3ab0b3dfbdd7df3, 0x580: 0500000000000000 09, 0x5c0: 5b1903ff1d4f0b25}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    lbu [a2, a0], ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    hl.ldip [s1, 0], ->s0, ra
    (addi x3, 1, ->x3)*2
    lbu [s2, s0], ->s3
    hl.ldip [s5, 0], ->s4, ra
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 5, a3: 23, a4: 4, a7: 113, ra: 9, s0: 6, s3: 125, s4: 5, s7: 79, x3: 6}
- name: a pair's first as a load's index, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x400: 0700000000000000 09, 0x440: 0700000000000000 09, 0x480: 0500000000000000 09, 0x4c0: 0700000000000000 09, 0x500: 61d1e945893da369, 0x540: 892589dd99f7578d, 0x580: c775cf63790d9d79, 0x5c0: 8171e95fff2d19a1}}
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
  expect: {a0: 7, a2: 7, a4: 5, a6: 7, ra: 9, s1: 105, s3: 0x8d, s5: 13, s7: 0xa1, x3: 4}
- name: a pair's first as a store's data, at 1 to 4
  given: {a0: -91, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 157631cd36af73af 09, 0x480: dce0678bf4a947b6 09, 0x500: 7657d623be9e19b4 09, 0x580: 0e12056d798fa0ad 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    sdi a0, [a2, 0]
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xaf73af36cd317615, a3: 0xb647a9f48b67e0dc, a6: 0xb4199ebe23d65776, ra: 9, s1: 0xada08f796d05120e, x3: 6, memory: {0x440: 157631cd36af73af, 0x4c0: dce0678bf4a947b6, 0x540: 7657d623be9e19b4, 0x5c0: 0e12056d798fa0ad}}
- name: a pair's first as a store's data, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: c74fd7aba9bc87ae 09, 0x440: 4c045d56f5b366ad 09, 0x480: efa064c913d2e6b9 09, 0x4c0: afaf18c23b8769a5 09}}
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
  expect: {a0: 0xae87bca9abd74fc7, a2: 0xad66b3f5565d044c, a4: 0xb9e6d213c964a0ef, a6: 0xa569873bc218afaf, ra: 9, x3: 4, memory: {0x500: c74fd7aba9bc87ae, 0x540: 4c045d56f5b366ad, 0x580: efa064c913d2e6b9, 0x5c0: afaf18c23b8769a5}}
- name: a pair's first as a pair's second data, at 1 to 4
  given: {a0: -91, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 2349748587d4ebba 09, 0x480: 33a0318d14b41eb3 09, 0x500: 76e1cfe75d9ba1a3 09, 0x580: 377703c634fb21bf 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    hl.sdip a2, a0, [a3, 0]
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xbaebd48785744923, a4: 0xb31eb4148d31a033, a7: 0xa3a19b5de7cfe176, ra: 9, s2: 0xbf21fb34c6037737, x3: 6, memory: {0x440: 0300000000000000 2349748587d4ebba, 0x4c0: 0300000000000000 33a0318d14b41eb3, 0x540: 0300000000000000 76e1cfe75d9ba1a3, 0x5c0: 0300000000000000 377703c634fb21bf}}
- name: a pair's first as a pair's second data, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: de5a46d7c9f365aa 09, 0x440: cb2b3ad21d4032b7 09, 0x480: a0e11ed45e1eeda5 09, 0x4c0: e2cb1cccf99a3ea3 09}}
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
  expect: {a0: 0xaa65f3c9d7465ade, a2: 0xb732401dd23a2bcb, a4: 0xa5ed1e5ed41ee1a0, a6: 0xa33e9af9cc1ccbe2, ra: 9, x3: 4, memory: {0x500: 0300000000000000 de5a46d7c9f365aa, 0x540: 0300000000000000 cb2b3ad21d4032b7, 0x580: 0300000000000000 a0e11ed45e1eeda5, 0x5c0: 0300000000000000 e2cb1cccf99a3ea3}}
- name: a pair's first as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 9955, 0x441: 0400000000000009, 0x480: 113c, 0x4c0: 8004000000000000 09, 0x500: e9e7, 0x541: 0500000000000009, 0x580: 75eb, 0x5c0: 8005000000000000 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    sdi a2, [a0, 1]
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    hl.ldip [a6, 0], ->a5, ra
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, ra: 9, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
- name: a pair's first as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: 0dad, 0x441: 0400000000000009, 0x480: a782, 0x4c0: 8004000000000000 09, 0x500: 4973, 0x541: 0500000000000009, 0x580: 9feb, 0x5c0: 8005000000000000 09}}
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
  given: {a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0500000000000000 09, 0x480: 0400000000000000 09, 0x500: 0600000000000000 09, 0x580: 0400000000000000 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    sb a2, [a3, a0]
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    sb a2, [s4, s2]
    C.BSTOP
  expect: {a0: 5, a4: 4, a7: 6, ra: 9, s2: 4, x3: 6, memory: {0x445: 03, 0x4c4: 03, 0x546: 03, 0x5c4: 03}}
- name: a pair's first as a store's index, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0600000000000000 09, 0x440: 0200000000000000 09, 0x480: 0700000000000000 09, 0x4c0: 0300000000000000 09}}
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
  expect: {a0: 6, a2: 2, a4: 7, a6: 3, ra: 9, x3: 4, memory: {0x506: 03, 0x542: 03, 0x587: 03, 0x5c3: 03}}
- name: a pair's first as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: cb45, 0x441: 0400000000000009, 0x480: a554, 0x4c0: 8004000000000000 09, 0x500: 6395, 0x541: 0500000000000009, 0x580: 29ad, 0x5c0: 8005000000000000 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    ld.add [a0], a2, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x45cb, a4: 0x480, a6: 0x54a5, a7: 0x500, ra: 9, s1: 0x9563, s2: 0x580, s4: 0xad29, x3: 6, memory: {0x400: ce, 0x480: a8, 0x500: 66, 0x580: 2c}}
- name: a pair's first as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: e9c1, 0x441: 0400000000000009, 0x480: 738d, 0x4c0: 8004000000000000 09, 0x500: 171f, 0x541: 0500000000000009, 0x580: 8b6c, 0x5c0: 8005000000000000 09}}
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
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, s1: 0xc1e9, s2: 0x8d73, s3: 0x1f17, s4: 0x6c8b, x3: 4, memory: {0x400: ec, 0x480: 76, 0x500: 1a, 0x580: 8e}}
- name: a pair's first as an atomic's operand, at 1 to 4
  given: {a0: -91, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 79c6a5e49572c3b3 09, 0x480: 0c488db45b4c02ba 09, 0x500: b15d1861febabea1 09, 0x580: c82bc3dd9bda54bc 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    sd.add [a2], a0
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    sd.add [a5], a3
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xb3c37295e4a5c679, a3: 0xba024c5bb48d480c, a6: 0xa1bebafe61185db1, ra: 9, s1: 0xbc54da9bddc32bc8, x3: 6, memory: {0x440: 79c6a5e49572c3b3, 0x4c0: 0c488db45b4c02ba, 0x540: b15d1861febabea1, 0x5c0: c82bc3dd9bda54bc}}
- name: a pair's first as an atomic's operand, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: d8cf41777341e7a5 09, 0x440: 558f612f7fbc84be 09, 0x480: e6a79a3bfbc75cad 09, 0x4c0: 5c3df2d40b0529a2 09}}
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
  expect: {a0: 0xa5e741737741cfd8, a2: 0xbe84bc7f2f618f55, a4: 0xad5cc7fb3b9aa7e6, a6: 0xa229050bd4f23d5c, ra: 9, x3: 4, memory: {0x500: d8cf41777341e7a5, 0x540: 558f612f7fbc84be, 0x580: e6a79a3bfbc75cad, 0x5c0: 5c3df2d40b0529a2}}
- name: a pair's first as a CAS's new value, at 1 to 4
  given: {a0: -91, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: f62633031029ffa6 09, 0x480: af5851113cec80ad 09, 0x500: fdaf0532b8f33ba3 09, 0x580: 1b36988fa61cf4b0 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    casd [a2], zero, a0, ->zero
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xa6ff2910033326f6, a3: 0xad80ec3c115158af, a6: 0xa33bf3b83205affd, ra: 9, s1: 0xb0f41ca68f98361b, x3: 6, memory: {0x440: f62633031029ffa6, 0x4c0: af5851113cec80ad, 0x540: fdaf0532b8f33ba3, 0x5c0: 1b36988fa61cf4b0}}
- name: a pair's first as a CAS's new value, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 61418e81e85d5eb8 09, 0x440: 133370b45a93c7bc 09, 0x480: 2f822991a69ba5a9 09, 0x4c0: d5f1fe69a2b663ad 09}}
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
  expect: {a0: 0xb85e5de8818e4161, a2: 0xbcc7935ab4703313, a4: 0xa9a59ba69129822f, a6: 0xad63b6a269fef1d5, ra: 9, x3: 4, memory: {0x500: 61418e81e85d5eb8, 0x540: 133370b45a93c7bc, 0x580: 2f822991a69ba5a9, 0x5c0: d5f1fe69a2b663ad}}
- name: a pair's first as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 94ec6257b7ba38b7 09, 0x440: 0da35ceac7beadad 09, 0x480: 8d742146f007fcbf 09, 0x4c0: 8bb99a8a11d08fa0 09}}
  run: |
    C.BSTART.FP FALL
    hl.ldip [a1, 0], ->a0, ra
    fadd.fd a0, a2, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb738bab75762ec94, a3: 0xb738bab75762ec94, a4: 0xadadbec7ea5ca30d, a6: 0xadadbec7ea5ca30d, a7: 0xbffc07f04621748d, ra: 9, s1: 0xbffc07f04621748d, s2: 0xa08fd0118a9ab98b, s4: 0xa08fd0118a9ab98b, x3: 6, flags: inexact}
- name: a pair's first as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 7630095331c450b6 09, 0x440: 8fc7b8f37e6104a6 09, 0x480: 91ca7e662d31a3ab 09, 0x4c0: 1f96da1f236ad3b8 09}}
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
  expect: {a0: 0xb650c43153093076, a2: 0xa604617ef3b8c78f, a4: 0xaba3312d667eca91, a6: 0xb8d36a231fda961f, ra: 9, s1: 0xb650c43153093076, s2: 0xa604617ef3b8c78f, s3: 0xaba3312d667eca91, s4: 0xb8d36a231fda961f, x3: 4, flags: inexact}
- name: a pair's first as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 59afd0b7003d1ab2 09, 0x440: 4ec82eb5bc7195af 09, 0x480: a970a8816720b2bd 09, 0x4c0: 3e465fe2f93c88bb 09}}
  run: |
    C.BSTART.FP FALL
    hl.ldip [a1, 0], ->a0, ra
    fsub.fd a2, a0, ->a3
    hl.ldip [a5, 0], ->a4, ra
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb21a3d00b7d0af59, a3: 0x321a3d00b7d0af59, a4: 0xaf9571bcb52ec84e, a6: 0x2f9571bcb52ec84e, a7: 0xbdb2206781a870a9, ra: 9, s1: 0x3db2206781a870a9, s2: 0xbb883cf9e25f463e, s4: 0x3b883cf9e25f463e, x3: 6, flags: inexact}
- name: a pair's first as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 3a64fe9f3c2e91ba 09, 0x440: d2b10f7eb37827a6 09, 0x480: b672890131d650a2 09, 0x4c0: 50f7470fb843aaaa 09}}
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
  expect: {a0: 0xba912e3c9ffe643a, a2: 0xa62778b37e0fb1d2, a4: 0xa250d631018972b6, a6: 0xaaaa43b80f47f750, ra: 9, s1: 0x3a912e3c9ffe643a, s2: 0x262778b37e0fb1d2, s3: 0x2250d631018972b6, s4: 0x2aaa43b80f47f750, x3: 4, flags: inexact}
- name: a pair's first as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 0bf15c03c8a8d7aa 09, 0x440: 816187a4bfd431b5 09, 0x481: e5ad78bd5adfa909, 0x4c0: 2df406d7f97017b1 09}}
  run: |
    C.BSTART.FP FALL
    hl.ldip [a1, 0], ->a0, ra
    fmadd.fd zero, zero, a0, ->a2
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0xaad7a8c8035cf10b, a2: 0xaad7a8c8035cf10b, a3: 0xb531d4bfa4876181, a5: 0xb531d4bfa4876181, a6: 0xa9df5abd78ade500, ra: 9, s0: 0xa9df5abd78ade500, s1: 0xb11770f9d706f42d, s3: 0xb11770f9d706f42d, x3: 6}
- name: a pair's first as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: afd0d005a684e1b2 09, 0x440: 6b13015f472944b8 09, 0x480: 5564fb6114ce9eb7 09, 0x4c0: 190714ce5cde45b9 09}}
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
  expect: {a0: 0xb2e184a605d0d0af, a2: 0xb84429475f01136b, a4: 0xb79ece1461fb6455, a6: 0xb945de5cce140719, ra: 9, s0: 0xb2e184a605d0d0af, s1: 0xb84429475f01136b, s2: 0xb79ece1461fb6455, s3: 0xb945de5cce140719, x3: 4}
- name: a pair's first as a condition's left, at 1 to 4
  given: {a0: -91, a2: 0xa7d6a49f7cf92bff, a3: -91, a4: 0x440, a5: 0xad7da7321e96463d, a6: -91, a7: 0x480, s0: 0xb9c9036687c5b0df, s1: -91, s2: 0x4c0, s3: 0xa1ff1f2e846c6918, memory: {0x400: ff2bf97c9fa4d6a7 09, 0x440: 3d46961e32a77dad 09, 0x480: dfb0c5876603c9b9 09, 0x4c0: 18696c842e1fffa1 09}}
  run: |
    C.BSTART COND, 128
    hl.ldip [a1, 0], ->a0, ra
    setc.eq a0, a2
    C.BSTOP
    C.BSTART COND, 128
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    setc.eq a3, a5
    C.BSTOP
    C.BSTART COND, 128
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*2
    setc.ne a6, s0
    C.BSTOP
    C.BSTART COND, 128
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    setc.ne s1, s3
    C.BSTOP
  expect: {tpc: 0x330, a0: 0xa7d6a49f7cf92bff, a3: 0xad7da7321e96463d, a6: 0xb9c9036687c5b0df, ra: 9, s1: 0xa1ff1f2e846c6918, x3: 6}
- name: a pair's first as a condition's left, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xa8e6341c61423cde, s1: 0xa63c6b731768b64e, s2: 0xa0dd9dcc29a79e63, s3: 0xa67fe1fb88f05454, memory: {0x400: de3c42611c34e6a8 09, 0x440: 4eb66817736b3ca6 09, 0x480: 639ea729cc9ddda0 09, 0x4c0: 5454f088fbe17fa6 09}}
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
  expect: {tpc: 0x22a, a0: 0xa8e6341c61423cde, a2: 0xa63c6b731768b64e, a4: 0xa0dd9dcc29a79e63, a6: 0xa67fe1fb88f05454, ra: 9, x3: 4}
- name: a pair's first as a condition's right, at 1 to 4
  given: {a0: -91, a2: 0xae8baf77ceb9e9ef, a3: -91, a4: 0x440, a5: 0xb601e4680aa20a05, a6: -91, a7: 0x480, s0: 0xa012c2868e714535, s1: -91, s2: 0x4c0, s3: 0xa3c5f3e1c53d6063, memory: {0x400: efe9b9ce77af8bae 09, 0x440: 050aa20a68e401b6 09, 0x480: 3545718e86c212a0 09, 0x4c0: 63603dc5e1f3c5a3 09}}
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
    (addi x3, 1, ->x3)*2
    setc.ne s0, a6
    C.BSTOP
    C.BSTART COND, 128
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    setc.eq s3, s1
    C.BSTOP
  expect: {tpc: 0x328, a0: 0xae8baf77ceb9e9ef, a3: 0xb601e4680aa20a05, a6: 0xa012c2868e714535, ra: 9, s1: 0xa3c5f3e1c53d6063, x3: 6}
- name: a pair's first as a condition's right, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xbb52d78bfc8c43f1, s1: 0xafda876b5e2bd05e, s2: 0xb98c93a886fede58, s3: 0xa7dee16f14787daa, memory: {0x400: f1438cfc8bd752bb 09, 0x440: 5ed02b5e6b87daaf 09, 0x480: 58defe86a8938cb9 09, 0x4c0: aa7d78146fe1dea7 09}}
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
    setc.ne s1, a2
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
  expect: {tpc: 0x22a, a0: 0xbb52d78bfc8c43f1, a2: 0xafda876b5e2bd05e, a4: 0xb98c93a886fede58, a6: 0xa7dee16f14787daa, ra: 9, x3: 4}
- name: a pair's first as a bundle's target, at 1 to 4
  given: {a0: 0x302, a3: 0x40c, a4: 0x440, a6: 0x520, a7: 0x480, s1: 0x62a, s2: 0x4c0, memory: {0x400: 0402000000000000 09, 0x440: 1803000000000000 09, 0x480: 2204000000000000 09, 0x4c0: 2c05000000000000 09}}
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
    (addi x3, 1, ->x3)*2
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x534, a0: 0x204, a2: 0x206, a3: 0x318, a5: 0x31a, a6: 0x422, ra: 9, s0: 0x424, s1: 0x52c, s3: 0x52e, x3: 6}
- name: a pair's first as a bundle's target, at 5 to 8
  given: {a0: 0x302, a3: 0x418, a4: 0x440, a6: 0x526, a7: 0x480, s1: 0x634, s2: 0x4c0, memory: {0x400: 1002000000000000 09, 0x440: 1e03000000000000 09, 0x480: 2c04000000000000 09, 0x4c0: 3e05000000000000 09}}
  run: |
    C.BSTART DIRECT, 128
    hl.ldip [a1, 0], ->a0, ra
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    hl.ldip [a4, 0], ->a3, ra
    (addi x3, 1, ->x3)*5
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*6
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*7
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x546, a0: 0x210, a2: 0x212, a3: 0x31e, a5: 0x320, a6: 0x42c, ra: 9, s0: 0x42e, s1: 0x53e, s3: 0x540, x3: 22}
- name: a pair's first as a jump's target, at 1 to 4
  given: {a0: 0x302, a3: 0x412, a4: 0x440, a6: 0x51e, a7: 0x480, s1: 0x630, s2: 0x4c0, memory: {0x400: 0e02000000000000 09, 0x440: 1a03000000000000 09, 0x480: 2c04000000000000 09, 0x4c0: 3405000000000000 09}}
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
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x53a, a0: 0x20e, a2: 0x20e, a3: 0x31a, a5: 0x31a, a6: 0x42c, ra: 9, s0: 0x42c, s1: 0x534, s3: 0x534, x3: 6}
- name: a pair's first as a jump's target, at 5 to 8
  given: {a0: 0x302, a3: 0x408, a4: 0x440, a6: 0x512, a7: 0x480, s1: 0x624, s2: 0x4c0, memory: {0x400: 0402000000000000 09, 0x440: 0e03000000000000 09, 0x480: 2004000000000000 09, 0x4c0: 2c05000000000000 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    hl.ldip [a4, 0], ->a3, ra
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x532, a0: 0x204, a2: 0x204, a3: 0x30e, a5: 0x30e, a6: 0x420, ra: 9, s0: 0x420, s1: 0x52c, s3: 0x52c, x3: 22}
- name: a pair's first as a system register's value, at 1 to 4
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: ed2a0fd65e4819ab 09, 0x440: cb44d8d3c02322ac 09, 0x480: d551cf04d320c0a7 09, 0x4c0: 9ee683607eb67ca2 09}}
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
    (addi x3, 1, ->x3)*2
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xab19485ed60f2aed, a2: 0xab19485ed60f2aed, a3: 0xac2223c0d3d844cb, a5: 0xac2223c0d3d844cb, a6: 0xa7c020d304cf51d5, ra: 9, s0: 0xa7c020d304cf51d5, s1: 0xa27cb67e6083e69e, s3: 0xa27cb67e6083e69e, x3: 6}
- name: a pair's first as a system register's value, at 5 to 8
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: fcb2078b012ba2a9 09, 0x440: 326760cbaec6a8b0 09, 0x480: dfa703d9e1ab3dbb 09, 0x4c0: 765e7c11f75488ab 09}}
  run: |
    C.BSTART.SYS FALL
    hl.ldip [a1, 0], ->a0, ra
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    hl.ldip [a4, 0], ->a3, ra
    (addi x3, 1, ->x3)*5
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*6
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*7
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xa9a22b018b07b2fc, a2: 0xa9a22b018b07b2fc, a3: 0xb0a8c6aecb606732, a5: 0xb0a8c6aecb606732, a6: 0xbb3dabe1d903a7df, ra: 9, s0: 0xbb3dabe1d903a7df, s1: 0xab8854f7117c5e76, s3: 0xab8854f7117c5e76, x3: 22}
- name: a pair's first as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: de627a5c5be3b2bb 09, 0x440: 6a2b13844bb445b4 09, 0x480: e4cf2800dce36db1 09, 0x4c0: 89bdedb5327447ac 09}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xbbb2e35b5c7a62de, a2: 0xb445b44b84132b6a, a4: 0xb16de3dc0028cfe4, a6: 0xac477432b5edbd89, ra: 9, x3: 6, memory: {0x3c0: 89bdedb5327447ac 8004000000000000 e4cf2800dce36db1 4004000000000000 6a2b13844bb445b4 0004000000000000 de627a5c5be3b2bb}}
- name: a pair's first as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: adf1d299afcdd0be 09, 0x440: cbce4b70c4f1ceb6 09, 0x480: fa75f6754840d9ac 09, 0x4c0: f131937b3e665cb7 09}}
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
  expect: {sp: 0x3c0, a0: 0xbed0cdaf99d2f1ad, a2: 0xb6cef1c4704bcecb, a4: 0xacd9404875f675fa, a6: 0xb75c663e7b9331f1, ra: 9, x3: 4, memory: {0x3c0: f131937b3e665cb7 8004000000000000 fa75f6754840d9ac 4004000000000000 cbce4b70c4f1ceb6 0004000000000000 adf1d299afcdd0be 01}}
- name: a pair's first as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 0x480, a3: 3, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: f3c6, 0x441: 0400000000000009, 0x480: 559dbb1fc1b31deb, 0x4c0: e703, 0x500: c004000000000000 09, 0x540: 7f0f4dad0bb1f1f9, 0x580: bd06, 0x5c0: 8005000000000000 09, 0x600: 4f17fd1db95f0def, 0x640: 75b9, 0x680: 4006000000000000 09, 0x6c0: 393581ffc36b1d59}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.STD FALL
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, ra: 9, s2: 0x640, x3: 6, memory: {0x400: 559dbb, 0x4c0: 7f0f4d, 0x580: 4f17fd, 0x640: 393581}}
- name: a pair's first as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 0x600, s1: 3, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: a789, 0x441: 0400000000000009, 0x480: 5f66, 0x4c0: 8004000000000000 09, 0x500: 4fcb, 0x541: 0500000000000009, 0x580: 6135, 0x5c0: 8005000000000000 09, 0x600: 4367e533a5570117, 0x640: 432d33e1e3e13537, 0x680: 1d1f4341b731f52b, 0x6c0: eb8153cfab4331c7}}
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
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, x3: 4, memory: {0x400: 4367e5, 0x480: 432d33, 0x500: 1d1f43, 0x580: eb8153}}
- name: a pair's first as a fill's value, at 1 to 4
  given: {a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0400000000000000 09, 0x480: 0200000000000000 09, 0x500: 0500000000000000 09, 0x580: 0600000000000000 09}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a3]
    C.BSTART.STD FALL
    hl.ldip [s3, 0], ->s2, ra
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a3]
  expect: {a0: 4, a4: 2, a7: 5, ra: 9, s2: 6, x3: 6, memory: {0x440: 040404, 0x4c0: 020202, 0x540: 050505, 0x5c0: 060606}}
- name: a pair's first as a fill's value, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0700000000000000 09, 0x440: 0600000000000000 09, 0x480: 0200000000000000 09, 0x4c0: 0200000000000000 09}}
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
  expect: {a0: 7, a2: 6, a4: 2, a6: 2, ra: 9, x3: 4, memory: {0x500: 070707, 0x540: 060606, 0x580: 020202, 0x5c0: 020202}}
- name: a pair's first as a copy's length, at 1 to 4
  given: {a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 0700000000000000 09, 0x480: 7d5ba1131511374b, 0x4c0: 0200000000000000 09, 0x540: cf1bbb3785bdf5a5, 0x580: 0500000000000000 09, 0x600: 7fd5ab2fd96fc55d, 0x640: 0200000000000000 09, 0x6c0: 5f83258f7fa3d983}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s0]
    C.BSTART.STD FALL
    hl.ldip [s5, 0], ->s4, ra
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s6, s7, s4]
  expect: {a0: 7, a4: 2, ra: 9, s0: 5, s4: 2, x3: 6, memory: {0x440: 7d5ba113151137, 0x500: cf1b, 0x5c0: 7fd5ab2fd9, 0x680: 5f83}}
- name: a pair's first as a copy's length, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 0400000000000000 09, 0x440: 0400000000000000 09, 0x480: 0600000000000000 09, 0x4c0: 0400000000000000 09, 0x540: ad679d6d657b01a9, 0x5c0: 578bddef3df5f78f, 0x640: 554b3f2d419bcf29, 0x6c0: 43d917a787cf3365}}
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
  expect: {a0: 4, a2: 4, a4: 6, a6: 4, ra: 9, x3: 4, memory: {0x500: ad679d6d, 0x580: 578bddef, 0x600: 554b3f2d419b, 0x680: 43d917a7}}
- name: a pair's first as a dimension, at 1 to 4
  given: {a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 0700000000000000 09, 0x440: 0500000000000000 09, 0x480: 0700000000000000 09, 0x4c0: 0300000000000000 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a6, 0], ->a5, ra
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [s0, 0], ->a7, ra
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 5, a5: 7, a7: 3, ra: 9, x3: 6, tiles: {T#1: U8 valid=1x7 repeat | 3, T#2: U8 | 3*5, T#3: U8 valid=1x7 repeat | 3, T#4: U8 shape=16x8 | 3 3 3}}
- name: a pair's first as a dimension, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0500000000000000 09, 0x440: 0600000000000000 09, 0x480: 0600000000000000 09, 0x4c0: 0500000000000000 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    hl.ldip [a3, 0], ->a2, ra
    hl.ldip [a5, 0], ->a4, ra
    hl.ldip [a7, 0], ->a6, ra
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a2: 6, a4: 6, a6: 5, ra: 9, x3: 4, tiles: {T#1: U8 | 3*5, T#2: U8 | 3*6, T#3: U8 | 3*6, T#4: U8 | 3*5}}
- name: a pair's first as a tile's scalar, at 1 to 4
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: ec698793bb40f1b1 09, 0x440: 67ce91643bde07b8 09, 0x480: 5b542dd06490ccaa 09, 0x4c0: f17a663c7df650bf 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a3, 0], ->a2, ra
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a5, 0], ->a4, ra
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xb1f140bb938769ec
    a2: 0xb807de3b6491ce67
    a4: 0xaacc9064d02d545b
    a6: 0xbf50f67d3c667af1
    ra: 9
    x3: 6
    tiles:
      T#1: U32 | 0x938769ec | 0x938769ec
      T#2: U32 | 0x6491ce67 | 0x6491ce67
      T#3: U32 | 0xd02d545b | 0xd02d545b
      T#4: U32 | 0x3c667af1 | 0x3c667af1
- name: a pair's first as a tile's scalar, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: ff34de2eda726bba 09, 0x440: 51c0c79b3027c7a6 09, 0x480: 1b17b6617ffdacbd 09, 0x4c0: 2d48c92b1c8c4fb4 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    hl.ldip [a3, 0], ->a2, ra
    hl.ldip [a5, 0], ->a4, ra
    hl.ldip [a7, 0], ->a6, ra
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xba6b72da2ede34ff
    a2: 0xa6c727309bc7c051
    a4: 0xbdacfd7f61b6171b
    a6: 0xb44f8c1c2bc9482d
    ra: 9
    x3: 4
    tiles:
      T#1: U32 | 0x2ede34ff | 0x2ede34ff
      T#2: U32 | 0x9bc7c051 | 0x9bc7c051
      T#3: U32 | 0x61b6171b | 0x61b6171b
      T#4: U32 | 0x2bc9482d | 0x2bc9482d
- name: a pair's first as a tile's stride, at 1 to 4
  given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0400000000000000 09, 0x440: af231b73d71bb1e5, 0x480: 0400000000000000 09, 0x4c0: 45c3e34f41792181, 0x500: 0500000000000000 09, 0x540: d92de3011de99373, 0x580: 0500000000000000 09, 0x5c0: ab33594965ff2109}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a4, 0], ->a3, ra
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a7, 0], ->a6, ra
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [s2, 0], ->s1, ra
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a3: 4, a6: 5, ra: 9, s1: 5, x3: 6, tiles: {T#1: U8 | 175 | 215, T#2: U8 | 69 | 65, T#3: U8 | 217 | 233, T#4: U8 | 171 | 255}}
- name: a pair's first as a tile's stride, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0600000000000000 09, 0x440: 0300000000000000 09, 0x480: 0600000000000000 09, 0x4c0: 0600000000000000 09, 0x500: f3710319dfc19f0f, 0x540: 3fbd9b87e5c39955, 0x580: a5ab7d2ddf5f6d7b, 0x5c0: 97fd019fd7b5ef9d}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->a0, ra
    hl.ldip [a3, 0], ->a2, ra
    hl.ldip [a5, 0], ->a4, ra
    hl.ldip [a7, 0], ->a6, ra
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a2: 3, a4: 6, a6: 6, ra: 9, x3: 4, tiles: {T#1: U8 | 243 | 159, T#2: U8 | 63 | 135, T#3: U8 | 165 | 109, T#4: U8 | 151 | 239}}
- name: a pair's second as a sum's left, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 382e294de919c7a0, 0x440: 0900000000000000 a60098b51d4c26b5, 0x480: 0900000000000000 d0a47a1098a4cbb2, 0x4c0: 0900000000000000 abda9150aadd5dbf}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    add a0, a2, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa0c719e94d292e38, a3: 0xa0c719e94d292e3b, a4: 0xb5264c1db59800a6, a6: 0xb5264c1db59800a9, a7: 0xb2cba498107aa4d0, ra: 9, s1: 0xb2cba498107aa4d3, s2: 0xbf5dddaa5091daab, s4: 0xbf5dddaa5091daae, x3: 6}
- name: a pair's second as a sum's left, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 1fcf5298d72f72a5, 0x440: 0900000000000000 84055e8abcb6d1ad, 0x480: 0900000000000000 552779e6088f97be, 0x4c0: 0900000000000000 3aaa1cbddd7352ae}}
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
  expect: {a0: 0xa5722fd79852cf1f, a2: 0xadd1b6bc8a5e0584, a4: 0xbe978f08e6792755, a6: 0xae5273ddbd1caa3a, ra: 9, s1: 0xa5722fd79852cf22, s2: 0xadd1b6bc8a5e0587, s3: 0xbe978f08e6792758, s4: 0xae5273ddbd1caa3d, x3: 4}
- name: a pair's second as a sum's left, at 11 to 33
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 0f89e380ebb752b0, 0x440: 0900000000000000 70c5b3b5dbd884a2, 0x480: 0900000000000000 c923fe3eb391f9a4, 0x4c0: 0900000000000000 051fb6993fd46eb3}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    hl.ldip [a5, 0], ->ra, a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xb052b7eb80e3890f, a3: 0xb052b7eb80e38912, a4: 0xa284d8dbb5b3c570, a6: 0xa284d8dbb5b3c573, a7: 0xa4f991b33efe23c9, ra: 9, s1: 0xa4f991b33efe23cc, s2: 0xb36ed43f99b61f05, s4: 0xb36ed43f99b61f08, x3: 79}
- name: a pair's second as a sum's right, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 d97d5563c04b4ca0, 0x440: 0900000000000000 7e28f990cb196db3, 0x480: 0900000000000000 e129bc181106f7a8, 0x4c0: 0900000000000000 c1c082d7e30fc6bc}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    sub a2, a0, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa04c4bc063557dd9, a3: 0x5fb3b43f9caa822a, a4: 0xb36d19cb90f9287e, a6: 0x4c92e6346f06d785, a7: 0xa8f7061118bc29e1, ra: 9, s1: 0x5708f9eee743d622, s2: 0xbcc60fe3d782c0c1, s4: 0x4339f01c287d3f42, x3: 6}
- name: a pair's second as a sum's right, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 e584468170a4a7be, 0x440: 0900000000000000 3a9d4ae9d6d08fb2, 0x480: 0900000000000000 a1bcc281ed12bdb9, 0x4c0: 0900000000000000 a6cc95ee0bc585a6}}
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
  expect: {a0: 0xbea7a470814684e5, a2: 0xb28fd0d6e94a9d3a, a4: 0xb9bd12ed81c2bca1, a6: 0xa685c50bee95cca6, ra: 9, s1: 0x41585b8f7eb97b1e, s2: 0x4d702f2916b562c9, s3: 0x4642ed127e3d4362, s4: 0x597a3af4116a335d, x3: 4}
- name: a pair's second as a shifted value, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 919ab730503c7faf, 0x440: 0900000000000000 d1e654b169c3c2b4, 0x480: 0900000000000000 12aa3185787b21b8, 0x4c0: 0900000000000000 695dd8c336aff8aa}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    sll a0, a2, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xaf7f3c5030b79a91, a3: 0x7bf9e28185bcd488, a4: 0xb4c2c369b154e6d1, a6: 0xa6161b4d8aa73688, a7: 0xb8217b788531aa12, ra: 9, s1: 0xc10bdbc4298d5090, s2: 0xaaf8af36c3d85d69, s4: 0x57c579b61ec2eb48, x3: 6}
- name: a pair's second as a shifted value, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 e46e488270d4c2bf, 0x440: 0900000000000000 8fdf7a6dd18219a5, 0x480: 0900000000000000 a71607bfd8ece9a5, 0x4c0: 0900000000000000 80a40a6abc7fabb8}}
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
  expect: {a0: 0xbfc2d47082486ee4, a2: 0xa51982d16d7adf8f, a4: 0xa5e9ecd8bf0716a7, a6: 0xb8ab7fbc6a0aa480, ra: 9, s1: 0xfe16a38412437720, s2: 0x28cc168b6bd6fc78, s3: 0x2f4f66c5f838b538, s4: 0xc55bfde350552400, x3: 4}
- name: a pair's second as a shift amount, at 1 to 4
  given: {a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 0900000000000000 03, 0x440: 0900000000000000 05, 0x480: 0900000000000000 06, 0x4c0: 0900000000000000 03}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    sll a2, a0, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s4
    C.BSTOP
  expect: {a0: 3, a3: 24, a4: 5, a6: 96, a7: 6, ra: 9, s1: 0xc0, s2: 3, s4: 24, x3: 6}
- name: a pair's second as a shift amount, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 04, 0x440: 0900000000000000 02, 0x480: 0900000000000000 02, 0x4c0: 0900000000000000 06}}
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
  expect: {a0: 4, a2: 2, a4: 2, a6: 6, ra: 9, s1: 48, s2: 12, s3: 12, s4: 0xc0, x3: 4}
- name: a pair's second as a bit field's source, at 1 to 4
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 0900000000000000 8a1ede20a107d2a5, 0x440: 0900000000000000 63e4ee24f41af6a0, 0x480: 0900000000000000 d7fce5418017c6b9, 0x4c0: 0900000000000000 cdde38a924946aa0}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    bxu a0, 0, 63, ->a2
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xa5d207a120de1e8a, a2: 0x25d207a120de1e8a, a3: 0xa0f61af424eee463, a5: 0x20f61af424eee463, a6: 0xb9c6178041e5fcd7, ra: 9, s0: 0x39c6178041e5fcd7, s1: 0xa06a9424a938decd, s3: 0x206a9424a938decd, x3: 6}
- name: a pair's second as a bit field's source, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 e27226e8bcbeb1a2, 0x440: 0900000000000000 a532c6b1378295bc, 0x480: 0900000000000000 e21b018244d26ca2, 0x4c0: 0900000000000000 4f795492c9b52fbc}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    hl.ldip [a3, 0], ->ra, a2
    hl.ldip [a5, 0], ->ra, a4
    hl.ldip [a7, 0], ->ra, a6
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xa2b1bebce82672e2, a2: 0xbc958237b1c632a5, a4: 0xa26cd24482011be2, a6: 0xbc2fb5c99254794f, ra: 9, s0: 0x22b1bebce82672e2, s1: 0x3c958237b1c632a5, s2: 0x226cd24482011be2, s3: 0x3c2fb5c99254794f, x3: 4}
- name: a pair's second as a predicate, at 1 to 4
  given: {a2: 3, a5: 0x440, s0: 0x480, s3: 0x4c0, memory: {0x400: 0900000000000000 04, 0x440: 0900000000000000 07, 0x480: 0900000000000000 06, 0x4c0: 0900000000000000 03}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    csel a0, a2, zero, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s4
    C.BSTOP
  expect: {a0: 4, a3: 3, a4: 7, a6: 3, a7: 6, ra: 9, s1: 3, s2: 3, s4: 3, x3: 6}
- name: a pair's second as a predicate, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 04, 0x440: 0900000000000000 05, 0x480: 0900000000000000 02, 0x4c0: 0900000000000000 06}}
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
  expect: {a0: 4, a2: 5, a4: 2, a6: 6, ra: 9, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a pair's second as a false predicate, at 1 to 4
  given: {a0: 5, a2: 0xfff1, a3: 3, a5: 5, a6: 0x440, s0: 5, s1: 0x480, s3: 5, s4: 0x4c0, memory: {0x400: 09, 0x440: 09, 0x480: 09, 0x4c0: 09}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    csel a0, a2, a3, ->a4
    hl.ldip [a6, 0], ->ra, a5
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a7
    hl.ldip [s1, 0], ->ra, s0
    (addi x3, 1, ->x3)*2
    csel s0, a2, a3, ->s2
    hl.ldip [s4, 0], ->ra, s3
    (addi x3, 1, ->x3)*3
    csel s3, a2, a3, ->s5
    C.BSTOP
- name: a pair's second as a false predicate, at 5 to 8
  given: {a0: 5, a2: 5, a3: 0x440, a4: 5, a5: 0x480, a6: 5, a7: 0x4c0, s0: 0xfff1, s1: 3, memory: {0x400: 09, 0x440: 09, 0x480: 09, 0x4c0: 09}}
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
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 d788e8c6fdfe25aa, 0x440: 0900000000000000 731c24abe7753aaa, 0x480: 0900000000000000 569d6281da963cb6, 0x4c0: 0900000000000000 5be8b106e96236bb}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    csel a2, a0, zero, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xaa25fefdc6e888d7, a3: 0xaa25fefdc6e888d7, a4: 0xaa3a75e7ab241c73, a6: 0xaa3a75e7ab241c73, a7: 0xb63c96da81629d56, ra: 9, s1: 0xb63c96da81629d56, s2: 0xbb3662e906b1e85b, s4: 0xbb3662e906b1e85b, x3: 6}
- name: a pair's second as a true choice, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 910d1456d76171a1, 0x440: 0900000000000000 c6d85527d2fa7aac, 0x480: 0900000000000000 569ee8047285e6be, 0x4c0: 0900000000000000 214215d76a01dfb0}}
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
  expect: {a0: 0xa17161d756140d91, a2: 0xac7afad22755d8c6, a4: 0xbee6857204e89e56, a6: 0xb0df016ad7154221, ra: 9, s1: 0xa17161d756140d91, s2: 0xac7afad22755d8c6, s3: 0xbee6857204e89e56, s4: 0xb0df016ad7154221, x3: 4}
- name: a pair's second as a false choice, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 b7bb5e51b06020b8, 0x440: 0900000000000000 d3bc9263da5566a9, 0x480: 0900000000000000 6e0483f10d0debb9, 0x4c0: 0900000000000000 de0d2605da37afa9}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    csel zero, a2, a0, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb82060b0515ebbb7, a3: 0xb82060b0515ebbb7, a4: 0xa96655da6392bcd3, a6: 0xa96655da6392bcd3, a7: 0xb9eb0d0df183046e, ra: 9, s1: 0xb9eb0d0df183046e, s2: 0xa9af37da05260dde, s4: 0xa9af37da05260dde, x3: 6}
- name: a pair's second as a false choice, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 5537bcdb028a87ad, 0x440: 0900000000000000 13eb4c9e682c31ad, 0x480: 0900000000000000 52d869c6814ae6bb, 0x4c0: 0900000000000000 47c4073a9ef4f0ad}}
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
  expect: {a0: 0xad878a02dbbc3755, a2: 0xad312c689e4ceb13, a4: 0xbbe64a81c669d852, a6: 0xadf0f49e3a07c447, ra: 9, s1: 0xad878a02dbbc3755, s2: 0xad312c689e4ceb13, s3: 0xbbe64a81c669d852, s4: 0xadf0f49e3a07c447, x3: 4}
- name: a pair's second as a comparison's left, at 1 to 4
  given: {a0: -91, a2: 0xa083538f0ca17b17, a4: -91, a5: 0x440, a6: 0xb13ec11496a1b33e, s0: -91, s1: 0x480, s2: 0xa87f0415ff81e494, s4: -91, s5: 0x4c0, s6: 0xb025b0e134494394, memory: {0x400: 0900000000000000 177ba10c8f5383a0, 0x440: 0900000000000000 3eb3a19614c13eb1, 0x480: 0900000000000000 94e481ff15047fa8, 0x4c0: 0900000000000000 94434934e1b025b0}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    cmp.eq a0, a2, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    cmp.eq a4, a6, ->a7
    hl.ldip [s1, 0], ->ra, s0
    (addi x3, 1, ->x3)*2
    cmp.eq s0, s2, ->s3
    hl.ldip [s5, 0], ->ra, s4
    (addi x3, 1, ->x3)*3
    cmp.eq s4, s6, ->s7
    C.BSTOP
  expect: {a0: 0xa083538f0ca17b17, a3: 1, a4: 0xb13ec11496a1b33e, a7: 1, ra: 9, s0: 0xa87f0415ff81e494, s3: 1, s4: 0xb025b0e134494394, s7: 1, x3: 6}
- name: a pair's second as a comparison's left, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xa0d477a030bc965e, s2: 0xbe82f0cb9c26fd27, s4: 0xaafbc4cb4c43917b, s6: 0xa278640d39694ccf, memory: {0x400: 0900000000000000 5e96bc30a077d4a0, 0x440: 0900000000000000 27fd269ccbf082be, 0x480: 0900000000000000 7b91434ccbc4fbaa, 0x4c0: 0900000000000000 cf4c69390d6478a2}}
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
  expect: {a0: 0xa0d477a030bc965e, a2: 0xbe82f0cb9c26fd27, a4: 0xaafbc4cb4c43917b, a6: 0xa278640d39694ccf, ra: 9, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a pair's second as a comparison's right, at 1 to 4
  given: {a0: -91, a2: 0xbd2f4a027a5f7ff4, a4: -91, a5: 0x440, a6: 0xa4f93a009892a5d2, s0: -91, s1: 0x480, s2: 0xa2a95f7c231d8526, s4: -91, s5: 0x4c0, s6: 0xac2ba000c92e665e, memory: {0x400: 0900000000000000 f47f5f7a024a2fbd, 0x440: 0900000000000000 d2a59298003af9a4, 0x480: 0900000000000000 26851d237c5fa9a2, 0x4c0: 0900000000000000 5e662ec900a02bac}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    cmp.eq a2, a0, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    cmp.eq a6, a4, ->a7
    hl.ldip [s1, 0], ->ra, s0
    (addi x3, 1, ->x3)*2
    cmp.eq s2, s0, ->s3
    hl.ldip [s5, 0], ->ra, s4
    (addi x3, 1, ->x3)*3
    cmp.eq s6, s4, ->s7
    C.BSTOP
  expect: {a0: 0xbd2f4a027a5f7ff4, a3: 1, a4: 0xa4f93a009892a5d2, a7: 1, ra: 9, s0: 0xa2a95f7c231d8526, s3: 1, s4: 0xac2ba000c92e665e, s7: 1, x3: 6}
- name: a pair's second as a comparison's right, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xa08c4aaa57402948, s2: 0xb7b7924230e42404, s4: 0xa56551ff0590755f, s6: 0xa532f2e54d702380, memory: {0x400: 0900000000000000 48294057aa4a8ca0, 0x440: 0900000000000000 0424e4304292b7b7, 0x480: 0900000000000000 5f759005ff5165a5, 0x4c0: 0900000000000000 8023704de5f232a5}}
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
  expect: {a0: 0xa08c4aaa57402948, a2: 0xb7b7924230e42404, a4: 0xa56551ff0590755f, a6: 0xa532f2e54d702380, ra: 9, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a pair's second as a multiplicand, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 81daca90e39727bc, 0x440: 0900000000000000 7f061c0840cd36ba, 0x480: 0900000000000000 584a8452bb64feb1, 0x4c0: 0900000000000000 912047d92a61bfa6}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    mul a0, a2, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbc2797e390cada81, a3: 0x3476c7aab2608f83, a4: 0xba36cd40081c067f, a6: 0x2ea467c01854137d, a7: 0xb1fe64bb52844a58, ra: 9, s1: 0x15fb2e31f78cdf08, s2: 0xa6bf612ad9472091, s4: 0xf43e23808bd561b3, x3: 6}
- name: a pair's second as a multiplicand, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 73ad1b521819faa8, 0x440: 0900000000000000 9bdb2b46904a79b9, 0x480: 0900000000000000 b94fb525168cd1ae, 0x4c0: 0900000000000000 882f0dc638307fb9}}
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
  expect: {a0: 0xa8fa1918521bad73, a2: 0xb9794a90462bdb9b, a4: 0xaed18c1625b54fb9, a6: 0xb97f3038c60d2f88, ra: 9, s1: 0xfaee4b48f6530859, s2: 0x2c6bdfb0d28392d1, s3: 0xc74a442711fef2b, s4: 0x2c7d90aa52278e98, x3: 4}
- name: a pair's second as a multiplier, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 3713f5c7ad3e1dbc, 0x440: 0900000000000000 49c78cd730f3abac, 0x480: 0900000000000000 cbd8b76a2cffccba, 0x4c0: 0900000000000000 9dcb970897f8fdbc}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    mul a2, a0, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbc1d3eadc7f51337, a3: 0x3457bc0957df39a5, a4: 0xacabf330d78cc749, a6: 0x603d99286a655db, a7: 0xbaccff2c6ab7d8cb, ra: 9, s1: 0x3066fd8540278a61, s2: 0xbcfdf8970897cb9d, s4: 0x36f9e9c519c762d7, x3: 6}
- name: a pair's second as a multiplier, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 b44b49f7f455a4b6, 0x440: 0900000000000000 ef5eaa2b2fd67ea3, 0x480: 0900000000000000 4d3c2e3dada62dbe, 0x4c0: 0900000000000000 3e2608dfefe4b0a8}}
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
  expect: {a0: 0xb6a455f4f7494bb4, a2: 0xa37ed62f2baa5eef, a4: 0xbe2da6ad3d2e3c4d, a6: 0xa8b0e4efdf08263e, ra: 9, s1: 0x23ed01dee5dbe31c, s2: 0xea7c828d82ff1ccd, s3: 0x3a88f407b78ab4e7, s4: 0xfa12aecf9d1872ba, x3: 4}
- name: a pair's second as an addend, at 1 to 4
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 a12ae7772c3557b3, 0x440: 0900000000000000 d812fd548e89bfab, 0x480: 0900000000000000 c19e02165dd13db4, 0x4c0: 0900000000000000 8389ca2e0c508fb1}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    madd a2, a2, a0, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb357352c77e72aa1, a3: 0xb357352c77e72aaa, a4: 0xabbf898e54fd12d8, a6: 0xabbf898e54fd12e1, a7: 0xb43dd15d16029ec1, ra: 9, s1: 0xb43dd15d16029eca, s2: 0xb18f500c2eca8983, s4: 0xb18f500c2eca898c, x3: 6}
- name: a pair's second as an addend, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 6d27b6cd6571fbbf, 0x440: 0900000000000000 e8bdd8882c4252ab, 0x480: 0900000000000000 1a97885b717b62a7, 0x4c0: 0900000000000000 42197a04865b2ab1}}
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
  expect: {a0: 0xbffb7165cdb6276d, a2: 0xab52422c88d8bde8, a4: 0xa7627b715b88971a, a6: 0xb12a5b86047a1942, ra: 9, s1: 0xbffb7165cdb62776, s2: 0xab52422c88d8bdf1, s3: 0xa7627b715b889723, s4: 0xb12a5b86047a194b, x3: 4}
- name: a pair's second as a dividend, at 1 to 4
  given: {a0: -91, a2: 0xfff1, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 17ed2a6ac71035a5, 0x440: 0900000000000000 8d41f7a098210bba, 0x480: 0900000000000000 87f451b8f03935be, 0x4c0: 0900000000000000 0918e1d2e62bd0a3}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    rem a0, a2, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa53510c76a2aed17, a3: 0xffffffffffffa556, a4: 0xba0b2198a0f7418d, a6: 0xffffffffffffb9e6, a7: 0xbe3539f0b851f487, ra: 9, s1: 0xffffffffffff1ad5, s2: 0xa3d02be6d2e11809, s4: 0xffffffffffff675a, x3: 6}
- name: a pair's second as a dividend, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xfff1, memory: {0x400: 0900000000000000 48a5c98003487abd, 0x440: 0900000000000000 590c46c648b6bab0, 0x480: 0900000000000000 e402bb359a39e9b2, 0x4c0: 0900000000000000 f270bb0795aee2a5}}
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
  expect: {a0: 0xbd7a480380c9a548, a2: 0xb0bab648c6460c59, a4: 0xb2e9399a35bb02e4, a6: 0xa5e2ae9507bb70f2, ra: 9, s1: 0xffffffffffff47ed, s2: 0xffffffffffff90ba, s3: 0xffffffffffff3e9c, s4: 0xffffffffffff07d3, x3: 4}
- name: a pair's second as a divisor, at 1 to 4
  given: {a0: -91, a2: 0x800000000000004d, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 45a4cbf1e95805ad, 0x440: 0900000000000000 096174232b62caba, 0x480: 0900000000000000 beb86f227a175aad, 0x4c0: 0900000000000000 66f9a9094ffe01a5}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    div a2, a0, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xad0558e9f1cba445, a3: 1, a4: 0xbaca622b23746109, a6: 1, a7: 0xad5a177a226fb8be, ra: 9, s1: 1, s2: 0xa501fe4f09a9f966, s4: 1, x3: 6}
- name: a pair's second as a divisor, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x800000000000004d, memory: {0x400: 0900000000000000 1888154875314ab4, 0x440: 0900000000000000 c472d33ecfb03cb0, 0x480: 0900000000000000 47a776b2383d0bbb, 0x4c0: 0900000000000000 213e5e43c1614ebf}}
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
  expect: {a0: 0xb44a317548158818, a2: 0xb03cb0cf3ed372c4, a4: 0xbb0b3d38b276a747, a6: 0xbf4e61c1435e3e21, ra: 9, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a pair's second as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a3: 0xb08, a4: 0x4c0, a6: 0xb08, a7: 0x540, s1: 0xb08, s2: 0x5c0, memory: {0x400: d515, 0x440: 09, 0x449: 04, 0x480: 0185, 0x4c0: 0900000000000000 8004, 0x500: 8797, 0x540: 09, 0x549: 05, 0x580: ab7e, 0x5c0: 0900000000000000 8005}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    ldi [a0, 0], ->a2
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x15d5, a3: 0x480, a5: 0x8501, a6: 0x500, ra: 9, s0: 0x9787, s1: 0x580, s3: 0x7eab, x3: 6}
- name: a pair's second as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, memory: {0x400: 0305, 0x440: 09, 0x449: 04, 0x480: 238a, 0x4c0: 0900000000000000 8004, 0x500: c939, 0x540: 09, 0x549: 05, 0x580: 0f02, 0x5c0: 0900000000000000 8005}}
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
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, s0: 0x503, s1: 0x8a23, s2: 0x39c9, s3: 0x20f, x3: 4}
- name: a pair's second as a load's index, at 1 to 4
  given: {a2: 0x440, a5: 0x480, a6: 0x4c0, s1: 0x500, s2: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x400: 0900000000000000 07, 0x440: 3fa705e53987253f, 0x480: 0900000000000000 03, 0x4c0: 299747e35b0d417d, 0x500: 0900000000000000 07, 0x540: 6b5903ab712d6b1f, 0x580: 0900000000000000 02, 0x5c0: dfa589c3d5538127}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    lbu [a2, a0], ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    hl.ldip [s1, 0], ->ra, s0
    (addi x3, 1, ->x3)*2
    lbu [s2, s0], ->s3
    hl.ldip [s5, 0], ->ra, s4
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 7, a3: 63, a4: 3, a7: 0xe3, ra: 9, s0: 7, s3: 31, s4: 2, s7: 0x89, x3: 6}
- name: a pair's second as a load's index, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, s4: 0x580, s6: 0x5c0, memory: {0x400: 0900000000000000 02, 0x440: 0900000000000000 06, 0x480: 0900000000000000 03, 0x4c0: 0900000000000000 04, 0x500: cf1d0d41a74723e5, 0x540: 3ff5052de99b5769, 0x580: bb593dc18937a50b, 0x5c0: f3454f337b6bbbaf}}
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
  expect: {a0: 2, a2: 6, a4: 3, a6: 4, ra: 9, s1: 13, s3: 87, s5: 0xc1, s7: 123, x3: 4}
- name: a pair's second as a store's data, at 1 to 4
  given: {a0: -91, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 6f5289b0865562bc, 0x480: 0900000000000000 097a97c13f9541b3, 0x500: 0900000000000000 d337e48103dbd2a9, 0x580: 0900000000000000 cc6e0cc13201b1bb}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    sdi a0, [a2, 0]
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xbc625586b089526f, a3: 0xb341953fc1977a09, a6: 0xa9d2db0381e437d3, ra: 9, s1: 0xbbb10132c10c6ecc, x3: 6, memory: {0x440: 6f5289b0865562bc, 0x4c0: 097a97c13f9541b3, 0x540: d337e48103dbd2a9, 0x5c0: cc6e0cc13201b1bb}}
- name: a pair's second as a store's data, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 378aa16b771948bb, 0x440: 0900000000000000 6bec9ee8ea9832b9, 0x480: 0900000000000000 50d31c285bb449bf, 0x4c0: 0900000000000000 3cc7e7550e9484b4}}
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
  expect: {a0: 0xbb4819776ba18a37, a2: 0xb93298eae89eec6b, a4: 0xbf49b45b281cd350, a6: 0xb484940e55e7c73c, ra: 9, x3: 4, memory: {0x500: 378aa16b771948bb, 0x540: 6bec9ee8ea9832b9, 0x580: 50d31c285bb449bf, 0x5c0: 3cc7e7550e9484b4}}
- name: a pair's second as a pair's second data, at 1 to 4
  given: {a0: -91, a2: 3, a3: 0x440, a4: -91, a5: 0x480, a6: 0x4c0, a7: -91, s0: 0x500, s1: 0x540, s2: -91, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 7441d37422f476be, 0x480: 0900000000000000 65db31e311b7afb3, 0x500: 0900000000000000 5513285d2d6087a0, 0x580: 0900000000000000 6a5dbec62898c5a5}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    hl.sdip a2, a0, [a3, 0]
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xbe76f42274d34174, a4: 0xb3afb711e331db65, a7: 0xa087602d5d281355, ra: 9, s2: 0xa5c59828c6be5d6a, x3: 6, memory: {0x440: 0300000000000000 7441d37422f476be, 0x4c0: 0300000000000000 65db31e311b7afb3, 0x540: 0300000000000000 5513285d2d6087a0, 0x5c0: 0300000000000000 6a5dbec62898c5a5}}
- name: a pair's second as a pair's second data, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 cb9f116b57c55da6, 0x440: 0900000000000000 d89cc1ac802294a3, 0x480: 0900000000000000 9f7e357a0744e5bc, 0x4c0: 0900000000000000 da0f0a326e7f13ba}}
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
  expect: {a0: 0xa65dc5576b119fcb, a2: 0xa3942280acc19cd8, a4: 0xbce544077a357e9f, a6: 0xba137f6e320a0fda, ra: 9, x3: 4, memory: {0x500: 0300000000000000 cb9f116b57c55da6, 0x540: 0300000000000000 d89cc1ac802294a3, 0x580: 0300000000000000 9f7e357a0744e5bc, 0x5c0: 0300000000000000 da0f0a326e7f13ba}}
- name: a pair's second as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a3: 0xb08, a4: 0x4c0, a5: 0xb08, a6: 0x540, a7: 0xb08, s0: 0x5c0, memory: {0x400: 511b, 0x440: 09, 0x449: 04, 0x480: 9527, 0x4c0: 0900000000000000 8004, 0x500: 1d99, 0x540: 09, 0x549: 05, 0x580: ddf6, 0x5c0: 0900000000000000 8005}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    sdi a2, [a0, 1]
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    hl.ldip [a6, 0], ->ra, a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x480, a5: 0x500, a7: 0x580, ra: 9, x3: 6, memory: {0x408: 03, 0x488: 03, 0x508: 03, 0x588: 03}}
- name: a pair's second as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: ab6a, 0x440: 09, 0x449: 04, 0x480: b145, 0x4c0: 0900000000000000 8004, 0x500: a725, 0x540: 09, 0x549: 05, 0x580: ff80, 0x5c0: 0900000000000000 8005}}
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
  given: {a2: 3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 02, 0x480: 0900000000000000 07, 0x500: 0900000000000000 03, 0x580: 0900000000000000 04}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    sb a2, [a3, a0]
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    sb a2, [s4, s2]
    C.BSTOP
  expect: {a0: 2, a4: 7, a7: 3, ra: 9, s2: 4, x3: 6, memory: {0x442: 03, 0x4c7: 03, 0x543: 03, 0x5c4: 03}}
- name: a pair's second as a store's index, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 06, 0x440: 0900000000000000 03, 0x480: 0900000000000000 02, 0x4c0: 0900000000000000 04}}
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
  expect: {a0: 6, a2: 3, a4: 2, a6: 4, ra: 9, x3: 4, memory: {0x506: 03, 0x543: 03, 0x582: 03, 0x5c4: 03}}
- name: a pair's second as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 3, a4: 0xb08, a5: 0x4c0, a7: 0xb08, s0: 0x540, s2: 0xb08, s3: 0x5c0, memory: {0x400: a90a, 0x440: 09, 0x449: 04, 0x480: ab19, 0x4c0: 0900000000000000 8004, 0x500: e72d, 0x540: 09, 0x549: 05, 0x580: 577d, 0x5c0: 0900000000000000 8005}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    ld.add [a0], a2, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xaa9, a4: 0x480, a6: 0x19ab, a7: 0x500, ra: 9, s1: 0x2de7, s2: 0x580, s4: 0x7d57, x3: 6, memory: {0x400: ac, 0x480: ae, 0x500: ea, 0x580: 5a}}
- name: a pair's second as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 3, memory: {0x400: e79f, 0x440: 09, 0x449: 04, 0x480: f5a1, 0x4c0: 0900000000000000 8004, 0x500: 8508, 0x540: 09, 0x549: 05, 0x580: 7b7e, 0x5c0: 0900000000000000 8005}}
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
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, s1: 0x9fe7, s2: 0xa1f5, s3: 0x885, s4: 0x7e7b, x3: 4, memory: {0x400: ea, 0x480: f8, 0x500: 88, 0x580: 7e}}
- name: a pair's second as an atomic's operand, at 1 to 4
  given: {a0: -91, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 7123243210ba78b7, 0x480: 0900000000000000 768d744fa0067eaf, 0x500: 0900000000000000 40ceffc623ae93a9, 0x580: 0900000000000000 dde8f480491a56b0}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    sd.add [a2], a0
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xb778ba1032242371, a3: 0xaf7e06a04f748d76, a6: 0xa993ae23c6ffce40, ra: 9, s1: 0xb0561a4980f4e8dd, x3: 6, memory: {0x440: 7123243210ba78b7, 0x4c0: 768d744fa0067eaf, 0x540: 40ceffc623ae93a9, 0x5c0: dde8f480491a56b0}}
- name: a pair's second as an atomic's operand, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 53cb84a72a09c2bb, 0x440: 0900000000000000 66f42e01347016a0, 0x480: 0900000000000000 69a01deea103bcb8, 0x4c0: 0900000000000000 29659374f4d787a3}}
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
  expect: {a0: 0xbbc2092aa784cb53, a2: 0xa0167034012ef466, a4: 0xb8bc03a1ee1da069, a6: 0xa387d7f474936529, ra: 9, x3: 4, memory: {0x500: 53cb84a72a09c2bb, 0x540: 66f42e01347016a0, 0x580: 69a01deea103bcb8, 0x5c0: 29659374f4d787a3}}
- name: a pair's second as a CAS's new value, at 1 to 4
  given: {a0: -91, a2: 0x440, a3: -91, a4: 0x480, a5: 0x4c0, a6: -91, a7: 0x500, s0: 0x540, s1: -91, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 0197d10e972876a3, 0x480: 0900000000000000 dd8762a481bd19bf, 0x500: 0900000000000000 4929646110ae9fb6, 0x580: 0900000000000000 9f00203804cdada8}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    casd [a2], zero, a0, ->zero
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xa37628970ed19701, a3: 0xbf19bd81a46287dd, a6: 0xb69fae1061642949, ra: 9, s1: 0xa8adcd043820009f, x3: 6, memory: {0x440: 0197d10e972876a3, 0x4c0: dd8762a481bd19bf, 0x540: 4929646110ae9fb6, 0x5c0: 9f00203804cdada8}}
- name: a pair's second as a CAS's new value, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 7738273ab1843aa2, 0x440: 0900000000000000 80f2a4927a4843a0, 0x480: 0900000000000000 f0e184e3ea53c0a7, 0x4c0: 0900000000000000 01147ac3ef7e44b3}}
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
  expect: {a0: 0xa23a84b13a273877, a2: 0xa043487a92a4f280, a4: 0xa7c053eae384e1f0, a6: 0xb3447eefc37a1401, ra: 9, x3: 4, memory: {0x500: 7738273ab1843aa2, 0x540: 80f2a4927a4843a0, 0x580: f0e184e3ea53c0a7, 0x5c0: 01147ac3ef7e44b3}}
- name: a pair's second as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 d155f7754bd7adad, 0x440: 0900000000000000 7006a441611decb4, 0x480: 0900000000000000 c9949d9cdacb1db4, 0x4c0: 0900000000000000 7324ca007708aead}}
  run: |
    C.BSTART.FP FALL
    hl.ldip [a1, 0], ->ra, a0
    fadd.fd a0, a2, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xadadd74b75f755d1, a3: 0xadadd74b75f755d1, a4: 0xb4ec1d6141a40670, a6: 0xb4ec1d6141a40670, a7: 0xb41dcbda9c9d94c9, ra: 9, s1: 0xb41dcbda9c9d94c9, s2: 0xadae087700ca2473, s4: 0xadae087700ca2473, x3: 6, flags: inexact}
- name: a pair's second as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 73129eeea50df1a3, 0x440: 0900000000000000 4fc0a0752895fab8, 0x480: 0900000000000000 0227ff2401ebc0ba, 0x4c0: 0900000000000000 026e296bd8ba49be}}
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
  expect: {a0: 0xa3f10da5ee9e1273, a2: 0xb8fa952875a0c04f, a4: 0xbac0eb0124ff2702, a6: 0xbe49bad86b296e02, ra: 9, s1: 0xa3f10da5ee9e1273, s2: 0xb8fa952875a0c04f, s3: 0xbac0eb0124ff2702, s4: 0xbe49bad86b296e02, x3: 4, flags: inexact}
- name: a pair's second as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a2: 3, a4: -91, a5: 0x440, a7: -91, s0: 0x480, s2: -91, s3: 0x4c0, memory: {0x400: 0900000000000000 a306b9c7eb61f9bf, 0x440: 0900000000000000 ea5dc75017586ab0, 0x480: 0900000000000000 d17cad0488a0c1ad, 0x4c0: 0900000000000000 ede42d901f09d9ae}}
  run: |
    C.BSTART.FP FALL
    hl.ldip [a1, 0], ->ra, a0
    fsub.fd a2, a0, ->a3
    hl.ldip [a5, 0], ->ra, a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbff961ebc7b906a3, a3: 0x3ff961ebc7b906a3, a4: 0xb06a581750c75dea, a6: 0x306a581750c75dea, a7: 0xadc1a08804ad7cd1, ra: 9, s1: 0x2dc1a08804ad7cd1, s2: 0xaed9091f902de4ed, s4: 0x2ed9091f902de4ed, x3: 6, flags: inexact}
- name: a pair's second as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 29d0f26828ccabae, 0x440: 0900000000000000 2ba83ba03de878bf, 0x480: 0900000000000000 a2a9af7aec0cf0af, 0x4c0: 0900000000000000 830c287bbc57a0b7}}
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
  expect: {a0: 0xaeabcc2868f2d029, a2: 0xbf78e83da03ba82b, a4: 0xaff00cec7aafa9a2, a6: 0xb7a057bc7b280c83, ra: 9, s1: 0x2eabcc2868f2d029, s2: 0x3f78e83da03ba82b, s3: 0x2ff00cec7aafa9a2, s4: 0x37a057bc7b280c83, x3: 4, flags: inexact}
- name: a pair's second as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 0900000000000000 318764986f59d6b3, 0x440: 0900000000000000 ae35a12d3bf5d9ba, 0x480: 0900000000000000 b51bc4df832b1db2, 0x4c0: 0900000000000000 a726fc830e95c2ab}}
  run: |
    C.BSTART.FP FALL
    hl.ldip [a1, 0], ->ra, a0
    fmadd.fd zero, zero, a0, ->a2
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0xb3d6596f98648731, a2: 0xb3d6596f98648731, a3: 0xbad9f53b2da135ae, a5: 0xbad9f53b2da135ae, a6: 0xb21d2b83dfc41bb5, ra: 9, s0: 0xb21d2b83dfc41bb5, s1: 0xabc2950e83fc26a7, s3: 0xabc2950e83fc26a7, x3: 6}
- name: a pair's second as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 2c262f8acdb643a2, 0x440: 0900000000000000 46c620c45b6b18bd, 0x480: 0900000000000000 ca7240cd93bdeeb8, 0x4c0: 0900000000000000 2e9affb716412ab1}}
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
  expect: {a0: 0xa243b6cd8a2f262c, a2: 0xbd186b5bc420c646, a4: 0xb8eebd93cd4072ca, a6: 0xb12a4116b7ff9a2e, ra: 9, s0: 0xa243b6cd8a2f262c, s1: 0xbd186b5bc420c646, s2: 0xb8eebd93cd4072ca, s3: 0xb12a4116b7ff9a2e, x3: 4}
- name: a pair's second as a condition's left, at 1 to 4
  given: {a0: -91, a2: 0xb12e2f93a7c8aa1f, a3: -91, a4: 0x440, a5: 0xae3bde33aa25573d, a6: -91, a7: 0x480, s0: 0xaefa00a9a5d28310, s1: -91, s2: 0x4c0, s3: 0xbf0a1a89ddf9a9b5, memory: {0x400: 0900000000000000 1faac8a7932f2eb1, 0x440: 0900000000000000 3d5725aa33de3bae, 0x480: 0900000000000000 1083d2a5a900faae, 0x4c0: 0900000000000000 b5a9f9dd891a0abf}}
  run: |
    C.BSTART COND, 128
    hl.ldip [a1, 0], ->ra, a0
    setc.eq a0, a2
    C.BSTOP
    C.BSTART COND, 128
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    setc.eq a3, a5
    C.BSTOP
    C.BSTART COND, 128
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*2
    setc.eq a6, s0
    C.BSTOP
    C.BSTART COND, 128
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    setc.ne s1, s3
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xb12e2f93a7c8aa1f, a3: 0xae3bde33aa25573d, a6: 0xaefa00a9a5d28310, ra: 9, s1: 0xbf0a1a89ddf9a9b5, x3: 6}
- name: a pair's second as a condition's left, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xa9823c9387184fda, s1: 0xaa7b98573d26ee05, s2: 0xa7afac0bcadff8e1, s3: 0xa7ab6fcd8ececcaa, memory: {0x400: 0900000000000000 da4f1887933c82a9, 0x440: 0900000000000000 05ee263d57987baa, 0x480: 0900000000000000 e1f8dfca0bacafa7, 0x4c0: 0900000000000000 aaccce8ecd6faba7}}
  run: |
    C.BSTART COND, 128
    hl.ldip [a1, 0], ->ra, a0
    hl.ldip [a3, 0], ->ra, a2
    hl.ldip [a5, 0], ->ra, a4
    hl.ldip [a7, 0], ->ra, a6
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
    setc.eq a4, s2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a6, s3
    C.BSTOP
  expect: {tpc: 0x33e, a0: 0xa9823c9387184fda, a2: 0xaa7b98573d26ee05, a4: 0xa7afac0bcadff8e1, a6: 0xa7ab6fcd8ececcaa, ra: 9, x3: 4}
- name: a pair's second as a condition's right, at 1 to 4
  given: {a0: -91, a2: 0xa4b6d5a31a68fe5d, a3: -91, a4: 0x440, a5: 0xb78e08dbf22ce582, a6: -91, a7: 0x480, s0: 0xa5dfe6f17fb4e204, s1: -91, s2: 0x4c0, s3: 0xa16f0145b0be45fa, memory: {0x400: 0900000000000000 5dfe681aa3d5b6a4, 0x440: 0900000000000000 82e52cf2db088eb7, 0x480: 0900000000000000 04e2b47ff1e6dfa5, 0x4c0: 0900000000000000 fa45beb045016fa1}}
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
    (addi x3, 1, ->x3)*2
    setc.ne s0, a6
    C.BSTOP
    C.BSTART COND, 128
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    setc.ne s3, s1
    C.BSTOP
  expect: {tpc: 0x23e, a0: 0xa4b6d5a31a68fe5d, a3: 0xb78e08dbf22ce582, a6: 0xa5dfe6f17fb4e204, ra: 9, s1: 0xa16f0145b0be45fa, x3: 6}
- name: a pair's second as a condition's right, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, s0: 0xa3349eb44b6d0df7, s1: 0xaca155607ea2007b, s2: 0xa0a18548d74d8a98, s3: 0xadb8fa2f450b3fe9, memory: {0x400: 0900000000000000 f70d6d4bb49e34a3, 0x440: 0900000000000000 7b00a27e6055a1ac, 0x480: 0900000000000000 988a4dd74885a1a0, 0x4c0: 0900000000000000 e93f0b452ffab8ad}}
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
    setc.ne s1, a2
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
  expect: {a0: 0xa3349eb44b6d0df7, a2: 0xaca155607ea2007b, a4: 0xa0a18548d74d8a98, a6: 0xadb8fa2f450b3fe9, ra: 9, x3: 4}
- name: a pair's second as a bundle's target, at 1 to 4
  given: {a0: 0x302, a3: 0x416, a4: 0x440, a6: 0x526, a7: 0x480, s1: 0x634, s2: 0x4c0, memory: {0x400: 0900000000000000 0e02, 0x440: 0900000000000000 1e03, 0x480: 0900000000000000 2c04, 0x4c0: 0900000000000000 3a05}}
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
    (addi x3, 1, ->x3)*2
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x542, a0: 0x20e, a2: 0x210, a3: 0x31e, a5: 0x320, a6: 0x42c, ra: 9, s0: 0x42e, s1: 0x53a, s3: 0x53c, x3: 6}
- name: a pair's second as a bundle's target, at 5 to 8
  given: {a0: 0x302, a3: 0x418, a4: 0x440, a6: 0x52a, a7: 0x480, s1: 0x636, s2: 0x4c0, memory: {0x400: 0900000000000000 1002, 0x440: 0900000000000000 2203, 0x480: 0900000000000000 2e04, 0x4c0: 0900000000000000 3c05}}
  run: |
    C.BSTART DIRECT, 128
    hl.ldip [a1, 0], ->ra, a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    hl.ldip [a4, 0], ->ra, a3
    (addi x3, 1, ->x3)*5
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*6
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*7
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x544, a0: 0x210, a2: 0x212, a3: 0x322, a5: 0x324, a6: 0x42e, ra: 9, s0: 0x430, s1: 0x53c, s3: 0x53e, x3: 22}
- name: a pair's second as a jump's target, at 1 to 4
  given: {a0: 0x302, a3: 0x410, a4: 0x440, a6: 0x516, a7: 0x480, s1: 0x620, s2: 0x4c0, memory: {0x400: 0900000000000000 0c02, 0x440: 0900000000000000 1203, 0x480: 0900000000000000 1c04, 0x4c0: 0900000000000000 2805}}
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
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x52e, a0: 0x20c, a2: 0x20c, a3: 0x312, a5: 0x312, a6: 0x41c, ra: 9, s0: 0x41c, s1: 0x528, s3: 0x528, x3: 6}
- name: a pair's second as a jump's target, at 5 to 8
  given: {a0: 0x302, a3: 0x40e, a4: 0x440, a6: 0x51a, a7: 0x480, s1: 0x624, s2: 0x4c0, memory: {0x400: 0900000000000000 0a02, 0x440: 0900000000000000 1603, 0x480: 0900000000000000 2004, 0x4c0: 0900000000000000 2605}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    hl.ldip [a4, 0], ->ra, a3
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x52c, a0: 0x20a, a2: 0x20a, a3: 0x316, a5: 0x316, a6: 0x420, ra: 9, s0: 0x420, s1: 0x526, s3: 0x526, x3: 22}
- name: a pair's second as a system register's value, at 1 to 4
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 0900000000000000 9f8f9e2ac80607be, 0x440: 0900000000000000 e20376cc2edc22a9, 0x480: 0900000000000000 f8116e15f5e170b4, 0x4c0: 0900000000000000 ddba21da5b2125b1}}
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
    (addi x3, 1, ->x3)*2
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xbe0706c82a9e8f9f, a2: 0xbe0706c82a9e8f9f, a3: 0xa922dc2ecc7603e2, a5: 0xa922dc2ecc7603e2, a6: 0xb470e1f5156e11f8, ra: 9, s0: 0xb470e1f5156e11f8, s1: 0xb125215bda21badd, s3: 0xb125215bda21badd, x3: 6}
- name: a pair's second as a system register's value, at 5 to 8
  given: {a0: -91, a3: -91, a4: 0x440, a6: -91, a7: 0x480, s1: -91, s2: 0x4c0, memory: {0x400: 0900000000000000 4db5464376a2b4aa, 0x440: 0900000000000000 d5d0c663954ddebc, 0x480: 0900000000000000 196521e1690831ac, 0x4c0: 0900000000000000 7a1fd933d2ff72a4}}
  run: |
    C.BSTART.SYS FALL
    hl.ldip [a1, 0], ->ra, a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    hl.ldip [a4, 0], ->ra, a3
    (addi x3, 1, ->x3)*5
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*6
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*7
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xaab4a2764346b54d, a2: 0xaab4a2764346b54d, a3: 0xbcde4d9563c6d0d5, a5: 0xbcde4d9563c6d0d5, a6: 0xac310869e1216519, ra: 9, s0: 0xac310869e1216519, s1: 0xa472ffd233d91f7a, s3: 0xa472ffd233d91f7a, x3: 22}
- name: a pair's second as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 e5d78625bbabfbad, 0x440: 0900000000000000 0d9727d37e6968a5, 0x480: 0900000000000000 ae3374ed0c866abb, 0x4c0: 0900000000000000 2a57937fd1cffba8}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xadfbabbb2586d7e5, a2: 0xa568697ed327970d, a4: 0xbb6a860ced7433ae, a6: 0xa8fbcfd17f93572a, ra: 9, x3: 6, memory: {0x3c0: 2a57937fd1cffba8 8004000000000000 ae3374ed0c866abb 4004000000000000 0d9727d37e6968a5 0004000000000000 e5d78625bbabfbad}}
- name: a pair's second as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 0f5797bb33e387b7, 0x440: 0900000000000000 3ebf52b21f54cdb7, 0x480: 0900000000000000 48422c6feb5339aa, 0x4c0: 0900000000000000 ccbbce89667850bd}}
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
  expect: {sp: 0x3c0, a0: 0xb787e333bb97570f, a2: 0xb7cd541fb252bf3e, a4: 0xaa3953eb6f2c4248, a6: 0xbd50786689cebbcc, ra: 9, x3: 4, memory: {0x3c0: ccbbce89667850bd 8004000000000000 48422c6feb5339aa 4004000000000000 3ebf52b21f54cdb7 0004000000000000 0f5797bb33e387b7 01}}
- name: a pair's second as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x440, a2: 0x480, a3: 3, a4: 0xb08, a5: 0x500, a6: 0x540, a7: 0xb08, s0: 0x5c0, s1: 0x600, s2: 0xb08, s3: 0x680, s4: 0x6c0, memory: {0x400: 9b78, 0x440: 09, 0x449: 04, 0x480: c713339d8751ff67, 0x4c0: 6998, 0x500: 0900000000000000 c004, 0x540: e133cb51ada1b7f5, 0x580: 51cf, 0x5c0: 0900000000000000 8005, 0x600: a3e7037d83c54b5d, 0x640: b5c9, 0x680: 0900000000000000 4006, 0x6c0: f5e3c59d374f59f3}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.STD FALL
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x4c0, a7: 0x580, ra: 9, s2: 0x640, x3: 6, memory: {0x400: c71333, 0x4c0: e133cb, 0x580: a3e703, 0x640: f5e3c5}}
- name: a pair's second as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x440, a2: 0xb08, a3: 0x4c0, a4: 0xb08, a5: 0x540, a6: 0xb08, a7: 0x5c0, s0: 0x600, s1: 3, s2: 0x640, s3: 0x680, s4: 0x6c0, memory: {0x400: 43c4, 0x440: 09, 0x449: 04, 0x480: ada9, 0x4c0: 0900000000000000 8004, 0x500: 9b61, 0x540: 09, 0x549: 05, 0x580: 8db8, 0x5c0: 0900000000000000 8005, 0x600: f9c763614d4b7913, 0x640: 03e13f6bd9f55b6d, 0x680: 81f5c79f51633f49, 0x6c0: b1a52be1f7878361}}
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
  expect: {a0: 0x400, a2: 0x480, a4: 0x500, a6: 0x580, ra: 9, x3: 4, memory: {0x400: f9c763, 0x480: 03e13f, 0x500: 81f5c7, 0x580: b1a52b}}
- name: a pair's second as a fill's value, at 1 to 4
  given: {a2: 0x440, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 03, 0x480: 0900000000000000 02, 0x500: 0900000000000000 05, 0x580: 0900000000000000 07}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a3]
    C.BSTART.STD FALL
    hl.ldip [s3, 0], ->ra, s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a3]
  expect: {a0: 3, a4: 2, a7: 5, ra: 9, s2: 7, x3: 6, memory: {0x440: 030303, 0x4c0: 020202, 0x540: 050505, 0x5c0: 070707}}
- name: a pair's second as a fill's value, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0900000000000000 03, 0x440: 0900000000000000 07, 0x480: 0900000000000000 05, 0x4c0: 0900000000000000 05}}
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
  expect: {a0: 3, a2: 7, a4: 5, a6: 5, ra: 9, x3: 4, memory: {0x500: 030303, 0x540: 070707, 0x580: 050505, 0x5c0: 050505}}
- name: a pair's second as a copy's length, at 1 to 4
  given: {a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 0900000000000000 06, 0x480: 89419d23cd5f0327, 0x4c0: 0900000000000000 06, 0x540: dfe919e50d2f57fd, 0x580: 0900000000000000 02, 0x600: 55cf152f8b6d77e7, 0x640: 0900000000000000 03, 0x6c0: e95383ef8fbb6f13}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s0]
    C.BSTART.STD FALL
    hl.ldip [s5, 0], ->ra, s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s6, s7, s4]
  expect: {a0: 6, a4: 6, ra: 9, s0: 2, s4: 3, x3: 6, memory: {0x440: 89419d23cd5f, 0x500: dfe919e50d2f, 0x5c0: 55cf, 0x680: e95383}}
- name: a pair's second as a copy's length, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, s4: 0x600, s5: 0x640, s6: 0x680, s7: 0x6c0, memory: {0x400: 0900000000000000 06, 0x440: 0900000000000000 02, 0x480: 0900000000000000 04, 0x4c0: 0900000000000000 04, 0x540: 5d877fcf3f792779, 0x5c0: dbd56da951af8ba7, 0x640: 530127c1318b35a7, 0x6c0: 2b476dc32fbff3ff}}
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
  expect: {a0: 6, a2: 2, a4: 4, a6: 4, ra: 9, x3: 4, memory: {0x500: 5d877fcf3f79, 0x580: dbd5, 0x600: 530127c1, 0x680: 2b476dc3}}
- name: a pair's second as a dimension, at 1 to 4
  given: {a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0, memory: {0x400: 0900000000000000 05, 0x440: 0900000000000000 04, 0x480: 0900000000000000 03, 0x4c0: 0900000000000000 06}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a6, 0], ->ra, a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [s0, 0], ->ra, a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 4, a5: 3, a7: 6, ra: 9, x3: 6, tiles: {T#1: U8 | 3*5, T#2: U8 shape=16x8 | 3*4, T#3: U8 shape=16x8 | 3 3 3, T#4: U8 | 3*6}}
- name: a pair's second as a dimension, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 3, memory: {0x400: 0900000000000000 06, 0x440: 0900000000000000 02, 0x480: 0900000000000000 07, 0x4c0: 0900000000000000 03}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    hl.ldip [a3, 0], ->ra, a2
    hl.ldip [a5, 0], ->ra, a4
    hl.ldip [a7, 0], ->ra, a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a2: 2, a4: 7, a6: 3, ra: 9, x3: 4, tiles: {T#1: U8 | 3*6, T#2: U8 shape=16x8 | 3 3, T#3: U8 valid=1x7 repeat | 3, T#4: U8 shape=16x8 | 3 3 3}}
- name: a pair's second as a tile's scalar, at 1 to 4
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 4fee98f69f7379a5, 0x440: 0900000000000000 d030c0c421e800a6, 0x480: 0900000000000000 d18573fd6807f1bd, 0x4c0: 0900000000000000 1d69f03856cf6cac}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a3, 0], ->ra, a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a5, 0], ->ra, a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa579739ff698ee4f
    a2: 0xa600e821c4c030d0
    a4: 0xbdf10768fd7385d1
    a6: 0xac6ccf5638f0691d
    ra: 9
    x3: 6
    tiles:
      T#1: U32 | 0xf698ee4f | 0xf698ee4f
      T#2: U32 | 0xc4c030d0 | 0xc4c030d0
      T#3: U32 | 0xfd7385d1 | 0xfd7385d1
      T#4: U32 | 0x38f0691d | 0x38f0691d
- name: a pair's second as a tile's scalar, at 5 to 8
  given: {a0: -91, a2: -91, a3: 0x440, a4: -91, a5: 0x480, a6: -91, a7: 0x4c0, memory: {0x400: 0900000000000000 f62e973e6b937fa5, 0x440: 0900000000000000 1340b746be4e1da8, 0x480: 0900000000000000 8947d27a41dbc2aa, 0x4c0: 0900000000000000 ef718cfbae0b95ba}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    hl.ldip [a3, 0], ->ra, a2
    hl.ldip [a5, 0], ->ra, a4
    hl.ldip [a7, 0], ->ra, a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xa57f936b3e972ef6
    a2: 0xa81d4ebe46b74013
    a4: 0xaac2db417ad24789
    a6: 0xba950baefb8c71ef
    ra: 9
    x3: 4
    tiles:
      T#1: U32 | 0x3e972ef6 | 0x3e972ef6
      T#2: U32 | 0x46b74013 | 0x46b74013
      T#3: U32 | 0x7ad24789 | 0x7ad24789
      T#4: U32 | 0xfb8c71ef | 0xfb8c71ef
- name: a pair's second as a tile's stride, at 1 to 4
  given: {a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 07, 0x440: cba1835fd3f1d395, 0x480: 0900000000000000 04, 0x4c0: 85194751e3754fb7, 0x500: 0900000000000000 07, 0x540: e7657dfb035b1b27, 0x580: 0900000000000000 04, 0x5c0: f325d92ffbc70fdd}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a4, 0], ->ra, a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [a7, 0], ->ra, a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.ldip [s2, 0], ->ra, s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 4, a6: 7, ra: 9, s1: 4, x3: 6, tiles: {T#1: U8 | 203 | 149, T#2: U8 | 133 | 227, T#3: U8 | 231 | 39, T#4: U8 | 243 | 251}}
- name: a pair's second as a tile's stride, at 5 to 8
  given: {a3: 0x440, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x400: 0900000000000000 06, 0x440: 0900000000000000 05, 0x480: 0900000000000000 04, 0x4c0: 0900000000000000 05, 0x500: 4943c5c9efdb5597, 0x540: 9d35ed575937cb53, 0x580: b19b29bd2985630d, 0x5c0: db7d630fb9d5f1c7}}
  run: |
    C.BSTART.STD FALL
    hl.ldip [a1, 0], ->ra, a0
    hl.ldip [a3, 0], ->ra, a2
    hl.ldip [a5, 0], ->ra, a4
    hl.ldip [a7, 0], ->ra, a6
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a2: 5, a4: 4, a6: 5, ra: 9, x3: 4, tiles: {T#1: U8 | 73 | 85, T#2: U8 | 157 | 55, T#3: U8 | 177 | 41, T#4: U8 | 219 | 213}}
- name: a load's new base as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb7fc408b8e2cc39b, a3: 3, a5: -91, a6: 0xac738839829d19d7, s0: -91, s1: 0xb0d8b69bffc1153f, s3: -91, s4: 0xa45ebf4dd853a9ac}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    add a0, a3, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    add a5, a3, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    add s0, a3, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xb7fc408b8e2cce9b, a4: 0xb7fc408b8e2cce9e, a5: 0xac738839829d24d7, a7: 0xac738839829d24da, s0: 0xb0d8b69bffc1203f, s2: 0xb0d8b69bffc12042, s3: 0xa45ebf4dd853b4ac, s5: 0xa45ebf4dd853b4af, x3: 6}
- name: a load's new base as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xaa7ad5698be2248a, a3: -91, a4: 0xb108c08eb93dda63, a5: -91, a6: 0xb086ab83612d5348, a7: -91, s0: 0xbeb1e6f576698f3a, s1: 3}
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
  expect: {a0: 0xaa7ad5698be22f8a, a3: 0xb108c08eb93de563, a5: 0xb086ab83612d5e48, a7: 0xbeb1e6f576699a3a, s2: 0xaa7ad5698be22f8d, s3: 0xb108c08eb93de566, s4: 0xb086ab83612d5e4b, s5: 0xbeb1e6f576699a3d, x3: 4}
- name: a load's new base as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xb00, a2: 0xabd5115505436cf1, a3: 3, a5: -91, a6: 0xa59d8a324e8c5861, s0: -91, s1: 0xb4e05268bd6cfd82, s3: -91, s4: 0xa2fa7f946a365c89}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    (addi x3, 1, ->x3)*10
    add a0, a3, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    (addi x3, 1, ->x3)*15
    add a5, a3, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*22
    add s0, a3, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*32
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xabd51155054377f1, a4: 0xabd51155054377f4, a5: 0xa59d8a324e8c6361, a7: 0xa59d8a324e8c6364, s0: 0xb4e05268bd6d0882, s2: 0xb4e05268bd6d0885, s3: 0xa2fa7f946a366789, s5: 0xa2fa7f946a36678c, x3: 79}
- name: a load's new base as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa8ffca0833aff610, a3: 3, a5: -91, a6: 0xbdf18f63adac1f80, s0: -91, s1: 0xb650a27c610d9297, s3: -91, s4: 0xa41ceda13f3754af}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    sub a3, a0, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    sub a3, a5, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    sub a3, s0, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    sub a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xa8ffca0833b00110, a4: 0x570035f7cc4ffef3, a5: 0xbdf18f63adac2a80, a7: 0x420e709c5253d583, s0: 0xb650a27c610d9d97, s2: 0x49af5d839ef2626c, s3: 0xa41ceda13f375faf, s5: 0x5be3125ec0c8a054, x3: 6}
- name: a load's new base as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb70dbfb7116fef76, a3: -91, a4: 0xba35d3ac415024d3, a5: -91, a6: 0xa3320d7e0e2cd7f8, a7: -91, s0: 0xb75112bcfb249bce, s1: 3}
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
  expect: {a0: 0xb70dbfb7116ffa76, a3: 0xba35d3ac41502fd3, a5: 0xa3320d7e0e2ce2f8, a7: 0xb75112bcfb24a6ce, s2: 0x48f24048ee90058d, s3: 0x45ca2c53beafd030, s4: 0x5ccdf281f1d31d0b, s5: 0x48aeed4304db5935, x3: 4}
- name: a load's new base as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa89f419c0702d28f, a3: 3, a5: -91, a6: 0xa67c08667556cdf9, s0: -91, s1: 0xb29eeec27a2bcde1, s3: -91, s4: 0xa6028923e4c4e4da}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    sll a0, a3, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    sll a5, a3, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    sll s0, a3, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    sll s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xa89f419c0702dd8f, a4: 0x44fa0ce03816ec78, a5: 0xa67c08667556d8f9, a7: 0x33e04333aab6c7c8, s0: 0xb29eeec27a2bd8e1, s2: 0x94f77613d15ec708, s3: 0xa6028923e4c4efda, s5: 0x3014491f26277ed0, x3: 6}
- name: a load's new base as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa7fbf09e30eb4b6a, a3: -91, a4: 0xb472439fc4eaca2d, a5: -91, a6: 0xbb1fa40aa8867ed0, a7: -91, s0: 0xb17d45e49c180471, s1: 3}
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
  expect: {a0: 0xa7fbf09e30eb566a, a3: 0xb472439fc4ead52d, a5: 0xbb1fa40aa88689d0, a7: 0xb17d45e49c180f71, s2: 0x3fdf84f1875ab350, s3: 0xa3921cfe2756a968, s4: 0xd8fd205544344e80, s5: 0x8bea2f24e0c07b88, x3: 4}
- name: a load's new base as a shift amount, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff507, a3: 3, a6: 0xfffffffffffff505, s1: 0xfffffffffffff504, s4: 0xfffffffffffff506}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    sll a3, a0, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    sll a3, a5, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    sll a3, s0, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    sll a3, s3, ->s5
    C.BSTOP
  expect: {a0: 7, a4: 0x180, a5: 5, a7: 96, s0: 4, s2: 48, s3: 6, s5: 0xc0, x3: 6}
- name: a load's new base as a shift amount, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff505, a4: 0xfffffffffffff502, a6: 0xfffffffffffff507, s0: 0xfffffffffffff504, s1: 3}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a4], ->ra, a3
    hl.lb.po [a1, a6], ->ra, a5
    hl.lb.po [a1, s0], ->ra, a7
    addi x3, 1, ->x3
    sll s1, a0, ->s2
    addi x3, 1, ->x3
    sll s1, a3, ->s3
    addi x3, 1, ->x3
    sll s1, a5, ->s4
    addi x3, 1, ->x3
    sll s1, a7, ->s5
    C.BSTOP
  expect: {a0: 5, a3: 2, a5: 7, a7: 4, s2: 96, s3: 12, s4: 0x180, s5: 48, x3: 4}
- name: a load's new base as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb9a54b376cc744e8, a4: -91, a5: 0xac8e6926159df2dc, a7: -91, s0: 0xa5b18e27e1a465fa, s2: -91, s3: 0xa845b9e139c43ef3}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    bxu a0, 0, 63, ->a3
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*2
    bxu a7, 0, 63, ->s1
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xb9a54b376cc74fe8, a3: 0x39a54b376cc74fe8, a4: 0xac8e6926159dfddc, a6: 0x2c8e6926159dfddc, a7: 0xa5b18e27e1a470fa, s1: 0x25b18e27e1a470fa, s2: 0xa845b9e139c449f3, s4: 0x2845b9e139c449f3, x3: 6}
- name: a load's new base as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa3c7c7594ae017af, a3: -91, a4: 0xbdf41cbe5dd0124c, a5: -91, a6: 0xaf6e08cc66e4ba02, a7: -91, s0: 0xb1de23cf4ceb2d43}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a4], ->ra, a3
    hl.lb.po [a1, a6], ->ra, a5
    hl.lb.po [a1, s0], ->ra, a7
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->s3
    addi x3, 1, ->x3
    bxu a7, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xa3c7c7594ae022af, a3: 0xbdf41cbe5dd01d4c, a5: 0xaf6e08cc66e4c502, a7: 0xb1de23cf4ceb3843, s1: 0x23c7c7594ae022af, s2: 0x3df41cbe5dd01d4c, s3: 0x2f6e08cc66e4c502, s4: 0x31de23cf4ceb3843, x3: 4}
- name: a load's new base as a predicate, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff505, a3: 3, a6: 0xfffffffffffff506, s1: 0xfffffffffffff504, s4: 0xfffffffffffff507}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    csel a0, a3, zero, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    csel a5, a3, zero, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    csel s0, a3, zero, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    csel s3, a3, zero, ->s5
    C.BSTOP
  expect: {a0: 5, a4: 3, a5: 6, a7: 3, s0: 4, s2: 3, s3: 7, s5: 3, x3: 6}
- name: a load's new base as a predicate, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff504, a5: 0xfffffffffffff505, a7: 3}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a2], ->ra, a3
    hl.lb.po [a1, a5], ->ra, a4
    hl.lb.po [a1, a2], ->ra, a6
    addi x3, 1, ->x3
    csel a0, a7, zero, ->s0
    addi x3, 1, ->x3
    csel a3, a7, zero, ->s1
    addi x3, 1, ->x3
    csel a4, a7, zero, ->s2
    addi x3, 1, ->x3
    csel a6, a7, zero, ->s3
    C.BSTOP
  expect: {a0: 4, a3: 4, a4: 5, a6: 4, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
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
    (addi x3, 1, ->x3)*2
    csel s0, a3, a4, ->s1
    hl.lb.po [a1, a2], ->ra, s2
    (addi x3, 1, ->x3)*3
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
  given: {a0: -91, a1: 0xb00, a2: 0xa8ed868ce126b3db, a3: 3, a5: -91, a6: 0xb1e9a1af842699d8, s0: -91, s1: 0xa1a71331c8c8093c, s3: -91, s4: 0xb6488231a6803da4}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    csel a3, a0, zero, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    csel a3, a5, zero, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    csel a3, s0, zero, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    csel a3, s3, zero, ->s5
    C.BSTOP
  expect: {a0: 0xa8ed868ce126bedb, a4: 0xa8ed868ce126bedb, a5: 0xb1e9a1af8426a4d8, a7: 0xb1e9a1af8426a4d8, s0: 0xa1a71331c8c8143c, s2: 0xa1a71331c8c8143c, s3: 0xb6488231a68048a4, s5: 0xb6488231a68048a4, x3: 6}
- name: a load's new base as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xbf5944b27bc5bb4b, a3: -91, a4: 0xbaeb8a800b9a892e, a5: -91, a6: 0xa24746773c861326, a7: -91, s0: 0xb322d8748ad6ac6f, s1: 3}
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
  expect: {a0: 0xbf5944b27bc5c64b, a3: 0xbaeb8a800b9a942e, a5: 0xa24746773c861e26, a7: 0xb322d8748ad6b76f, s2: 0xbf5944b27bc5c64b, s3: 0xbaeb8a800b9a942e, s4: 0xa24746773c861e26, s5: 0xb322d8748ad6b76f, x3: 4}
- name: a load's new base as a false choice, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa42afd09bcf78626, a3: 3, a5: -91, a6: 0xbec0311137b73bac, s0: -91, s1: 0xa2389a82dd39082c, s3: -91, s4: 0xba9a9509aa182968}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    csel zero, a3, a0, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    csel zero, a3, a5, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    csel zero, a3, s0, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    csel zero, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xa42afd09bcf79126, a4: 0xa42afd09bcf79126, a5: 0xbec0311137b746ac, a7: 0xbec0311137b746ac, s0: 0xa2389a82dd39132c, s2: 0xa2389a82dd39132c, s3: 0xba9a9509aa183468, s5: 0xba9a9509aa183468, x3: 6}
- name: a load's new base as a false choice, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xad2454d267141606, a3: -91, a4: 0xbc2bc6271eb188fd, a5: -91, a6: 0xa673284f675883b6, a7: -91, s0: 0xa37159eb3b5eac92, s1: 3}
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
  expect: {a0: 0xad2454d267142106, a3: 0xbc2bc6271eb193fd, a5: 0xa673284f67588eb6, a7: 0xa37159eb3b5eb792, s2: 0xad2454d267142106, s3: 0xbc2bc6271eb193fd, s4: 0xa673284f67588eb6, s5: 0xa37159eb3b5eb792, x3: 4}
- name: a load's new base as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xbab835266c7a94d2, a3: 0xbab835266c7a9fd2, a5: -91, a6: 0xbc7acf5c8323567e, a7: 0xbc7acf5c8323617e, s1: -91, s2: 0xb891fa45e5ca69f0, s3: 0xb891fa45e5ca74f0, s5: -91, s6: 0xa9c013b010a32035, s7: 0xa9c013b010a32b35}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    cmp.eq a0, a3, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    cmp.eq a5, a7, ->s0
    hl.lb.po [a1, s2], ->ra, s1
    (addi x3, 1, ->x3)*2
    cmp.eq s1, s3, ->s4
    hl.lb.po [a1, s6], ->ra, s5
    (addi x3, 1, ->x3)*3
    cmp.eq s5, s7, ->s8
    C.BSTOP
  expect: {a0: 0xbab835266c7a9fd2, a4: 1, a5: 0xbc7acf5c8323617e, s0: 1, s1: 0xb891fa45e5ca74f0, s4: 1, s5: 0xa9c013b010a32b35, s8: 1, x3: 6}
- name: a load's new base as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb7d63dfca4e98e4d, a3: -91, a4: 0xb312c31d0c27550e, a5: -91, a6: 0xa668cd43f593838b, a7: -91, s0: 0xbd103ebfac2f3e4a, s1: 0xb7d63dfca4e9994d, s3: 0xb312c31d0c27600e, s5: 0xa668cd43f5938e8b, s7: 0xbd103ebfac2f494a}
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
  expect: {a0: 0xb7d63dfca4e9994d, a3: 0xb312c31d0c27600e, a5: 0xa668cd43f5938e8b, a7: 0xbd103ebfac2f494a, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a load's new base as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa130ae14c6b4513c, a3: 0xa130ae14c6b45c3c, a5: -91, a6: 0xa2435057798be8df, a7: 0xa2435057798bf3df, s1: -91, s2: 0xa8906fb392681318, s3: 0xa8906fb392681e18, s5: -91, s6: 0xb866428d32cf649f, s7: 0xb866428d32cf6f9f}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    cmp.eq a3, a0, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    cmp.eq a7, a5, ->s0
    hl.lb.po [a1, s2], ->ra, s1
    (addi x3, 1, ->x3)*2
    cmp.eq s3, s1, ->s4
    hl.lb.po [a1, s6], ->ra, s5
    (addi x3, 1, ->x3)*3
    cmp.eq s7, s5, ->s8
    C.BSTOP
  expect: {a0: 0xa130ae14c6b45c3c, a4: 1, a5: 0xa2435057798bf3df, s0: 1, s1: 0xa8906fb392681e18, s4: 1, s5: 0xb866428d32cf6f9f, s8: 1, x3: 6}
- name: a load's new base as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa55ec26f6c736c16, a3: -91, a4: 0xaf9641add58015ca, a5: -91, a6: 0xb5474a7528bdf715, a7: -91, s0: 0xa8674cf5aaa70ef3, s1: 0xa55ec26f6c737716, s3: 0xaf9641add58020ca, s5: 0xb5474a7528be0215, s7: 0xa8674cf5aaa719f3}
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
  expect: {a0: 0xa55ec26f6c737716, a3: 0xaf9641add58020ca, a5: 0xb5474a7528be0215, a7: 0xa8674cf5aaa719f3, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a load's new base as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xbfecaa5a2e546094, a3: 3, a5: -91, a6: 0xb1950107d99576e9, s0: -91, s1: 0xae28bef65ed12cb1, s3: -91, s4: 0xafdd8b2b22188ebc}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    mul a0, a3, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    mul a5, a3, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    mul s0, a3, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    mul s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xbfecaa5a2e546b94, a4: 0x3fc5ff0e8afd42bc, a5: 0xb1950107d99581e9, a7: 0x14bf03178cc085bb, s0: 0xae28bef65ed137b1, s2: 0xa7a3ce31c73a713, s3: 0xafdd8b2b221899bc, s5: 0xf98a1816649cd34, x3: 6}
- name: a load's new base as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xba0a92ab190d523a, a3: -91, a4: 0xa328c1fd8407945f, a5: -91, a6: 0xaca38eb95c020c27, a7: -91, s0: 0xb08b7f8d48529e0e, s1: 3}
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
  expect: {a0: 0xba0a92ab190d5d3a, a3: 0xa328c1fd84079f5f, a5: 0xaca38eb95c021727, a7: 0xb08b7f8d4852a90e, s2: 0x2e1fb8014b2817ae, s3: 0xe97a45f88c16de1d, s4: 0x5eaac2c14064575, s5: 0x11a27ea7d8f7fb2a, x3: 4}
- name: a load's new base as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb605fa781f1fce50, a3: 3, a5: -91, a6: 0xadafd10b0af7dd4d, s0: -91, s1: 0xb4d177fc5b931739, s3: -91, s4: 0xa9317e49c54970a6}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    mul a3, a0, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    mul a3, a5, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    mul a3, s0, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    mul a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xb605fa781f1fd950, a4: 0x2211ef685d5f8bf0, a5: 0xadafd10b0af7e84d, a7: 0x90f732120e7b8e7, s0: 0xb4d177fc5b932239, s2: 0x1e7467f512b966ab, s3: 0xa9317e49c5497ba6, s5: 0xfb947add4fdc72f2, x3: 6}
- name: a load's new base as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb550feb33bba386a, a3: -91, a4: 0xbe67427cccee85df, a5: -91, a6: 0xb50ca1c361578258, a7: -91, s0: 0xbdc77bec01b47187, s1: 3}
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
  expect: {a0: 0xb550feb33bba436a, a3: 0xbe67427cccee90df, a5: 0xb50ca1c361578d58, a7: 0xbdc77bec01b47c87, s2: 0x1ff2fc19b32eca3e, s3: 0x3b35c77666cbb29d, s4: 0x1f25e54a2406a808, s5: 0x395673c4051d7595, x3: 4}
- name: a load's new base as an addend, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa7af4241c8349e53, a3: 3, a5: -91, a6: 0xb012fed7c9bb11e6, s0: -91, s1: 0xbbb2b24869df257d, s3: -91, s4: 0xbb402aba5f9c83ba}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    madd a3, a3, a0, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    madd a3, a3, a5, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    madd a3, a3, s0, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    madd a3, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xa7af4241c834a953, a4: 0xa7af4241c834a95c, a5: 0xb012fed7c9bb1ce6, a7: 0xb012fed7c9bb1cef, s0: 0xbbb2b24869df307d, s2: 0xbbb2b24869df3086, s3: 0xbb402aba5f9c8eba, s5: 0xbb402aba5f9c8ec3, x3: 6}
- name: a load's new base as an addend, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa4cd8d71615dd35c, a3: -91, a4: 0xb7bdda64e6f9dcbc, a5: -91, a6: 0xaf3c71428ca4bfb2, a7: -91, s0: 0xbce5b11ed3879d12, s1: 3}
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
  expect: {a0: 0xa4cd8d71615dde5c, a3: 0xb7bdda64e6f9e7bc, a5: 0xaf3c71428ca4cab2, a7: 0xbce5b11ed387a812, s2: 0xa4cd8d71615dde65, s3: 0xb7bdda64e6f9e7c5, s4: 0xaf3c71428ca4cabb, s5: 0xbce5b11ed387a81b, x3: 4}
- name: a load's new base as a dividend, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa5ae48e30114fda0, a3: 0xfff1, a5: -91, a6: 0xa947dc5457a177c1, s0: -91, s1: 0xa3a542f21feeae1f, s3: -91, s4: 0xa47a0e00b1064b24}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    rem a0, a3, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    rem a5, a3, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    rem s0, a3, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xa5ae48e3011508a0, a4: 0xffffffffffff2756, a5: 0xa947dc5457a182c1, a7: 0xffffffffffffc2bd, s0: 0xa3a542f21feeb91f, s2: 0xffffffffffff9752, s3: 0xa47a0e00b1065624, s5: 0xffffffffffff2293, x3: 6}
- name: a load's new base as a dividend, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xaa8eeffa5e65527b, a3: -91, a4: 0xb0ee4bf09d06b25a, a5: -91, a6: 0xa62b496afc8d9cfc, a7: -91, s0: 0xa082d4a7739b882c, s1: 0xfff1}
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
  expect: {a0: 0xaa8eeffa5e655d7b, a3: 0xb0ee4bf09d06bd5a, a5: 0xa62b496afc8da7fc, a7: 0xa082d4a7739b932c, s2: 0xffffffffffff20ef, s3: 0xffffffffffff07cb, s4: 0xffffffffffff6a9e, s5: 0xffffffffffff138e, x3: 4}
- name: a load's new base as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xaf4d650291c01789, a3: 0x800000000000004d, a5: -91, a6: 0xb9af9dd0f8e74c37, s0: -91, s1: 0xb3cda44f528fbee8, s3: -91, s4: 0xb9a5af64e9b5f1b1}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    div a3, a0, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    div a3, a5, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    div a3, s0, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xaf4d650291c02289, a4: 1, a5: 0xb9af9dd0f8e75737, a7: 1, s0: 0xb3cda44f528fc9e8, s2: 1, s3: 0xb9a5af64e9b5fcb1, s5: 1, x3: 6}
- name: a load's new base as a divisor, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa7743390de8bf956, a3: -91, a4: 0xa0cddbc2dcd521d2, a5: -91, a6: 0xa8acd128a2f9bdb1, a7: -91, s0: 0xaed2c76b890d1cc8, s1: 0x800000000000004d}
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
  expect: {a0: 0xa7743390de8c0456, a3: 0xa0cddbc2dcd52cd2, a5: 0xa8acd128a2f9c8b1, a7: 0xaed2c76b890d27c8, s2: 1, s3: 1, s4: 1, s5: 1, x3: 4}
- name: a load's new base as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a4: 0xb08, a5: 0xfffffffffffff940, a7: 0xb08, s0: 0xfffffffffffff980, s2: 0xb08, s3: 0xfffffffffffff9c0, memory: {0x400: 490f, 0x440: 1354, 0x480: 83f5, 0x4c0: 9ffc}}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    ldi [a0, 0], ->a3
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    ldi [a4, 0], ->a6
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*2
    ldi [a7, 0], ->s1
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xf49, a4: 0x440, a6: 0x5413, a7: 0x480, s1: 0xf583, s2: 0x4c0, s4: 0xfc9f, x3: 6}
- name: a load's new base as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, memory: {0x400: 0b62, 0x440: 7535, 0x480: 7b79, 0x4c0: 6170}}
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
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x620b, s2: 0x3575, s3: 0x797b, s4: 0x7061, x3: 4}
- name: a load's new base as a load's index, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff502, a3: 0x400, a6: 0xfffffffffffff504, a7: 0x440, s2: 0xfffffffffffff503, s3: 0x480, s6: 0xfffffffffffff507, s7: 0x4c0, memory: {0x400: 1189cbe95911e35d, 0x440: 57c58b9b15cf2b9b, 0x480: e58b091daf87b94f, 0x4c0: fd0fcbc9c9bf87b1}}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    lbu [a3, a0], ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    hl.lb.po [a1, s2], ->ra, s1
    (addi x3, 1, ->x3)*2
    lbu [s3, s1], ->s4
    hl.lb.po [a1, s6], ->ra, s5
    (addi x3, 1, ->x3)*3
    lbu [s7, s5], ->s8
    C.BSTOP
  expect: {a0: 2, a4: 0xcb, a5: 4, s0: 21, s1: 3, s4: 29, s5: 7, s8: 0xb1, x3: 6}
- name: a load's new base as a load's index, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff507, a4: 0xfffffffffffff503, a6: 0xfffffffffffff505, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: a56d8defc7cd772d, 0x440: d9c71bc31ff3a935, 0x480: 3beb53fd031dbb2b, 0x4c0: 49cd971d6197db53}}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a4], ->ra, a3
    hl.lb.po [a1, a6], ->ra, a5
    hl.lb.po [a1, a6], ->ra, a7
    addi x3, 1, ->x3
    lbu [s0, a0], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    addi x3, 1, ->x3
    lbu [s4, a5], ->s5
    addi x3, 1, ->x3
    lbu [s6, a7], ->s7
    C.BSTOP
  expect: {a0: 7, a3: 3, a5: 5, a7: 5, s1: 45, s3: 0xc3, s5: 29, s7: 0x97, x3: 4}
- name: a load's new base as a store's data, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xaef901b8309b20ca, a3: 0x400, a4: -91, a5: 0xb766a6be58e21e0f, a6: 0x440, a7: -91, s0: 0xa7c37c19a17f20c5, s1: 0x480, s2: -91, s3: 0xbbe7c221429ecfc5, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    sdi a0, [a3, 0]
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    sdi a4, [a6, 0]
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*2
    sdi a7, [s1, 0]
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xaef901b8309b2bca, a4: 0xb766a6be58e2290f, a7: 0xa7c37c19a17f2bc5, s2: 0xbbe7c221429edac5, x3: 6, memory: {0x400: ca2b9b30b801f9ae, 0x440: 0f29e258bea666b7, 0x480: c52b7fa1197cc3a7, 0x4c0: c5da9e4221c2e7bb}}
- name: a load's new base as a store's data, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa9469282015e6640, a3: -91, a4: 0xb770508d80f0e7bd, a5: -91, a6: 0xaa37a706215a5a6b, a7: -91, s0: 0xa26782d049d31564, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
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
  expect: {a0: 0xa9469282015e7140, a3: 0xb770508d80f0f2bd, a5: 0xaa37a706215a656b, a7: 0xa26782d049d32064, x3: 4, memory: {0x400: 40715e01829246a9, 0x440: bdf2f0808d5070b7, 0x480: 6b655a2106a737aa, 0x4c0: 6420d349d08267a2}}
- name: a load's new base as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb35f2a8f236275d8, a3: 3, a4: 0x400, a5: -91, a6: 0xb49367fb8c79364b, a7: 0x440, s0: -91, s1: 0xb8172f2e27077fd4, s2: 0x480, s3: -91, s4: 0xaec78f1c27bbfe16, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.sdip a3, a0, [a4, 0]
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    hl.sdip a3, a5, [a7, 0]
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    hl.sdip a3, s0, [s2, 0]
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    hl.sdip a3, s3, [s5, 0]
    C.BSTOP
  expect: {a0: 0xb35f2a8f236280d8, a5: 0xb49367fb8c79414b, s0: 0xb8172f2e27078ad4, s3: 0xaec78f1c27bc0916, x3: 6, memory: {0x400: 0300000000000000 d88062238f2a5fb3, 0x440: 0300000000000000 4b41798cfb6793b4, 0x480: 0300000000000000 d48a07272e2f17b8, 0x4c0: 0300000000000000 1609bc271c8fc7ae}}
- name: a load's new base as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb1a12954373acb52, a3: -91, a4: 0xbcf8235f60f68120, a5: -91, a6: 0xbd6a833990144fc1, a7: -91, s0: 0xa1c5b73eb83a7ca3, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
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
  expect: {a0: 0xb1a12954373ad652, a3: 0xbcf8235f60f68c20, a5: 0xbd6a833990145ac1, a7: 0xa1c5b73eb83a87a3, x3: 4, memory: {0x400: 0300000000000000 52d63a375429a1b1, 0x440: 0300000000000000 208cf6605f23f8bc, 0x480: 0300000000000000 c15a149039836abd, 0x4c0: 0300000000000000 a3873ab83eb7c5a1}}
- name: a load's new base as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 3, a4: 0xb08, a5: 0xfffffffffffff940, a6: 0xb08, a7: 0xfffffffffffff980, s0: 0xb08, s1: 0xfffffffffffff9c0, memory: {0x400: ab41, 0x440: bf0c, 0x480: 8708, 0x4c0: 2dfc}}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    sdi a3, [a0, 1]
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    sdi a3, [a4, 1]
    hl.lb.po [a1, a7], ->ra, a6
    (addi x3, 1, ->x3)*2
    sdi a3, [a6, 1]
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*3
    sdi a3, [s0, 1]
    C.BSTOP
  expect: {a0: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a load's new base as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 3, memory: {0x400: bd9c, 0x440: 31c6, 0x480: 7fdf, 0x4c0: c9cc}}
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
  given: {a1: 0xb00, a2: 0xfffffffffffff507, a3: 3, a4: 0x400, a6: 0xfffffffffffff504, a7: 0x440, s1: 0xfffffffffffff506, s2: 0x480, s4: 0xfffffffffffff502, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    sb a3, [a4, a0]
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    sb a3, [a7, a5]
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    sb a3, [s2, s0]
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    sb a3, [s5, s3]
    C.BSTOP
  expect: {a0: 7, a5: 4, s0: 6, s3: 2, x3: 6, memory: {0x407: 03, 0x444: 03, 0x486: 03, 0x4c2: 03}}
- name: a load's new base as a store's index, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff503, a5: 0xfffffffffffff505, a7: 3, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a2], ->ra, a3
    hl.lb.po [a1, a5], ->ra, a4
    hl.lb.po [a1, a2], ->ra, a6
    addi x3, 1, ->x3
    sb a7, [s0, a0]
    addi x3, 1, ->x3
    sb a7, [s1, a3]
    addi x3, 1, ->x3
    sb a7, [s2, a4]
    addi x3, 1, ->x3
    sb a7, [s3, a6]
    C.BSTOP
  expect: {a0: 3, a3: 3, a4: 5, a6: 3, x3: 4, memory: {0x403: 03, 0x443: 03, 0x485: 03, 0x4c3: 03}}
- name: a load's new base as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 3, a5: 0xb08, a6: 0xfffffffffffff940, s0: 0xb08, s1: 0xfffffffffffff980, s3: 0xb08, s4: 0xfffffffffffff9c0, memory: {0x400: 2131, 0x440: ad97, 0x480: d348, 0x4c0: 1170}}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    ld.add [a0], a3, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    ld.add [a5], a3, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    ld.add [s0], a3, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    ld.add [s3], a3, ->s5
    C.BSTOP
  expect: {a0: 0x400, a4: 0x3121, a5: 0x440, a7: 0x97ad, s0: 0x480, s2: 0x48d3, s3: 0x4c0, s5: 0x7011, x3: 6, memory: {0x400: 24, 0x440: b0, 0x480: d6, 0x4c0: 14}}
- name: a load's new base as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 3, memory: {0x400: 69b7, 0x440: 43f9, 0x480: 9d8a, 0x4c0: 3fb3}}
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
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s2: 0xb769, s3: 0xf943, s4: 0x8a9d, s5: 0xb33f, x3: 4, memory: {0x400: 6c, 0x440: 46, 0x480: a0, 0x4c0: 42}}
- name: a load's new base as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb19e725ce5508957, a3: 0x400, a4: -91, a5: 0xaccacd579e215749, a6: 0x440, a7: -91, s0: 0xb721699005d60304, s1: 0x480, s2: -91, s3: 0xb3eed57a025b74e7, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    sd.add [a3], a0
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    sd.add [a6], a4
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*2
    sd.add [s1], a7
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xb19e725ce5509457, a4: 0xaccacd579e216249, a7: 0xb721699005d60e04, s2: 0xb3eed57a025b7fe7, x3: 6, memory: {0x400: 579450e55c729eb1, 0x440: 4962219e57cdcaac, 0x480: 040ed605906921b7, 0x4c0: e77f5b027ad5eeb3}}
- name: a load's new base as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa9d038960c60519b, a3: -91, a4: 0xb2ef517180e40b72, a5: -91, a6: 0xa18c2f5ff148c768, a7: -91, s0: 0xac3e5ee3b132a958, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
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
  expect: {a0: 0xa9d038960c605c9b, a3: 0xb2ef517180e41672, a5: 0xa18c2f5ff148d268, a7: 0xac3e5ee3b132b458, x3: 4, memory: {0x400: 9b5c600c9638d0a9, 0x440: 7216e4807151efb2, 0x480: 68d248f15f2f8ca1, 0x4c0: 58b432b1e35e3eac}}
- name: a load's new base as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa9845c451fcddb89, a3: 0x400, a4: -91, a5: 0xbf32010ca5bb973b, a6: 0x440, a7: -91, s0: 0xb7b25c149c181eb6, s1: 0x480, s2: -91, s3: 0xa63a56f5efb1e948, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    casd [a3], zero, a0, ->zero
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    casd [a6], zero, a4, ->zero
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*2
    casd [s1], zero, a7, ->zero
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xa9845c451fcde689, a4: 0xbf32010ca5bba23b, a7: 0xb7b25c149c1829b6, s2: 0xa63a56f5efb1f448, x3: 6, memory: {0x400: 89e6cd1f455c84a9, 0x440: 3ba2bba50c0132bf, 0x480: b629189c145cb2b7, 0x4c0: 48f4b1eff5563aa6}}
- name: a load's new base as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xabba35f814464964, a3: -91, a4: 0xa81e48d0cea06eac, a5: -91, a6: 0xa2cedf6d290e9604, a7: -91, s0: 0xa89db98d93af18e3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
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
  expect: {a0: 0xabba35f814465464, a3: 0xa81e48d0cea079ac, a5: 0xa2cedf6d290ea104, a7: 0xa89db98d93af23e3, x3: 4, memory: {0x400: 64544614f835baab, 0x440: ac79a0ced0481ea8, 0x480: 04a10e296ddfcea2, 0x4c0: e323af938db99da8}}
- name: a load's new base as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xb15b283107ffae72, a3: 3, a5: -91, a6: 0xb5b5e12461e82d12, s0: -91, s1: 0xb81d3574ebd2019c, s3: -91, s4: 0xa1bd42ac169cab88}
  run: |
    C.BSTART.FP FALL
    hl.lb.po [a1, a2], ->ra, a0
    fadd.fd a0, a3, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    fadd.fd a5, a3, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    fadd.fd s0, a3, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    fadd.fd s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xb15b283107ffb972, a4: 0xb15b283107ffb972, a5: 0xb5b5e12461e83812, a7: 0xb5b5e12461e83812, s0: 0xb81d3574ebd20c9c, s2: 0xb81d3574ebd20c9c, s3: 0xa1bd42ac169cb688, s5: 0xa1bd42ac169cb688, x3: 6, flags: inexact}
- name: a load's new base as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xb8fbc049ac7fc315, a3: -91, a4: 0xa4048b498c5b0e17, a5: -91, a6: 0xae80cc52952d894c, a7: -91, s0: 0xbe82a3c95ba6196e, s1: 3}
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
  expect: {a0: 0xb8fbc049ac7fce15, a3: 0xa4048b498c5b1917, a5: 0xae80cc52952d944c, a7: 0xbe82a3c95ba6246e, s2: 0xb8fbc049ac7fce15, s3: 0xa4048b498c5b1917, s4: 0xae80cc52952d944c, s5: 0xbe82a3c95ba6246e, x3: 4, flags: inexact}
- name: a load's new base as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xb507f440f25bc819, a3: 3, a5: -91, a6: 0xa36273a4a741d3a9, s0: -91, s1: 0xb883e60e39e44876, s3: -91, s4: 0xa459951e6a8bcdcb}
  run: |
    C.BSTART.FP FALL
    hl.lb.po [a1, a2], ->ra, a0
    fsub.fd a3, a0, ->a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    fsub.fd a3, a5, ->a7
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*2
    fsub.fd a3, s0, ->s2
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    fsub.fd a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xb507f440f25bd319, a4: 0x3507f440f25bd319, a5: 0xa36273a4a741dea9, a7: 0x236273a4a741dea9, s0: 0xb883e60e39e45376, s2: 0x3883e60e39e45376, s3: 0xa459951e6a8bd8cb, s5: 0x2459951e6a8bd8cb, x3: 6, flags: inexact}
- name: a load's new base as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xa20b72a532b74d9e, a3: -91, a4: 0xbfc522a27266405f, a5: -91, a6: 0xbdbc3cd5496fc7d8, a7: -91, s0: 0xad452b0b060a6b15, s1: 3}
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
  expect: {a0: 0xa20b72a532b7589e, a3: 0xbfc522a272664b5f, a5: 0xbdbc3cd5496fd2d8, a7: 0xad452b0b060a7615, s2: 0x220b72a532b7589e, s3: 0x3fc522a272664b5f, s4: 0x3dbc3cd5496fd2d8, s5: 0x2d452b0b060a7615, x3: 4, flags: inexact}
- name: a load's new base as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xa9a4c5d3075aa5cc, a4: -91, a5: 0xb2d22049be87fc50, a7: -91, s0: 0xab8fedebd9056637, s2: -91, s3: 0xb3ec73f78df4fe2a}
  run: |
    C.BSTART.FP FALL
    hl.lb.po [a1, a2], ->ra, a0
    fmadd.fd zero, zero, a0, ->a3
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->a6
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a7, ->s1
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa9a4c5d3075ab0cc, a3: 0xa9a4c5d3075ab0cc, a4: 0xb2d22049be880750, a6: 0xb2d22049be880750, a7: 0xab8fedebd9057137, s1: 0xab8fedebd9057137, s2: 0xb3ec73f78df5092a, s4: 0xb3ec73f78df5092a, x3: 6}
- name: a load's new base as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xba17c3c7acc6876a, a3: -91, a4: 0xbe4e1e53adad2e8b, a5: -91, a6: 0xa0fe20f732634edc, a7: -91, s0: 0xb0ec3ab6da941811}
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
  expect: {a0: 0xba17c3c7acc6926a, a3: 0xbe4e1e53adad398b, a5: 0xa0fe20f7326359dc, a7: 0xb0ec3ab6da942311, s1: 0xba17c3c7acc6926a, s2: 0xbe4e1e53adad398b, s3: 0xa0fe20f7326359dc, s4: 0xb0ec3ab6da942311, x3: 4}
- name: a load's new base as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xab0ec0a461827246, a3: 0xab0ec0a461827d46, a4: -91, a5: 0xb88783add7865042, a6: 0xb88783add7865b42, a7: -91, s0: 0xaac5a6f8a2a83be2, s1: 0xaac5a6f8a2a846e2, s2: -91, s3: 0xbf412093c98d28a1, s4: 0xbf412093c98d33a1}
  run: |
    C.BSTART COND, 128
    hl.lb.po [a1, a2], ->ra, a0
    setc.eq a0, a3
    C.BSTOP
    C.BSTART COND, 128
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    setc.ne a4, a6
    C.BSTOP
    C.BSTART COND, 128
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*2
    setc.ne a7, s1
    C.BSTOP
    C.BSTART COND, 128
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    setc.eq s2, s4
    C.BSTOP
  expect: {tpc: 0x328, a0: 0xab0ec0a461827d46, a4: 0xb88783add7865b42, a7: 0xaac5a6f8a2a846e2, s2: 0xbf412093c98d33a1, x3: 6}
- name: a load's new base as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xabc7ef5c2e18ffaf, a3: -91, a4: 0xae4d3dd969586d58, a5: -91, a6: 0xb85278c8302e5d6e, a7: -91, s0: 0xba843b83b7fc3b63, s1: 0xabc7ef5c2e190aaf, s2: 0xae4d3dd969587858, s3: 0xb85278c8302e686e, s4: 0xba843b83b7fc4663}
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
  expect: {tpc: 0x322, a0: 0xabc7ef5c2e190aaf, a3: 0xae4d3dd969587858, a5: 0xb85278c8302e686e, a7: 0xba843b83b7fc4663, x3: 4}
- name: a load's new base as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb8a4acfe2d9b642f, a3: 0xb8a4acfe2d9b6f2f, a4: -91, a5: 0xa56e3be0a03d0b14, a6: 0xa56e3be0a03d1614, a7: -91, s0: 0xaa1d631236271343, s1: 0xaa1d631236271e43, s2: -91, s3: 0xb80b2e58bbd3ad62, s4: 0xb80b2e58bbd3b862}
  run: |
    C.BSTART COND, 128
    hl.lb.po [a1, a2], ->ra, a0
    setc.ne a3, a0
    C.BSTOP
    C.BSTART COND, 128
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    setc.eq a6, a4
    C.BSTOP
    C.BSTART COND, 128
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*2
    setc.ne s1, a7
    C.BSTOP
    C.BSTART COND, 128
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    setc.ne s4, s2
    C.BSTOP
  expect: {tpc: 0x23e, a0: 0xb8a4acfe2d9b6f2f, a4: 0xa56e3be0a03d1614, a7: 0xaa1d631236271e43, s2: 0xb80b2e58bbd3b862, x3: 6}
- name: a load's new base as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb66f49e8e65ae482, a3: -91, a4: 0xb98c721592cbad0a, a5: -91, a6: 0xa1f07e528eaf35ee, a7: -91, s0: 0xadbe412ffbafb1f1, s1: 0xb66f49e8e65aef82, s2: 0xb98c721592cbb80a, s3: 0xa1f07e528eaf40ee, s4: 0xadbe412ffbafbcf1}
  run: |
    C.BSTART COND, 128
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a4], ->ra, a3
    hl.lb.po [a1, a6], ->ra, a5
    hl.lb.po [a1, s0], ->ra, a7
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
  expect: {tpc: 0x246, a0: 0xb66f49e8e65aef82, a3: 0xb98c721592cbb80a, a5: 0xa1f07e528eaf40ee, a7: 0xadbe412ffbafbcf1, x3: 4}
- name: a load's new base as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0xb00, a2: 0xfffffffffffff70e, a4: 0x416, a5: 0xfffffffffffff81a, a7: 0x522, s0: 0xfffffffffffff924, s2: 0x62c, s3: 0xfffffffffffffa34}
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
    (addi x3, 1, ->x3)*2
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x53c, a0: 0x20e, a3: 0x210, a4: 0x31a, a6: 0x31c, a7: 0x424, s1: 0x426, s2: 0x534, s4: 0x536, x3: 6}
- name: a load's new base as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0xb00, a2: 0xfffffffffffff70e, a4: 0x416, a5: 0xfffffffffffff81e, a7: 0x526, s0: 0xfffffffffffff928, s2: 0x630, s3: 0xfffffffffffffa3e}
  run: |
    C.BSTART DIRECT, 128
    hl.lb.po [a1, a2], ->ra, a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    hl.lb.po [a1, a5], ->ra, a4
    (addi x3, 1, ->x3)*5
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*6
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*7
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x546, a0: 0x20e, a3: 0x210, a4: 0x31e, a6: 0x320, a7: 0x428, s1: 0x42a, s2: 0x53e, s4: 0x540, x3: 22}
- name: a load's new base as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0xb00, a2: 0xfffffffffffff70c, a4: 0x410, a5: 0xfffffffffffff816, a7: 0x51a, s0: 0xfffffffffffff928, s2: 0x62c, s3: 0xfffffffffffffa32}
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
    (addi x3, 1, ->x3)*2
    jr a7, 0
    addtpc 0, ->s1
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x538, a0: 0x20c, a3: 0x20c, a4: 0x316, a6: 0x316, a7: 0x428, s1: 0x428, s2: 0x532, s4: 0x532, x3: 6}
- name: a load's new base as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0xb00, a2: 0xfffffffffffff70a, a4: 0x40e, a5: 0xfffffffffffff816, a7: 0x51a, s0: 0xfffffffffffff924, s2: 0x628, s3: 0xfffffffffffffa2a}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a3
    hl.lb.po [a1, a5], ->ra, a4
    (addi x3, 1, ->x3)*5
    jr a4, 0
    addtpc 0, ->a6
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*6
    jr a7, 0
    addtpc 0, ->s1
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*7
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x530, a0: 0x20a, a3: 0x20a, a4: 0x316, a6: 0x316, a7: 0x424, s1: 0x424, s2: 0x52a, s4: 0x52a, x3: 22}
- name: a load's new base as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa61c93821be2ddc0, a4: -91, a5: 0xaba8c62674d2904e, a7: -91, s0: 0xbec395d130c40571, s2: -91, s3: 0xb689795b1415ffb7}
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
    (addi x3, 1, ->x3)*2
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xa61c93821be2e8c0, a3: 0xa61c93821be2e8c0, a4: 0xaba8c62674d29b4e, a6: 0xaba8c62674d29b4e, a7: 0xbec395d130c41071, s1: 0xbec395d130c41071, s2: 0xb689795b14160ab7, s4: 0xb689795b14160ab7, x3: 6}
- name: a load's new base as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa6a0edbec8f17990, a4: -91, a5: 0xbb3b267c2bc72534, a7: -91, s0: 0xab7a520b4d1ce952, s2: -91, s3: 0xa58ff32a994dfbdd}
  run: |
    C.BSTART.SYS FALL
    hl.lb.po [a1, a2], ->ra, a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    hl.lb.po [a1, a5], ->ra, a4
    (addi x3, 1, ->x3)*5
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*6
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*7
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xa6a0edbec8f18490, a3: 0xa6a0edbec8f18490, a4: 0xbb3b267c2bc73034, a6: 0xbb3b267c2bc73034, a7: 0xab7a520b4d1cf452, s1: 0xab7a520b4d1cf452, s2: 0xa58ff32a994e06dd, s4: 0xa58ff32a994e06dd, x3: 22}
- name: a load's new base as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xb00, a2: 0xbf518c509f2c7cb9, a3: -91, a4: 0xa8f8b248880bca5b, a5: -91, a6: 0xb352a3065808c4dc, a7: -91, s0: 0xbd42f642224c2b77}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xbf518c509f2c87b9, a3: 0xa8f8b248880bd55b, a5: 0xb352a3065808cfdc, a7: 0xbd42f642224c3677, x3: 6, memory: {0x3c0: 77364c2242f642bd dcc4085806a352b3 dccf085806a352b3 5bca0b8848b2f8a8 5bd50b8848b2f8a8 b97c2c9f508c51bf b9872c9f508c51bf}}
- name: a load's new base as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0xb00, a2: 0xb22cdf9099f4bf0f, a3: -91, a4: 0xab9311ccaba72e7b, a5: -91, a6: 0xa8a81ab0b0a50df8, a7: -91, s0: 0xb6eee62a9ae0da09}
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
  expect: {sp: 0x3c0, a0: 0xb22cdf9099f4ca0f, a3: 0xab9311ccaba7397b, a5: 0xa8a81ab0b0a518f8, a7: 0xb6eee62a9ae0e509, x3: 4, memory: {0x3c0: 09e5e09a2ae6eeb6 f80da5b0b01aa8a8 f818a5b0b01aa8a8 7b2ea7abcc1193ab 7b39a7abcc1193ab 0fbff49990df2cb2 0fcaf49990df2cb2 01}}
- name: a load's new base as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0x440, a4: 3, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0x4c0, s0: 0xb08, s1: 0xfffffffffffffa00, s2: 0x540, s3: 0xb08, s4: 0xfffffffffffffa80, s5: 0x5c0, memory: {0x400: 6be1, 0x440: d541bf6db96915ff, 0x480: ab3b, 0x4c0: a95959dfcd039d1d, 0x500: 9176, 0x540: 7d73a31dcd5fdf85, 0x580: 3de9, 0x5c0: 031d4579dd45a9c1}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s0, s2, a4]
    C.BSTART.STD FALL
    hl.lb.po [a1, s4], ->ra, s3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s3, s5, a4]
  expect: {a0: 0x400, a5: 0x480, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: d541bf, 0x480: a95959, 0x500: 7d73a3, 0x580: 031d45}}
- name: a load's new base as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: 6582, 0x440: f579, 0x480: 17a1, 0x4c0: 1590, 0x500: 5521917b97d1813b, 0x540: d16d83a1af55cf17, 0x580: ffa763eb2f1ff937, 0x5c0: f38955e3cb2f339b}}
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
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: 552191, 0x440: d16d83, 0x480: ffa763, 0x4c0: f38955}}
- name: a load's new base as a fill's value, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff503, a3: 0x400, a4: 3, a6: 0xfffffffffffff507, a7: 0x440, s1: 0x480, s3: 0xfffffffffffff505, s4: 0x4c0}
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
    hl.lb.po [a1, a6], ->ra, s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, s0, a4]
    C.BSTART.STD FALL
    hl.lb.po [a1, s3], ->ra, s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a4]
  expect: {a0: 3, a5: 7, s0: 7, s2: 5, x3: 6, memory: {0x400: 030303, 0x440: 070707, 0x480: 070707, 0x4c0: 050505}}
- name: a load's new base as a fill's value, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff504, a4: 0xfffffffffffff503, a6: 0xfffffffffffff506, s0: 0xfffffffffffff502, s1: 0x400, s2: 3, s3: 0x440, s4: 0x480, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a4], ->ra, a3
    hl.lb.po [a1, a6], ->ra, a5
    hl.lb.po [a1, s0], ->ra, a7
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a0, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a3, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s4, a5, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s5, a7, s2]
  expect: {a0: 4, a3: 3, a5: 6, a7: 2, x3: 4, memory: {0x400: 040404, 0x440: 030303, 0x480: 060606, 0x4c0: 020202}}
- name: a load's new base as a copy's length, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff502, a3: 0x400, a4: 0x440, a6: 0xfffffffffffff503, a7: 0x480, s0: 0x4c0, s2: 0xfffffffffffff504, s3: 0x500, s4: 0x540, s6: 0xfffffffffffff506, s7: 0x580, s8: 0x5c0, memory: {0x440: 69e50b073f37b56d, 0x4c0: 0f9de94f43bd37e1, 0x540: 1b9141475f230fbd, 0x5c0: e56143630f31f377}}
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
    hl.lb.po [a1, s2], ->ra, s1
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s3, s4, s1]
    C.BSTART.STD FALL
    hl.lb.po [a1, s6], ->ra, s5
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s7, s8, s5]
  expect: {a0: 2, a5: 3, s1: 4, s5: 6, x3: 6, memory: {0x400: 69e5, 0x480: 0f9de9, 0x500: 1b914147, 0x580: e56143630f31}}
- name: a load's new base as a copy's length, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff503, a4: 0xfffffffffffff502, a7: 0xfffffffffffff506, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: f507e11f3b7dbbdd, 0x4c0: 552d01c99fdd0b43, 0x540: a76f71bda9057391, 0x5c0: 19cbcd073fe9eb7b}}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a4], ->ra, a3
    hl.lb.po [a1, a2], ->ra, a5
    hl.lb.po [a1, a7], ->ra, a6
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
  expect: {a0: 3, a3: 2, a5: 3, a6: 6, x3: 4, memory: {0x400: f507e1, 0x480: 552d, 0x500: a76f71, 0x580: 19cbcd073fe9}}
- name: a load's new base as a dimension, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff507, a3: 3, a5: 0xfffffffffffff504, a7: 0xfffffffffffff506, s1: 0xfffffffffffff505}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lb.po [a1, a5], ->ra, a4
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lb.po [a1, a7], ->ra, a6
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lb.po [a1, s1], ->ra, s0
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM s0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a4: 4, a6: 6, s0: 5, x3: 6, tiles: {T#1: U8 valid=1x7 repeat | 3, T#2: U8 shape=16x8 | 3*4, T#3: U8 | 3*6, T#4: U8 | 3*5}}
- name: a load's new base as a dimension, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff504, a6: 0xfffffffffffff505, a7: 3}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a2], ->ra, a3
    hl.lb.po [a1, a2], ->ra, a4
    hl.lb.po [a1, a6], ->ra, a5
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a3: 4, a4: 4, a5: 5, x3: 4, tiles: {T#1: U8 shape=16x8 | 3*4, T#2: U8 shape=16x8 | 3*4, T#3: U8 shape=16x8 | 3*4, T#4: U8 | 3*5}}
- name: a load's new base as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xbb56eab769f6059a, a3: -91, a4: 0xa719829a9f7f98bb, a5: -91, a6: 0xb4d53f4045d3ce8a, a7: -91, s0: 0xb49156b30c463828}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lb.po [a1, a4], ->ra, a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lb.po [a1, a6], ->ra, a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lb.po [a1, s0], ->ra, a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xbb56eab769f6109a
    a3: 0xa719829a9f7fa3bb
    a5: 0xb4d53f4045d3d98a
    a7: 0xb49156b30c464328
    x3: 6
    tiles:
      T#1: U32 | 0x69f6109a | 0x69f6109a
      T#2: U32 | 0x9f7fa3bb | 0x9f7fa3bb
      T#3: U32 | 0x45d3d98a | 0x45d3d98a
      T#4: U32 | 0x0c464328 | 0x0c464328
- name: a load's new base as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb39977ee217830f9, a3: -91, a4: 0xa4c6a3b3a2bffaf8, a5: -91, a6: 0xa2e5ea38fc684baa, a7: -91, s0: 0xb4b87bb02b3a20c9}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a4], ->ra, a3
    hl.lb.po [a1, a6], ->ra, a5
    hl.lb.po [a1, s0], ->ra, a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xb39977ee21783bf9
    a3: 0xa4c6a3b3a2c005f8
    a5: 0xa2e5ea38fc6856aa
    a7: 0xb4b87bb02b3a2bc9
    x3: 4
    tiles:
      T#1: U32 | 0x21783bf9 | 0x21783bf9
      T#2: U32 | 0xa2c005f8 | 0xa2c005f8
      T#3: U32 | 0xfc6856aa | 0xfc6856aa
      T#4: U32 | 0x2b3a2bc9 | 0x2b3a2bc9
- name: a load's new base as a tile's stride, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff507, a3: 0x400, a5: 0x440, a7: 0xfffffffffffff505, s0: 0x480, s2: 0xfffffffffffff506, s3: 0x4c0, memory: {0x400: f525e91d23674bfd, 0x440: f927d74fa3c14b2f, 0x480: c39df79509054ff7, 0x4c0: c365c30f938f0dfd}}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lb.po [a1, a7], ->ra, a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.lb.po [a1, s2], ->ra, s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a4: 7, a6: 5, s1: 6, x3: 6, tiles: {T#1: U8 | 245 | 253, T#2: U8 | 249 | 47, T#3: U8 | 195 | 5, T#4: U8 | 195 | 13}}
- name: a load's new base as a tile's stride, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff507, a4: 0xfffffffffffff504, a6: 0xfffffffffffff502, s0: 0xfffffffffffff503, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0, memory: {0x400: 8ff3714b27e1bdf7, 0x440: e5bb87713dcb597b, 0x480: 1b5ffd2bc539d931, 0x4c0: c76bf7f5af476335}}
  run: |
    C.BSTART.STD FALL
    hl.lb.po [a1, a2], ->ra, a0
    hl.lb.po [a1, a4], ->ra, a3
    hl.lb.po [a1, a6], ->ra, a5
    hl.lb.po [a1, s0], ->ra, a7
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s4, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 4, a5: 2, a7: 3, x3: 4, tiles: {T#1: U8 | 143 | 247, T#2: U8 | 229 | 61, T#3: U8 | 27 | 253, T#4: U8 | 199 | 245}}
- name: a store's new base as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa537ad3d24ab86ed, a3: 3, a5: -91, a6: 0xa2611db0ca26db00, s0: -91, s1: 0xacbac9ac2babd1c1, s3: -91, s4: 0xbe3b0b7cfc52c463}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    add a0, a3, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    add a5, a3, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    add s0, a3, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xa537ad3d24ab91ed, a4: 0xa537ad3d24ab91f0, a5: 0xa2611db0ca26e600, a7: 0xa2611db0ca26e603, s0: 0xacbac9ac2babdcc1, s2: 0xacbac9ac2babdcc4, s3: 0xbe3b0b7cfc52cf63, s5: 0xbe3b0b7cfc52cf66, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa9bfb00b0e09582a, a3: -91, a4: 0xaed93b5512cf3acb, a5: -91, a6: 0xb5210a33d79e2349, a7: -91, s0: 0xb05dc02bb626a632, s1: 3}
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
  expect: {a0: 0xa9bfb00b0e09632a, a3: 0xaed93b5512cf45cb, a5: 0xb5210a33d79e2e49, a7: 0xb05dc02bb626b132, s2: 0xa9bfb00b0e09632d, s3: 0xaed93b5512cf45ce, s4: 0xb5210a33d79e2e4c, s5: 0xb05dc02bb626b135, x3: 4}
- name: a store's new base as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xb00, a2: 0xb3311c8a12b2956f, a3: 3, a5: -91, a6: 0xaad9e68482140b38, s0: -91, s1: 0xb38e6e83ef6a3964, s3: -91, s4: 0xad39286608d2feec}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    (addi x3, 1, ->x3)*10
    add a0, a3, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    (addi x3, 1, ->x3)*15
    add a5, a3, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*22
    add s0, a3, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*32
    add s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xb3311c8a12b2a06f, a4: 0xb3311c8a12b2a072, a5: 0xaad9e68482141638, a7: 0xaad9e6848214163b, s0: 0xb38e6e83ef6a4464, s2: 0xb38e6e83ef6a4467, s3: 0xad39286608d309ec, s5: 0xad39286608d309ef, x3: 79, memory: {0xb00: 2f}}
- name: a store's new base as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb3656f318bdbce27, a3: 3, a5: -91, a6: 0xaf5573654c3af6f9, s0: -91, s1: 0xad5a036d0b97c9d0, s3: -91, s4: 0xa3415e9a01e1f976}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    sub a3, a0, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    sub a3, a5, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    sub a3, s0, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    sub a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xb3656f318bdbd927, a4: 0x4c9a90ce742426dc, a5: 0xaf5573654c3b01f9, a7: 0x50aa8c9ab3c4fe0a, s0: 0xad5a036d0b97d4d0, s2: 0x52a5fc92f4682b33, s3: 0xa3415e9a01e20476, s5: 0x5cbea165fe1dfb8d, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb4bef2d3bf6a807a, a3: -91, a4: 0xa07f80636ac6f532, a5: -91, a6: 0xb5c1c263c95ccb65, a7: -91, s0: 0xb4065f168782546e, s1: 3}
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
  expect: {a0: 0xb4bef2d3bf6a8b7a, a3: 0xa07f80636ac70032, a5: 0xb5c1c263c95cd665, a7: 0xb4065f1687825f6e, s2: 0x4b410d2c40957489, s3: 0x5f807f9c9538ffd1, s4: 0x4a3e3d9c36a3299e, s5: 0x4bf9a0e9787da095, x3: 4}
- name: a store's new base as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa207cb789d90c218, a3: 3, a5: -91, a6: 0xaab5084b1158062c, s0: -91, s1: 0xa69dc79b19729a09, s3: -91, s4: 0xa51e684251fb33c5}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    sll a0, a3, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    sll a5, a3, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    sll s0, a3, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    sll s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xa207cb789d90cd18, a4: 0x103e5bc4ec8668c0, a5: 0xaab5084b1158112c, a7: 0x55a842588ac08960, s0: 0xa69dc79b1972a509, s2: 0x34ee3cd8cb952848, s3: 0xa51e684251fb3ec5, s5: 0x28f342128fd9f628, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xabb320d49b1bb668, a3: -91, a4: 0xba3626d965f2248b, a5: -91, a6: 0xbc06cfa2c7fb5ebd, a7: -91, s0: 0xa8e94435322e7dde, s1: 3}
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
  expect: {a0: 0xabb320d49b1bc168, a3: 0xba3626d965f22f8b, a5: 0xbc06cfa2c7fb69bd, a7: 0xa8e94435322e88de, s2: 0x5d9906a4d8de0b40, s3: 0xd1b136cb2f917c58, s4: 0xe0367d163fdb4de8, s5: 0x474a21a9917446f0, x3: 4}
- name: a store's new base as a shift amount, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff506, a3: 3, s2: 0xfffffffffffff505}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    sll a3, a0, ->a4
    hl.sb.po x3, [a1, a2], ->a5
    addi x3, 1, ->x3
    sll a3, a5, ->a6
    hl.sb.po x3, [a1, a2], ->a7
    (addi x3, 1, ->x3)*2
    sll a3, a7, ->s0
    hl.sb.po x3, [a1, s2], ->s1
    (addi x3, 1, ->x3)*3
    sll a3, s1, ->s3
    C.BSTOP
  expect: {a0: 6, a4: 0xc0, a5: 6, a6: 0xc0, a7: 6, s0: 0xc0, s1: 5, s3: 96, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a shift amount, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff504, a4: 0xfffffffffffff505, a7: 3}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a4], ->a5
    hl.sb.po x3, [a1, a2], ->a6
    addi x3, 1, ->x3
    sll a7, a0, ->s0
    addi x3, 1, ->x3
    sll a7, a3, ->s1
    addi x3, 1, ->x3
    sll a7, a5, ->s2
    addi x3, 1, ->x3
    sll a7, a6, ->s3
    C.BSTOP
  expect: {a0: 4, a3: 5, a5: 5, a6: 4, s0: 48, s1: 96, s2: 96, s3: 48, x3: 4}
- name: a store's new base as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xbfd2ef8fb5075f07, a4: -91, a5: 0xb9835cbb375ee0b9, a7: -91, s0: 0xb35a7dc7b1f9c856, s2: -91, s3: 0xa134df300fdd65de}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    bxu a0, 0, 63, ->a3
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*2
    bxu a7, 0, 63, ->s1
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xbfd2ef8fb5076a07, a3: 0x3fd2ef8fb5076a07, a4: 0xb9835cbb375eebb9, a6: 0x39835cbb375eebb9, a7: 0xb35a7dc7b1f9d356, s1: 0x335a7dc7b1f9d356, s2: 0xa134df300fdd70de, s4: 0x2134df300fdd70de, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb94c8124af763c4d, a3: -91, a4: 0xa9feb7f728af5838, a5: -91, a6: 0xacfa7d36ad087aeb, a7: -91, s0: 0xa78d414bc7cc48c3}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a6], ->a5
    hl.sb.po x3, [a1, s0], ->a7
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->s3
    addi x3, 1, ->x3
    bxu a7, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xb94c8124af76474d, a3: 0xa9feb7f728af6338, a5: 0xacfa7d36ad0885eb, a7: 0xa78d414bc7cc53c3, s1: 0x394c8124af76474d, s2: 0x29feb7f728af6338, s3: 0x2cfa7d36ad0885eb, s4: 0x278d414bc7cc53c3, x3: 4}
- name: a store's new base as a predicate, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff506, a3: 3, a6: 0xfffffffffffff507, s1: 0xfffffffffffff502, s4: 0xfffffffffffff503}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    csel a0, a3, zero, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    csel a5, a3, zero, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    csel s0, a3, zero, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    csel s3, a3, zero, ->s5
    C.BSTOP
  expect: {a0: 6, a4: 3, a5: 7, a7: 3, s0: 2, s2: 3, s3: 3, s5: 3, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a predicate, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff505, a4: 0xfffffffffffff502, a7: 0xfffffffffffff503, s0: 3}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a2], ->a5
    hl.sb.po x3, [a1, a7], ->a6
    addi x3, 1, ->x3
    csel a0, s0, zero, ->s1
    addi x3, 1, ->x3
    csel a3, s0, zero, ->s2
    addi x3, 1, ->x3
    csel a5, s0, zero, ->s3
    addi x3, 1, ->x3
    csel a6, s0, zero, ->s4
    C.BSTOP
  expect: {a0: 5, a3: 2, a5: 5, a6: 3, s1: 3, s2: 3, s3: 3, s4: 3, x3: 4}
- name: a store's new base as a false predicate, at 1 to 4
  given: {a0: 5, a1: 0xb00, a2: 0xfffffffffffff500, a3: 0xfff1, a4: 3, a6: 5, s0: 5, s2: 5}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    csel a0, a3, a4, ->a5
    hl.sb.po x3, [a1, a2], ->a6
    addi x3, 1, ->x3
    csel a6, a3, a4, ->a7
    hl.sb.po x3, [a1, a2], ->s0
    (addi x3, 1, ->x3)*2
    csel s0, a3, a4, ->s1
    hl.sb.po x3, [a1, a2], ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a3, a4, ->s3
    C.BSTOP
  expect: {a0: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, s2: 0, s3: 3, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a false predicate, at 5 to 8
  given: {a0: 5, a1: 0xb00, a2: 0xfffffffffffff500, a3: 5, a4: 5, a5: 5, a6: 0xfff1, a7: 3}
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
  given: {a0: -91, a1: 0xb00, a2: 0xb548a2341ab32e10, a3: 3, a5: -91, a6: 0xb1d74171359bcadb, s0: -91, s1: 0xa145c94304079b23, s3: -91, s4: 0xb36723b4d3b897da}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    csel a3, a0, zero, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    csel a3, a5, zero, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    csel a3, s0, zero, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    csel a3, s3, zero, ->s5
    C.BSTOP
  expect: {a0: 0xb548a2341ab33910, a4: 0xb548a2341ab33910, a5: 0xb1d74171359bd5db, a7: 0xb1d74171359bd5db, s0: 0xa145c9430407a623, s2: 0xa145c9430407a623, s3: 0xb36723b4d3b8a2da, s5: 0xb36723b4d3b8a2da, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb0b358116d388e0d, a3: -91, a4: 0xa37d9981d8f1db6c, a5: -91, a6: 0xae8f3de7abd4192d, a7: -91, s0: 0xb9ba7950d39f4354, s1: 3}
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
  expect: {a0: 0xb0b358116d38990d, a3: 0xa37d9981d8f1e66c, a5: 0xae8f3de7abd4242d, a7: 0xb9ba7950d39f4e54, s2: 0xb0b358116d38990d, s3: 0xa37d9981d8f1e66c, s4: 0xae8f3de7abd4242d, s5: 0xb9ba7950d39f4e54, x3: 4}
- name: a store's new base as a false choice, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xbf3427401507dbb7, a3: 3, a5: -91, a6: 0xa11ef9833bb8c9c8, s0: -91, s1: 0xaa98adc3cd077e78, s3: -91, s4: 0xbde757041c7103af}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    csel zero, a3, a0, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    csel zero, a3, a5, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    csel zero, a3, s0, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    csel zero, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xbf3427401507e6b7, a4: 0xbf3427401507e6b7, a5: 0xa11ef9833bb8d4c8, a7: 0xa11ef9833bb8d4c8, s0: 0xaa98adc3cd078978, s2: 0xaa98adc3cd078978, s3: 0xbde757041c710eaf, s5: 0xbde757041c710eaf, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a false choice, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa7186e6dcaa00bdf, a3: -91, a4: 0xa7b1fadaf92a11a3, a5: -91, a6: 0xa83b7f01debe024a, a7: -91, s0: 0xb0ded56379e30ef0, s1: 3}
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
  expect: {a0: 0xa7186e6dcaa016df, a3: 0xa7b1fadaf92a1ca3, a5: 0xa83b7f01debe0d4a, a7: 0xb0ded56379e319f0, s2: 0xa7186e6dcaa016df, s3: 0xa7b1fadaf92a1ca3, s4: 0xa83b7f01debe0d4a, s5: 0xb0ded56379e319f0, x3: 4}
- name: a store's new base as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xbca12a8389e0f7f0, a3: 0xbca12a8389e102f0, a5: -91, a6: 0xa49090f678aea674, a7: 0xa49090f678aeb174, s1: -91, s2: 0xbbb194f3d933c1e6, s3: 0xbbb194f3d933cce6, s5: -91, s6: 0xbe262b7dce18bb8f, s7: 0xbe262b7dce18c68f}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    cmp.eq a0, a3, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    cmp.eq a5, a7, ->s0
    hl.sb.po x3, [a1, s2], ->s1
    (addi x3, 1, ->x3)*2
    cmp.eq s1, s3, ->s4
    hl.sb.po x3, [a1, s6], ->s5
    (addi x3, 1, ->x3)*3
    cmp.eq s5, s7, ->s8
    C.BSTOP
  expect: {a0: 0xbca12a8389e102f0, a4: 1, a5: 0xa49090f678aeb174, s0: 1, s1: 0xbbb194f3d933cce6, s4: 1, s5: 0xbe262b7dce18c68f, s8: 1, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xaf5871a1640b52d1, a3: -91, a4: 0xbdce3ea262f4ffd4, a5: -91, a6: 0xb46183d53714f1fc, a7: -91, s0: 0xba7bd5d51ad06d90, s1: 0xaf5871a1640b5dd1, s3: 0xbdce3ea262f50ad4, s5: 0xb46183d53714fcfc, s7: 0xba7bd5d51ad07890}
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
  expect: {a0: 0xaf5871a1640b5dd1, a3: 0xbdce3ea262f50ad4, a5: 0xb46183d53714fcfc, a7: 0xba7bd5d51ad07890, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a store's new base as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa39d5c83f675919b, a3: 0xa39d5c83f6759c9b, a5: -91, a6: 0xb56b2b13477f6071, a7: 0xb56b2b13477f6b71, s1: -91, s2: 0xbea84f5e75f6932c, s3: 0xbea84f5e75f69e2c, s5: -91, s6: 0xbecd28f89e4abb82, s7: 0xbecd28f89e4ac682}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    cmp.eq a3, a0, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    cmp.eq a7, a5, ->s0
    hl.sb.po x3, [a1, s2], ->s1
    (addi x3, 1, ->x3)*2
    cmp.eq s3, s1, ->s4
    hl.sb.po x3, [a1, s6], ->s5
    (addi x3, 1, ->x3)*3
    cmp.eq s7, s5, ->s8
    C.BSTOP
  expect: {a0: 0xa39d5c83f6759c9b, a4: 1, a5: 0xb56b2b13477f6b71, s0: 1, s1: 0xbea84f5e75f69e2c, s4: 1, s5: 0xbecd28f89e4ac682, s8: 1, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb238200c1b011727, a3: -91, a4: 0xbca3b0f2ac89b36d, a5: -91, a6: 0xa74a6fb48c2d5e89, a7: -91, s0: 0xbbefab74344915de, s1: 0xb238200c1b012227, s3: 0xbca3b0f2ac89be6d, s5: 0xa74a6fb48c2d6989, s7: 0xbbefab74344920de}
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
  expect: {a0: 0xb238200c1b012227, a3: 0xbca3b0f2ac89be6d, a5: 0xa74a6fb48c2d6989, a7: 0xbbefab74344920de, s2: 1, s4: 1, s6: 1, s8: 1, x3: 4}
- name: a store's new base as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xab262c67b5c92bad, a3: 3, a5: -91, a6: 0xac0f374e867749fd, s0: -91, s1: 0xbf10f1c375571dd2, s3: -91, s4: 0xbe24071759cfb8da}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    mul a0, a3, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    mul a5, a3, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    mul s0, a3, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    mul s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xab262c67b5c936ad, a4: 0x1728537215ba407, a5: 0xac0f374e867754fd, a7: 0x42da5eb9365fef7, s0: 0xbf10f1c3755728d2, s2: 0x3d32d54a60057a76, s3: 0xbe24071759cfc3da, s5: 0x3a6c15460d6f4b8e, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xac3d0b11b0b58eba, a3: -91, a4: 0xa5c506cdc8ab1f1a, a5: -91, a6: 0xa8d899019e13b508, a7: -91, s0: 0xbdd55aa4148a88bf, s1: 3}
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
  expect: {a0: 0xac3d0b11b0b599ba, a3: 0xa5c506cdc8ab2a1a, a5: 0xa8d899019e13c008, a7: 0xbdd55aa4148a93bf, s2: 0x4b721351220cd2e, s3: 0xf14f14695a017e4e, s4: 0xfa89cb04da3b4018, s5: 0x39800fec3d9fbb3d, x3: 4}
- name: a store's new base as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xaf5109346635e234, a3: 3, a5: -91, a6: 0xb9cf69555321d09f, s0: -91, s1: 0xb79d63e8e7042b79, s3: -91, s4: 0xab09d8073cf8b9ed}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    mul a3, a0, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    mul a3, a5, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    mul a3, s0, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    mul a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xaf5109346635ed34, a4: 0xdf31b9d32a1c79c, a5: 0xb9cf69555321db9f, a7: 0x2d6e3bfff96592dd, s0: 0xb79d63e8e7043679, s2: 0x26d82bbab50ca36b, s3: 0xab09d8073cf8c4ed, s5: 0x11d8815b6ea4ec7, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa46c63a3994ba1f9, a3: -91, a4: 0xb91e8e26c4cb9391, a5: -91, a6: 0xa1eaa1bb651a0b66, a7: -91, s0: 0xb9034333f41ddbc4, s1: 3}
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
  expect: {a0: 0xa46c63a3994bacf9, a3: 0xb91e8e26c4cb9e91, a5: 0xa1eaa1bb651a1666, a7: 0xb9034333f41de6c4, s2: 0xed452aeacbe306eb, s3: 0x2b5baa744e62dbb3, s4: 0xe5bfe5322f4e4332, s5: 0x2b09c99bdc59b44c, x3: 4}
- name: a store's new base as an addend, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xbea6d2fb2cae94f4, a3: 3, a5: -91, a6: 0xbaf0c7de7fe190c3, s0: -91, s1: 0xa6dd647ce1ce588e, s3: -91, s4: 0xa0ccf03861b9e0e5}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    madd a3, a3, a0, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    madd a3, a3, a5, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    madd a3, a3, s0, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    madd a3, a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xbea6d2fb2cae9ff4, a4: 0xbea6d2fb2cae9ffd, a5: 0xbaf0c7de7fe19bc3, a7: 0xbaf0c7de7fe19bcc, s0: 0xa6dd647ce1ce638e, s2: 0xa6dd647ce1ce6397, s3: 0xa0ccf03861b9ebe5, s5: 0xa0ccf03861b9ebee, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as an addend, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xaaab60063d125f61, a3: -91, a4: 0xba9d1a9324d9c5c0, a5: -91, a6: 0xa88dfaef79c60c09, a7: -91, s0: 0xb4867e3cac6a557d, s1: 3}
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
  expect: {a0: 0xaaab60063d126a61, a3: 0xba9d1a9324d9d0c0, a5: 0xa88dfaef79c61709, a7: 0xb4867e3cac6a607d, s2: 0xaaab60063d126a6a, s3: 0xba9d1a9324d9d0c9, s4: 0xa88dfaef79c61712, s5: 0xb4867e3cac6a6086, x3: 4}
- name: a store's new base as a dividend, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb3f9ec18f0cd7538, a3: 0xfff1, a5: -91, a6: 0xbdc8f75fccdd6646, s0: -91, s1: 0xa00a7ae283164b18, s3: -91, s4: 0xa32a4aeeeb257e50}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    rem a0, a3, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    rem a5, a3, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    rem s0, a3, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xb3f9ec18f0cd8038, a4: 0xffffffffffff9f56, a5: 0xbdc8f75fccdd7146, a7: 0xffffffffffffb6c3, s0: 0xa00a7ae283165618, s2: 0xffffffffffffa587, s3: 0xa32a4aeeeb258950, s5: -169, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a dividend, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb87213be2080669b, a3: -91, a4: 0xb770aef65fe7f72c, a5: -91, a6: 0xa2d1d750ca18a28e, a7: -91, s0: 0xab66d8623ef89a1c, s1: 0xfff1}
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
  expect: {a0: 0xb87213be2080719b, a3: 0xb770aef65fe8022c, a5: 0xa2d1d750ca18ad8e, a7: 0xab66d8623ef8a51c, s2: 0xffffffffffff23f2, s3: 0xffffffffffff95d7, s4: 0xffffffffffff0787, s5: 0xfffffffffffff389, x3: 4}
- name: a store's new base as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb4800d5a7c51e66f, a3: 0x800000000000004d, a5: -91, a6: 0xa268aa74be650424, s0: -91, s1: 0xa6c8e9a9ed688e68, s3: -91, s4: 0xb2ee1b0e46c828d5}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    div a3, a0, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    div a3, a5, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    div a3, s0, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xb4800d5a7c51f16f, a4: 1, a5: 0xa268aa74be650f24, a7: 1, s0: 0xa6c8e9a9ed689968, s2: 1, s3: 0xb2ee1b0e46c833d5, s5: 1, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a divisor, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa21364cfd78e6809, a3: -91, a4: 0xbeeb41332d0de1a4, a5: -91, a6: 0xaacf951a581c4188, a7: -91, s0: 0xb6bd1f91ca2c12af, s1: 0x800000000000004d}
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
  expect: {a0: 0xa21364cfd78e7309, a3: 0xbeeb41332d0deca4, a5: 0xaacf951a581c4c88, a7: 0xb6bd1f91ca2c1daf, s2: 1, s3: 1, s4: 1, s5: 1, x3: 4}
- name: a store's new base as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a4: 0xb08, a5: 0xfffffffffffff940, a7: 0xb08, s0: 0xfffffffffffff980, s2: 0xb08, s3: 0xfffffffffffff9c0, memory: {0x400: 416e, 0x440: 13db, 0x480: fb43, 0x4c0: cd0c}}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    ldi [a0, 0], ->a3
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    ldi [a4, 0], ->a6
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*2
    ldi [a7, 0], ->s1
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x6e41, a4: 0x440, a6: 0xdb13, a7: 0x480, s1: 0x43fb, s2: 0x4c0, s4: 0xccd, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, memory: {0x400: a148, 0x440: af22, 0x480: 59b8, 0x4c0: 85de}}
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
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0x48a1, s2: 0x22af, s3: 0xb859, s4: 0xde85, x3: 4}
- name: a store's new base as a load's index, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff503, a3: 0x400, a6: 0xfffffffffffff507, a7: 0x440, s2: 0x480, s5: 0xfffffffffffff505, s6: 0x4c0, memory: {0x400: c903bfed194111cf, 0x440: b74fef6dfde18b55, 0x480: b10d1b851db991a7, 0x4c0: 839d311be9a1ffed}}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    lbu [a3, a0], ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    hl.sb.po x3, [a1, a2], ->s1
    (addi x3, 1, ->x3)*2
    lbu [s2, s1], ->s3
    hl.sb.po x3, [a1, s5], ->s4
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 3, a4: 0xed, a5: 7, s0: 85, s1: 3, s3: 0x85, s4: 5, s7: 0xa1, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a load's index, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff506, a4: 0xfffffffffffff505, a7: 0x400, s1: 0x440, s3: 0x480, s5: 0x4c0, memory: {0x400: 1df71d2965a54ddb, 0x440: 27fff531674f4bf1, 0x480: 63b3c115f58325b1, 0x4c0: 577bc96f31c39921}}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a2], ->a5
    hl.sb.po x3, [a1, a4], ->a6
    addi x3, 1, ->x3
    lbu [a7, a0], ->s0
    addi x3, 1, ->x3
    lbu [s1, a3], ->s2
    addi x3, 1, ->x3
    lbu [s3, a5], ->s4
    addi x3, 1, ->x3
    lbu [s5, a6], ->s6
    C.BSTOP
  expect: {a0: 6, a3: 5, a5: 6, a6: 5, s0: 77, s2: 79, s4: 37, s6: 0xc3, x3: 4}
- name: a store's new base as a store's data, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xba71e7422b3a3100, a3: 0x400, a4: -91, a5: 0xa9a7e9744c53f472, a6: 0x440, a7: -91, s0: 0xad3ef92b5e9e0aa5, s1: 0x480, s2: -91, s3: 0xb86c8bcf92542508, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    sdi a0, [a3, 0]
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    sdi a4, [a6, 0]
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*2
    sdi a7, [s1, 0]
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xba71e7422b3a3c00, a4: 0xa9a7e9744c53ff72, a7: 0xad3ef92b5e9e15a5, s2: 0xb86c8bcf92543008, x3: 6, memory: {0x401: 3c3a2b42e771ba, 0x440: 72ff534c74e9a7a9, 0x480: a5159e5e2bf93ead, 0x4c0: 08305492cf8b6cb8, 0xb00: 03}}
- name: a store's new base as a store's data, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb263647992965c39, a3: -91, a4: 0xaa4adbf48e01cc06, a5: -91, a6: 0xaf276d323fd41e4d, a7: -91, s0: 0xbdc435671a5364d5, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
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
  expect: {a0: 0xb263647992966739, a3: 0xaa4adbf48e01d706, a5: 0xaf276d323fd4294d, a7: 0xbdc435671a536fd5, x3: 4, memory: {0x400: 39679692796463b2, 0x440: 06d7018ef4db4aaa, 0x480: 4d29d43f326d27af, 0x4c0: d56f531a6735c4bd}}
- name: a store's new base as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xacf1df4a06330074, a3: 3, a4: 0x400, a5: -91, a6: 0xb0fbece8994500c9, a7: 0x440, s0: -91, s1: 0xac5272fe7ed41d40, s2: 0x480, s3: -91, s4: 0xaafb18eaec76856c, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sdip a3, a0, [a4, 0]
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    hl.sdip a3, a5, [a7, 0]
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    hl.sdip a3, s0, [s2, 0]
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    hl.sdip a3, s3, [s5, 0]
    C.BSTOP
  expect: {a0: 0xacf1df4a06330b74, a5: 0xb0fbece899450bc9, s0: 0xac5272fe7ed42840, s3: 0xaafb18eaec76906c, x3: 6, memory: {0x400: 0300000000000000 740b33064adff1ac, 0x440: 0300000000000000 c90b4599e8ecfbb0, 0x480: 0300000000000000 4028d47efe7252ac, 0x4c0: 0300000000000000 6c9076ecea18fbaa, 0xb00: 03}}
- name: a store's new base as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xa217cefdabdd9f39, a3: -91, a4: 0xb851c0912bb439b7, a5: -91, a6: 0xb64a881b45ebdd6d, a7: -91, s0: 0xb87d9216b9f940e3, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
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
  expect: {a0: 0xa217cefdabddaa39, a3: 0xb851c0912bb444b7, a5: 0xb64a881b45ebe86d, a7: 0xb87d9216b9f94be3, x3: 4, memory: {0x400: 0300000000000000 39aaddabfdce17a2, 0x440: 0300000000000000 b744b42b91c051b8, 0x480: 0300000000000000 6de8eb451b884ab6, 0x4c0: 0300000000000000 e34bf9b916927db8}}
- name: a store's new base as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 3, a4: 0xb08, a5: 0xfffffffffffff940, a6: 0xb08, a7: 0xfffffffffffff980, s0: 0xb08, s1: 0xfffffffffffff9c0, memory: {0x400: 8509, 0x440: f308, 0x480: cb1e, 0x4c0: 1796}}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    sdi a3, [a0, 1]
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    sdi a3, [a4, 1]
    hl.sb.po x3, [a1, a7], ->a6
    (addi x3, 1, ->x3)*2
    sdi a3, [a6, 1]
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*3
    sdi a3, [s0, 1]
    C.BSTOP
  expect: {a0: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03, 0xb00: 03}}
- name: a store's new base as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 3, memory: {0x400: cbc5, 0x440: bf74, 0x480: c710, 0x4c0: 87e4}}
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
  given: {a1: 0xb00, a2: 0xfffffffffffff507, a3: 3, a4: 0x400, a6: 0xfffffffffffff503, a7: 0x440, s1: 0xfffffffffffff505, s2: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    sb a3, [a4, a0]
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    sb a3, [a7, a5]
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    sb a3, [s2, s0]
    hl.sb.po x3, [a1, a6], ->s3
    (addi x3, 1, ->x3)*3
    sb a3, [s4, s3]
    C.BSTOP
  expect: {a0: 7, a5: 3, s0: 5, s3: 3, x3: 6, memory: {0x407: 03, 0x443: 03, 0x485: 03, 0x4c3: 03, 0xb00: 03}}
- name: a store's new base as a store's index, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff506, a4: 0xfffffffffffff507, a6: 0xfffffffffffff503, s0: 0xfffffffffffff504, s1: 3, s2: 0x400, s3: 0x440, s4: 0x480, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a6], ->a5
    hl.sb.po x3, [a1, s0], ->a7
    addi x3, 1, ->x3
    sb s1, [s2, a0]
    addi x3, 1, ->x3
    sb s1, [s3, a3]
    addi x3, 1, ->x3
    sb s1, [s4, a5]
    addi x3, 1, ->x3
    sb s1, [s5, a7]
    C.BSTOP
  expect: {a0: 6, a3: 7, a5: 3, a7: 4, x3: 4, memory: {0x406: 03, 0x447: 03, 0x483: 03, 0x4c4: 03}}
- name: a store's new base as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 3, a5: 0xb08, a6: 0xfffffffffffff940, s0: 0xb08, s1: 0xfffffffffffff980, s3: 0xb08, s4: 0xfffffffffffff9c0, memory: {0x400: d9, 0x440: 1782, 0x480: fdda, 0x4c0: a5b0}}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    ld.add [a0], a3, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    ld.add [a5], a3, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    ld.add [s0], a3, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    ld.add [s3], a3, ->s5
    C.BSTOP
  expect: {a0: 0x400, a4: 0xd9, a5: 0x440, a7: 0x8217, s0: 0x480, s2: 0xdafd, s3: 0x4c0, s5: 0xb0a5, x3: 6, memory: {0x400: dc, 0x440: 1a, 0x480: 00db, 0x4c0: a8, 0xb00: 03}}
- name: a store's new base as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 3, memory: {0x400: 2ffa, 0x440: a7af, 0x480: 0137, 0x4c0: 6777}}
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
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s2: 0xfa2f, s3: 0xafa7, s4: 0x3701, s5: 0x7767, x3: 4, memory: {0x400: 32, 0x440: aa, 0x480: 04, 0x4c0: 6a}}
- name: a store's new base as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xa808ca87bd6e8fc8, a3: 0x400, a4: -91, a5: 0xbe1836c0801c554f, a6: 0x440, a7: -91, s0: 0xb9e9f557eeb2d253, s1: 0x480, s2: -91, s3: 0xa4de2697322d4216, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    sd.add [a3], a0
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    sd.add [a6], a4
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*2
    sd.add [s1], a7
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xa808ca87bd6e9ac8, a4: 0xbe1836c0801c604f, a7: 0xb9e9f557eeb2dd53, s2: 0xa4de2697322d4d16, x3: 6, memory: {0x400: c89a6ebd87ca08a8, 0x440: 4f601c80c03618be, 0x480: 53ddb2ee57f5e9b9, 0x4c0: 164d2d329726dea4, 0xb00: 03}}
- name: a store's new base as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb742a0af2db9b357, a3: -91, a4: 0xacf04b71b9640315, a5: -91, a6: 0xb1c0d9d86e447c87, a7: -91, s0: 0xa8f8f3fa6cda880d, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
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
  expect: {a0: 0xb742a0af2db9be57, a3: 0xacf04b71b9640e15, a5: 0xb1c0d9d86e448787, a7: 0xa8f8f3fa6cda930d, x3: 4, memory: {0x400: 57beb92dafa042b7, 0x440: 150e64b9714bf0ac, 0x480: 8787446ed8d9c0b1, 0x4c0: 0d93da6cfaf3f8a8}}
- name: a store's new base as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xb86fbdfd3ed9642c, a3: 0x400, a4: -91, a5: 0xb8d0beaa2f12a8cd, a6: 0x440, a7: -91, s0: 0xa008c3e24fcdaf57, s1: 0x480, s2: -91, s3: 0xbc32e76d7da3d534, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    casd [a3], zero, a0, ->zero
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    casd [a6], zero, a4, ->zero
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*2
    casd [s1], zero, a7, ->zero
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xb86fbdfd3ed96f2c, a4: 0xb8d0beaa2f12b3cd, a7: 0xa008c3e24fcdba57, s2: 0xbc32e76d7da3e034, x3: 6, memory: {0x400: 2c6fd93efdbd6fb8, 0x440: cdb3122faabed0b8, 0x480: 57bacd4fe2c308a0, 0x4c0: 34e0a37d6de732bc, 0xb00: 03}}
- name: a store's new base as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xabd318078244c56c, a3: -91, a4: 0xadbdf3c411eb50b2, a5: -91, a6: 0xb54c5a4f4dcd7349, a7: -91, s0: 0xabc79c3c7cce2587, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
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
  expect: {a0: 0xabd318078244d06c, a3: 0xadbdf3c411eb5bb2, a5: 0xb54c5a4f4dcd7e49, a7: 0xabc79c3c7cce3087, x3: 4, memory: {0x400: 6cd044820718d3ab, 0x440: b25beb11c4f3bdad, 0x480: 497ecd4d4f5a4cb5, 0x4c0: 8730ce7c3c9cc7ab}}
- name: a store's new base as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xa0de821d4cd61879, a3: 3, a5: -91, a6: 0xa2d14d24c117e411, s0: -91, s1: 0xb88b3bcad84ddae3, s3: -91, s4: 0xa5848e9f562a836e}
  run: |
    C.BSTART.FP FALL
    hl.sb.po x3, [a1, a2], ->a0
    fadd.fd a0, a3, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    fadd.fd a5, a3, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    fadd.fd s0, a3, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    fadd.fd s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xa0de821d4cd62379, a4: 0xa0de821d4cd62379, a5: 0xa2d14d24c117ef11, a7: 0xa2d14d24c117ef11, s0: 0xb88b3bcad84de5e3, s2: 0xb88b3bcad84de5e3, s3: 0xa5848e9f562a8e6e, s5: 0xa5848e9f562a8e6e, x3: 6, flags: inexact, memory: {0xb00: 03}}
- name: a store's new base as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xbfadf2526d0d1f5e, a3: -91, a4: 0xa0118ab96160137d, a5: -91, a6: 0xb3dd088076948e7d, a7: -91, s0: 0xa0858ce7c1983347, s1: 3}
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
  expect: {a0: 0xbfadf2526d0d2a5e, a3: 0xa0118ab961601e7d, a5: 0xb3dd08807694997d, a7: 0xa0858ce7c1983e47, s2: 0xbfadf2526d0d2a5e, s3: 0xa0118ab961601e7d, s4: 0xb3dd08807694997d, s5: 0xa0858ce7c1983e47, x3: 4, flags: inexact}
- name: a store's new base as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xb6bf40300dbb69f4, a3: 3, a5: -91, a6: 0xb7a681e5b0d8e9e4, s0: -91, s1: 0xa4ac2f4a77d49744, s3: -91, s4: 0xba51cca9bde54bda}
  run: |
    C.BSTART.FP FALL
    hl.sb.po x3, [a1, a2], ->a0
    fsub.fd a3, a0, ->a4
    hl.sb.po x3, [a1, a6], ->a5
    addi x3, 1, ->x3
    fsub.fd a3, a5, ->a7
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*2
    fsub.fd a3, s0, ->s2
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    fsub.fd a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xb6bf40300dbb74f4, a4: 0x36bf40300dbb74f4, a5: 0xb7a681e5b0d8f4e4, a7: 0x37a681e5b0d8f4e4, s0: 0xa4ac2f4a77d4a244, s2: 0x24ac2f4a77d4a244, s3: 0xba51cca9bde556da, s5: 0x3a51cca9bde556da, x3: 6, flags: inexact, memory: {0xb00: 03}}
- name: a store's new base as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xa47a61435c447e20, a3: -91, a4: 0xac7cdee0cabf7fb0, a5: -91, a6: 0xade36d3b222fa4e3, a7: -91, s0: 0xb4d2d63947d4cb47, s1: 3}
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
  expect: {a0: 0xa47a61435c448920, a3: 0xac7cdee0cabf8ab0, a5: 0xade36d3b222fafe3, a7: 0xb4d2d63947d4d647, s2: 0x247a61435c448920, s3: 0x2c7cdee0cabf8ab0, s4: 0x2de36d3b222fafe3, s5: 0x34d2d63947d4d647, x3: 4, flags: inexact}
- name: a store's new base as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xab069987b478a2d8, a4: -91, a5: 0xa77539ea5626c1a4, a7: -91, s0: 0xa8739aa13126d662, s2: -91, s3: 0xa8ab41081a855e8a}
  run: |
    C.BSTART.FP FALL
    hl.sb.po x3, [a1, a2], ->a0
    fmadd.fd zero, zero, a0, ->a3
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->a6
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a7, ->s1
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0xab069987b478add8, a3: 0xab069987b478add8, a4: 0xa77539ea5626cca4, a6: 0xa77539ea5626cca4, a7: 0xa8739aa13126e162, s1: 0xa8739aa13126e162, s2: 0xa8ab41081a85698a, s4: 0xa8ab41081a85698a, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb00, a2: 0xa9fc087211b27f96, a3: -91, a4: 0xa321dc73464a3b57, a5: -91, a6: 0xa06366554bf4733e, a7: -91, s0: 0xa407ec13c7382680}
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
  expect: {a0: 0xa9fc087211b28a96, a3: 0xa321dc73464a4657, a5: 0xa06366554bf47e3e, a7: 0xa407ec13c7383180, s1: 0xa9fc087211b28a96, s2: 0xa321dc73464a4657, s3: 0xa06366554bf47e3e, s4: 0xa407ec13c7383180, x3: 4}
- name: a store's new base as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xae81ac492ae741ac, a3: 0xae81ac492ae74cac, a4: -91, a5: 0xa84809dbc152c20d, a6: 0xa84809dbc152cd0d, a7: -91, s0: 0xbf0ab5f2f74b9373, s1: 0xbf0ab5f2f74b9e73, s2: -91, s3: 0xa1ac46f8646e7140, s4: 0xa1ac46f8646e7c40}
  run: |
    C.BSTART COND, 128
    hl.sb.po x3, [a1, a2], ->a0
    setc.eq a0, a3
    C.BSTOP
    C.BSTART COND, 128
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    setc.ne a4, a6
    C.BSTOP
    C.BSTART COND, 128
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*2
    setc.ne a7, s1
    C.BSTOP
    C.BSTART COND, 128
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    setc.eq s2, s4
    C.BSTOP
  expect: {tpc: 0x328, a0: 0xae81ac492ae74cac, a4: 0xa84809dbc152cd0d, a7: 0xbf0ab5f2f74b9e73, s2: 0xa1ac46f8646e7c40, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xac54fdb9dc9b6a7c, a3: -91, a4: 0xa42c1b6c44fac234, a5: -91, a6: 0xbcb7a3e3c37f3ec9, a7: -91, s0: 0xb0a3efbb10d440de, s1: 0xac54fdb9dc9b757c, s2: 0xa42c1b6c44facd34, s3: 0xbcb7a3e3c37f49c9, s4: 0xb0a3efbb10d44bde}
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
  expect: {tpc: 0x246, a0: 0xac54fdb9dc9b757c, a3: 0xa42c1b6c44facd34, a5: 0xbcb7a3e3c37f49c9, a7: 0xb0a3efbb10d44bde, x3: 4}
- name: a store's new base as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xbf360a34a66c5d97, a3: 0xbf360a34a66c6897, a4: -91, a5: 0xb740fd4702ac2506, a6: 0xb740fd4702ac3006, a7: -91, s0: 0xb66c89ab950b1468, s1: 0xb66c89ab950b1f68, s2: -91, s3: 0xa15caa75630965ff, s4: 0xa15caa75630970ff}
  run: |
    C.BSTART COND, 128
    hl.sb.po x3, [a1, a2], ->a0
    setc.eq a3, a0
    C.BSTOP
    C.BSTART COND, 128
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    setc.eq a6, a4
    C.BSTOP
    C.BSTART COND, 128
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*2
    setc.eq s1, a7
    C.BSTOP
    C.BSTART COND, 128
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    setc.eq s4, s2
    C.BSTOP
  expect: {tpc: 0x500, a0: 0xbf360a34a66c6897, a4: 0xb740fd4702ac3006, a7: 0xb66c89ab950b1f68, s2: 0xa15caa75630970ff, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb77f761b5b5cf330, a3: -91, a4: 0xbf462cf7043a3a86, a5: -91, a6: 0xa50a282388a8c6e2, a7: -91, s0: 0xa8e564ee0ee81939, s1: 0xb77f761b5b5cfe30, s2: 0xbf462cf7043a4586, s3: 0xa50a282388a8d1e2, s4: 0xa8e564ee0ee82439}
  run: |
    C.BSTART COND, 128
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a6], ->a5
    hl.sb.po x3, [a1, s0], ->a7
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
  expect: {tpc: 0x512, a0: 0xb77f761b5b5cfe30, a3: 0xbf462cf7043a4586, a5: 0xa50a282388a8d1e2, a7: 0xa8e564ee0ee82439, x3: 4}
- name: a store's new base as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0xb00, a2: 0xfffffffffffff708, a4: 0x410, a5: 0xfffffffffffff812, a7: 0x51a, s0: 0xfffffffffffff926, s2: 0x62e, s3: 0xfffffffffffffa36}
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
    (addi x3, 1, ->x3)*2
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x53e, a0: 0x208, a3: 0x20a, a4: 0x312, a6: 0x314, a7: 0x426, s1: 0x428, s2: 0x536, s4: 0x538, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0xb00, a2: 0xfffffffffffff710, a4: 0x418, a5: 0xfffffffffffff822, a7: 0x52a, s0: 0xfffffffffffff934, s2: 0x63c, s3: 0xfffffffffffffa40}
  run: |
    C.BSTART DIRECT, 128
    hl.sb.po x3, [a1, a2], ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    hl.sb.po x3, [a1, a5], ->a4
    (addi x3, 1, ->x3)*5
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*6
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*7
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x548, a0: 0x210, a3: 0x212, a4: 0x322, a6: 0x324, a7: 0x434, s1: 0x436, s2: 0x540, s4: 0x542, x3: 22, memory: {0xb00: 0f}}
- name: a store's new base as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0xb00, a2: 0xfffffffffffff70c, a4: 0x410, a5: 0xfffffffffffff812, a7: 0x516, s0: 0xfffffffffffff924, s2: 0x628, s3: 0xfffffffffffffa2c}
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
    (addi x3, 1, ->x3)*2
    jr a7, 0
    addtpc 0, ->s1
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x532, a0: 0x20c, a3: 0x20c, a4: 0x312, a6: 0x312, a7: 0x424, s1: 0x424, s2: 0x52c, s4: 0x52c, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0xb00, a2: 0xfffffffffffff708, a4: 0x40c, a5: 0xfffffffffffff816, a7: 0x51a, s0: 0xfffffffffffff91e, s2: 0x622, s3: 0xfffffffffffffa2a}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a3
    hl.sb.po x3, [a1, a5], ->a4
    (addi x3, 1, ->x3)*5
    jr a4, 0
    addtpc 0, ->a6
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*6
    jr a7, 0
    addtpc 0, ->s1
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*7
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x530, a0: 0x208, a3: 0x208, a4: 0x316, a6: 0x316, a7: 0x41e, s1: 0x41e, s2: 0x52a, s4: 0x52a, x3: 22, memory: {0xb00: 0f}}
- name: a store's new base as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xac75e4986ceecba5, a4: -91, a5: 0xab9adf637cb5f1ae, a7: -91, s0: 0xa8202f4bcb448f6a, s2: -91, s3: 0xbe62e818886aea4e}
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
    (addi x3, 1, ->x3)*2
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xac75e4986ceed6a5, a3: 0xac75e4986ceed6a5, a4: 0xab9adf637cb5fcae, a6: 0xab9adf637cb5fcae, a7: 0xa8202f4bcb449a6a, s1: 0xa8202f4bcb449a6a, s2: 0xbe62e818886af54e, s4: 0xbe62e818886af54e, x3: 6, memory: {0xb00: 03}}
- name: a store's new base as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xaa1937cf6a398bc8, a4: -91, a5: 0xa290e6f6d5b43c91, a7: -91, s0: 0xb11c4ea4c04ac06b, s2: -91, s3: 0xb8541b00dbd4a12a}
  run: |
    C.BSTART.SYS FALL
    hl.sb.po x3, [a1, a2], ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    hl.sb.po x3, [a1, a5], ->a4
    (addi x3, 1, ->x3)*5
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*6
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*7
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xaa1937cf6a3996c8, a3: 0xaa1937cf6a3996c8, a4: 0xa290e6f6d5b44791, a6: 0xa290e6f6d5b44791, a7: 0xb11c4ea4c04acb6b, s1: 0xb11c4ea4c04acb6b, s2: 0xb8541b00dbd4ac2a, s4: 0xb8541b00dbd4ac2a, x3: 22, memory: {0xb00: 0f}}
- name: a store's new base as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xb00, a2: 0xb38e60358b89e4ef, a3: -91, a4: 0xb261996f8186cbf4, a5: -91, a6: 0xa5779747e62f1fa0, a7: -91, s0: 0xb4b89c82ce85f1a2}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xb38e60358b89efef, a3: 0xb261996f8186d6f4, a5: 0xa5779747e62f2aa0, a7: 0xb4b89c82ce85fca2, x3: 6, memory: {0x3c0: a2fc85ce829cb8b4 a01f2fe6479777a5 a02a2fe6479777a5 f4cb86816f9961b2 f4d686816f9961b2 efe4898b35608eb3 efef898b35608eb3, 0xb00: 03}}
- name: a store's new base as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0xb00, a2: 0xab89126e3d084244, a3: -91, a4: 0xacbb94ea8c364faf, a5: -91, a6: 0xa1dea9e812709743, a7: -91, s0: 0xa4236a5f936bfc6d}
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
  expect: {sp: 0x3c0, a0: 0xab89126e3d084d44, a3: 0xacbb94ea8c365aaf, a5: 0xa1dea9e81270a243, a7: 0xa4236a5f936c076d, x3: 4, memory: {0x3c0: 6d076c935f6a23a4 43977012e8a9dea1 43a27012e8a9dea1 af4f368cea94bbac af5a368cea94bbac 4442083d6e1289ab 444d083d6e1289ab 01}}
- name: a store's new base as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0x440, a4: 3, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0x4c0, s0: 0xb08, s1: 0xfffffffffffffa00, s2: 0x540, s3: 0xb08, s4: 0xfffffffffffffa80, s5: 0x5c0, memory: {0x400: 0d04, 0x440: 23dfcb4b8131e1d7, 0x480: 01f0, 0x4c0: 3d777965b593d5f3, 0x500: b94c, 0x540: 293967a913f11971, 0x580: 4d64, 0x5c0: 715b234907e7c99f}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s0, s2, a4]
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, s4], ->s3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s3, s5, a4]
  expect: {a0: 0x400, a5: 0x480, s0: 0x500, s3: 0x580, x3: 6, memory: {0x400: 23dfcb, 0x480: 3d7779, 0x500: 293967, 0x580: 715b23, 0xb00: 03}}
- name: a store's new base as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0xb00, a2: 0xfffffffffffff900, a3: 0xb08, a4: 0xfffffffffffff940, a5: 0xb08, a6: 0xfffffffffffff980, a7: 0xb08, s0: 0xfffffffffffff9c0, s1: 0x500, s2: 3, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x400: 0d0b, 0x440: 0b72, 0x480: b10d, 0x4c0: c12f, 0x500: f5011f4b090be5e9, 0x540: 79854f031f739931, 0x580: 83890341fbef8919, 0x5c0: c113818b3dbdb7d1}}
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
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: f5011f, 0x440: 79854f, 0x480: 838903, 0x4c1: 1381}}
- name: a store's new base as a fill's value, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff506, a3: 0x400, a4: 3, a6: 0xfffffffffffff502, a7: 0x440, s1: 0x480, s3: 0xfffffffffffff507, s4: 0x4c0}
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
    hl.sb.po x3, [a1, a6], ->s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, s0, a4]
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s4, s2, a4]
  expect: {a0: 6, a5: 2, s0: 2, s2: 7, x3: 6, memory: {0x400: 060606, 0x440: 020202, 0x480: 020202, 0x4c0: 070707, 0xb00: 03}}
- name: a store's new base as a fill's value, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff502, a4: 0xfffffffffffff505, a6: 0xfffffffffffff506, s0: 0xfffffffffffff504, s1: 0x400, s2: 3, s3: 0x440, s4: 0x480, s5: 0x4c0}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a6], ->a5
    hl.sb.po x3, [a1, s0], ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a0, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a3, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s4, a5, s2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s5, a7, s2]
  expect: {a0: 2, a3: 5, a5: 6, a7: 4, x3: 4, memory: {0x400: 020202, 0x440: 050505, 0x480: 060606, 0x4c0: 040404}}
- name: a store's new base as a copy's length, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff504, a3: 0x400, a4: 0x440, a6: 0xfffffffffffff503, a7: 0x480, s0: 0x4c0, s2: 0xfffffffffffff507, s3: 0x500, s4: 0x540, s6: 0xfffffffffffff502, s7: 0x580, s8: 0x5c0, memory: {0x440: 63c7bf814b17b37f, 0x4c0: 294bf343e119ed27, 0x540: 11170f7fa1ebe3a9, 0x5c0: 6d258d3d8da7d1f7}}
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
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s3, s4, s1]
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, s6], ->s5
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s7, s8, s5]
  expect: {a0: 4, a5: 3, s1: 7, s5: 2, x3: 6, memory: {0x400: 63c7bf81, 0x480: 294bf3, 0x500: 11170f7fa1ebe3, 0x580: 6d25, 0xb00: 03}}
- name: a store's new base as a copy's length, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff504, a5: 0xfffffffffffff506, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, s3: 0x500, s4: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: d355e3b7a731b1b9, 0x4c0: e9b9abdfe1b1235f, 0x540: d9cb2d43dde51f8d, 0x5c0: bf1107b33787a19d}}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a2], ->a3
    hl.sb.po x3, [a1, a5], ->a4
    hl.sb.po x3, [a1, a5], ->a6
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
    MCOPY [s3, s4, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s5, s6, a6]
  expect: {a0: 4, a3: 4, a4: 6, a6: 6, x3: 4, memory: {0x400: d355e3b7, 0x480: e9b9abdf, 0x500: d9cb2d43dde5, 0x580: bf1107b33787}}
- name: a store's new base as a dimension, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff502, a3: 3, a5: 0xfffffffffffff504, a7: 0xfffffffffffff505, s1: 0xfffffffffffff506}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a7], ->a6
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, s1], ->s0
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM s0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 2, a4: 4, a6: 5, s0: 6, x3: 6, memory: {0xb00: 03}, tiles: {T#1: U8 shape=16x8 | 3 3, T#2: U8 shape=16x8 | 3*4, T#3: U8 | 3*5, T#4: U8 | 3*6}}
- name: a store's new base as a dimension, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff505, a4: 0xfffffffffffff502, a6: 0xfffffffffffff506, s0: 3}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a6], ->a5
    hl.sb.po x3, [a1, a4], ->a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 2, a5: 6, a7: 2, x3: 4, tiles: {T#1: U8 | 3*5, T#2: U8 shape=16x8 | 3 3, T#3: U8 | 3*6, T#4: U8 shape=16x8 | 3 3}}
- name: a store's new base as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xb00, a2: 0xac218aabf167afee, a3: -91, a4: 0xac2d8983c2216a98, a5: -91, a6: 0xa162ffeb23207c79, a7: -91, s0: 0xb8beda9b0b649417}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a4], ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a6], ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xac218aabf167baee
    a3: 0xac2d8983c2217598
    a5: 0xa162ffeb23208779
    a7: 0xb8beda9b0b649f17
    x3: 6
    memory: {0xb00: 03}
    tiles:
      T#1: U32 | 0xf167baee | 0xf167baee
      T#2: U32 | 0xc2217598 | 0xc2217598
      T#3: U32 | 0x23208779 | 0x23208779
      T#4: U32 | 0x0b649f17 | 0x0b649f17
- name: a store's new base as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xb00, a2: 0xb3c95f586a1577b0, a3: -91, a4: 0xb4cdbdd08af6697c, a5: -91, a6: 0xbb18ea0716b1044f, a7: -91, s0: 0xb7650cd555b3635d}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a6], ->a5
    hl.sb.po x3, [a1, s0], ->a7
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xb3c95f586a1582b0
    a3: 0xb4cdbdd08af6747c
    a5: 0xbb18ea0716b10f4f
    a7: 0xb7650cd555b36e5d
    x3: 4
    tiles:
      T#1: U32 | 0x6a1582b0 | 0x6a1582b0
      T#2: U32 | 0x8af6747c | 0x8af6747c
      T#3: U32 | 0x16b10f4f | 0x16b10f4f
      T#4: U32 | 0x55b36e5d | 0x55b36e5d
- name: a store's new base as a tile's stride, at 1 to 4
  given: {a1: 0xb00, a2: 0xfffffffffffff505, a3: 0x400, a5: 0xfffffffffffff504, a6: 0x440, s0: 0xfffffffffffff506, s1: 0x480, s3: 0xfffffffffffff507, s4: 0x4c0, memory: {0x400: 23174babef5d9107, 0x440: 0b81478303512dcf, 0x480: 3fbbe7ff67373d59, 0x4c0: adc3852303d70711}}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a5], ->a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, s0], ->a7
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, s3], ->s2
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s4, s2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a4: 4, a7: 6, s2: 7, x3: 6, memory: {0xb00: 03}, tiles: {T#1: U8 | 35 | 93, T#2: U8 | 11 | 3, T#3: U8 | 63 | 61, T#4: U8 | 173 | 17}}
- name: a store's new base as a tile's stride, at 5 to 8
  given: {a1: 0xb00, a2: 0xfffffffffffff505, a4: 0xfffffffffffff507, a6: 0xfffffffffffff506, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: e95909e58599c1d7, 0x440: 63fd1bf7350507c1, 0x480: 65cbbb873d6d2317, 0x4c0: 29050147b16f8581}}
  run: |
    C.BSTART.STD FALL
    hl.sb.po x3, [a1, a2], ->a0
    hl.sb.po x3, [a1, a4], ->a3
    hl.sb.po x3, [a1, a6], ->a5
    hl.sb.po x3, [a1, a6], ->a7
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 7, a5: 6, a7: 6, x3: 4, tiles: {T#1: U8 | 233 | 153, T#2: U8 | 99 | 193, T#3: U8 | 101 | 35, T#4: U8 | 41 | 133}}
