id: AVS-PROGRAM-IN-FLIGHT-001
summary: "PROGRAM: writers in flight"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Of several results on their way to one register, a source has the newest
  cases:
  - name: two writers, a sum before a sum, as a sum's left
    given: {a1: 0xffa0, a2: 0xb64b610ad, a3: 3, a6: 0x82efd9073, s1: 0xf3829248b}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      add a0, a3, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      add a5, a3, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      add s0, a3, ->s2
      C.BSTOP
    expect: {a0: 0xb64b610b2, a4: 0xb64b610b5, a5: 0x82efd9078, a7: 0x82efd907b, s0: 0xf38292490, s2: 0xf38292493, x3: 2}
  - name: more writers, a sum before a sum, as a sum's left
    given: {a1: 0xffa0, a2: 0x5e49d116a, a3: 3, a6: 0x23d5601ae}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      add a0, a3, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      add a5, a3, ->a7
      C.BSTOP
    expect: {a0: 0x5e49d116f, a4: 0x5e49d1172, a5: 0x23d5601b3, a7: 0x23d5601b6}
  - name: two writers, a load before a sum, as a sum's left
    given: {a1: 0x400, a2: 0xbf80b7b91, a3: 3, a6: 0x440, a7: 0x90d1af2ff, s2: 0x480, s3: 0x44309ccb6, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      add a0, a3, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      add a5, a3, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      add s1, a3, ->s4
      C.BSTOP
    expect: {a0: 0xbf80b7b96, a4: 0xbf80b7b99, a5: 0x90d1af304, s0: 0x90d1af307, s1: 0x44309ccbb, s4: 0x44309ccbe, x3: 2}
  - name: more writers, a load before a sum, as a sum's left
    given: {a1: 0x400, a2: 0x440, a3: 0x306656075, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xbc84fa92b, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      add a0, a4, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      add a6, a4, ->s3
      C.BSTOP
    expect: {a0: 0x30665607a, a5: 0x30665607d, a6: 0xbc84fa930, s3: 0xbc84fa933}
  - name: two writers, a product before a sum, as a sum's left
    given: {a1: 0x5537, a2: 3, a3: 0x5205a11e6, a6: 0x72972bbf1, s1: 0xd31951c3c}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      add a0, a2, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      add a5, a2, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      add s0, a2, ->s2
      C.BSTOP
    expect: {a0: 0x5205a11eb, a4: 0x5205a11ee, a5: 0x72972bbf6, a7: 0x72972bbf9, s0: 0xd31951c41, s2: 0xd31951c44, x3: 2}
  - name: more writers, a product before a sum, as a sum's left
    given: {a1: 0x5537, a2: 3, a3: 0xebba8868f, a6: 0xb331369c7}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      add a0, a2, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      add a5, a2, ->a7
      C.BSTOP
    expect: {a0: 0xebba88694, a4: 0xebba88697, a5: 0xb331369cc, a7: 0xb331369cf}
  - name: two writers, a quotient before a sum, as a sum's left
    given: {a1: 0x2fef0, a2: 3, a3: 0x952a97a40, a6: 0x5edec72ed, s1: 0x6daeb61ab}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      add a0, a2, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      add a5, a2, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      add s0, a2, ->s2
      C.BSTOP
    expect: {a0: 0x952a97a45, a4: 0x952a97a48, a5: 0x5edec72f2, a7: 0x5edec72f5, s0: 0x6daeb61b0, s2: 0x6daeb61b3, x3: 2}
  - name: more writers, a quotient before a sum, as a sum's left
    given: {a1: 0x2fef0, a2: 3, a3: 0x334c9622e, a6: 0x7ccd1f3bd}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      add a0, a2, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      add a5, a2, ->a7
      C.BSTOP
    expect: {a0: 0x334c96233, a4: 0x334c96236, a5: 0x7ccd1f3c2, a7: 0x7ccd1f3c5}
  - name: two writers, a sum before a sum, as a sum's right
    given: {a1: 0xffa0, a2: 0xa9766dee7, a3: 3, a6: 0xade5819b0, s1: 0x605853ebb}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sub a3, a0, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sub a3, a5, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sub a3, s0, ->s2
      C.BSTOP
    expect: {a0: 0xa9766deec, a4: 0xfffffff568992117, a5: 0xade5819b5, a7: 0xfffffff521a7e64e, s0: 0x605853ec0, s2: 0xfffffff9fa7ac143, x3: 2}
  - name: more writers, a sum before a sum, as a sum's right
    given: {a1: 0xffa0, a2: 0x6c1b814bd, a3: 3, a6: 0x636865394}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sub a3, a0, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      sub a3, a5, ->a7
      C.BSTOP
    expect: {a0: 0x6c1b814c2, a4: 0xfffffff93e47eb41, a5: 0x636865399, a7: 0xfffffff9c979ac6a}
  - name: two writers, a load before a sum, as a sum's right
    given: {a1: 0x400, a2: 0x6d38bde91, a3: 3, a6: 0x440, a7: 0x491d38b5a, s2: 0x480, s3: 0x2d27b7a53, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      sub a3, a0, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      sub a3, a5, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      sub a3, s1, ->s4
      C.BSTOP
    expect: {a0: 0x6d38bde96, a4: 0xfffffff92c74216d, a5: 0x491d38b5f, s0: 0xfffffffb6e2c74a4, s1: 0x2d27b7a58, s4: 0xfffffffd2d8485ab, x3: 2}
  - name: more writers, a load before a sum, as a sum's right
    given: {a1: 0x400, a2: 0x440, a3: 0x155fe84d0, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xdc03aa992, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      sub a4, a0, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      sub a4, a6, ->s3
      C.BSTOP
    expect: {a0: 0x155fe84d5, a5: 0xfffffffeaa017b2e, a6: 0xdc03aa997, s3: 0xfffffff23fc5566c}
  - name: two writers, a product before a sum, as a sum's right
    given: {a1: 0x5537, a2: 3, a3: 0xdadbd592c, a6: 0x2d5066a40, s1: 0x16a776fd0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sub a2, a0, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sub a2, a5, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sub a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0xdadbd5931, a4: 0xfffffff25242a6d2, a5: 0x2d5066a45, a7: 0xfffffffd2af995be, s0: 0x16a776fd5, s2: 0xfffffffe9588902e, x3: 2}
  - name: more writers, a product before a sum, as a sum's right
    given: {a1: 0x5537, a2: 3, a3: 0xece780b5a, a6: 0xa9bb621be}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sub a2, a0, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      sub a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0xece780b5f, a4: 0xfffffff13187f4a4, a5: 0xa9bb621c3, a7: 0xfffffff56449de40}
  - name: two writers, a quotient before a sum, as a sum's right
    given: {a1: 0x2fef0, a2: 3, a3: 0x81a012211, a6: 0xda379c17c, s1: 0xf5c4d273b}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sub a2, a0, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sub a2, a5, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sub a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0x81a012216, a4: 0xfffffff7e5fedded, a5: 0xda379c181, a7: 0xfffffff25c863e82, s0: 0xf5c4d2740, s2: 0xfffffff0a3b2d8c3, x3: 2}
  - name: more writers, a quotient before a sum, as a sum's right
    given: {a1: 0x2fef0, a2: 3, a3: 0x39305e076, a6: 0xb86c305a2}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sub a2, a0, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      sub a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0x39305e07b, a4: 0xfffffffc6cfa1f88, a5: 0xb86c305a7, a7: 0xfffffff4793cfa5c}
  - name: two writers, a sum before a sum, as a shifted value
    given: {a1: 0xffa0, a2: 0xbca7796d6, a3: 3, a6: 0x7bed8ce26, s1: 0x2135443d8}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sll a0, a3, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sll a5, a3, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sll s0, a3, ->s2
      C.BSTOP
    expect: {a0: 0xbca7796db, a4: 0x5e53bcb6d8, a5: 0x7bed8ce2b, a7: 0x3df6c67158, s0: 0x2135443dd, s2: 0x109aa21ee8, x3: 2}
  - name: more writers, a sum before a sum, as a shifted value
    given: {a1: 0xffa0, a2: 0xcb6d2a191, a3: 3, a6: 0xc9abbe151}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sll a0, a3, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      sll a5, a3, ->a7
      C.BSTOP
    expect: {a0: 0xcb6d2a196, a4: 0x65b6950cb0, a5: 0xc9abbe156, a7: 0x64d5df0ab0}
  - name: two writers, a load before a sum, as a shifted value
    given: {a1: 0x400, a2: 0xbdf49c8e8, a3: 3, a6: 0x440, a7: 0x1b457ff7e, s2: 0x480, s3: 0x103f73955, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      sll a0, a3, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      sll a5, a3, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      sll s1, a3, ->s4
      C.BSTOP
    expect: {a0: 0xbdf49c8ed, a4: 0x5efa4e4768, a5: 0x1b457ff83, s0: 0xda2bffc18, s1: 0x103f7395a, s4: 0x81fb9cad0, x3: 2}
  - name: more writers, a load before a sum, as a shifted value
    given: {a1: 0x400, a2: 0x440, a3: 0x98af1f8ca, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x52d80c838, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      sll a0, a4, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      sll a6, a4, ->s3
      C.BSTOP
    expect: {a0: 0x98af1f8cf, a5: 0x4c578fc678, a6: 0x52d80c83d, s3: 0x296c0641e8}
  - name: two writers, a product before a sum, as a shifted value
    given: {a1: 0x5537, a2: 3, a3: 0x7bcc2b792, a6: 0xdae0f69bc, s1: 0x5e3f9b47d}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sll a0, a2, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sll a5, a2, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sll s0, a2, ->s2
      C.BSTOP
    expect: {a0: 0x7bcc2b797, a4: 0x3de615bcb8, a5: 0xdae0f69c1, a7: 0x6d707b4e08, s0: 0x5e3f9b482, s2: 0x2f1fcda410, x3: 2}
  - name: more writers, a product before a sum, as a shifted value
    given: {a1: 0x5537, a2: 3, a3: 0x32a25bb8f, a6: 0xaa2f22790}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sll a0, a2, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      sll a5, a2, ->a7
      C.BSTOP
    expect: {a0: 0x32a25bb94, a4: 0x19512ddca0, a5: 0xaa2f22795, a7: 0x5517913ca8}
  - name: two writers, a quotient before a sum, as a shifted value
    given: {a1: 0x2fef0, a2: 3, a3: 0x1422da405, a6: 0x3f42e8279, s1: 0x24d63d2e0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sll a0, a2, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sll a5, a2, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sll s0, a2, ->s2
      C.BSTOP
    expect: {a0: 0x1422da40a, a4: 0xa116d2050, a5: 0x3f42e827e, a7: 0x1fa17413f0, s0: 0x24d63d2e5, s2: 0x126b1e9728, x3: 2}
  - name: more writers, a quotient before a sum, as a shifted value
    given: {a1: 0x2fef0, a2: 3, a3: 0xc01c1c88f, a6: 0x1e05fc90f}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sll a0, a2, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      sll a5, a2, ->a7
      C.BSTOP
    expect: {a0: 0xc01c1c894, a4: 0x600e0e44a0, a5: 0x1e05fc914, a7: 0xf02fe48a0}
  - name: two writers, a sum before a sum, as a shift amount
    given: {a1: -5, a2: -1, a3: 3, a6: -2, s1: -3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sll a3, a0, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sll a3, a5, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sll a3, s0, ->s2
      C.BSTOP
    expect: {a0: 4, a4: 48, a5: 3, a7: 24, s0: 2, s2: 12, x3: 2}
  - name: more writers, a sum before a sum, as a shift amount
    given: {a1: -5, a2: -3, a3: 3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sll a3, a0, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi zero, 5, ->a5
      sll a3, a5, ->a6
      C.BSTOP
    expect: {a0: 2, a4: 12, a5: 5, a6: 96}
  - name: two writers, a load before a sum, as a shift amount
    given: {a1: 0x400, a2: -1, a3: 3, a6: 0x440, s1: 0x480, s2: 2}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      sll a3, a0, ->a4
      ldi [a6, 0], ->a5
      addi zero, 5, ->a5
      addi x3, 1, ->x3
      sll a3, a5, ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      sll a3, s0, ->s3
      C.BSTOP
    expect: {a0: 4, a4: 48, a5: 5, a7: 96, s0: 7, s3: 0x180, x3: 2}
  - name: more writers, a load before a sum, as a shift amount
    given: {a1: 0x400, a2: 0x440, a3: 1, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: -2}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      sll a4, a0, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      sll a4, a6, ->s3
      C.BSTOP
    expect: {a0: 6, a5: 0xc0, a6: 3, s3: 24}
  - name: two writers, a product before a sum, as a shift amount
    given: {a1: 3, a6: -1}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      addi zero, 5, ->a0
      sll a1, a0, ->a2
      mul zero, a1, ->a3
      addi zero, 5, ->a3
      addi x3, 1, ->x3
      sll a1, a3, ->a4
      mul zero, a1, ->a5
      addi x3, 1, ->x3
      addi a6, 5, ->a5
      sll a1, a5, ->a7
      C.BSTOP
    expect: {a0: 5, a2: 96, a3: 5, a4: 96, a5: 4, a7: 48, x3: 2}
  - name: more writers, a product before a sum, as a shift amount
    given: {a1: 3, a2: -2}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      sll a1, a0, ->a3
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      addi zero, 5, ->a4
      sll a1, a4, ->a5
      C.BSTOP
    expect: {a0: 3, a3: 24, a4: 5, a5: 96}
  - name: two writers, a quotient before a sum, as a shift amount
    given: {a1: 1, a2: 3, a7: -1}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi zero, 5, ->a0
      sll a2, a0, ->a3
      div a1, a2, ->a4
      addi a1, 5, ->a4
      addi x3, 1, ->x3
      sll a2, a4, ->a5
      div a1, a2, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      sll a2, a6, ->s0
      C.BSTOP
    expect: {a0: 5, a3: 96, a4: 6, a5: 0xc0, a6: 4, s0: 48, x3: 2}
  - name: more writers, a quotient before a sum, as a shift amount
    given: {a1: 1, a2: 3, a3: -3}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sll a2, a0, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a1, 5, ->a5
      sll a2, a5, ->a6
      C.BSTOP
    expect: {a0: 2, a4: 12, a5: 6, a6: 0xc0}
  - name: two writers, a sum before a sum, as a bit field's source
    given: {a1: 0xffa0, a2: 0x1890f5351, a5: 0x5df44cca5, s0: 0xf5c70ba43}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      bxu a0, 0, 48, ->a3
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a6
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      bxu a7, 0, 48, ->s1
      C.BSTOP
    expect: {a0: 0x1890f5356, a3: 0x1890f5356, a4: 0x5df44ccaa, a6: 0x5df44ccaa, a7: 0xf5c70ba48, s1: 0xf5c70ba48, x3: 2}
  - name: more writers, a sum before a sum, as a bit field's source
    given: {a1: 0xffa0, a2: 0x425de1d0d, a5: 0x226dd9be1}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      bxu a0, 0, 48, ->a3
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      bxu a4, 0, 48, ->a6
      C.BSTOP
    expect: {a0: 0x425de1d12, a3: 0x425de1d12, a4: 0x226dd9be6, a6: 0x226dd9be6}
  - name: two writers, a load before a sum, as a bit field's source
    given: {a1: 0x400, a2: 0x3c75c6dc3, a5: 0x440, a6: 0x108958e87, s1: 0x480, s2: 0x943dd019e, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      bxu a0, 0, 48, ->a3
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      bxu a4, 0, 48, ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      bxu s0, 0, 48, ->s3
      C.BSTOP
    expect: {a0: 0x3c75c6dc8, a3: 0x3c75c6dc8, a4: 0x108958e8c, a7: 0x108958e8c, s0: 0x943dd01a3, s3: 0x943dd01a3, x3: 2}
  - name: more writers, a load before a sum, as a bit field's source
    given: {a1: 0x400, a2: 0x440, a3: 0xf6adfbe46, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x7d38d4414, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      bxu a0, 0, 48, ->a4
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      bxu a5, 0, 48, ->s2
      C.BSTOP
    expect: {a0: 0xf6adfbe4b, a4: 0xf6adfbe4b, a5: 0x7d38d4419, s2: 0x7d38d4419}
  - name: two writers, a product before a sum, as a bit field's source
    given: {a1: 0x5537, a2: 3, a3: 0x7b77f41b7, a6: 0xf38598842, s1: 0x4c61ea758}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      bxu a0, 0, 48, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      bxu s0, 0, 48, ->s2
      C.BSTOP
    expect: {a0: 0x7b77f41bc, a4: 0x7b77f41bc, a5: 0xf38598847, a7: 0xf38598847, s0: 0x4c61ea75d, s2: 0x4c61ea75d, x3: 2}
  - name: more writers, a product before a sum, as a bit field's source
    given: {a1: 0x5537, a2: 3, a3: 0x3b8aa20c4, a6: 0xd3ed322c1}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      bxu a0, 0, 48, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      bxu a5, 0, 48, ->a7
      C.BSTOP
    expect: {a0: 0x3b8aa20c9, a4: 0x3b8aa20c9, a5: 0xd3ed322c6, a7: 0xd3ed322c6}
  - name: two writers, a quotient before a sum, as a bit field's source
    given: {a1: 0x2fef0, a2: 3, a3: 0xd2c5ecd6a, a6: 0xa125760be, s1: 0xb64eaae53}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      bxu a0, 0, 48, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      bxu a5, 0, 48, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      bxu s0, 0, 48, ->s2
      C.BSTOP
    expect: {a0: 0xd2c5ecd6f, a4: 0xd2c5ecd6f, a5: 0xa125760c3, a7: 0xa125760c3, s0: 0xb64eaae58, s2: 0xb64eaae58, x3: 2}
  - name: more writers, a quotient before a sum, as a bit field's source
    given: {a1: 0x2fef0, a2: 3, a3: 0xf5334c4a3, a6: 0x889a7bf71}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      bxu a0, 0, 48, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      bxu a5, 0, 48, ->a7
      C.BSTOP
    expect: {a0: 0xf5334c4a8, a4: 0xf5334c4a8, a5: 0x889a7bf76, a7: 0x889a7bf76}
  - name: two writers, a sum before a sum, as a predicate
    given: {a1: -5, a2: -3, a3: 3, a6: -2, s1: -1}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      csel a0, a3, zero, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      csel a5, a3, zero, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      csel s0, a3, zero, ->s2
      C.BSTOP
    expect: {a0: 2, a4: 3, a5: 3, a7: 3, s0: 4, s2: 3, x3: 2}
  - name: more writers, a sum before a sum, as a predicate
    given: {a1: -5, a2: 1, a3: 3, a6: -3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      csel a0, a3, zero, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      csel a5, a3, zero, ->a7
      C.BSTOP
    expect: {a0: 6, a4: 3, a5: 2, a7: 3}
  - name: two writers, a load before a sum, as a predicate
    given: {a1: 0x400, a2: 1, a3: 3, a6: 0x440, s1: 0x480, s2: -2}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      csel a0, a3, zero, ->a4
      ldi [a6, 0], ->a5
      addi zero, 5, ->a5
      addi x3, 1, ->x3
      csel a5, a3, zero, ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      csel s0, a3, zero, ->s3
      C.BSTOP
    expect: {a0: 6, a4: 3, a5: 5, a7: 3, s0: 3, s3: 3, x3: 2}
  - name: more writers, a load before a sum, as a predicate
    given: {a1: 0x400, a2: 0x440, a3: -1, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      csel a0, a4, zero, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi a3, 5, ->a6
      csel a6, a4, zero, ->s2
      C.BSTOP
    expect: {a0: 4, a5: 3, a6: 4, s2: 3}
  - name: two writers, a product before a sum, as a predicate
    given: {a1: 3, a2: 1, a5: -3, s0: -2}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      csel a0, a1, zero, ->a3
      mul zero, a1, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      csel a4, a1, zero, ->a6
      mul zero, a1, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      csel a7, a1, zero, ->s1
      C.BSTOP
    expect: {a0: 6, a3: 3, a4: 2, a6: 3, a7: 3, s1: 3, x3: 2}
  - name: more writers, a product before a sum, as a predicate
    given: {a1: 3, a2: 1, a5: -2}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      csel a0, a1, zero, ->a3
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      addi a5, 5, ->a4
      csel a4, a1, zero, ->a6
      C.BSTOP
    expect: {a0: 6, a3: 3, a4: 3, a6: 3}
  - name: two writers, a quotient before a sum, as a predicate
    given: {a1: 1, a2: 3, a3: -1, a6: -2}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      csel a0, a2, zero, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      csel a5, a2, zero, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi a6, 5, ->s0
      csel s0, a2, zero, ->s1
      C.BSTOP
    expect: {a0: 4, a4: 3, a5: 3, a7: 3, s0: 3, s1: 3, x3: 2}
  - name: more writers, a quotient before a sum, as a predicate
    given: {a1: 1, a2: 3, a5: 2}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a1, 5, ->a0
      csel a0, a2, zero, ->a3
      div a1, a2, ->a4
      div a1, a2, ->a4
      div a1, a2, ->a4
      addi a5, 5, ->a4
      csel a4, a2, zero, ->a6
      C.BSTOP
    expect: {a0: 6, a3: 3, a4: 7, a6: 3}
  - name: two writers, a sum before a sum, as a false predicate
    given: {a1: -5, a2: 0xfff1, a3: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 5, ->a0
      addi a1, 5, ->a0
      csel a0, a2, a3, ->a4
      addi zero, 5, ->a5
      addi a1, 5, ->a5
      addi x3, 1, ->x3
      csel a5, a2, a3, ->a6
      addi zero, 5, ->a7
      addi x3, 1, ->x3
      addi a1, 5, ->a7
      csel a7, a2, a3, ->s0
      C.BSTOP
    expect: {a4: 3, a6: 3, s0: 3, x3: 2}
  - name: more writers, a sum before a sum, as a false predicate
    given: {a1: -5, a2: 0xfff1, a3: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 5, ->a0
      addi zero, 5, ->a0
      addi a1, 5, ->a0
      csel a0, a2, a3, ->a4
      addi zero, 5, ->a5
      addi zero, 5, ->a5
      addi zero, 5, ->a5
      addi a1, 5, ->a5
      csel a5, a2, a3, ->a6
      C.BSTOP
    expect: {a4: 3, a6: 3}
  - name: two writers, a load before a sum, as a false predicate
    given: {a1: 0x400, a2: -5, a3: 0xfff1, a4: 3, a7: 0x440, s2: 0x480, memory: {0x400: 05, 0x440: 05, 0x480: 05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      csel a0, a3, a4, ->a5
      ldi [a7, 0], ->a6
      addi a2, 5, ->a6
      addi x3, 1, ->x3
      csel a6, a3, a4, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi a2, 5, ->s1
      csel s1, a3, a4, ->s3
      C.BSTOP
    expect: {a5: 3, s0: 3, s3: 3, x3: 2}
  - name: more writers, a load before a sum, as a false predicate
    given: {a1: 0x400, a2: 0x440, a3: -5, a4: 0xfff1, a5: 3, s0: 0x480, s1: 0x4c0, s2: 0x500, memory: {0x400: 05, 0x440: 05, 0x480: 05, 0x4c0: 05, 0x500: 05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      csel a0, a4, a5, ->a6
      ldi [s0, 0], ->a7
      ldi [s1, 0], ->a7
      ldi [s2, 0], ->a7
      addi a3, 5, ->a7
      csel a7, a4, a5, ->s3
      C.BSTOP
    expect: {a6: 3, s3: 3}
  - name: two writers, a product before a sum, as a false predicate
    given: {a1: 0x5555555555555557, a2: 3, a3: -5, a4: 0xfff1}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      csel a0, a4, a2, ->a5
      mul a1, a2, ->a6
      addi a3, 5, ->a6
      addi x3, 1, ->x3
      csel a6, a4, a2, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi a3, 5, ->s0
      csel s0, a4, a2, ->s1
      C.BSTOP
    expect: {a5: 3, a7: 3, s1: 3, x3: 2}
  - name: more writers, a product before a sum, as a false predicate
    given: {a1: 0x5555555555555557, a2: 3, a3: -5, a4: 0xfff1}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      csel a0, a4, a2, ->a5
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      addi a3, 5, ->a6
      csel a6, a4, a2, ->a7
      C.BSTOP
    expect: {a5: 3, a7: 3}
  - name: two writers, a quotient before a sum, as a false predicate
    given: {a1: 16, a2: 3, a3: -5, a4: 0xfff1}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      csel a0, a4, a2, ->a5
      div a1, a2, ->a6
      addi a3, 5, ->a6
      addi x3, 1, ->x3
      csel a6, a4, a2, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi a3, 5, ->s0
      csel s0, a4, a2, ->s1
      C.BSTOP
    expect: {a5: 3, a7: 3, s1: 3, x3: 2}
  - name: more writers, a quotient before a sum, as a false predicate
    given: {a1: 16, a2: 3, a3: -5, a4: 0xfff1}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      csel a0, a4, a2, ->a5
      div a1, a2, ->a6
      div a1, a2, ->a6
      div a1, a2, ->a6
      addi a3, 5, ->a6
      csel a6, a4, a2, ->a7
      C.BSTOP
    expect: {a5: 3, a7: 3}
  - name: two writers, a sum before a sum, as a true choice
    given: {a1: 0xffa0, a2: 0xb6d6f7f1b, a3: 3, a6: 0xeb1c2168b, s1: 0x7adc95578}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      csel a3, a0, zero, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      csel a3, a5, zero, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      csel a3, s0, zero, ->s2
      C.BSTOP
    expect: {a0: 0xb6d6f7f20, a4: 0xb6d6f7f20, a5: 0xeb1c21690, a7: 0xeb1c21690, s0: 0x7adc9557d, s2: 0x7adc9557d, x3: 2}
  - name: more writers, a sum before a sum, as a true choice
    given: {a1: 0xffa0, a2: 0x9967735dc, a3: 3, a6: 0x254b60ca5}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      csel a3, a0, zero, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      csel a3, a5, zero, ->a7
      C.BSTOP
    expect: {a0: 0x9967735e1, a4: 0x9967735e1, a5: 0x254b60caa, a7: 0x254b60caa}
  - name: two writers, a load before a sum, as a true choice
    given: {a1: 0x400, a2: 0x5d74c74c8, a3: 3, a6: 0x440, a7: 0xbaa907f79, s2: 0x480, s3: 0x8e154b8a3, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      csel a3, a0, zero, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      csel a3, a5, zero, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      csel a3, s1, zero, ->s4
      C.BSTOP
    expect: {a0: 0x5d74c74cd, a4: 0x5d74c74cd, a5: 0xbaa907f7e, s0: 0xbaa907f7e, s1: 0x8e154b8a8, s4: 0x8e154b8a8, x3: 2}
  - name: more writers, a load before a sum, as a true choice
    given: {a1: 0x400, a2: 0x440, a3: 0xe7ca7e02a, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xd31c555b3, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      csel a4, a0, zero, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      csel a4, a6, zero, ->s3
      C.BSTOP
    expect: {a0: 0xe7ca7e02f, a5: 0xe7ca7e02f, a6: 0xd31c555b8, s3: 0xd31c555b8}
  - name: two writers, a product before a sum, as a true choice
    given: {a1: 0x5537, a2: 3, a3: 0x4e85c2e10, a6: 0x43682447c, s1: 0xdf16d88fe}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      csel a2, a0, zero, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      csel a2, a5, zero, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      csel a2, s0, zero, ->s2
      C.BSTOP
    expect: {a0: 0x4e85c2e15, a4: 0x4e85c2e15, a5: 0x436824481, a7: 0x436824481, s0: 0xdf16d8903, s2: 0xdf16d8903, x3: 2}
  - name: more writers, a product before a sum, as a true choice
    given: {a1: 0x5537, a2: 3, a3: 0xfab913d5f, a6: 0x1c625c3eb}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      csel a2, a0, zero, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      csel a2, a5, zero, ->a7
      C.BSTOP
    expect: {a0: 0xfab913d64, a4: 0xfab913d64, a5: 0x1c625c3f0, a7: 0x1c625c3f0}
  - name: two writers, a quotient before a sum, as a true choice
    given: {a1: 0x2fef0, a2: 3, a3: 0x67cf3af4e, a6: 0xe49e9e91b, s1: 0xc8035f2f9}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      csel a2, a0, zero, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      csel a2, a5, zero, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      csel a2, s0, zero, ->s2
      C.BSTOP
    expect: {a0: 0x67cf3af53, a4: 0x67cf3af53, a5: 0xe49e9e920, a7: 0xe49e9e920, s0: 0xc8035f2fe, s2: 0xc8035f2fe, x3: 2}
  - name: more writers, a quotient before a sum, as a true choice
    given: {a1: 0x2fef0, a2: 3, a3: 0x7407331e1, a6: 0x2b208ce1a}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      csel a2, a0, zero, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      csel a2, a5, zero, ->a7
      C.BSTOP
    expect: {a0: 0x7407331e6, a4: 0x7407331e6, a5: 0x2b208ce1f, a7: 0x2b208ce1f}
  - name: two writers, a sum before a sum, as a false choice
    given: {a1: 0xffa0, a2: 0xafe89c430, a3: 3, a6: 0xab44e3648, s1: 0xa38d22517}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      csel zero, a3, a0, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      csel zero, a3, a5, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      csel zero, a3, s0, ->s2
      C.BSTOP
    expect: {a0: 0xafe89c435, a4: 0xafe89c435, a5: 0xab44e364d, a7: 0xab44e364d, s0: 0xa38d2251c, s2: 0xa38d2251c, x3: 2}
  - name: more writers, a sum before a sum, as a false choice
    given: {a1: 0xffa0, a2: 0x9d479b2d5, a3: 3, a6: 0xf218d0c59}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      csel zero, a3, a0, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      csel zero, a3, a5, ->a7
      C.BSTOP
    expect: {a0: 0x9d479b2da, a4: 0x9d479b2da, a5: 0xf218d0c5e, a7: 0xf218d0c5e}
  - name: two writers, a load before a sum, as a false choice
    given: {a1: 0x400, a2: 0x1a511ef7e, a3: 3, a6: 0x440, a7: 0xabc49e158, s2: 0x480, s3: 0xcdfdd6a26, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      csel zero, a3, a0, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      csel zero, a3, a5, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      csel zero, a3, s1, ->s4
      C.BSTOP
    expect: {a0: 0x1a511ef83, a4: 0x1a511ef83, a5: 0xabc49e15d, s0: 0xabc49e15d, s1: 0xcdfdd6a2b, s4: 0xcdfdd6a2b, x3: 2}
  - name: more writers, a load before a sum, as a false choice
    given: {a1: 0x400, a2: 0x440, a3: 0x4967e7600, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x51be37888, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      csel zero, a4, a0, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      csel zero, a4, a6, ->s3
      C.BSTOP
    expect: {a0: 0x4967e7605, a5: 0x4967e7605, a6: 0x51be3788d, s3: 0x51be3788d}
  - name: two writers, a product before a sum, as a false choice
    given: {a1: 0x5537, a2: 3, a3: 0x26138f20f, a6: 0x74ee9a0a9, s1: 0x11a4900db}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      csel zero, a2, a0, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      csel zero, a2, a5, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      csel zero, a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0x26138f214, a4: 0x26138f214, a5: 0x74ee9a0ae, a7: 0x74ee9a0ae, s0: 0x11a4900e0, s2: 0x11a4900e0, x3: 2}
  - name: more writers, a product before a sum, as a false choice
    given: {a1: 0x5537, a2: 3, a3: 0xbbe5f4e4a, a6: 0x22103cdee}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      csel zero, a2, a0, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      csel zero, a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0xbbe5f4e4f, a4: 0xbbe5f4e4f, a5: 0x22103cdf3, a7: 0x22103cdf3}
  - name: two writers, a quotient before a sum, as a false choice
    given: {a1: 0x2fef0, a2: 3, a3: 0xae9b816cb, a6: 0xe4fcf6083, s1: 0x93527b941}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      csel zero, a2, a0, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      csel zero, a2, a5, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      csel zero, a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0xae9b816d0, a4: 0xae9b816d0, a5: 0xe4fcf6088, a7: 0xe4fcf6088, s0: 0x93527b946, s2: 0x93527b946, x3: 2}
  - name: more writers, a quotient before a sum, as a false choice
    given: {a1: 0x2fef0, a2: 3, a3: 0x2a70546c6, a6: 0xa9ba6874d}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      csel zero, a2, a0, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      csel zero, a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0x2a70546cb, a4: 0x2a70546cb, a5: 0xa9ba68752, a7: 0xa9ba68752}
  - name: two writers, a sum before a sum, as a comparison's left
    given: {a1: 0xffa0, a2: 0x3c05b08ed, a3: 0x3c05b08f2, a6: 0x4a73ca534, a7: 0x4a73ca539, s2: 0xf64a02954, s3: 0xf64a02959}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      cmp.eq a0, a3, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      cmp.eq a5, a7, ->s0
      addi a1, 5, ->s1
      addi x3, 1, ->x3
      addi s2, 5, ->s1
      cmp.eq s1, s3, ->s4
      C.BSTOP
    expect: {a0: 0x3c05b08f2, a4: 1, a5: 0x4a73ca539, s0: 1, s1: 0xf64a02959, s4: 1, x3: 2}
  - name: more writers, a sum before a sum, as a comparison's left
    given: {a1: 0xffa0, a2: 0x6fa084fe8, a3: 0x6fa084fed, a6: 0x9086f3ebe, a7: 0x9086f3ec3}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      cmp.eq a0, a3, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      cmp.eq a5, a7, ->s0
      C.BSTOP
    expect: {a0: 0x6fa084fed, a4: 1, a5: 0x9086f3ec3, s0: 1}
  - name: two writers, a load before a sum, as a comparison's left
    given: {a1: 0x400, a2: 0x52a6238d3, a3: 0x52a6238d8, a6: 0x440, a7: 0x611296d92, s0: 0x611296d97, s3: 0x480, s4: 0x7368712f9, s5: 0x7368712fe, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      cmp.eq a0, a3, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      cmp.eq a5, s0, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi s4, 5, ->s2
      cmp.eq s2, s5, ->s6
      C.BSTOP
    expect: {a0: 0x52a6238d8, a4: 1, a5: 0x611296d97, s1: 1, s2: 0x7368712fe, s6: 1, x3: 2}
  - name: more writers, a load before a sum, as a comparison's left
    given: {a1: 0x400, a2: 0x440, a3: 0x942da6318, a4: 0x942da631d, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x9ecd7b657, s3: 0x9ecd7b65c, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      cmp.eq a0, a4, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      cmp.eq a6, s3, ->s4
      C.BSTOP
    expect: {a0: 0x942da631d, a5: 1, a6: 0x9ecd7b65c, s4: 1}
  - name: two writers, a product before a sum, as a comparison's left
    given: {a1: 0x5537, a2: 3, a3: 0xeb55426a7, a4: 0xeb55426ac, a7: 0x5ea8bba88, s0: 0x5ea8bba8d, s3: 0x3ea60a8eb, s4: 0x3ea60a8f0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      cmp.eq a0, a4, ->a5
      mul a1, a2, ->a6
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      cmp.eq a6, s0, ->s1
      mul a1, a2, ->s2
      addi x3, 1, ->x3
      addi s3, 5, ->s2
      cmp.eq s2, s4, ->s5
      C.BSTOP
    expect: {a0: 0xeb55426ac, a5: 1, a6: 0x5ea8bba8d, s1: 1, s2: 0x3ea60a8f0, s5: 1, x3: 2}
  - name: more writers, a product before a sum, as a comparison's left
    given: {a1: 0x5537, a2: 3, a3: 0x4002f9f90, a4: 0x4002f9f95, a7: 0x5a7bb6658, s0: 0x5a7bb665d}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      cmp.eq a0, a4, ->a5
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      addi a7, 5, ->a6
      cmp.eq a6, s0, ->s1
      C.BSTOP
    expect: {a0: 0x4002f9f95, a5: 1, a6: 0x5a7bb665d, s1: 1}
  - name: two writers, a quotient before a sum, as a comparison's left
    given: {a1: 0x2fef0, a2: 3, a3: 0xb0a371b09, a4: 0xb0a371b0e, a7: 0xa6541732b, s0: 0xa65417330, s3: 0xd522b1d26, s4: 0xd522b1d2b}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      cmp.eq a0, a4, ->a5
      div a1, a2, ->a6
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      cmp.eq a6, s0, ->s1
      div a1, a2, ->s2
      addi x3, 1, ->x3
      addi s3, 5, ->s2
      cmp.eq s2, s4, ->s5
      C.BSTOP
    expect: {a0: 0xb0a371b0e, a5: 1, a6: 0xa65417330, s1: 1, s2: 0xd522b1d2b, s5: 1, x3: 2}
  - name: more writers, a quotient before a sum, as a comparison's left
    given: {a1: 0x2fef0, a2: 3, a3: 0x91c44774a, a4: 0x91c44774f, a7: 0x32106050f, s0: 0x321060514}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      cmp.eq a0, a4, ->a5
      div a1, a2, ->a6
      div a1, a2, ->a6
      div a1, a2, ->a6
      addi a7, 5, ->a6
      cmp.eq a6, s0, ->s1
      C.BSTOP
    expect: {a0: 0x91c44774f, a5: 1, a6: 0x321060514, s1: 1}
  - name: two writers, a sum before a sum, as a comparison's right
    given: {a1: 0xffa0, a2: 0xf38c23141, a3: 0xf38c23146, a6: 0x76f41c121, a7: 0x76f41c126, s2: 0xccf718f7f, s3: 0xccf718f84}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      cmp.eq a3, a0, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      cmp.eq a7, a5, ->s0
      addi a1, 5, ->s1
      addi x3, 1, ->x3
      addi s2, 5, ->s1
      cmp.eq s3, s1, ->s4
      C.BSTOP
    expect: {a0: 0xf38c23146, a4: 1, a5: 0x76f41c126, s0: 1, s1: 0xccf718f84, s4: 1, x3: 2}
  - name: more writers, a sum before a sum, as a comparison's right
    given: {a1: 0xffa0, a2: 0x54e406c10, a3: 0x54e406c15, a6: 0x25caf28df, a7: 0x25caf28e4}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      cmp.eq a3, a0, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      cmp.eq a7, a5, ->s0
      C.BSTOP
    expect: {a0: 0x54e406c15, a4: 1, a5: 0x25caf28e4, s0: 1}
  - name: two writers, a load before a sum, as a comparison's right
    given: {a1: 0x400, a2: 0xb5ba28fd6, a3: 0xb5ba28fdb, a6: 0x440, a7: 0xbd96d6ba7, s0: 0xbd96d6bac, s3: 0x480, s4: 0x28e86aae3, s5: 0x28e86aae8, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      cmp.eq a3, a0, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      cmp.eq s0, a5, ->s1
      ldi [s3, 0], ->s2
      addi x3, 1, ->x3
      addi s4, 5, ->s2
      cmp.eq s5, s2, ->s6
      C.BSTOP
    expect: {a0: 0xb5ba28fdb, a4: 1, a5: 0xbd96d6bac, s1: 1, s2: 0x28e86aae8, s6: 1, x3: 2}
  - name: more writers, a load before a sum, as a comparison's right
    given: {a1: 0x400, a2: 0x440, a3: 0x82c684ff7, a4: 0x82c684ffc, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xae2a855cc, s3: 0xae2a855d1, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      cmp.eq a4, a0, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      cmp.eq s3, a6, ->s4
      C.BSTOP
    expect: {a0: 0x82c684ffc, a5: 1, a6: 0xae2a855d1, s4: 1}
  - name: two writers, a product before a sum, as a comparison's right
    given: {a1: 0x5537, a2: 3, a3: 0xefe735290, a4: 0xefe735295, a7: 0x52241f8fd, s0: 0x52241f902, s3: 0xc138d5d46, s4: 0xc138d5d4b}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      cmp.eq a4, a0, ->a5
      mul a1, a2, ->a6
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      cmp.eq s0, a6, ->s1
      mul a1, a2, ->s2
      addi x3, 1, ->x3
      addi s3, 5, ->s2
      cmp.eq s4, s2, ->s5
      C.BSTOP
    expect: {a0: 0xefe735295, a5: 1, a6: 0x52241f902, s1: 1, s2: 0xc138d5d4b, s5: 1, x3: 2}
  - name: more writers, a product before a sum, as a comparison's right
    given: {a1: 0x5537, a2: 3, a3: 0x8f4158b78, a4: 0x8f4158b7d, a7: 0xb5a386bab, s0: 0xb5a386bb0}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      cmp.eq a4, a0, ->a5
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      addi a7, 5, ->a6
      cmp.eq s0, a6, ->s1
      C.BSTOP
    expect: {a0: 0x8f4158b7d, a5: 1, a6: 0xb5a386bb0, s1: 1}
  - name: two writers, a quotient before a sum, as a comparison's right
    given: {a1: 0x2fef0, a2: 3, a3: 0x2ea863e3b, a4: 0x2ea863e40, a7: 0x5e1b088bc, s0: 0x5e1b088c1, s3: 0x31930d375, s4: 0x31930d37a}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      cmp.eq a4, a0, ->a5
      div a1, a2, ->a6
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      cmp.eq s0, a6, ->s1
      div a1, a2, ->s2
      addi x3, 1, ->x3
      addi s3, 5, ->s2
      cmp.eq s4, s2, ->s5
      C.BSTOP
    expect: {a0: 0x2ea863e40, a5: 1, a6: 0x5e1b088c1, s1: 1, s2: 0x31930d37a, s5: 1, x3: 2}
  - name: more writers, a quotient before a sum, as a comparison's right
    given: {a1: 0x2fef0, a2: 3, a3: 0xfaaa46972, a4: 0xfaaa46977, a7: 0xb3efd3115, s0: 0xb3efd311a}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      cmp.eq a4, a0, ->a5
      div a1, a2, ->a6
      div a1, a2, ->a6
      div a1, a2, ->a6
      addi a7, 5, ->a6
      cmp.eq s0, a6, ->s1
      C.BSTOP
    expect: {a0: 0xfaaa46977, a5: 1, a6: 0xb3efd311a, s1: 1}
  - name: two writers, a sum before a sum, as a multiplicand
    given: {a1: 0xffa0, a2: 0x3429a6c18, a3: 3, a6: 0x6d0dfb4f8, s1: 0xedb4c7e76}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      mul a0, a3, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      mul a5, a3, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      mul s0, a3, ->s2
      C.BSTOP
    expect: {a0: 0x3429a6c1d, a4: 0x9c7cf4457, a5: 0x6d0dfb4fd, a7: 0x14729f1ef7, s0: 0xedb4c7e7b, s2: 0x2c91e57b71, x3: 2}
  - name: more writers, a sum before a sum, as a multiplicand
    given: {a1: 0xffa0, a2: 0xf403d36fd, a3: 3, a6: 0xbc1259c1a}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      mul a0, a3, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      mul a5, a3, ->a7
      C.BSTOP
    expect: {a0: 0xf403d3702, a4: 0x2dc0b7a506, a5: 0xbc1259c1f, a7: 0x234370d45d}
  - name: two writers, a load before a sum, as a multiplicand
    given: {a1: 0x400, a2: 0xffec8a9b0, a3: 3, a6: 0x440, a7: 0xd8d6a1f0a, s2: 0x480, s3: 0x9273f7ccb, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      mul a0, a3, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      mul a5, a3, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      mul s1, a3, ->s4
      C.BSTOP
    expect: {a0: 0xffec8a9b5, a4: 0x2ffc59fd1f, a5: 0xd8d6a1f0f, s0: 0x28a83e5d2d, s1: 0x9273f7cd0, s4: 0x1b75be7670, x3: 2}
  - name: more writers, a load before a sum, as a multiplicand
    given: {a1: 0x400, a2: 0x440, a3: 0x9f1f84063, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xc1bd6439e, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      mul a0, a4, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      mul a6, a4, ->s3
      C.BSTOP
    expect: {a0: 0x9f1f84068, a5: 0x1dd5e8c138, a6: 0xc1bd643a3, s3: 0x245382cae9}
  - name: two writers, a product before a sum, as a multiplicand
    given: {a1: 0x5537, a2: 3, a3: 0xa7b30416b, a6: 0xabaecf615, s1: 0x64b03243e}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      mul a0, a2, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      mul a5, a2, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      mul s0, a2, ->s2
      C.BSTOP
    expect: {a0: 0xa7b304170, a4: 0x1f7190c450, a5: 0xabaecf61a, a7: 0x2030c6e24e, s0: 0x64b032443, s2: 0x12e1096cc9, x3: 2}
  - name: more writers, a product before a sum, as a multiplicand
    given: {a1: 0x5537, a2: 3, a3: 0x273f4a0e2, a6: 0x281e85bc1}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      mul a0, a2, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      mul a5, a2, ->a7
      C.BSTOP
    expect: {a0: 0x273f4a0e7, a4: 0x75bdde2b5, a5: 0x281e85bc6, a7: 0x785b91352}
  - name: two writers, a quotient before a sum, as a multiplicand
    given: {a1: 0x2fef0, a2: 3, a3: 0xe5ad43b88, a6: 0x5ef890a6d, s1: 0x5c0ddb257}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      mul a0, a2, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      mul a5, a2, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      mul s0, a2, ->s2
      C.BSTOP
    expect: {a0: 0xe5ad43b8d, a4: 0x2b107cb2a7, a5: 0x5ef890a72, a7: 0x11ce9b1f56, s0: 0x5c0ddb25c, s2: 0x1142991714, x3: 2}
  - name: more writers, a quotient before a sum, as a multiplicand
    given: {a1: 0x2fef0, a2: 3, a3: 0xf6aaab513, a6: 0x61f7b663c}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      mul a0, a2, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      mul a5, a2, ->a7
      C.BSTOP
    expect: {a0: 0xf6aaab518, a4: 0x2e40001f48, a5: 0x61f7b6641, a7: 0x125e7232c3}
  - name: two writers, a sum before a sum, as a multiplier
    given: {a1: 0xffa0, a2: 0x31cccd21e, a3: 3, a6: 0x66fc9dd0f, s1: 0x4f6bb3d31}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      mul a3, a0, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      mul a3, a5, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      mul a3, s0, ->s2
      C.BSTOP
    expect: {a0: 0x31cccd223, a4: 0x956667669, a5: 0x66fc9dd14, a7: 0x134f5d973c, s0: 0x4f6bb3d36, s2: 0xee431b7a2, x3: 2}
  - name: more writers, a sum before a sum, as a multiplier
    given: {a1: 0xffa0, a2: 0xb6a1d7206, a3: 3, a6: 0xc03941644}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      mul a3, a0, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      mul a3, a5, ->a7
      C.BSTOP
    expect: {a0: 0xb6a1d720b, a4: 0x223e585621, a5: 0xc03941649, a7: 0x240abc42db}
  - name: two writers, a load before a sum, as a multiplier
    given: {a1: 0x400, a2: 0xc06e52a73, a3: 3, a6: 0x440, a7: 0x69a748239, s2: 0x480, s3: 0xe1d01c6c0, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      mul a3, a0, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      mul a3, a5, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      mul a3, s1, ->s4
      C.BSTOP
    expect: {a0: 0xc06e52a78, a4: 0x2414af7f68, a5: 0x69a74823e, s0: 0x13cf5d86ba, s1: 0xe1d01c6c5, s4: 0x2a5705544f, x3: 2}
  - name: more writers, a load before a sum, as a multiplier
    given: {a1: 0x400, a2: 0x440, a3: 0xc2b7f0f5b, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xfe64d8622, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      mul a4, a0, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      mul a4, a6, ->s3
      C.BSTOP
    expect: {a0: 0xc2b7f0f60, a5: 0x24827d2e20, a6: 0xfe64d8627, s3: 0x2fb2e89275}
  - name: two writers, a product before a sum, as a multiplier
    given: {a1: 0x5537, a2: 3, a3: 0x74125be3a, a6: 0x824625e03, s1: 0x6b3dc6018}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      mul a2, a0, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      mul a2, a5, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      mul a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0x74125be3f, a4: 0x15c3713abd, a5: 0x824625e08, a7: 0x186d271a18, s0: 0x6b3dc601d, s2: 0x141b952057, x3: 2}
  - name: more writers, a product before a sum, as a multiplier
    given: {a1: 0x5537, a2: 3, a3: 0x4cb575eb5, a6: 0x4faa34111}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      mul a2, a0, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      mul a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0x4cb575eba, a4: 0xe62061c2e, a5: 0x4faa34116, a7: 0xeefe9c342}
  - name: two writers, a quotient before a sum, as a multiplier
    given: {a1: 0x2fef0, a2: 3, a3: 0xc491c9430, a6: 0xe89a13ca9, s1: 0x7d11a3cf0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      mul a2, a0, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      mul a2, a5, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      mul a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0xc491c9435, a4: 0x24db55bc9f, a5: 0xe89a13cae, a7: 0x2b9ce3b60a, s0: 0x7d11a3cf5, s2: 0x17734eb6df, x3: 2}
  - name: more writers, a quotient before a sum, as a multiplier
    given: {a1: 0x2fef0, a2: 3, a3: 0xcef22e16e, a6: 0xf9912b562}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      mul a2, a0, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      mul a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0xcef22e173, a4: 0x26cd68a459, a5: 0xf9912b567, a7: 0x2ecb382035}
  - name: two writers, a sum before a sum, as an addend
    given: {a1: 0xffa0, a2: 0xbe3f29c97, a3: 3, a6: 0x2acd406d2, s1: 0xbb23755fd}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      madd a3, a3, a0, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      madd a3, a3, a5, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      madd a3, a3, s0, ->s2
      C.BSTOP
    expect: {a0: 0xbe3f29c9c, a4: 0xbe3f29ca5, a5: 0x2acd406d7, a7: 0x2acd406e0, s0: 0xbb2375602, s2: 0xbb237560b, x3: 2}
  - name: more writers, a sum before a sum, as an addend
    given: {a1: 0xffa0, a2: 0x919f33c82, a3: 3, a6: 0xa6034ef13}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      madd a3, a3, a0, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      madd a3, a3, a5, ->a7
      C.BSTOP
    expect: {a0: 0x919f33c87, a4: 0x919f33c90, a5: 0xa6034ef18, a7: 0xa6034ef21}
  - name: two writers, a load before a sum, as an addend
    given: {a1: 0x400, a2: 0xc38c2ae26, a3: 3, a6: 0x440, a7: 0xf1f05729f, s2: 0x480, s3: 0xdf01f2d93, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      madd a3, a3, a0, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      madd a3, a3, a5, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      madd a3, a3, s1, ->s4
      C.BSTOP
    expect: {a0: 0xc38c2ae2b, a4: 0xc38c2ae34, a5: 0xf1f0572a4, s0: 0xf1f0572ad, s1: 0xdf01f2d98, s4: 0xdf01f2da1, x3: 2}
  - name: more writers, a load before a sum, as an addend
    given: {a1: 0x400, a2: 0x440, a3: 0x91a03d7d8, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x46fc4b7a1, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      madd a4, a4, a0, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      madd a4, a4, a6, ->s3
      C.BSTOP
    expect: {a0: 0x91a03d7dd, a5: 0x91a03d7e6, a6: 0x46fc4b7a6, s3: 0x46fc4b7af}
  - name: two writers, a product before a sum, as an addend
    given: {a1: 0x5537, a2: 3, a3: 0xc1ab7810c, a6: 0xc7e2d0698, s1: 0x5b8425eff}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      madd a2, a2, a0, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      madd a2, a2, a5, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      madd a2, a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0xc1ab78111, a4: 0xc1ab7811a, a5: 0xc7e2d069d, a7: 0xc7e2d06a6, s0: 0x5b8425f04, s2: 0x5b8425f0d, x3: 2}
  - name: more writers, a product before a sum, as an addend
    given: {a1: 0x5537, a2: 3, a3: 0xc4f65e34d, a6: 0xdfb608084}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      madd a2, a2, a0, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      madd a2, a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0xc4f65e352, a4: 0xc4f65e35b, a5: 0xdfb608089, a7: 0xdfb608092}
  - name: two writers, a quotient before a sum, as an addend
    given: {a1: 0x2fef0, a2: 3, a3: 0xe4f8c19e9, a6: 0xbe5826a1f, s1: 0xd31ab5931}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      madd a2, a2, a0, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      madd a2, a2, a5, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      madd a2, a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0xe4f8c19ee, a4: 0xe4f8c19f7, a5: 0xbe5826a24, a7: 0xbe5826a2d, s0: 0xd31ab5936, s2: 0xd31ab593f, x3: 2}
  - name: more writers, a quotient before a sum, as an addend
    given: {a1: 0x2fef0, a2: 3, a3: 0xf59cbeb1c, a6: 0x9e4f8edd4}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      madd a2, a2, a0, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      madd a2, a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0xf59cbeb21, a4: 0xf59cbeb2a, a5: 0x9e4f8edd9, a7: 0x9e4f8ede2}
  - name: two writers, a sum before a sum, as a dividend
    given: {a1: 0xffa0, a2: 0x127543ffc, a3: 0xfff1, a6: 0xa07d229f3, s1: 0x97b5cc927}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      rem a0, a3, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      rem a5, a3, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      rem s0, a3, ->s2
      C.BSTOP
    expect: {a0: 0x127544001, a4: 0x8eec, a5: 0xa07d229f8, a7: 0xa810, s0: 0x97b5cc92c, s2: 0xbf1, x3: 2}
  - name: more writers, a sum before a sum, as a dividend
    given: {a1: 0xffa0, a2: 0x9c58b5915, a3: 0xfff1, a6: 0x9c45232dc}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      rem a0, a3, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      rem a5, a3, ->a7
      C.BSTOP
    expect: {a0: 0x9c58b591a, a4: 0xf4cd, a5: 0x9c45232e1, a7: 0xbc3d}
  - name: two writers, a load before a sum, as a dividend
    given: {a1: 0x400, a2: 0xe5002e86d, a3: 0xfff1, a6: 0x440, a7: 0xe3d38299f, s2: 0x480, s3: 0x6c3389918, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      rem a0, a3, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      rem a5, a3, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      rem s1, a3, ->s4
      C.BSTOP
    expect: {a0: 0xe5002e872, a4: 0xa529, a5: 0xe3d3829a4, s0: 0xcc67, s1: 0x6c338991d, s4: 0xf5f, x3: 2}
  - name: more writers, a load before a sum, as a dividend
    given: {a1: 0x400, a2: 0x440, a3: 0xc3656db59, a4: 0xfff1, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x471503141, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      rem a0, a4, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      rem a6, a4, ->s3
      C.BSTOP
    expect: {a0: 0xc3656db5e, a5: 0x1530, a6: 0x471503146, s3: 0xd8d4}
  - name: two writers, a product before a sum, as a dividend
    given: {a1: 0x5537, a2: 3, a3: 0x69fc7f06f, a4: 0xfff1, a7: 0x763ebe4b6, s2: 0xcddab9433}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      rem a0, a4, ->a5
      mul a1, a2, ->a6
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      rem a6, a4, ->s0
      mul a1, a2, ->s1
      addi x3, 1, ->x3
      addi s2, 5, ->s1
      rem s1, a4, ->s3
      C.BSTOP
    expect: {a0: 0x69fc7f074, a5: 0x52f9, a6: 0x763ebe4bb, s0: 0xc601, s1: 0xcddab9438, s3: 0x9c8c, x3: 2}
  - name: more writers, a product before a sum, as a dividend
    given: {a1: 0x5537, a2: 3, a3: 0x695badbd5, a4: 0xfff1, a7: 0x398f0053d}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      rem a0, a4, ->a5
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      addi a7, 5, ->a6
      rem a6, a4, ->s0
      C.BSTOP
    expect: {a0: 0x695badbda, a5: 0xa78d, a6: 0x398f00542, s0: 0xfe6d}
  - name: two writers, a quotient before a sum, as a dividend
    given: {a1: 0x2fef0, a2: 3, a3: 0x37e4b4eab, a4: 0xfff1, a7: 0x92a6ecf5e, s2: 0x35fe6e1e5}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      rem a0, a4, ->a5
      div a1, a2, ->a6
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      rem a6, a4, ->s0
      div a1, a2, ->s1
      addi x3, 1, ->x3
      addi s2, 5, ->s1
      rem s1, a4, ->s3
      C.BSTOP
    expect: {a0: 0x37e4b4eb0, a5: 0xb821, a6: 0x92a6ecf63, s0: 0x53eb, s1: 0x35fe6e1ea, s3: 0x8361, x3: 2}
  - name: more writers, a quotient before a sum, as a dividend
    given: {a1: 0x2fef0, a2: 3, a3: 0x3d6da6bab, a4: 0xfff1, a7: 0x3bdc8d2bc}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      rem a0, a4, ->a5
      div a1, a2, ->a6
      div a1, a2, ->a6
      div a1, a2, ->a6
      addi a7, 5, ->a6
      rem a6, a4, ->s0
      C.BSTOP
    expect: {a0: 0x3d6da6bb0, a5: 0x5dc, a6: 0x3bdc8d2c1, s0: 0xf4c1}
  - name: two writers, a sum before a sum, as a divisor
    given: {a1: 0xffa0, a2: 0x1fdf98085, a3: 0xffff7fffffffffb3, a6: 0x38b756865, s1: 0xb9850c565}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      div a3, a0, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      div a3, a5, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      div a3, s0, ->s2
      C.BSTOP
    expect: {a0: 0x1fdf9808a, a4: 0xffffffffffffbfbf, a5: 0x38b75686a, a7: 0xffffffffffffdbe4, s0: 0xb9850c56a, s2: 0xfffffffffffff4f6, x3: 2}
  - name: more writers, a sum before a sum, as a divisor
    given: {a1: 0xffa0, a2: 0xbb46214c4, a3: 0xffff7fffffffffb3, a6: 0x946945dce}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      div a3, a0, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      div a3, a5, ->a7
      C.BSTOP
    expect: {a0: 0xbb46214c9, a4: 0xfffffffffffff511, a5: 0x946945dd3, a7: 0xfffffffffffff234}
  - name: two writers, a load before a sum, as a divisor
    given: {a1: 0x400, a2: 0xab24fde7d, a3: 0xffff7fffffffffb3, a6: 0x440, a7: 0xc41bd4d47, s2: 0x480, s3: 0x99874a302, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      div a3, a0, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      div a3, a5, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      div a3, s1, ->s4
      C.BSTOP
    expect: {a0: 0xab24fde82, a4: 0xfffffffffffff409, a5: 0xc41bd4d4c, s0: 0xfffffffffffff58f, s1: 0x99874a307, s4: 0xfffffffffffff2aa, x3: 2}
  - name: more writers, a load before a sum, as a divisor
    given: {a1: 0x400, a2: 0x440, a3: 0x13fe1f79b, a4: 0xffff7fffffffffb3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x4cb536e05, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      div a4, a0, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      div a4, a6, ->s3
      C.BSTOP
    expect: {a0: 0x13fe1f7a0, a5: 0xffffffffffff9990, a6: 0x4cb536e0a, s3: 0xffffffffffffe54e}
  - name: two writers, a product before a sum, as a divisor
    given: {a1: 0x5537, a2: 3, a3: 0xd7742a17d, a4: 0xffff7fffffffffb3, a7: 0x5f38d6ddd, s2: 0x66cc046a7}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      div a4, a0, ->a5
      mul a1, a2, ->a6
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      div a4, a6, ->s0
      mul a1, a2, ->s1
      addi x3, 1, ->x3
      addi s2, 5, ->s1
      div a4, s1, ->s3
      C.BSTOP
    expect: {a0: 0xd7742a182, a5: 0xfffffffffffff67f, a6: 0x5f38d6de2, s0: 0xffffffffffffea7f, s1: 0x66cc046ac, s3: 0xffffffffffffec14, x3: 2}
  - name: more writers, a product before a sum, as a divisor
    given: {a1: 0x5537, a2: 3, a3: 0x299ee7fa8, a4: 0xffff7fffffffffb3, a7: 0x5c941817e}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      div a4, a0, ->a5
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      mul a1, a2, ->a6
      addi a7, 5, ->a6
      div a4, a6, ->s0
      C.BSTOP
    expect: {a0: 0x299ee7fad, a5: 0xffffffffffffcecc, a6: 0x5c9418183, s0: 0xffffffffffffe9e1}
  - name: two writers, a quotient before a sum, as a divisor
    given: {a1: 0x2fef0, a2: 3, a3: 0x542c4a828, a4: 0xffff7fffffffffb3, a7: 0x3f6771d2a, s2: 0xfdb0f5cd6}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      div a4, a0, ->a5
      div a1, a2, ->a6
      addi a7, 5, ->a6
      addi x3, 1, ->x3
      div a4, a6, ->s0
      div a1, a2, ->s1
      addi x3, 1, ->x3
      addi s2, 5, ->s1
      div a4, s1, ->s3
      C.BSTOP
    expect: {a0: 0x542c4a82d, a5: 0xffffffffffffe7ac, a6: 0x3f6771d2f, s0: 0xffffffffffffdfb4, s1: 0xfdb0f5cdb, s3: 0xfffffffffffff7ee, x3: 2}
  - name: more writers, a quotient before a sum, as a divisor
    given: {a1: 0x2fef0, a2: 3, a3: 0xd0b139706, a4: 0xffff7fffffffffb3, a7: 0xe599cb661}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      div a4, a0, ->a5
      div a1, a2, ->a6
      div a1, a2, ->a6
      div a1, a2, ->a6
      addi a7, 5, ->a6
      div a4, a6, ->s0
      C.BSTOP
    expect: {a0: 0xd0b13970b, a5: 0xfffffffffffff630, a6: 0xe599cb666, s0: 0xfffffffffffff715}
  - name: two writers, a sum before a sum, as a load's base
    given: {a1: 0xb03, a2: 0x3fb, a5: 0x43b, s0: 0x47b, memory: {0x400: 9b2c, 0x440: 259f, 0x480: c1aa}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      ldi [a0, 0], ->a3
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      ldi [a7, 0], ->s1
      C.BSTOP
    expect: {a0: 0x400, a3: 0x2c9b, a4: 0x440, a6: 0x9f25, a7: 0x480, s1: 0xaac1, x3: 2}
  - name: more writers, a sum before a sum, as a load's base
    given: {a1: 0xb03, a2: 0x3fb, a5: 0x43b, memory: {0x400: 0346, 0x440: b754}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      ldi [a0, 0], ->a3
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      ldi [a4, 0], ->a6
      C.BSTOP
    expect: {a0: 0x400, a3: 0x4603, a4: 0x440, a6: 0x54b7}
  - name: two writers, a load before a sum, as a load's base
    given: {a1: 0x440, a2: 0x3fb, a5: 0x4c0, a6: 0x47b, s1: 0x540, s2: 0x4fb, memory: {0x400: f5bc, 0x440: 080b, 0x480: c76f, 0x4c0: 080b, 0x500: 1be6, 0x540: 080b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      ldi [a0, 0], ->a3
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      ldi [a4, 0], ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      ldi [s0, 0], ->s3
      C.BSTOP
    expect: {a0: 0x400, a3: 0xbcf5, a4: 0x480, a7: 0x6fc7, s0: 0x500, s3: 0xe61b, x3: 2}
  - name: more writers, a load before a sum, as a load's base
    given: {a1: 0x440, a2: 0x480, a3: 0x3fb, a6: 0x500, a7: 0x540, s0: 0x580, s1: 0x4bb, memory: {0x400: 932d, 0x440: 080b, 0x480: 080b, 0x4c0: 91d1, 0x500: 080b, 0x540: 080b, 0x580: 080b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      ldi [a0, 0], ->a4
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      ldi [a5, 0], ->s2
      C.BSTOP
    expect: {a0: 0x400, a4: 0x2d93, a5: 0x4c0, s2: 0xd191}
  - name: two writers, a product before a sum, as a load's base
    given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a6: 0x43b, s1: 0x47b, memory: {0x400: 474c, 0x440: 977a, 0x480: 6934}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      ldi [a0, 0], ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      ldi [a5, 0], ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      ldi [s0, 0], ->s2
      C.BSTOP
    expect: {a0: 0x400, a4: 0x4c47, a5: 0x440, a7: 0x7a97, s0: 0x480, s2: 0x3469, x3: 2}
  - name: more writers, a product before a sum, as a load's base
    given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a6: 0x43b, memory: {0x400: 49cd, 0x440: b357}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      ldi [a0, 0], ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      ldi [a5, 0], ->a7
      C.BSTOP
    expect: {a0: 0x400, a4: 0xcd49, a5: 0x440, a7: 0x57b3}
  - name: two writers, a quotient before a sum, as a load's base
    given: {a1: 0x2119, a2: 3, a3: 0x3fb, a6: 0x43b, s1: 0x47b, memory: {0x400: 11be, 0x440: 138d, 0x480: 73bd}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      ldi [a0, 0], ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      ldi [a5, 0], ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      ldi [s0, 0], ->s2
      C.BSTOP
    expect: {a0: 0x400, a4: 0xbe11, a5: 0x440, a7: 0x8d13, s0: 0x480, s2: 0xbd73, x3: 2}
  - name: more writers, a quotient before a sum, as a load's base
    given: {a1: 0x2119, a2: 3, a3: 0x3fb, a6: 0x43b, memory: {0x400: 2988, 0x440: 4192}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      ldi [a0, 0], ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      ldi [a5, 0], ->a7
      C.BSTOP
    expect: {a0: 0x400, a4: 0x8829, a5: 0x440, a7: 0x9241}
  - name: two writers, a sum before a sum, as a load's index
    given: {a1: -5, a2: 1, a3: 0x400, a6: 0x440, s1: -3, s2: 0x480, memory: {0x400: 0b5187bdfffdd973, 0x440: b35b252bebb12951, 0x480: 7749ad052be3dd0b}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      lbu [a3, a0], ->a4
      addi a1, 5, ->a5
      addi a2, 5, ->a5
      addi x3, 1, ->x3
      lbu [a6, a5], ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      lbu [s2, s0], ->s3
      C.BSTOP
    expect: {a0: 6, a4: 0xd9, a5: 6, a7: 41, s0: 2, s3: 0xad, x3: 2}
  - name: more writers, a sum before a sum, as a load's index
    given: {a1: -5, a2: -1, a3: 0x400, a6: 2, a7: 0x440, memory: {0x400: d9672163fb3da943, 0x440: e9b5a587315f377b}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      lbu [a3, a0], ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      lbu [a7, a5], ->s0
      C.BSTOP
    expect: {a0: 4, a4: 0xfb, a5: 7, s0: 123}
  - name: two writers, a load before a sum, as a load's index
    given: {a1: 0x400, a2: 0x440, a5: 0x480, a6: 2, a7: 0x4c0, s2: 0x500, s3: -3, s4: 0x540, memory: {0x440: 79412f6337eff9f5, 0x4c0: 27650791677be5d3, 0x540: d5255997836103f3}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi zero, 5, ->a0
      lbu [a2, a0], ->a3
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      lbu [a7, a4], ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      lbu [s4, s1], ->s5
      C.BSTOP
    expect: {a0: 5, a3: 0xef, a4: 7, s0: 0xd3, s1: 2, s5: 89, x3: 2}
  - name: more writers, a load before a sum, as a load's index
    given: {a1: 0x400, a2: 0x440, a3: -3, a4: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, memory: {0x480: abb98bb3b339bbdd, 0x580: 694787d1e55dc7a5}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      lbu [a4, a0], ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi zero, 5, ->a6
      lbu [s2, a6], ->s3
      C.BSTOP
    expect: {a0: 2, a5: 0x8b, a6: 5, s3: 93}
  - name: two writers, a product before a sum, as a load's index
    given: {a1: 3, a2: -1, a3: 0x400, a6: 0x440, s1: -3, s2: 0x480, memory: {0x400: 4b697d75811b2595, 0x440: d3cfb72f8757f32d, 0x480: d919799bf1c7f1c1}}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      lbu [a3, a0], ->a4
      mul zero, a1, ->a5
      addi a2, 5, ->a5
      addi x3, 1, ->x3
      lbu [a6, a5], ->a7
      mul zero, a1, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      lbu [s2, s0], ->s3
      C.BSTOP
    expect: {a0: 4, a4: 0x81, a5: 4, a7: 0x87, s0: 2, s3: 121, x3: 2}
  - name: more writers, a product before a sum, as a load's index
    given: {a1: 3, a2: 2, a3: 0x400, a6: 1, a7: 0x440, memory: {0x400: f5cb2f370d5bd7ed, 0x440: 1549db412729cb8b}}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      lbu [a3, a0], ->a4
      mul zero, a1, ->a5
      mul zero, a1, ->a5
      mul zero, a1, ->a5
      addi a6, 5, ->a5
      lbu [a7, a5], ->s0
      C.BSTOP
    expect: {a0: 7, a4: 0xed, a5: 6, s0: 0xcb}
  - name: two writers, a quotient before a sum, as a load's index
    given: {a1: 1, a2: 3, a3: 0x400, a6: 0x440, s1: -1, s2: 0x480, memory: {0x400: f94579f7d961d5d9, 0x440: d1c7ef5b09adf149, 0x480: 87b379cfafe1af63}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi zero, 5, ->a0
      lbu [a3, a0], ->a4
      div a1, a2, ->a5
      addi a1, 5, ->a5
      addi x3, 1, ->x3
      lbu [a6, a5], ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      lbu [s2, s0], ->s3
      C.BSTOP
    expect: {a0: 5, a4: 97, a5: 6, a7: 0xf1, s0: 4, s3: 0xaf, x3: 2}
  - name: more writers, a quotient before a sum, as a load's index
    given: {a1: 1, a2: 3, a3: 2, a4: 0x400, a7: -3, s0: 0x440, memory: {0x400: 5da507c55d773d87, 0x440: 7fe9719deb17993d}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      lbu [a4, a0], ->a5
      div a1, a2, ->a6
      div a1, a2, ->a6
      div a1, a2, ->a6
      addi a7, 5, ->a6
      lbu [s0, a6], ->s1
      C.BSTOP
    expect: {a0: 7, a5: 0x87, a6: 2, s1: 113}
  - name: two writers, a sum before a sum, as a store's data
    given: {a1: 0xffa0, a2: 0xc78f57283, a3: 0x400, a5: 0x50f8a1b00, a6: 0x440, s0: 0x619ae75d7, s1: 0x480}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sdi a0, [a3, 0]
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sdi a4, [a6, 0]
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      sdi a7, [s1, 0]
      C.BSTOP
    expect: {a0: 0xc78f57288, a4: 0x50f8a1b05, a7: 0x619ae75dc, x3: 2, memory: {0x400: 8872f5780c, 0x440: 051b8a0f05, 0x480: dc75ae1906}}
  - name: more writers, a sum before a sum, as a store's data
    given: {a1: 0xffa0, a2: 0x192e18d4c, a3: 0x400, a5: 0x5ded13946, a6: 0x440}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sdi a0, [a3, 0]
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      sdi a4, [a6, 0]
      C.BSTOP
    expect: {a0: 0x192e18d51, a4: 0x5ded1394b, memory: {0x400: 518de19201, 0x440: 4b39d1de05}}
  - name: two writers, a load before a sum, as a store's data
    given: {a1: 0x400, a2: 0x40d1e2eca, a3: 0x440, a5: 0x480, a6: 0x68bef604c, a7: 0x4c0, s1: 0x500, s2: 0xa1c617704, s3: 0x540, memory: {0x400: a5ff, 0x480: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      sdi a0, [a3, 0]
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      sdi a4, [a7, 0]
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      sdi s0, [s3, 0]
      C.BSTOP
    expect: {a0: 0x40d1e2ecf, a4: 0x68bef6051, s0: 0xa1c617709, x3: 2, memory: {0x440: cf2e1e0d04, 0x4c0: 5160ef8b06, 0x540: 0977611c0a}}
  - name: more writers, a load before a sum, as a store's data
    given: {a1: 0x400, a2: 0x440, a3: 0xc38c7c44a, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: 0xc5e2cd74b, s2: 0x580, memory: {0x400: a5ff, 0x440: a5ff, 0x4c0: a5ff, 0x500: a5ff, 0x540: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      sdi a0, [a4, 0]
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      sdi a5, [s2, 0]
      C.BSTOP
    expect: {a0: 0xc38c7c44f, a5: 0xc5e2cd750, memory: {0x480: 4fc4c7380c, 0x580: 50d72c5e0c}}
  - name: two writers, a product before a sum, as a store's data
    given: {a1: 0x5537, a2: 3, a3: 0x6916a8e7c, a4: 0x400, a6: 0x754529427, a7: 0x440, s1: 0xb002e7b5b, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sdi a0, [a4, 0]
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sdi a5, [a7, 0]
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sdi s0, [s2, 0]
      C.BSTOP
    expect: {a0: 0x6916a8e81, a5: 0x75452942c, s0: 0xb002e7b60, x3: 2, memory: {0x400: 818e6a9106, 0x440: 2c94525407, 0x480: 607b2e000b}}
  - name: more writers, a product before a sum, as a store's data
    given: {a1: 0x5537, a2: 3, a3: 0x63f86ff38, a4: 0x400, a6: 0xd67e3d63b, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sdi a0, [a4, 0]
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      sdi a5, [a7, 0]
      C.BSTOP
    expect: {a0: 0x63f86ff3d, a5: 0xd67e3d640, memory: {0x400: 3dff863f06, 0x440: 40d6e3670d}}
  - name: two writers, a quotient before a sum, as a store's data
    given: {a1: 0x2fef0, a2: 3, a3: 0x9ad2a6450, a4: 0x400, a6: 0xcd72d9e23, a7: 0x440, s1: 0xf0d7fcf7f, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sdi a0, [a4, 0]
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sdi a5, [a7, 0]
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sdi s0, [s2, 0]
      C.BSTOP
    expect: {a0: 0x9ad2a6455, a5: 0xcd72d9e28, s0: 0xf0d7fcf84, x3: 2, memory: {0x400: 55642aad09, 0x440: 289e2dd70c, 0x480: 84cf7f0d0f}}
  - name: more writers, a quotient before a sum, as a store's data
    given: {a1: 0x2fef0, a2: 3, a3: 0x805a8c621, a4: 0x400, a6: 0x7e34932c1, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sdi a0, [a4, 0]
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      sdi a5, [a7, 0]
      C.BSTOP
    expect: {a0: 0x805a8c626, a5: 0x7e34932c6, memory: {0x400: 26c6a80508, 0x440: c63249e307}}
  - name: two writers, a sum before a sum, as a pair's second data
    given: {a1: 0xffa0, a2: 0xf440e93a3, a3: 3, a4: 0x400, a6: 0xd5adcc8d3, a7: 0x440, s1: 0xf2b68d6d7, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      hl.sdip a3, a0, [a4, 0]
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      hl.sdip a3, a5, [a7, 0]
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      hl.sdip a3, s0, [s2, 0]
      C.BSTOP
    expect: {a0: 0xf440e93a8, a5: 0xd5adcc8d8, s0: 0xf2b68d6dc, x3: 2, memory: {0x400: 0300000000000000 a8930e440f, 0x440: 0300000000000000 d8c8dc5a0d, 0x480: 0300000000000000 dcd6682b0f}}
  - name: more writers, a sum before a sum, as a pair's second data
    given: {a1: 0xffa0, a2: 0x76890f170, a3: 3, a4: 0x400, a6: 0x15d39b75c, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      hl.sdip a3, a0, [a4, 0]
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      hl.sdip a3, a5, [a7, 0]
      C.BSTOP
    expect: {a0: 0x76890f175, a5: 0x15d39b761, memory: {0x400: 0300000000000000 75f1906807, 0x440: 0300000000000000 61b7395d01}}
  - name: two writers, a load before a sum, as a pair's second data
    given: {a1: 0x400, a2: 0x1a275b82f, a3: 3, a4: 0x440, a6: 0x480, a7: 0x654fb33f0, s0: 0x4c0, s2: 0x500, s3: 0x6c0c37ec0, s4: 0x540, memory: {0x400: a5ff, 0x480: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      hl.sdip a3, a0, [a4, 0]
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      hl.sdip a3, a5, [s0, 0]
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      hl.sdip a3, s1, [s4, 0]
      C.BSTOP
    expect: {a0: 0x1a275b834, a5: 0x654fb33f5, s1: 0x6c0c37ec5, x3: 2, memory: {0x440: 0300000000000000 34b875a201, 0x4c0: 0300000000000000 f533fb5406, 0x540: 0300000000000000 c57ec3c006}}
  - name: more writers, a load before a sum, as a pair's second data
    given: {a1: 0x400, a2: 0x440, a3: 0xfb15f38a8, a4: 3, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x638d1bbea, s3: 0x580, memory: {0x400: a5ff, 0x440: a5ff, 0x4c0: a5ff, 0x500: a5ff, 0x540: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      hl.sdip a4, a0, [a5, 0]
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      hl.sdip a4, a6, [s3, 0]
      C.BSTOP
    expect: {a0: 0xfb15f38ad, a6: 0x638d1bbef, memory: {0x480: 0300000000000000 ad385fb10f, 0x580: 0300000000000000 efbbd13806}}
  - name: two writers, a product before a sum, as a pair's second data
    given: {a1: 0x5537, a2: 3, a3: 0xddf9f0f80, a4: 0x400, a6: 0x7dc7ba58b, a7: 0x440, s1: 0x84ec01f18, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      hl.sdip a2, a0, [a4, 0]
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      hl.sdip a2, a5, [a7, 0]
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      hl.sdip a2, s0, [s2, 0]
      C.BSTOP
    expect: {a0: 0xddf9f0f85, a5: 0x7dc7ba590, s0: 0x84ec01f1d, x3: 2, memory: {0x400: 0300000000000000 850f9fdf0d, 0x440: 0300000000000000 90a57bdc07, 0x480: 0300000000000000 1d1fc04e08}}
  - name: more writers, a product before a sum, as a pair's second data
    given: {a1: 0x5537, a2: 3, a3: 0xb12b760c5, a4: 0x400, a6: 0x13a4054d0, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      hl.sdip a2, a0, [a4, 0]
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      hl.sdip a2, a5, [a7, 0]
      C.BSTOP
    expect: {a0: 0xb12b760ca, a5: 0x13a4054d5, memory: {0x400: 0300000000000000 ca60b7120b, 0x440: 0300000000000000 d554403a01}}
  - name: two writers, a quotient before a sum, as a pair's second data
    given: {a1: 0x2fef0, a2: 3, a3: 0x5e53dc31e, a4: 0x400, a6: 0x4df46f2b7, a7: 0x440, s1: 0x156b54df4, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      hl.sdip a2, a0, [a4, 0]
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      hl.sdip a2, a5, [a7, 0]
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      hl.sdip a2, s0, [s2, 0]
      C.BSTOP
    expect: {a0: 0x5e53dc323, a5: 0x4df46f2bc, s0: 0x156b54df9, x3: 2, memory: {0x400: 0300000000000000 23c33de505, 0x440: 0300000000000000 bcf246df04, 0x480: 0300000000000000 f94db55601}}
  - name: more writers, a quotient before a sum, as a pair's second data
    given: {a1: 0x2fef0, a2: 3, a3: 0xee79070dc, a4: 0x400, a6: 0x13ac278af, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      hl.sdip a2, a0, [a4, 0]
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      hl.sdip a2, a5, [a7, 0]
      C.BSTOP
    expect: {a0: 0xee79070e1, a5: 0x13ac278b4, memory: {0x400: 0300000000000000 e17090e70e, 0x440: 0300000000000000 b478c23a01}}
  - name: two writers, a sum before a sum, as a store's base
    given: {a1: 0xb03, a2: 0x3fb, a3: 3, a5: 0x43b, a7: 0x47b, memory: {0x400: 190a, 0x440: 13a4, 0x480: 99af}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sdi a3, [a0, 1]
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sdi a3, [a4, 1]
      addi a1, 5, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      sdi a3, [a6, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, a6: 0x480, x3: 2, memory: {0x408: 03, 0x448: 03, 0x488: 03}}
  - name: more writers, a sum before a sum, as a store's base
    given: {a1: 0xb03, a2: 0x3fb, a3: 3, a5: 0x43b, memory: {0x400: bd36, 0x440: 573a}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sdi a3, [a0, 1]
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      sdi a3, [a4, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, memory: {0x408: 03, 0x448: 03}}
  - name: two writers, a load before a sum, as a store's base
    given: {a1: 0x440, a2: 0x3fb, a3: 3, a5: 0x4c0, a6: 0x47b, s0: 0x540, s1: 0x4fb, memory: {0x400: b58c, 0x440: 080b, 0x480: eba7, 0x4c0: 080b, 0x500: 85d9, 0x540: 080b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      sdi a3, [a0, 1]
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      sdi a3, [a4, 1]
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi s1, 5, ->a7
      sdi a3, [a7, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x480, a7: 0x500, x3: 2, memory: {0x408: 03, 0x488: 03, 0x508: 03}}
  - name: more writers, a load before a sum, as a store's base
    given: {a1: 0x440, a2: 0x480, a3: 0x3fb, a4: 3, a6: 0x500, a7: 0x540, s0: 0x580, s1: 0x4bb, memory: {0x400: 070d, 0x440: 080b, 0x480: 080b, 0x4c0: 8bd5, 0x500: 080b, 0x540: 080b, 0x580: 080b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      sdi a4, [a0, 1]
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      sdi a4, [a5, 1]
      C.BSTOP
    expect: {a0: 0x400, a5: 0x4c0, memory: {0x408: 03, 0x4c8: 03}}
  - name: two writers, a product before a sum, as a store's base
    given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a5: 0x43b, a7: 0x47b, memory: {0x400: 7b8a, 0x440: 75ac, 0x480: 3754}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sdi a2, [a0, 1]
      mul a1, a2, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sdi a2, [a4, 1]
      mul a1, a2, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      sdi a2, [a6, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, a6: 0x480, x3: 2, memory: {0x408: 03, 0x448: 03, 0x488: 03}}
  - name: more writers, a product before a sum, as a store's base
    given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a5: 0x43b, memory: {0x400: 811a, 0x440: cb10}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sdi a2, [a0, 1]
      mul a1, a2, ->a4
      mul a1, a2, ->a4
      mul a1, a2, ->a4
      addi a5, 5, ->a4
      sdi a2, [a4, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, memory: {0x408: 03, 0x448: 03}}
  - name: two writers, a quotient before a sum, as a store's base
    given: {a1: 0x2119, a2: 3, a3: 0x3fb, a5: 0x43b, a7: 0x47b, memory: {0x400: 8746, 0x440: 9d0b, 0x480: cb9a}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sdi a2, [a0, 1]
      div a1, a2, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sdi a2, [a4, 1]
      div a1, a2, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      sdi a2, [a6, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, a6: 0x480, x3: 2, memory: {0x408: 03, 0x448: 03, 0x488: 03}}
  - name: more writers, a quotient before a sum, as a store's base
    given: {a1: 0x2119, a2: 3, a3: 0x3fb, a5: 0x43b, memory: {0x400: 9f2c, 0x440: 4590}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sdi a2, [a0, 1]
      div a1, a2, ->a4
      div a1, a2, ->a4
      div a1, a2, ->a4
      addi a5, 5, ->a4
      sdi a2, [a4, 1]
      C.BSTOP
    expect: {a0: 0x400, a4: 0x440, memory: {0x408: 03, 0x448: 03}}
  - name: two writers, a sum before a sum, as a store's index
    given: {a1: -5, a2: -2, a3: 3, a4: 0x400, a6: 1, a7: 0x440, s1: -1, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sb a3, [a4, a0]
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sb a3, [a7, a5]
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sb a3, [s2, s0]
      C.BSTOP
    expect: {a0: 3, a5: 6, s0: 4, x3: 2, memory: {0x403: 03, 0x446: 03, 0x484: 03}}
  - name: more writers, a sum before a sum, as a store's index
    given: {a1: -5, a2: 3, a3: 0x400, a5: 0x440}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi zero, 5, ->a0
      sb a2, [a3, a0]
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi zero, 5, ->a4
      sb a2, [a5, a4]
      C.BSTOP
    expect: {a0: 5, a4: 5, memory: {0x405: 03, 0x445: 03}}
  - name: two writers, a load before a sum, as a store's index
    given: {a1: 0x400, a2: -1, a3: 3, a4: 0x440, a6: 0x480, a7: 0x4c0, s1: 0x500, s2: -3, s3: 0x540}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      sb a3, [a4, a0]
      ldi [a6, 0], ->a5
      addi a2, 5, ->a5
      addi x3, 1, ->x3
      sb a3, [a7, a5]
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      sb a3, [s3, s0]
      C.BSTOP
    expect: {a0: 4, a5: 4, s0: 2, x3: 2, memory: {0x444: 03, 0x4c4: 03, 0x542: 03}}
  - name: more writers, a load before a sum, as a store's index
    given: {a1: 0x400, a2: 0x440, a3: 2, a4: 3, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: -2, s3: 0x580}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      sb a4, [a5, a0]
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      sb a4, [s3, a6]
      C.BSTOP
    expect: {a0: 7, a6: 3, memory: {0x487: 03, 0x583: 03}}
  - name: two writers, a product before a sum, as a store's index
    given: {a1: 3, a2: 0x400, a4: -3, a5: 0x440, a7: -1, s0: 0x480}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      addi zero, 5, ->a0
      sb a1, [a2, a0]
      mul zero, a1, ->a3
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      sb a1, [a5, a3]
      mul zero, a1, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      sb a1, [s0, a6]
      C.BSTOP
    expect: {a0: 5, a3: 2, a6: 4, x3: 2, memory: {0x405: 03, 0x442: 03, 0x484: 03}}
  - name: more writers, a product before a sum, as a store's index
    given: {a1: 3, a2: -3, a3: 0x400, a5: 2, a6: 0x440}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      sb a1, [a3, a0]
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      addi a5, 5, ->a4
      sb a1, [a6, a4]
      C.BSTOP
    expect: {a0: 2, a4: 7, memory: {0x402: 03, 0x447: 03}}
  - name: two writers, a quotient before a sum, as a store's index
    given: {a1: 1, a2: 3, a3: 0x400, a5: -3, a6: 0x440, s0: -2, s1: 0x480}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi zero, 5, ->a0
      sb a2, [a3, a0]
      div a1, a2, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sb a2, [a6, a4]
      div a1, a2, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      sb a2, [s1, a7]
      C.BSTOP
    expect: {a0: 5, a4: 2, a7: 3, x3: 2, memory: {0x405: 03, 0x442: 03, 0x483: 03}}
  - name: more writers, a quotient before a sum, as a store's index
    given: {a1: 1, a2: 3, a3: 2, a4: 0x400, a6: 0x440}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sb a2, [a4, a0]
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi zero, 5, ->a5
      sb a2, [a6, a5]
      C.BSTOP
    expect: {a0: 7, a5: 5, memory: {0x407: 03, 0x445: 03}}
  - name: two writers, a sum before a sum, as an atomic's address
    given: {a1: 0xb03, a2: 0x3fb, a3: 3, a6: 0x43b, s1: 0x47b, memory: {0x400: 3509, 0x440: 2bf7, 0x480: 5b6f}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      ld.add [a0], a3, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      ld.add [s0], a3, ->s2
      C.BSTOP
    expect: {a0: 0x400, a4: 0x935, a5: 0x440, a7: 0xf72b, s0: 0x480, s2: 0x6f5b, x3: 2, memory: {0x400: 38, 0x440: 2e, 0x480: 5e}}
  - name: more writers, a sum before a sum, as an atomic's address
    given: {a1: 0xb03, a2: 0x3fb, a3: 3, a6: 0x43b, memory: {0x400: c7f0, 0x440: 0708}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      ld.add [a0], a3, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      ld.add [a5], a3, ->a7
      C.BSTOP
    expect: {a0: 0x400, a4: 0xf0c7, a5: 0x440, a7: 0x807, memory: {0x400: ca, 0x440: 0a}}
  - name: two writers, a load before a sum, as an atomic's address
    given: {a1: 0x440, a2: 0x3fb, a3: 3, a6: 0x4c0, a7: 0x47b, s2: 0x540, s3: 0x4fb, memory: {0x400: ad37, 0x440: 080b, 0x480: 7969, 0x4c0: 080b, 0x500: a576, 0x540: 080b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      ld.add [a0], a3, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      ld.add [a5], a3, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      ld.add [s1], a3, ->s4
      C.BSTOP
    expect: {a0: 0x400, a4: 0x37ad, a5: 0x480, s0: 0x6979, s1: 0x500, s4: 0x76a5, x3: 2, memory: {0x400: b0, 0x480: 7c, 0x500: a8}}
  - name: more writers, a load before a sum, as an atomic's address
    given: {a1: 0x440, a2: 0x480, a3: 0x3fb, a4: 3, a7: 0x500, s0: 0x540, s1: 0x580, s2: 0x4bb, memory: {0x400: f132, 0x440: 080b, 0x480: 080b, 0x4c0: 5b40, 0x500: 080b, 0x540: 080b, 0x580: 080b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      ld.add [a0], a4, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      ld.add [a6], a4, ->s3
      C.BSTOP
    expect: {a0: 0x400, a5: 0x32f1, a6: 0x4c0, s3: 0x405b, memory: {0x400: f4, 0x4c0: 5e}}
  - name: two writers, a product before a sum, as an atomic's address
    given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a6: 0x43b, s1: 0x47b, memory: {0x400: e1f6, 0x440: d53c, 0x480: e9dd}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      ld.add [a0], a2, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      ld.add [a5], a2, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      ld.add [s0], a2, ->s2
      C.BSTOP
    expect: {a0: 0x400, a4: 0xf6e1, a5: 0x440, a7: 0x3cd5, s0: 0x480, s2: 0xdde9, x3: 2, memory: {0x400: e4, 0x440: d8, 0x480: ec}}
  - name: more writers, a product before a sum, as an atomic's address
    given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a6: 0x43b, memory: {0x400: 137e, 0x440: 375f}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      ld.add [a0], a2, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      ld.add [a5], a2, ->a7
      C.BSTOP
    expect: {a0: 0x400, a4: 0x7e13, a5: 0x440, a7: 0x5f37, memory: {0x400: 16, 0x440: 3a}}
  - name: two writers, a quotient before a sum, as an atomic's address
    given: {a1: 0x2119, a2: 3, a3: 0x3fb, a6: 0x43b, s1: 0x47b, memory: {0x400: 5569, 0x440: 0902, 0x480: 9595}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      ld.add [a0], a2, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      ld.add [a5], a2, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      ld.add [s0], a2, ->s2
      C.BSTOP
    expect: {a0: 0x400, a4: 0x6955, a5: 0x440, a7: 0x209, s0: 0x480, s2: 0x9595, x3: 2, memory: {0x400: 58, 0x440: 0c, 0x480: 98}}
  - name: more writers, a quotient before a sum, as an atomic's address
    given: {a1: 0x2119, a2: 3, a3: 0x3fb, a6: 0x43b, memory: {0x400: 5fd5, 0x440: a724}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      ld.add [a0], a2, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      ld.add [a5], a2, ->a7
      C.BSTOP
    expect: {a0: 0x400, a4: 0xd55f, a5: 0x440, a7: 0x24a7, memory: {0x400: 62, 0x440: aa}}
  - name: two writers, a sum before a sum, as an atomic's operand
    given: {a1: 0xffa0, a2: 0xf04138f2b, a3: 0x400, a5: 0x3347f0eca, a6: 0x440, s0: 0x16d2a27f8, s1: 0x480}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sd.add [a3], a0
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      sd.add [a6], a4
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      sd.add [s1], a7
      C.BSTOP
    expect: {a0: 0xf04138f30, a4: 0x3347f0ecf, a7: 0x16d2a27fd, x3: 2, memory: {0x400: 308f13040f, 0x440: cf0e7f3403, 0x480: fd272a6d01}}
  - name: more writers, a sum before a sum, as an atomic's operand
    given: {a1: 0xffa0, a2: 0x7a300c3dc, a3: 0x400, a5: 0x672a22d41, a6: 0x440}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      sd.add [a3], a0
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      sd.add [a6], a4
      C.BSTOP
    expect: {a0: 0x7a300c3e1, a4: 0x672a22d46, memory: {0x400: e1c300a307, 0x440: 462da27206}}
  - name: two writers, a load before a sum, as an atomic's operand
    given: {a1: 0x400, a2: 0x3c7bc61db, a3: 0x440, a5: 0x480, a6: 0xb13213eb8, a7: 0x4c0, s1: 0x500, s2: 0x11618280b, s3: 0x540, memory: {0x400: a5ff, 0x480: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      sd.add [a3], a0
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      sd.add [a7], a4
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      sd.add [s3], s0
      C.BSTOP
    expect: {a0: 0x3c7bc61e0, a4: 0xb13213ebd, s0: 0x116182810, x3: 2, memory: {0x440: e061bcc703, 0x4c0: bd3e21130b, 0x540: 1028181601}}
  - name: more writers, a load before a sum, as an atomic's operand
    given: {a1: 0x400, a2: 0x440, a3: 0xb7b9b3cab, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: 0x436fcc0dc, s2: 0x580, memory: {0x400: a5ff, 0x440: a5ff, 0x4c0: a5ff, 0x500: a5ff, 0x540: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      sd.add [a4], a0
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      sd.add [s2], a5
      C.BSTOP
    expect: {a0: 0xb7b9b3cb0, a5: 0x436fcc0e1, memory: {0x480: b03c9b7b0b, 0x580: e1c0fc3604}}
  - name: two writers, a product before a sum, as an atomic's operand
    given: {a1: 0x5537, a2: 3, a3: 0x31d58f5c9, a4: 0x400, a6: 0x8af6ff305, a7: 0x440, s1: 0xb0f637f68, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sd.add [a4], a0
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sd.add [a7], a5
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sd.add [s2], s0
      C.BSTOP
    expect: {a0: 0x31d58f5ce, a5: 0x8af6ff30a, s0: 0xb0f637f6d, x3: 2, memory: {0x400: cef5581d03, 0x440: 0af36faf08, 0x480: 6d7f630f0b}}
  - name: more writers, a product before a sum, as an atomic's operand
    given: {a1: 0x5537, a2: 3, a3: 0x4299fe6e1, a4: 0x400, a6: 0x6dbaf67f4, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      sd.add [a4], a0
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      sd.add [a7], a5
      C.BSTOP
    expect: {a0: 0x4299fe6e6, a5: 0x6dbaf67f9, memory: {0x400: e6e69f2904, 0x440: f967afdb06}}
  - name: two writers, a quotient before a sum, as an atomic's operand
    given: {a1: 0x2fef0, a2: 3, a3: 0xe762d47d2, a4: 0x400, a6: 0x2dc83eb92, a7: 0x440, s1: 0x6c87f85db, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sd.add [a4], a0
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      sd.add [a7], a5
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      sd.add [s2], s0
      C.BSTOP
    expect: {a0: 0xe762d47d7, a5: 0x2dc83eb97, s0: 0x6c87f85e0, x3: 2, memory: {0x400: d7472d760e, 0x440: 97eb83dc02, 0x480: e0857fc806}}
  - name: more writers, a quotient before a sum, as an atomic's operand
    given: {a1: 0x2fef0, a2: 3, a3: 0xef3540032, a4: 0x400, a6: 0xe023f94f7, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      sd.add [a4], a0
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      sd.add [a7], a5
      C.BSTOP
    expect: {a0: 0xef3540037, a5: 0xe023f94fc, memory: {0x400: 370054f30e, 0x440: fc943f020e}}
  - name: two writers, a sum before a sum, as a CAS's new value
    given: {a1: 0xffa0, a2: 0x3616d183c, a3: 0x400, a5: 0x30c1207cc, a6: 0x440, s0: 0xb7d937cf2, s1: 0x480}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      casd [a3], zero, a0, ->zero
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      casd [a6], zero, a4, ->zero
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      casd [s1], zero, a7, ->zero
      C.BSTOP
    expect: {a0: 0x3616d1841, a4: 0x30c1207d1, a7: 0xb7d937cf7, x3: 2, memory: {0x400: 41186d6103, 0x440: d107120c03, 0x480: f77c937d0b}}
  - name: more writers, a sum before a sum, as a CAS's new value
    given: {a1: 0xffa0, a2: 0xfa28159d0, a3: 0x400, a5: 0x404931b05, a6: 0x440}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      casd [a3], zero, a0, ->zero
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      casd [a6], zero, a4, ->zero
      C.BSTOP
    expect: {a0: 0xfa28159d5, a4: 0x404931b0a, memory: {0x400: d55981a20f, 0x440: 0a1b930404}}
  - name: two writers, a load before a sum, as a CAS's new value
    given: {a1: 0x400, a2: 0x9a2211c87, a3: 0x440, a5: 0x480, a6: 0xaeb0b600a, a7: 0x4c0, s1: 0x500, s2: 0xd43b7695e, s3: 0x540, memory: {0x400: a5ff, 0x480: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      casd [a3], zero, a0, ->zero
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      casd [a7], zero, a4, ->zero
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      casd [s3], zero, s0, ->zero
      C.BSTOP
    expect: {a0: 0x9a2211c8c, a4: 0xaeb0b600f, s0: 0xd43b76963, x3: 2, memory: {0x440: 8c1c21a209, 0x4c0: 0f600beb0a, 0x540: 6369b7430d}}
  - name: more writers, a load before a sum, as a CAS's new value
    given: {a1: 0x400, a2: 0x440, a3: 0xbe50623db, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: 0x8ea0ebdd6, s2: 0x580, memory: {0x400: a5ff, 0x440: a5ff, 0x4c0: a5ff, 0x500: a5ff, 0x540: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      casd [a4], zero, a0, ->zero
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      casd [s2], zero, a5, ->zero
      C.BSTOP
    expect: {a0: 0xbe50623e0, a5: 0x8ea0ebddb, memory: {0x480: e02306e50b, 0x580: dbbd0eea08}}
  - name: two writers, a product before a sum, as a CAS's new value
    given: {a1: 0x5537, a2: 3, a3: 0xbc8cd66b4, a4: 0x400, a6: 0x8c4698097, a7: 0x440, s1: 0x52df9d4ce, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      casd [a4], zero, a0, ->zero
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      casd [a7], zero, a5, ->zero
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      casd [s2], zero, s0, ->zero
      C.BSTOP
    expect: {a0: 0xbc8cd66b9, a5: 0x8c469809c, s0: 0x52df9d4d3, x3: 2, memory: {0x400: b966cdc80b, 0x440: 9c8069c408, 0x480: d3d4f92d05}}
  - name: more writers, a product before a sum, as a CAS's new value
    given: {a1: 0x5537, a2: 3, a3: 0x69dd14323, a4: 0x400, a6: 0x6ed2d5a6c, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      casd [a4], zero, a0, ->zero
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      casd [a7], zero, a5, ->zero
      C.BSTOP
    expect: {a0: 0x69dd14328, a5: 0x6ed2d5a71, memory: {0x400: 2843d19d06, 0x440: 715a2ded06}}
  - name: two writers, a quotient before a sum, as a CAS's new value
    given: {a1: 0x2fef0, a2: 3, a3: 0x7565e42f8, a4: 0x400, a6: 0x208a9dfab, a7: 0x440, s1: 0xe375350e8, s2: 0x480}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      casd [a4], zero, a0, ->zero
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      casd [a7], zero, a5, ->zero
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      casd [s2], zero, s0, ->zero
      C.BSTOP
    expect: {a0: 0x7565e42fd, a5: 0x208a9dfb0, s0: 0xe375350ed, x3: 2, memory: {0x400: fd425e5607, 0x440: b0dfa90802, 0x480: ed5053370e}}
  - name: more writers, a quotient before a sum, as a CAS's new value
    given: {a1: 0x2fef0, a2: 3, a3: 0x542a69b07, a4: 0x400, a6: 0x1941f78af, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      casd [a4], zero, a0, ->zero
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      casd [a7], zero, a5, ->zero
      C.BSTOP
    expect: {a0: 0x542a69b0c, a5: 0x1941f78b4, memory: {0x400: 0c9ba64205, 0x440: b4781f9401}}
- rule: Of several results on their way to one register, a source has the newest
  tags: [numeric-profile]
  cases:
  - name: two writers, a sum before a sum, as a floating left
    given: {a1: 0xffa0, a2: 0x9022e39d5, a3: 3, a6: 0x7bbededbc, s1: 0xeacb3cefe}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      fadd.fd a0, a3, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      fadd.fd a5, a3, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      fadd.fd s0, a3, ->s2
      C.BSTOP
    expect: {a0: 0x9022e39da, a4: 0x9022e39dd, a5: 0x7bbededc1, a7: 0x7bbededc4, s0: 0xeacb3cf03, s2: 0xeacb3cf06, x3: 2}
  - name: more writers, a sum before a sum, as a floating left
    given: {a1: 0xffa0, a2: 0xdc5d1842a, a3: 3, a6: 0x8a702356d}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      fadd.fd a0, a3, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      fadd.fd a5, a3, ->a7
      C.BSTOP
    expect: {a0: 0xdc5d1842f, a4: 0xdc5d18432, a5: 0x8a7023572, a7: 0x8a7023575}
  - name: two writers, a load before a sum, as a floating left
    given: {a1: 0x400, a2: 0xbc756afe4, a3: 3, a6: 0x440, a7: 0xc26c672e1, s2: 0x480, s3: 0x4198707a4, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      fadd.fd a0, a3, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      fadd.fd a5, a3, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      fadd.fd s1, a3, ->s4
      C.BSTOP
    expect: {a0: 0xbc756afe9, a4: 0xbc756afec, a5: 0xc26c672e6, s0: 0xc26c672e9, s1: 0x4198707a9, s4: 0x4198707ac, x3: 2}
  - name: more writers, a load before a sum, as a floating left
    given: {a1: 0x400, a2: 0x440, a3: 0xc5dec0770, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0x7c8c8a94e, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      fadd.fd a0, a4, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      fadd.fd a6, a4, ->s3
      C.BSTOP
    expect: {a0: 0xc5dec0775, a5: 0xc5dec0778, a6: 0x7c8c8a953, s3: 0x7c8c8a956}
  - name: two writers, a product before a sum, as a floating left
    given: {a1: 0x5537, a2: 3, a3: 0x254678318, a6: 0xce7014a3c, s1: 0x8c5a21ef1}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      fadd.fd a0, a2, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      fadd.fd a5, a2, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      fadd.fd s0, a2, ->s2
      C.BSTOP
    expect: {a0: 0x25467831d, a4: 0x254678320, a5: 0xce7014a41, a7: 0xce7014a44, s0: 0x8c5a21ef6, s2: 0x8c5a21ef9, x3: 2}
  - name: more writers, a product before a sum, as a floating left
    given: {a1: 0x5537, a2: 3, a3: 0x8febf5936, a6: 0xf0b1cfbd6}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      fadd.fd a0, a2, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      fadd.fd a5, a2, ->a7
      C.BSTOP
    expect: {a0: 0x8febf593b, a4: 0x8febf593e, a5: 0xf0b1cfbdb, a7: 0xf0b1cfbde}
  - name: two writers, a quotient before a sum, as a floating left
    given: {a1: 0x2fef0, a2: 3, a3: 0x82e2f18d2, a6: 0xa35bc22ef, s1: 0xebcf4e886}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      fadd.fd a0, a2, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      fadd.fd a5, a2, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      fadd.fd s0, a2, ->s2
      C.BSTOP
    expect: {a0: 0x82e2f18d7, a4: 0x82e2f18da, a5: 0xa35bc22f4, a7: 0xa35bc22f7, s0: 0xebcf4e88b, s2: 0xebcf4e88e, x3: 2}
  - name: more writers, a quotient before a sum, as a floating left
    given: {a1: 0x2fef0, a2: 3, a3: 0x75f8832fd, a6: 0x49284bc15}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      fadd.fd a0, a2, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      fadd.fd a5, a2, ->a7
      C.BSTOP
    expect: {a0: 0x75f883302, a4: 0x75f883305, a5: 0x49284bc1a, a7: 0x49284bc1d}
  - name: two writers, a sum before a sum, as a floating right
    given: {a1: 0xffa0, a2: 0xdb697cfac, a3: 3, a6: 0x2700d8913, s1: 0xe300175b5}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      fsub.fd a3, a0, ->a4
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      fsub.fd a3, a5, ->a7
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      fsub.fd a3, s0, ->s2
      C.BSTOP
    expect: {a0: 0xdb697cfb1, a4: 0x8000000db697cfae, a5: 0x2700d8918, a7: 0x80000002700d8915, s0: 0xe300175ba, s2: 0x8000000e300175b7, x3: 2}
  - name: more writers, a sum before a sum, as a floating right
    given: {a1: 0xffa0, a2: 0x3f755b907, a3: 3, a6: 0x1e71b888c}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      fsub.fd a3, a0, ->a4
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      fsub.fd a3, a5, ->a7
      C.BSTOP
    expect: {a0: 0x3f755b90c, a4: 0x80000003f755b909, a5: 0x1e71b8891, a7: 0x80000001e71b888e}
  - name: two writers, a load before a sum, as a floating right
    given: {a1: 0x400, a2: 0xb22ed8b5f, a3: 3, a6: 0x440, a7: 0xa19faa8c6, s2: 0x480, s3: 0x6d5b82d50, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      fsub.fd a3, a0, ->a4
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      fsub.fd a3, a5, ->s0
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      fsub.fd a3, s1, ->s4
      C.BSTOP
    expect: {a0: 0xb22ed8b64, a4: 0x8000000b22ed8b61, a5: 0xa19faa8cb, s0: 0x8000000a19faa8c8, s1: 0x6d5b82d55, s4: 0x80000006d5b82d52, x3: 2}
  - name: more writers, a load before a sum, as a floating right
    given: {a1: 0x400, a2: 0x440, a3: 0x7c8b25394, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xd60312040, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      fsub.fd a4, a0, ->a5
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      fsub.fd a4, a6, ->s3
      C.BSTOP
    expect: {a0: 0x7c8b25399, a5: 0x80000007c8b25396, a6: 0xd60312045, s3: 0x8000000d60312042}
  - name: two writers, a product before a sum, as a floating right
    given: {a1: 0x5537, a2: 3, a3: 0x758e269a7, a6: 0x97d5a0f69, s1: 0x68c19dae2}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      fsub.fd a2, a0, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      fsub.fd a2, a5, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      fsub.fd a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0x758e269ac, a4: 0x8000000758e269a9, a5: 0x97d5a0f6e, a7: 0x800000097d5a0f6b, s0: 0x68c19dae7, s2: 0x800000068c19dae4, x3: 2}
  - name: more writers, a product before a sum, as a floating right
    given: {a1: 0x5537, a2: 3, a3: 0x8762a44a9, a6: 0x6fc59a391}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      fsub.fd a2, a0, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      fsub.fd a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0x8762a44ae, a4: 0x80000008762a44ab, a5: 0x6fc59a396, a7: 0x80000006fc59a393}
  - name: two writers, a quotient before a sum, as a floating right
    given: {a1: 0x2fef0, a2: 3, a3: 0x81fbe89d1, a6: 0xf511ec410, s1: 0xfe4f2defd}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      fsub.fd a2, a0, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      fsub.fd a2, a5, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      fsub.fd a2, s0, ->s2
      C.BSTOP
    expect: {a0: 0x81fbe89d6, a4: 0x800000081fbe89d3, a5: 0xf511ec415, a7: 0x8000000f511ec412, s0: 0xfe4f2df02, s2: 0x8000000fe4f2deff, x3: 2}
  - name: more writers, a quotient before a sum, as a floating right
    given: {a1: 0x2fef0, a2: 3, a3: 0xb4249e284, a6: 0x244b3e786}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      fsub.fd a2, a0, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      fsub.fd a2, a5, ->a7
      C.BSTOP
    expect: {a0: 0xb4249e289, a4: 0x8000000b4249e286, a5: 0x244b3e78b, a7: 0x8000000244b3e788}
  - name: two writers, a sum before a sum, as a floating addend
    given: {a1: 0xffa0, a2: 0xf6242283e, a5: 0x8d85bef2b, s0: 0x1dd567fe6}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      fmadd.fd zero, zero, a0, ->a3
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a6
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      fmadd.fd zero, zero, a7, ->s1
      C.BSTOP
    expect: {a0: 0xf62422843, a3: 0xf62422843, a4: 0x8d85bef30, a6: 0x8d85bef30, a7: 0x1dd567feb, s1: 0x1dd567feb, x3: 2}
  - name: more writers, a sum before a sum, as a floating addend
    given: {a1: 0xffa0, a2: 0x9f689ee4c, a5: 0xd12d0074c}
    run: |
      C.BSTART.FP FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      fmadd.fd zero, zero, a0, ->a3
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      fmadd.fd zero, zero, a4, ->a6
      C.BSTOP
    expect: {a0: 0x9f689ee51, a3: 0x9f689ee51, a4: 0xd12d00751, a6: 0xd12d00751}
  - name: two writers, a load before a sum, as a floating addend
    given: {a1: 0x400, a2: 0x7ff0d348a, a5: 0x440, a6: 0x6f4fc3044, s1: 0x480, s2: 0xc0a4c1c01, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      fmadd.fd zero, zero, a0, ->a3
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a4, ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      fmadd.fd zero, zero, s0, ->s3
      C.BSTOP
    expect: {a0: 0x7ff0d348f, a3: 0x7ff0d348f, a4: 0x6f4fc3049, a7: 0x6f4fc3049, s0: 0xc0a4c1c06, s3: 0xc0a4c1c06, x3: 2}
  - name: more writers, a load before a sum, as a floating addend
    given: {a1: 0x400, a2: 0x440, a3: 0x61e5eeac8, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x3c23502c8, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.FP FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      fmadd.fd zero, zero, a0, ->a4
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      fmadd.fd zero, zero, a5, ->s2
      C.BSTOP
    expect: {a0: 0x61e5eeacd, a4: 0x61e5eeacd, a5: 0x3c23502cd, s2: 0x3c23502cd}
  - name: two writers, a product before a sum, as a floating addend
    given: {a1: 0x5537, a2: 3, a3: 0x8e9271ad5, a6: 0x33e02df3c, s1: 0xc1c2a57c8}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      fmadd.fd zero, zero, a0, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      fmadd.fd zero, zero, s0, ->s2
      C.BSTOP
    expect: {a0: 0x8e9271ada, a4: 0x8e9271ada, a5: 0x33e02df41, a7: 0x33e02df41, s0: 0xc1c2a57cd, s2: 0xc1c2a57cd, x3: 2}
  - name: more writers, a product before a sum, as a floating addend
    given: {a1: 0x5537, a2: 3, a3: 0x966bad676, a6: 0x578e94e2e}
    run: |
      C.BSTART.FP FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      fmadd.fd zero, zero, a0, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      fmadd.fd zero, zero, a5, ->a7
      C.BSTOP
    expect: {a0: 0x966bad67b, a4: 0x966bad67b, a5: 0x578e94e33, a7: 0x578e94e33}
  - name: two writers, a quotient before a sum, as a floating addend
    given: {a1: 0x2fef0, a2: 3, a3: 0x8dca82db5, a6: 0x17a8af26c, s1: 0xbefea1425}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      fmadd.fd zero, zero, a0, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      fmadd.fd zero, zero, a5, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      fmadd.fd zero, zero, s0, ->s2
      C.BSTOP
    expect: {a0: 0x8dca82dba, a4: 0x8dca82dba, a5: 0x17a8af271, a7: 0x17a8af271, s0: 0xbefea142a, s2: 0xbefea142a, x3: 2}
  - name: more writers, a quotient before a sum, as a floating addend
    given: {a1: 0x2fef0, a2: 3, a3: 0x3e180300b, a6: 0x700865d8c}
    run: |
      C.BSTART.FP FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      fmadd.fd zero, zero, a0, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      fmadd.fd zero, zero, a5, ->a7
      C.BSTOP
    expect: {a0: 0x3e1803010, a4: 0x3e1803010, a5: 0x700865d91, a7: 0x700865d91}
- rule: Of several results on their way to one register, a source has the newest
  cases:
  - name: two writers, a sum before a sum, as a condition's left
    given: {a1: 0xffa0, a2: 0xc1fe94d64, a3: 0xc1fe94d69, a5: 0xc5ecf6b46, a6: 0xc5ecf6b4b, s0: 0x56468f904, s1: 0x56468f909}
    run: |
      C.BSTART COND, 128
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      setc.ne a0, a3
      C.BSTOP
      C.BSTART COND, 128
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      setc.eq a4, a6
      C.BSTOP
      C.BSTART COND, 128
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      setc.eq a7, s1
      C.BSTOP
    expect: {tpc: 0x310, a0: 0xc1fe94d69, a4: 0xc5ecf6b4b, a7: 0x56468f909, x3: 2}
  - name: more writers, a sum before a sum, as a condition's left
    given: {a1: 0xffa0, a2: 0xb9ceef5de, a3: 0xb9ceef5e3, a5: 0xbe8aa4116, a6: 0xbe8aa411b}
    run: |
      C.BSTART COND, 128
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      setc.ne a0, a3
      C.BSTOP
      C.BSTART COND, 128
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      setc.eq a4, a6
      C.BSTOP
    expect: {tpc: 0x214, a0: 0xb9ceef5e3, a4: 0xbe8aa411b}
  - name: two writers, a load before a sum, as a condition's left
    given: {a1: 0x400, a2: 0x665d6bf32, a3: 0x665d6bf37, a5: 0x440, a6: 0x1bef8a6e1, a7: 0x1bef8a6e6, s1: 0x480, s2: 0x6955af301, s3: 0x6955af306, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART COND, 128
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      setc.eq a0, a3
      C.BSTOP
      C.BSTART COND, 128
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      setc.eq a4, a7
      C.BSTOP
      C.BSTART COND, 128
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      setc.ne s0, s3
      C.BSTOP
    expect: {tpc: 0x314, a0: 0x665d6bf37, a4: 0x1bef8a6e6, s0: 0x6955af306, x3: 2}
  - name: more writers, a load before a sum, as a condition's left
    given: {a1: 0x400, a2: 0x440, a3: 0xe85c2f07e, a4: 0xe85c2f083, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x5d7736a30, s2: 0x5d7736a35, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART COND, 128
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      setc.eq a0, a4
      C.BSTOP
      C.BSTART COND, 128
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      setc.eq a5, s2
      C.BSTOP
    expect: {tpc: 0x300, a0: 0xe85c2f083, a5: 0x5d7736a35}
  - name: two writers, a product before a sum, as a condition's left
    given: {a1: 0x5537, a2: 3, a3: 0xbc2f986bb, a4: 0xbc2f986c0, a6: 0x3153b65bc, a7: 0x3153b65c1, s1: 0x2f55a2954, s2: 0x2f55a2959}
    run: |
      C.BSTART COND, 128
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      setc.ne a0, a4
      C.BSTOP
      C.BSTART COND, 128
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      setc.ne a5, a7
      C.BSTOP
      C.BSTART COND, 128
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      setc.ne s0, s2
      C.BSTOP
    expect: {a0: 0xbc2f986c0, a5: 0x3153b65c1, s0: 0x2f55a2959, x3: 2}
  - name: more writers, a product before a sum, as a condition's left
    given: {a1: 0x5537, a2: 3, a3: 0x718654d79, a4: 0x718654d7e, a6: 0x1c708f4aa, a7: 0x1c708f4af}
    run: |
      C.BSTART COND, 128
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      setc.ne a0, a4
      C.BSTOP
      C.BSTART COND, 128
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      setc.ne a5, a7
      C.BSTOP
    expect: {a0: 0x718654d7e, a5: 0x1c708f4af}
  - name: two writers, a quotient before a sum, as a condition's left
    given: {a1: 0x2fef0, a2: 3, a3: 0xfb30df52b, a4: 0xfb30df530, a6: 0xab3a01279, a7: 0xab3a0127e, s1: 0x9bf208eb6, s2: 0x9bf208ebb}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      addi a3, 5, ->a0
      setc.eq a0, a4
      C.BSTOP
      C.BSTART COND, 128
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      setc.ne a5, a7
      C.BSTOP
      C.BSTART COND, 128
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      setc.ne s0, s2
      C.BSTOP
    expect: {tpc: 0x228, a0: 0xfb30df530, a5: 0xab3a0127e, s0: 0x9bf208ebb, x3: 2}
  - name: more writers, a quotient before a sum, as a condition's left
    given: {a1: 0x2fef0, a2: 3, a3: 0xf5379b262, a4: 0xf5379b267, a6: 0xad1895b9c, a7: 0xad1895ba1}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      setc.eq a0, a4
      C.BSTOP
      C.BSTART COND, 128
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      setc.ne a5, a7
      C.BSTOP
    expect: {tpc: 0x218, a0: 0xf5379b267, a5: 0xad1895ba1}
  - name: two writers, a sum before a sum, as a condition's right
    given: {a1: 0xffa0, a2: 0xd68fddd3e, a3: 0xd68fddd43, a5: 0x7cf2ad659, a6: 0x7cf2ad65e, s0: 0x5277c1f6c, s1: 0x5277c1f71}
    run: |
      C.BSTART COND, 128
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      setc.ne a3, a0
      C.BSTOP
      C.BSTART COND, 128
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      setc.eq a6, a4
      C.BSTOP
      C.BSTART COND, 128
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      setc.eq s1, a7
      C.BSTOP
    expect: {tpc: 0x310, a0: 0xd68fddd43, a4: 0x7cf2ad65e, a7: 0x5277c1f71, x3: 2}
  - name: more writers, a sum before a sum, as a condition's right
    given: {a1: 0xffa0, a2: 0x708231394, a3: 0x708231399, a5: 0xbd3a80de7, a6: 0xbd3a80dec}
    run: |
      C.BSTART COND, 128
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      setc.ne a3, a0
      C.BSTOP
      C.BSTART COND, 128
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      setc.ne a6, a4
      C.BSTOP
    expect: {a0: 0x708231399, a4: 0xbd3a80dec}
  - name: two writers, a load before a sum, as a condition's right
    given: {a1: 0x400, a2: 0xa42c5b83f, a3: 0xa42c5b844, a5: 0x440, a6: 0x65081ce4b, a7: 0x65081ce50, s1: 0x480, s2: 0x4bca39660, s3: 0x4bca39665, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART COND, 128
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      setc.ne a3, a0
      C.BSTOP
      C.BSTART COND, 128
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      setc.eq a7, a4
      C.BSTOP
      C.BSTART COND, 128
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      setc.ne s3, s0
      C.BSTOP
    expect: {tpc: 0x224, a0: 0xa42c5b844, a4: 0x65081ce50, s0: 0x4bca39665, x3: 2}
  - name: more writers, a load before a sum, as a condition's right
    given: {a1: 0x400, a2: 0x440, a3: 0xc0fe1e561, a4: 0xc0fe1e566, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0xa5822ef47, s2: 0xa5822ef4c, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART COND, 128
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      setc.eq a4, a0
      C.BSTOP
      C.BSTART COND, 128
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      setc.ne s2, a5
      C.BSTOP
    expect: {tpc: 0x218, a0: 0xc0fe1e566, a5: 0xa5822ef4c}
  - name: two writers, a product before a sum, as a condition's right
    given: {a1: 0x5537, a2: 3, a3: 0x11e2e3aed, a4: 0x11e2e3af2, a6: 0xc07c79025, a7: 0xc07c7902a, s1: 0x8a4dd5749, s2: 0x8a4dd574e}
    run: |
      C.BSTART COND, 128
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      setc.eq a4, a0
      C.BSTOP
      C.BSTART COND, 128
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      setc.eq a7, a5
      C.BSTOP
      C.BSTART COND, 128
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      setc.eq s2, s0
      C.BSTOP
    expect: {tpc: 0x400, a0: 0x11e2e3af2, a5: 0xc07c7902a, s0: 0x8a4dd574e, x3: 2}
  - name: more writers, a product before a sum, as a condition's right
    given: {a1: 0x5537, a2: 3, a3: 0x47eb6a989, a4: 0x47eb6a98e, a6: 0x97681fecd, a7: 0x97681fed2}
    run: |
      C.BSTART COND, 128
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      setc.eq a4, a0
      C.BSTOP
      C.BSTART COND, 128
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      setc.eq a7, a5
      C.BSTOP
    expect: {tpc: 0x300, a0: 0x47eb6a98e, a5: 0x97681fed2}
  - name: two writers, a quotient before a sum, as a condition's right
    given: {a1: 0x2fef0, a2: 3, a3: 0x6f5c85591, a4: 0x6f5c85596, a6: 0x654869737, a7: 0x65486973c, s1: 0x40e3754fc, s2: 0x40e375501}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      addi a3, 5, ->a0
      setc.ne a4, a0
      C.BSTOP
      C.BSTART COND, 128
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      setc.ne a7, a5
      C.BSTOP
      C.BSTART COND, 128
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      setc.eq s2, s0
      C.BSTOP
    expect: {tpc: 0x224, a0: 0x6f5c85596, a5: 0x65486973c, s0: 0x40e375501, x3: 2}
  - name: more writers, a quotient before a sum, as a condition's right
    given: {a1: 0x2fef0, a2: 3, a3: 0x52ec565c9, a4: 0x52ec565ce, a6: 0xcd8daba18, a7: 0xcd8daba1d}
    run: |
      C.BSTART COND, 128
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      setc.ne a4, a0
      C.BSTOP
      C.BSTART COND, 128
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      setc.ne a7, a5
      C.BSTOP
    expect: {a0: 0x52ec565ce, a5: 0xcd8daba1d}
  - name: two writers, a sum before a sum, as a bundle's target
    given: {a1: 0x2fd, a2: 0x20b, a5: 0x413, a6: 0x315, s1: 0x51d, s2: 0x423}
    run: |
      C.BSTART DIRECT, 128
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      addi a5, 5, ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTART DIRECT, 128
      addi s1, 5, ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      c.setc.tgt s0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x430, a0: 0x210, a3: 0x212, a4: 0x31a, a7: 0x31c, s0: 0x428, s3: 0x42a, x3: 2}
  - name: more writers, a sum before a sum, as a bundle's target
    given: {a1: 0x2fd, a2: 0x203, a5: 0x40b, a6: 0x30d}
    run: |
      C.BSTART DIRECT, 128
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      addi a5, 5, ->a4
      addi a5, 5, ->a4
      addi a5, 5, ->a4
      addi a6, 5, ->a4
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x31a, a0: 0x208, a3: 0x20a, a4: 0x312, a7: 0x314}
  - name: two writers, a load before a sum, as a bundle's target
    given: {a1: 0x400, a2: 0x203, a5: 0x440, a6: 0x319, s1: 0x480, s2: 0x423, memory: {0x400: 0203, 0x440: 1004, 0x480: 2605}}
    run: |
      C.BSTART DIRECT, 128
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a3
      C.BSTART DIRECT, 128
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      c.setc.tgt a4
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a7
      C.BSTART DIRECT, 128
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      c.setc.tgt s0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x430, a0: 0x208, a3: 0x20a, a4: 0x31e, a7: 0x320, s0: 0x428, s3: 0x42a, x3: 2}
  - name: more writers, a load before a sum, as a bundle's target
    given: {a1: 0x400, a2: 0x440, a3: 0x1ff, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x315, memory: {0x400: 0203, 0x440: 0203, 0x480: 0c04, 0x4c0: 0c04, 0x500: 0c04}}
    run: |
      C.BSTART DIRECT, 128
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      C.BSTART DIRECT, 128
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      c.setc.tgt a5
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s2
      C.BSTOP
    expect: {tpc: 0x322, a0: 0x204, a4: 0x206, a5: 0x31a, s2: 0x31c}
  - name: two writers, a product before a sum, as a bundle's target
    given: {a1: 0x5555555555555656, a2: 3, a3: 0x201, a6: 0x15a, a7: 0x313, s2: 0xaaaaaaaaaaaaac60, s3: 0x425}
    run: |
      C.BSTART DIRECT, 128
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      C.BSTART DIRECT, 128
      mul a6, a2, ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      c.setc.tgt a5
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      mul s2, a2, ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x432, a0: 0x206, a4: 0x208, a5: 0x318, s0: 0x31a, s1: 0x42a, s4: 0x42c, x3: 2}
  - name: more writers, a product before a sum, as a bundle's target
    given: {a1: 0x5555555555555656, a2: 3, a3: 0x205, a6: 0xaaaaaaaaaaaaac06, a7: 0x311}
    run: |
      C.BSTART DIRECT, 128
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      C.BSTART DIRECT, 128
      mul a6, a2, ->a5
      mul a6, a2, ->a5
      mul a6, a2, ->a5
      addi a7, 5, ->a5
      c.setc.tgt a5
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x31e, a0: 0x20a, a4: 0x20c, a5: 0x316, s0: 0x318}
  - name: two writers, a quotient before a sum, as a bundle's target
    given: {a1: 0x907, a2: 3, a3: 0x1ff, a6: 0xc25, a7: 0x30f, s2: 0xf55, s3: 0x423}
    run: |
      C.BSTART DIRECT, 128
      div a1, a2, ->a0
      addi a3, 5, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      C.BSTART DIRECT, 128
      div a6, a2, ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      c.setc.tgt a5
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTART DIRECT, 128
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      c.setc.tgt s1
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x430, a0: 0x204, a4: 0x206, a5: 0x314, s0: 0x316, s1: 0x428, s4: 0x42a, x3: 2}
  - name: more writers, a quotient before a sum, as a bundle's target
    given: {a1: 0x907, a2: 3, a3: 0x205, a6: 0xc37, a7: 0x313}
    run: |
      C.BSTART DIRECT, 128
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      c.setc.tgt a0
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->a4
      C.BSTART DIRECT, 128
      div a6, a2, ->a5
      div a6, a2, ->a5
      div a6, a2, ->a5
      addi a7, 5, ->a5
      c.setc.tgt a5
      C.BSTOP
      C.BSTART.STD FALL
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x320, a0: 0x20a, a4: 0x20c, a5: 0x318, s0: 0x31a}
  - name: two writers, a sum before a sum, as a jump's target
    given: {a1: 0x2fd, a2: 0x207, a5: 0x40b, a6: 0x319, s1: 0x51d, s2: 0x427}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      jr a0, 0
      addtpc 0, ->a3
      addi a5, 5, ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a7
      addi s1, 5, ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      jr s0, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x432, a0: 0x20c, a3: 0x20c, a4: 0x31e, a7: 0x31e, s0: 0x42c, s3: 0x42c, x3: 2}
  - name: more writers, a sum before a sum, as a jump's target
    given: {a1: 0x2fd, a2: 0x205, a5: 0x409, a6: 0x315}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      jr a0, 0
      addtpc 0, ->a3
      addi a5, 5, ->a4
      addi a5, 5, ->a4
      addi a5, 5, ->a4
      addi a6, 5, ->a4
      jr a4, 0
      addtpc 0, ->a7
      C.BSTOP
    expect: {tpc: 0x320, a0: 0x20a, a3: 0x20a, a4: 0x31a, a7: 0x31a}
  - name: two writers, a load before a sum, as a jump's target
    given: {a1: 0x400, a2: 0x207, a5: 0x440, a6: 0x315, s1: 0x480, s2: 0x41d, memory: {0x400: 0203, 0x440: 1004, 0x480: 1e05}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      jr a0, 0
      addtpc 0, ->a3
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      jr a4, 0
      addtpc 0, ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      jr s0, 0
      addtpc 0, ->s3
      C.BSTOP
    expect: {tpc: 0x428, a0: 0x20c, a3: 0x20c, a4: 0x31a, a7: 0x31a, s0: 0x422, s3: 0x422, x3: 2}
  - name: more writers, a load before a sum, as a jump's target
    given: {a1: 0x400, a2: 0x440, a3: 0x1ff, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x30b, memory: {0x400: 0203, 0x440: 0203, 0x480: 0804, 0x4c0: 0804, 0x500: 0804}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      jr a0, 0
      addtpc 0, ->a4
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      jr a5, 0
      addtpc 0, ->s2
      C.BSTOP
    expect: {tpc: 0x316, a0: 0x204, a4: 0x204, a5: 0x310, s2: 0x310}
  - name: two writers, a product before a sum, as a jump's target
    given: {a1: 0x5555555555555656, a2: 3, a3: 0x209, a6: 0xaaaaaaaaaaaaac06, a7: 0x315, s2: 0x555555555555570a, s3: 0x425}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      jr a0, 0
      addtpc 0, ->a4
      mul a6, a2, ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      jr a5, 0
      addtpc 0, ->s0
      mul s2, a2, ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      jr s1, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x430, a0: 0x20e, a4: 0x20e, a5: 0x31a, s0: 0x31a, s1: 0x42a, s4: 0x42a, x3: 2}
  - name: more writers, a product before a sum, as a jump's target
    given: {a1: 0x5555555555555656, a2: 3, a3: 0x203, a6: 0xaaaaaaaaaaaaac04, a7: 0x313}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      jr a0, 0
      addtpc 0, ->a4
      mul a6, a2, ->a5
      mul a6, a2, ->a5
      mul a6, a2, ->a5
      addi a7, 5, ->a5
      jr a5, 0
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x31e, a0: 0x208, a4: 0x208, a5: 0x318, s0: 0x318}
  - name: two writers, a quotient before a sum, as a jump's target
    given: {a1: 0x907, a2: 3, a3: 0x201, a6: 0xc1f, a7: 0x30b, s2: 0xf3d, s3: 0x411}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      jr a0, 0
      addtpc 0, ->a4
      div a6, a2, ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      jr a5, 0
      addtpc 0, ->s0
      div s2, a2, ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      jr s1, 0
      addtpc 0, ->s4
      C.BSTOP
    expect: {tpc: 0x41c, a0: 0x206, a4: 0x206, a5: 0x310, s0: 0x310, s1: 0x416, s4: 0x416, x3: 2}
  - name: more writers, a quotient before a sum, as a jump's target
    given: {a1: 0x907, a2: 3, a3: 0x203, a6: 0xc25, a7: 0x315}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      jr a0, 0
      addtpc 0, ->a4
      div a6, a2, ->a5
      div a6, a2, ->a5
      div a6, a2, ->a5
      addi a7, 5, ->a5
      jr a5, 0
      addtpc 0, ->s0
      C.BSTOP
    expect: {tpc: 0x320, a0: 0x208, a4: 0x208, a5: 0x31a, s0: 0x31a}
  - name: two writers, a sum before a sum, as a system register's value
    given: {a1: 0xffa0, a2: 0x1368a3ce0, a5: 0xd0a151168, s0: 0x73dfa55a9}
    run: |
      C.BSTART.SYS FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      ssrset a7, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s1
      C.BSTOP
    expect: {a0: 0x1368a3ce5, a3: 0x1368a3ce5, a4: 0xd0a15116d, a6: 0xd0a15116d, a7: 0x73dfa55ae, s1: 0x73dfa55ae, x3: 2}
  - name: more writers, a sum before a sum, as a system register's value
    given: {a1: 0xffa0, a2: 0x399fb15ee, a5: 0x50be07442}
    run: |
      C.BSTART.SYS FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a6
      C.BSTOP
    expect: {a0: 0x399fb15f3, a3: 0x399fb15f3, a4: 0x50be07447, a6: 0x50be07447}
  - name: two writers, a load before a sum, as a system register's value
    given: {a1: 0x400, a2: 0xe9b799a6b, a5: 0x440, a6: 0x20d220952, s1: 0x480, s2: 0xcde02609f, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.SYS FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a3
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      ssrset a4, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      ldi [s1, 0], ->s0
      addi x3, 1, ->x3
      addi s2, 5, ->s0
      ssrset s0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s3
      C.BSTOP
    expect: {a0: 0xe9b799a70, a3: 0xe9b799a70, a4: 0x20d220957, a7: 0x20d220957, s0: 0xcde0260a4, s3: 0xcde0260a4, x3: 2}
  - name: more writers, a load before a sum, as a system register's value
    given: {a1: 0x400, a2: 0x440, a3: 0xef02dafcb, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x5641a6795, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.SYS FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      ssrset a5, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s2
      C.BSTOP
    expect: {a0: 0xef02dafd0, a4: 0xef02dafd0, a5: 0x5641a679a, s2: 0x5641a679a}
  - name: two writers, a product before a sum, as a system register's value
    given: {a1: 0x5537, a2: 3, a3: 0x5a208477b, a6: 0xa32345fef, s1: 0xeba91be72}
    run: |
      C.BSTART.SYS FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      ssrset a5, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      ssrset s0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s2
      C.BSTOP
    expect: {a0: 0x5a2084780, a4: 0x5a2084780, a5: 0xa32345ff4, a7: 0xa32345ff4, s0: 0xeba91be77, s2: 0xeba91be77, x3: 2}
  - name: more writers, a product before a sum, as a system register's value
    given: {a1: 0x5537, a2: 3, a3: 0xf0dfa6ccf, a6: 0xfd53d83a0}
    run: |
      C.BSTART.SYS FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      ssrset a5, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a0: 0xf0dfa6cd4, a4: 0xf0dfa6cd4, a5: 0xfd53d83a5, a7: 0xfd53d83a5}
  - name: two writers, a quotient before a sum, as a system register's value
    given: {a1: 0x2fef0, a2: 3, a3: 0xd27973526, a6: 0x330d2dd32, s1: 0xef04c49c9}
    run: |
      C.BSTART.SYS FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      ssrset a5, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      ssrset s0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->s2
      C.BSTOP
    expect: {a0: 0xd2797352b, a4: 0xd2797352b, a5: 0x330d2dd37, a7: 0x330d2dd37, s0: 0xef04c49ce, s2: 0xef04c49ce, x3: 2}
  - name: more writers, a quotient before a sum, as a system register's value
    given: {a1: 0x2fef0, a2: 3, a3: 0xa8c135cff, a6: 0x1482e4dbf}
    run: |
      C.BSTART.SYS FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      ssrset a0, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a4
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      ssrset a5, GLOBAL_PTR
      ssrget GLOBAL_PTR, ->a7
      C.BSTOP
    expect: {a0: 0xa8c135d04, a4: 0xa8c135d04, a5: 0x1482e4dc4, a7: 0x1482e4dc4}
  - name: two writers, a sum before a sum, as a frame save
    given: {sp: 0x400, a1: 0xffa0, a2: 0xc459bc61f, a4: 0xd931f4199, a6: 0xd3e88b4f2}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi a1, 5, ->a3
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      addi a1, 5, ->a5
      addi x3, 1, ->x3
      addi a6, 5, ->a5
      C.BSTOP
      FENTRY [a4 ~ a5], sp!, 16
    expect: {sp: 0x3d0, a0: 0xc459bc624, a3: 0xd931f419e, a5: 0xd3e88b4f7, x3: 2, memory: {0x3d0: f7b4883e0d000000 99411f930d000000 9e411f930d000000 1fc69b450c000000 24c69b450c}}
  - name: more writers, a sum before a sum, as a frame save
    given: {sp: 0x400, a1: 0xffa0, a2: 0x7c011da37, a4: 0xe8e236221}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      addi a1, 5, ->a3
      addi a1, 5, ->a3
      addi a1, 5, ->a3
      addi a4, 5, ->a3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
    expect: {sp: 0x3e0, a0: 0x7c011da3c, a3: 0xe8e236226, memory: {0x3e0: 2662238e0e000000 37da11c007000000 3cda11c007}}
  - name: two writers, a load before a sum, as a frame save
    given: {sp: 0x400, a1: 0x400, a2: 0x2d6ec9ae0, a4: 0x440, a5: 0xd1db4e041, a7: 0x480, s0: 0x579fdad05, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      ldi [a4, 0], ->a3
      addi a5, 5, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a2 ~ a3], sp!, 16
      C.BSTART.STD FALL
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi s0, 5, ->a6
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3d0, a0: 0x2d6ec9ae5, a3: 0xd1db4e046, a6: 0x579fdad0a, x3: 2, memory: {0x3d0: 0aadfd7905000000 41e0b41d0d000000 46e0b41d0d000000 e09aecd602000000 e59aecd602}}
  - name: more writers, a load before a sum, as a frame save
    given: {sp: 0x400, a1: 0x400, a2: 0x440, a3: 0x239dbf04a, a5: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x191483b80, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      ldi [a6, 0], ->a4
      ldi [a7, 0], ->a4
      addi s0, 5, ->a4
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
    expect: {sp: 0x3e0, a0: 0x239dbf04f, a4: 0x191483b85, memory: {0x3e0: 853b489101000000 4af0db3902000000 4ff0db3902}}
  - name: two writers, a product before a sum, as a frame save
    given: {sp: 0x400, a1: 0x5537, a2: 3, a3: 0x364a1ed1e, a5: 0x3d59eca47, a7: 0xa655c5d04}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      mul a1, a2, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      mul a1, a2, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3d0, a0: 0x364a1ed23, a4: 0x3d59eca4c, a6: 0xa655c5d09, x3: 2, memory: {0x3d0: 095d5c650a000000 47ca9ed503000000 4cca9ed503000000 1eeda16403000000 23eda16403}}
  - name: more writers, a product before a sum, as a frame save
    given: {sp: 0x400, a1: 0x5537, a2: 3, a3: 0xa14a9ab8f, a5: 0x10c9334dd}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      mul a1, a2, ->a4
      mul a1, a2, ->a4
      mul a1, a2, ->a4
      addi a5, 5, ->a4
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
    expect: {sp: 0x3e0, a0: 0xa14a9ab94, a4: 0x10c9334e2, memory: {0x3e0: e234930c01000000 8faba9140a000000 94aba9140a}}
  - name: two writers, a quotient before a sum, as a frame save
    given: {sp: 0x400, a1: 0x2fef0, a2: 3, a3: 0x4e2dc8fa0, a5: 0x59dbb0010, a7: 0x4015d7199}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      div a1, a2, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
      C.BSTART.STD FALL
      div a1, a2, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      C.BSTOP
      FENTRY [a5 ~ a6], sp!, 16
    expect: {sp: 0x3d0, a0: 0x4e2dc8fa5, a4: 0x59dbb0015, a6: 0x4015d719e, x3: 2, memory: {0x3d0: 9e715d0104000000 1000bb9d05000000 1500bb9d05000000 a08fdce204000000 a58fdce204}}
  - name: more writers, a quotient before a sum, as a frame save
    given: {sp: 0x400, a1: 0x2fef0, a2: 3, a3: 0xbb1d6abd4, a5: 0x7f2151fb0}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      FENTRY [x3 ~ a0], sp!, 16
      C.BSTART.STD FALL
      div a1, a2, ->a4
      div a1, a2, ->a4
      div a1, a2, ->a4
      addi a5, 5, ->a4
      C.BSTOP
      FENTRY [a3 ~ a4], sp!, 16
    expect: {sp: 0x3e0, a0: 0xbb1d6abd9, a4: 0x7f2151fb5, memory: {0x3e0: b51f15f207000000 d4abd6b10b000000 d9abd6b10b}}
  - name: two writers, a sum before a sum, as a copy's destination
    given: {a1: 0xb03, a2: 0x3fb, a3: 0x440, a4: 3, a6: 0x47b, a7: 0x4c0, s1: 0x4fb, s2: 0x540, memory: {0x400: 8d13, 0x440: e939eddd8b83e7c9, 0x480: 8b20, 0x4c0: 93bfaf63b9a16907, 0x500: 2533, 0x540: 090d77391bf16193}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.STD FALL
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a4]
      C.BSTART.STD FALL
      addi a1, 5, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      C.BSTOP
      MCOPY [s0, s2, a4]
    expect: {a0: 0x400, a5: 0x480, s0: 0x500, x3: 2, memory: {0x400: e939ed, 0x480: 93bfaf, 0x500: 090d77}}
  - name: more writers, a sum before a sum, as a copy's destination
    given: {a1: 0xb03, a2: 0x3fb, a3: 0x440, a4: 3, a6: 0x47b, a7: 0x4c0, memory: {0x400: d53e, 0x440: 07d94bf53301b307, 0x480: 71d0, 0x4c0: f9778be76b4f9b7b}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.STD FALL
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      C.BSTOP
      MCOPY [a5, a7, a4]
    expect: {a0: 0x400, a5: 0x480, memory: {0x400: 07d94b, 0x480: f9778b}}
  - name: two writers, a load before a sum, as a copy's destination
    given: {a1: 0x440, a2: 0x3fb, a3: 0x480, a4: 3, a6: 0x500, a7: 0x4bb, s0: 0x540, s2: 0x5c0, s3: 0x57b, s4: 0x600, memory: {0x400: 0350, 0x440: 080b, 0x480: a7919343932f0b99, 0x4c0: e783, 0x500: 080b, 0x540: ff7ddb816983c181, 0x580: fdf7, 0x5c0: 080b, 0x600: 81570b8b3d2de761}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.STD FALL
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, s0, a4]
      C.BSTART.STD FALL
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      C.BSTOP
      MCOPY [s1, s4, a4]
    expect: {a0: 0x400, a5: 0x4c0, s1: 0x580, x3: 2, memory: {0x400: a79193, 0x4c0: ff7ddb, 0x580: 81570b}}
  - name: more writers, a load before a sum, as a copy's destination
    given: {a1: 0x440, a2: 0x480, a3: 0x3fb, a4: 0x4c0, a5: 3, a7: 0x540, s0: 0x580, s1: 0x5c0, s2: 0x4fb, s3: 0x600, memory: {0x400: 9f98, 0x440: 080b, 0x480: 080b, 0x4c0: 234b21bd8ff1c32f, 0x500: c332, 0x540: 080b, 0x580: 080b, 0x5c0: 080b, 0x600: afc1a103473f59e1}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a0, a4, a5]
      C.BSTART.STD FALL
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      C.BSTOP
      MCOPY [a6, s3, a5]
    expect: {a0: 0x400, a6: 0x500, memory: {0x400: 234b21, 0x500: afc1a1}}
  - name: two writers, a product before a sum, as a copy's destination
    given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a4: 0x440, a6: 0x47b, a7: 0x4c0, s1: 0x4fb, s2: 0x540, memory: {0x400: b7a9, 0x440: d9819be71755bff1, 0x480: 6756, 0x4c0: 03111b2d89f1ed4f, 0x500: 5f7a, 0x540: 7d75cf9bdf0d3b59}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a0, a4, a2]
      C.BSTART.STD FALL
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a2]
      C.BSTART.STD FALL
      mul a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      C.BSTOP
      MCOPY [s0, s2, a2]
    expect: {a0: 0x400, a5: 0x480, s0: 0x500, x3: 2, memory: {0x400: d9819b, 0x480: 03111b, 0x500: 7d75cf}}
  - name: more writers, a product before a sum, as a copy's destination
    given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a4: 0x440, a6: 0x47b, a7: 0x4c0, memory: {0x400: 3f3f, 0x440: 6db71f53417979ab, 0x480: f9f4, 0x4c0: e3a305659bed53a1}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a0, a4, a2]
      C.BSTART.STD FALL
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      mul a1, a2, ->a5
      addi a6, 5, ->a5
      C.BSTOP
      MCOPY [a5, a7, a2]
    expect: {a0: 0x400, a5: 0x480, memory: {0x400: 6db71f, 0x480: e3a305}}
  - name: two writers, a quotient before a sum, as a copy's destination
    given: {a1: 0x2119, a2: 3, a3: 0x3fb, a4: 0x440, a6: 0x47b, a7: 0x4c0, s1: 0x4fb, s2: 0x540, memory: {0x400: cdbf, 0x440: 55e74b2d9985297f, 0x480: e5ab, 0x4c0: df8f3105edb527a5, 0x500: 11a4, 0x540: 6bbb7d43fd0339e1}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a0, a4, a2]
      C.BSTART.STD FALL
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a2]
      C.BSTART.STD FALL
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      C.BSTOP
      MCOPY [s0, s2, a2]
    expect: {a0: 0x400, a5: 0x480, s0: 0x500, x3: 2, memory: {0x400: 55e74b, 0x480: df8f31, 0x500: 6bbb7d}}
  - name: more writers, a quotient before a sum, as a copy's destination
    given: {a1: 0x2119, a2: 3, a3: 0x3fb, a4: 0x440, a6: 0x47b, a7: 0x4c0, memory: {0x400: 5bce, 0x440: 61f921e7010963e5, 0x480: 21b1, 0x4c0: ebf95df98fd55105}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a0, a4, a2]
      C.BSTART.STD FALL
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      C.BSTOP
      MCOPY [a5, a7, a2]
    expect: {a0: 0x400, a5: 0x480, memory: {0x400: 61f921, 0x480: ebf95d}}
  - name: two writers, a sum before a sum, as a fill's value
    given: {a1: -5, a2: -1, a3: 0x400, a4: 3, a6: 0x440, s0: 1, s1: 0x480}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MSET [a3, a0, a4]
      C.BSTART.STD FALL
      addi a1, 5, ->a5
      addi zero, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a5, a4]
      C.BSTART.STD FALL
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      C.BSTOP
      MSET [s1, a7, a4]
    expect: {a0: 4, a5: 5, a7: 6, x3: 2, memory: {0x400: 040404, 0x440: 050505, 0x480: 060606}}
  - name: more writers, a sum before a sum, as a fill's value
    given: {a1: -5, a2: 1, a3: 0x400, a4: 3, a6: 2, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MSET [a3, a0, a4]
      C.BSTART.STD FALL
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      C.BSTOP
      MSET [a7, a5, a4]
    expect: {a0: 6, a5: 7, memory: {0x400: 060606, 0x440: 070707}}
  - name: two writers, a load before a sum, as a fill's value
    given: {a1: 0x400, a2: 1, a3: 0x440, a4: 3, a6: 0x480, a7: -2, s0: 0x4c0, s2: 0x500, s3: 2, s4: 0x540}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MSET [a3, a0, a4]
      C.BSTART.STD FALL
      ldi [a6, 0], ->a5
      addi a7, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [s0, a5, a4]
      C.BSTART.STD FALL
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      C.BSTOP
      MSET [s4, s1, a4]
    expect: {a0: 6, a5: 3, s1: 7, x3: 2, memory: {0x440: 060606, 0x4c0: 030303, 0x540: 070707}}
  - name: more writers, a load before a sum, as a fill's value
    given: {a1: 0x400, a2: 0x440, a3: -3, a4: 0x480, a5: 3, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 2, s3: 0x580}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MSET [a4, a0, a5]
      C.BSTART.STD FALL
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      C.BSTOP
      MSET [s3, a6, a5]
    expect: {a0: 2, a6: 7, memory: {0x480: 020202, 0x580: 070707}}
  - name: two writers, a product before a sum, as a fill's value
    given: {a1: 3, a2: -3, a3: 0x400, a5: 1, a6: 0x440, s0: 2, s1: 0x480}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MSET [a3, a0, a1]
      C.BSTART.STD FALL
      mul zero, a1, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a4, a1]
      C.BSTART.STD FALL
      mul zero, a1, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      C.BSTOP
      MSET [s1, a7, a1]
    expect: {a0: 2, a4: 6, a7: 7, x3: 2, memory: {0x400: 020202, 0x440: 060606, 0x480: 070707}}
  - name: more writers, a product before a sum, as a fill's value
    given: {a1: 3, a2: -2, a3: 0x400, a5: 0x440}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MSET [a3, a0, a1]
      C.BSTART.STD FALL
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      addi a2, 5, ->a4
      C.BSTOP
      MSET [a5, a4, a1]
    expect: {a0: 3, a4: 3, memory: {0x400: 030303, 0x440: 030303}}
  - name: two writers, a quotient before a sum, as a fill's value
    given: {a1: 1, a2: 3, a3: -3, a4: 0x400, a6: 0x440, s0: 2, s1: 0x480}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MSET [a4, a0, a2]
      C.BSTART.STD FALL
      div a1, a2, ->a5
      addi a3, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a6, a5, a2]
      C.BSTART.STD FALL
      div a1, a2, ->a7
      addi x3, 1, ->x3
      addi s0, 5, ->a7
      C.BSTOP
      MSET [s1, a7, a2]
    expect: {a0: 2, a5: 2, a7: 7, x3: 2, memory: {0x400: 020202, 0x440: 020202, 0x480: 070707}}
  - name: more writers, a quotient before a sum, as a fill's value
    given: {a1: 1, a2: 3, a3: -1, a4: 0x400, a6: -3, a7: 0x440}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MSET [a4, a0, a2]
      C.BSTART.STD FALL
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a6, 5, ->a5
      C.BSTOP
      MSET [a7, a5, a2]
    expect: {a0: 4, a5: 2, memory: {0x400: 040404, 0x440: 020202}}
  - name: two writers, a sum before a sum, as a copy's length
    given: {a1: -5, a2: -1, a3: 0x400, a4: 0x440, a6: -3, a7: 0x480, s0: 0x4c0, s2: 0x500, s3: 0x540, memory: {0x440: f9a55927891df535, 0x4c0: a51571f7a39d6b31, 0x540: 298933bf7f6f215d}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      addi a1, 5, ->s1
      addi x3, 1, ->x3
      addi a6, 5, ->s1
      C.BSTOP
      MCOPY [s2, s3, s1]
    expect: {a0: 4, a5: 2, s1: 2, x3: 2, memory: {0x400: f9a55927, 0x480: a515, 0x500: 2989}}
  - name: more writers, a sum before a sum, as a copy's length
    given: {a1: -5, a2: 1, a3: 0x400, a4: 0x440, a6: -3, a7: 0x480, s0: 0x4c0, memory: {0x440: 833939fda5e1413d, 0x4c0: 39edf9171f43efe5}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a1, 5, ->a5
      addi a6, 5, ->a5
      C.BSTOP
      MCOPY [a7, s0, a5]
    expect: {a0: 6, a5: 2, memory: {0x400: 833939fda5e1, 0x480: 39ed}}
  - name: two writers, a load before a sum, as a copy's length
    given: {a1: 0x400, a2: 0x440, a3: 0x480, a5: 0x4c0, a6: -1, a7: 0x500, s0: 0x540, s2: 0x580, s3: -3, s4: 0x5c0, s5: 0x600, memory: {0x480: a7c717538f675b81, 0x540: 53a175695f414dfb, 0x600: 3da7099d51afaf8b}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi zero, 5, ->a0
      C.BSTOP
      MCOPY [a2, a3, a0]
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a4]
      C.BSTART.STD FALL
      ldi [s2, 0], ->s1
      addi x3, 1, ->x3
      addi s3, 5, ->s1
      C.BSTOP
      MCOPY [s4, s5, s1]
    expect: {a0: 5, a4: 4, s1: 2, x3: 2, memory: {0x440: a7c717538f, 0x500: 53a17569, 0x5c0: 3da7}}
  - name: more writers, a load before a sum, as a copy's length
    given: {a1: 0x400, a2: 0x440, a3: -3, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s1: 0x580, s2: 2, s3: 0x5c0, s4: 0x600, memory: {0x4c0: a5c1359fd11767f7, 0x600: 2dfd350547899155}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a4, a5, a0]
      C.BSTART.STD FALL
      ldi [a7, 0], ->a6
      ldi [s0, 0], ->a6
      ldi [s1, 0], ->a6
      addi s2, 5, ->a6
      C.BSTOP
      MCOPY [s3, s4, a6]
    expect: {a0: 2, a6: 7, memory: {0x480: a5c1, 0x5c0: 2dfd3505478991}}
  - name: two writers, a product before a sum, as a copy's length
    given: {a1: 3, a2: -3, a3: 0x400, a4: 0x440, a6: 0x480, a7: 0x4c0, s1: 2, s2: 0x500, s3: 0x540, memory: {0x440: 6579b5b3a3e1f515, 0x4c0: 81c7ab078b27a92f, 0x540: 2bcf599f87a7fb17}}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      mul zero, a1, ->a5
      addi a2, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a7, a5]
      C.BSTART.STD FALL
      mul zero, a1, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      C.BSTOP
      MCOPY [s2, s3, s0]
    expect: {a0: 2, a5: 2, s0: 7, x3: 2, memory: {0x400: 6579, 0x480: 81c7, 0x500: 2bcf599f87a7fb}}
  - name: more writers, a product before a sum, as a copy's length
    given: {a1: 3, a2: -2, a3: 0x400, a4: 0x440, a6: -3, a7: 0x480, s0: 0x4c0, memory: {0x440: b5e5af119d99f7e5, 0x4c0: 43f375470393ef5b}}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      mul zero, a1, ->a5
      mul zero, a1, ->a5
      mul zero, a1, ->a5
      addi a6, 5, ->a5
      C.BSTOP
      MCOPY [a7, s0, a5]
    expect: {a0: 3, a5: 2, memory: {0x400: b5e5af, 0x480: 43f3}}
  - name: two writers, a quotient before a sum, as a copy's length
    given: {a1: 1, a2: 3, a3: 0x400, a4: 0x440, a6: -2, a7: 0x480, s0: 0x4c0, s2: 2, s3: 0x500, s4: 0x540, memory: {0x440: 694b916f510dd957, 0x4c0: 432377cd1fc3bfd1, 0x540: 71815dbfd5b9c987}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi zero, 5, ->a0
      C.BSTOP
      MCOPY [a3, a4, a0]
      C.BSTART.STD FALL
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, s0, a5]
      C.BSTART.STD FALL
      div a1, a2, ->s1
      addi x3, 1, ->x3
      addi s2, 5, ->s1
      C.BSTOP
      MCOPY [s3, s4, s1]
    expect: {a0: 5, a5: 3, s1: 7, x3: 2, memory: {0x400: 694b916f51, 0x480: 432377, 0x500: 71815dbfd5b9c9}}
  - name: more writers, a quotient before a sum, as a copy's length
    given: {a1: 1, a2: 3, a3: 2, a4: 0x400, a5: 0x440, a7: -3, s0: 0x480, s1: 0x4c0, memory: {0x440: 2183f5f5c75f8d81, 0x4c0: dffb6fa957130791}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      C.BSTOP
      MCOPY [a4, a5, a0]
      C.BSTART.STD FALL
      div a1, a2, ->a6
      div a1, a2, ->a6
      div a1, a2, ->a6
      addi a7, 5, ->a6
      C.BSTOP
      MCOPY [s0, s1, a6]
    expect: {a0: 7, a6: 2, memory: {0x400: 2183f5f5c75f8d, 0x480: dffb}}
  - name: two writers, a sum before a sum, as a dimension
    given: {a1: -5, a2: -2, a3: 3, a5: 1, a7: 2}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      BSTART.VEC TEXPANDS, U8
      B.DIM a6, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 3
      a4: 6
      a6: 7
      x3: 2
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#2: {dtype: U8, rows: [3*6]}
        T#3: {dtype: U8, rows: [3*7]}
  - name: more writers, a sum before a sum, as a dimension
    given: {a1: -5, a2: 2, a3: 3, a5: -1}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a4: 4
      tiles:
        T#1: {dtype: U8, rows: [3*7]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3*4]}
  - name: two writers, a load before a sum, as a dimension
    given: {a1: 0x400, a2: 2, a3: 3, a5: 0x440, a6: -2, s0: 0x480, s1: 1}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      addi a6, 5, ->a4
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi s1, 5, ->a7
      BSTART.VEC TEXPANDS, U8
      B.DIM a7, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a4: 3
      a7: 6
      x3: 2
      tiles:
        T#1: {dtype: U8, rows: [3*7]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
        T#3: {dtype: U8, rows: [3*6]}
  - name: more writers, a load before a sum, as a dimension
    given: {a1: 0x400, a2: 0x440, a3: 2, a4: 3, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: -1}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a5: 4
      tiles:
        T#1: {dtype: U8, rows: [3*7]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3*4]}
  - name: two writers, a product before a sum, as a dimension
    given: {a1: 3, a3: 2}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      addi zero, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul zero, a1, ->a2
      addi a3, 5, ->a2
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul zero, a1, ->a4
      addi x3, 1, ->x3
      addi a3, 5, ->a4
      BSTART.VEC TEXPANDS, U8
      B.DIM a4, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a2: 7
      a4: 7
      x3: 2
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, rows: [3*7]}
        T#3: {dtype: U8, rows: [3*7]}
  - name: more writers, a product before a sum, as a dimension
    given: {a1: 3, a3: -3}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      mul zero, a1, ->a0
      addi zero, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul zero, a1, ->a2
      mul zero, a1, ->a2
      mul zero, a1, ->a2
      addi a3, 5, ->a2
      BSTART.VEC TEXPANDS, U8
      B.DIM a2, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 5
      a2: 2
      tiles:
        T#1: {dtype: U8, rows: [3*5]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
  - name: two writers, a quotient before a sum, as a dimension
    given: {a1: 1, a2: 3, a4: -3, a6: -2}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a1, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a3
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a5
      addi x3, 1, ->x3
      addi a6, 5, ->a5
      BSTART.VEC TEXPANDS, U8
      B.DIM a5, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 6
      a3: 2
      a5: 3
      x3: 2
      tiles:
        T#1: {dtype: U8, rows: [3*6]}
        T#2: {dtype: U8, shape: [16, 8], rows: [3 3]}
        T#3: {dtype: U8, shape: [16, 8], rows: [3 3 3]}
  - name: more writers, a quotient before a sum, as a dimension
    given: {a1: 1, a2: 3}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a1, 5, ->a0
      BSTART.VEC TEXPANDS, U8
      B.DIM a0, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a3
      div a1, a2, ->a3
      div a1, a2, ->a3
      addi a1, 5, ->a3
      BSTART.VEC TEXPANDS, U8
      B.DIM a3, 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a2
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 6
      a3: 6
      tiles:
        T#1: {dtype: U8, rows: [3*6]}
        T#2: {dtype: U8, rows: [3*6]}
  - name: two writers, a sum before a sum, as a tile's scalar
    given: {a1: 0xffa0, a2: 0x1ad53d9b3, a4: 0xf9bd37c45, a6: 0x36ee989d9}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a3
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a5
      addi x3, 1, ->x3
      addi a6, 5, ->a5
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x1ad53d9b8
      a3: 0xf9bd37c4a
      a5: 0x36ee989de
      x3: 2
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xad53d9b8
            0xad53d9b8
        T#2:
          dtype: U32
          rows: |
            0x9bd37c4a
            0x9bd37c4a
        T#3:
          dtype: U32
          rows: |
            0x6ee989de
            0x6ee989de
  - name: more writers, a sum before a sum, as a tile's scalar
    given: {a1: 0xffa0, a2: 0xf4e52b4da, a4: 0x63defaf26}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a3
      addi a1, 5, ->a3
      addi a1, 5, ->a3
      addi a4, 5, ->a3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xf4e52b4df
      a3: 0x63defaf2b
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x4e52b4df
            0x4e52b4df
        T#2:
          dtype: U32
          rows: |
            0x3defaf2b
            0x3defaf2b
  - name: two writers, a load before a sum, as a tile's scalar
    given: {a1: 0x400, a2: 0x4335afc7d, a4: 0x440, a5: 0xba07a272b, a7: 0x480, s0: 0x73f5247a9, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a4, 0], ->a3
      addi a5, 5, ->a3
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a7, 0], ->a6
      addi x3, 1, ->x3
      addi s0, 5, ->a6
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x4335afc82
      a3: 0xba07a2730
      a6: 0x73f5247ae
      x3: 2
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x335afc82
            0x335afc82
        T#2:
          dtype: U32
          rows: |
            0xa07a2730
            0xa07a2730
        T#3:
          dtype: U32
          rows: |
            0x3f5247ae
            0x3f5247ae
  - name: more writers, a load before a sum, as a tile's scalar
    given: {a1: 0x400, a2: 0x440, a3: 0x53e9f5181, a5: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x899300e81, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      ldi [a6, 0], ->a4
      ldi [a7, 0], ->a4
      addi s0, 5, ->a4
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x53e9f5186
      a4: 0x899300e86
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x3e9f5186
            0x3e9f5186
        T#2:
          dtype: U32
          rows: |
            0x99300e86
            0x99300e86
  - name: two writers, a product before a sum, as a tile's scalar
    given: {a1: 0x5537, a2: 3, a3: 0x9ac09e745, a5: 0xc991e6685, a7: 0xc74151d06}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul a1, a2, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul a1, a2, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x9ac09e74a
      a4: 0xc991e668a
      a6: 0xc74151d0b
      x3: 2
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xac09e74a
            0xac09e74a
        T#2:
          dtype: U32
          rows: |
            0x991e668a
            0x991e668a
        T#3:
          dtype: U32
          rows: |
            0x74151d0b
            0x74151d0b
  - name: more writers, a product before a sum, as a tile's scalar
    given: {a1: 0x5537, a2: 3, a3: 0x57376712b, a5: 0x70c0d5612}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      mul a1, a2, ->a0
      addi a3, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul a1, a2, ->a4
      mul a1, a2, ->a4
      mul a1, a2, ->a4
      addi a5, 5, ->a4
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x573767130
      a4: 0x70c0d5617
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x73767130
            0x73767130
        T#2:
          dtype: U32
          rows: |
            0x0c0d5617
            0x0c0d5617
  - name: two writers, a quotient before a sum, as a tile's scalar
    given: {a1: 0x2fef0, a2: 3, a3: 0xe59beb73d, a5: 0x8e91852b4, a7: 0x9529cbf10}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a6
      addi x3, 1, ->x3
      addi a7, 5, ->a6
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0xe59beb742
      a4: 0x8e91852b9
      a6: 0x9529cbf15
      x3: 2
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x59beb742
            0x59beb742
        T#2:
          dtype: U32
          rows: |
            0xe91852b9
            0xe91852b9
        T#3:
          dtype: U32
          rows: |
            0x529cbf15
            0x529cbf15
  - name: more writers, a quotient before a sum, as a tile's scalar
    given: {a1: 0x2fef0, a2: 3, a3: 0x3ca829043, a5: 0x7fbc54a10}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a4
      div a1, a2, ->a4
      div a1, a2, ->a4
      addi a5, 5, ->a4
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 0x3ca829048
      a4: 0x7fbc54a15
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xca829048
            0xca829048
        T#2:
          dtype: U32
          rows: |
            0xfbc54a15
            0xfbc54a15
  - name: two writers, a sum before a sum, as a tile's stride
    given: {a1: -5, a2: -1, a3: 0x400, a5: 2, a6: 0x440, s0: 0x480, memory: {0x400: cfab555d9529d17d, 0x440: 415b655147970bf9, 0x480: 4b4be9931177f7b5}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a7
      addi x3, 1, ->x3
      addi a5, 5, ->a7
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a4: 7
      a7: 7
      x3: 2
      tiles:
        T#1:
          dtype: U8
          rows: |
            207
            149
        T#2:
          dtype: U8
          rows: |
            65
            249
        T#3:
          dtype: U8
          rows: |
            75
            181
  - name: more writers, a sum before a sum, as a tile's stride
    given: {a1: -5, a2: -3, a3: 0x400, a5: -2, a6: 0x440, memory: {0x400: 4fc943bbafb51f43, 0x440: e337cfddb985ad3f}}
    run: |
      C.BSTART.STD FALL
      addi a1, 5, ->a0
      addi a1, 5, ->a0
      addi a2, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a1, 5, ->a4
      addi a5, 5, ->a4
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 2
      a4: 3
      tiles:
        T#1:
          dtype: U8
          rows: |
            79
            67
        T#2:
          dtype: U8
          rows: |
            227
            221
  - name: two writers, a load before a sum, as a tile's stride
    given: {a1: 0x400, a2: -3, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, memory: {0x440: 6139036571b5c58b, 0x4c0: 4be9d9c5db3d6d0d, 0x540: f50d53e3eb61e111}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      addi a2, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a5, 0], ->a4
      addi a2, 5, ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [s0, 0], ->a7
      addi x3, 1, ->x3
      addi a2, 5, ->a7
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s1, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 2
      a4: 2
      a7: 2
      x3: 2
      tiles:
        T#1:
          dtype: U8
          rows: |
            97
            3
        T#2:
          dtype: U8
          rows: |
            75
            217
        T#3:
          dtype: U8
          rows: |
            245
            83
  - name: more writers, a load before a sum, as a tile's stride
    given: {a1: 0x400, a2: 0x440, a3: 2, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: -1, s2: 0x580, memory: {0x480: c70d5535693fc913, 0x580: abc1b52f3ff389c7}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a2, 0], ->a0
      addi a3, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      ldi [a6, 0], ->a5
      ldi [a7, 0], ->a5
      ldi [s0, 0], ->a5
      addi s1, 5, ->a5
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a5: 4
      tiles:
        T#1:
          dtype: U8
          rows: |
            199
            19
        T#2:
          dtype: U8
          rows: |
            171
            63
  - name: two writers, a product before a sum, as a tile's stride
    given: {a1: 3, a2: 2, a3: 0x400, a5: -1, a6: 0x440, s0: 0x480, memory: {0x400: 6de907675b615595, 0x440: b51fa1ebab7f0387, 0x480: 01f7f7114f3dcd0f}}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul zero, a1, ->a4
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul zero, a1, ->a7
      addi x3, 1, ->x3
      addi a5, 5, ->a7
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s0, a7
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 7
      a4: 4
      a7: 4
      x3: 2
      tiles:
        T#1:
          dtype: U8
          rows: |
            109
            149
        T#2:
          dtype: U8
          rows: |
            181
            171
        T#3:
          dtype: U8
          rows: |
            1
            79
  - name: more writers, a product before a sum, as a tile's stride
    given: {a1: 3, a2: -1, a3: 0x400, a5: -2, a6: 0x440, memory: {0x400: b7bd073be9a93f91, 0x440: 15e71de3ada7c937}}
    run: |
      C.BSTART.STD FALL
      mul zero, a1, ->a0
      mul zero, a1, ->a0
      addi a2, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a3, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      mul zero, a1, ->a4
      addi a5, 5, ->a4
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a4
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a4: 3
      tiles:
        T#1:
          dtype: U8
          rows: |
            183
            233
        T#2:
          dtype: U8
          rows: |
            21
            227
  - name: two writers, a quotient before a sum, as a tile's stride
    given: {a1: 1, a2: 3, a3: -1, a4: 0x400, a6: -2, a7: 0x440, s1: -3, s2: 0x480, memory: {0x400: a7e72bbdb9f74b6d, 0x440: a16d81b357590fbf, 0x480: 177dabbd612dc96f}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      addi a3, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a5
      addi a6, 5, ->a5
      addi x3, 1, ->x3
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a7, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->s0
      addi x3, 1, ->x3
      addi s1, 5, ->s0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR s2, s0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 4
      a5: 3
      s0: 2
      x3: 2
      tiles:
        T#1:
          dtype: U8
          rows: |
            167
            185
        T#2:
          dtype: U8
          rows: |
            161
            179
        T#3:
          dtype: U8
          rows: |
            23
            171
  - name: more writers, a quotient before a sum, as a tile's stride
    given: {a1: 1, a2: 3, a3: -3, a4: 0x400, a6: 0x440, memory: {0x400: 03274b63b7d50369, 0x440: bb11afc157c53fc3}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      div a1, a2, ->a0
      addi a3, 5, ->a0
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4, a0
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
      C.BSTART.STD FALL
      div a1, a2, ->a5
      div a1, a2, ->a5
      div a1, a2, ->a5
      addi a1, 5, ->a5
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a6, a5
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      a0: 2
      a5: 6
      tiles:
        T#1:
          dtype: U8
          rows: |
            3
            75
        T#2:
          dtype: U8
          rows: |
            187
            63
