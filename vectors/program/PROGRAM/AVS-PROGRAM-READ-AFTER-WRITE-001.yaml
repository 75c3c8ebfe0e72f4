id: AVS-PROGRAM-READ-AFTER-WRITE-001
summary: "PROGRAM: after arithmetic"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A source has what the latest instruction to write it made, however long that takes
expect: {a0: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 6}
cases:
- name: a sum as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xbf1c289c707e8c51, a2: 3, a4: -91, a5: 0xb92aa09d588b0cb6, a7: -91, s0: 0xbdf9806122fd68b1, s2: -91, s3: 0xb1a311ad12d6a174}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    add a0, a2, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbf1c289c707e8c56, a3: 0xbf1c289c707e8c59, a4: 0xb92aa09d588b0cbb, a6: 0xb92aa09d588b0cbe, a7: 0xbdf9806122fd68b6, s1: 0xbdf9806122fd68b9, s2: 0xb1a311ad12d6a179, s4: 0xb1a311ad12d6a17c, x3: 6}
- name: a sum as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0xa534f5db1536597b, a2: -91, a3: 0xb721dbe3cbe12053, a4: -91, a5: 0xb5ce5d73c47879ff, a6: -91, a7: 0xaa257dbe4d5564c0, s0: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    add a0, s0, ->s1
    addi x3, 1, ->x3
    add a2, s0, ->s2
    addi x3, 1, ->x3
    add a4, s0, ->s3
    addi x3, 1, ->x3
    add a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xa534f5db15365980, a2: 0xb721dbe3cbe12058, a4: 0xb5ce5d73c4787a04, a6: 0xaa257dbe4d5564c5, s1: 0xa534f5db15365983, s2: 0xb721dbe3cbe1205b, s3: 0xb5ce5d73c4787a07, s4: 0xaa257dbe4d5564c8, x3: 4}
- name: a sum as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xaa091479f5a9e709, a2: 3, a4: -91, a5: 0xba0b04bada98caa5, a7: -91, s0: 0xae5ba4377709a81d, s2: -91, s3: 0xbdff3a74dc3a7378}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    addi a5, 5, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xaa091479f5a9e70e, a3: 0xaa091479f5a9e711, a4: 0xba0b04bada98caaa, a6: 0xba0b04bada98caad, a7: 0xae5ba4377709a822, s1: 0xae5ba4377709a825, s2: 0xbdff3a74dc3a737d, s4: 0xbdff3a74dc3a7380, x3: 79}
- name: a sum as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xa664ca45c6dd0428, a2: 3, a4: -91, a5: 0xa312ec959e316b3a, a7: -91, s0: 0xb4659bf1a93a5b65, s2: -91, s3: 0xa83049b10b023e2b}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    sub a2, a0, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa664ca45c6dd042d, a3: 0x599b35ba3922fbd6, a4: 0xa312ec959e316b3f, a6: 0x5ced136a61ce94c4, a7: 0xb4659bf1a93a5b6a, s1: 0x4b9a640e56c5a499, s2: 0xa83049b10b023e30, s4: 0x57cfb64ef4fdc1d3, x3: 6}
- name: a sum as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0xb21245077021293e, a2: -91, a3: 0xa356942cf00ecc43, a4: -91, a5: 0xa4855bfaa1f63ea7, a6: -91, a7: 0xa54886c699d9d5b3, s0: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    sub s0, a0, ->s1
    addi x3, 1, ->x3
    sub s0, a2, ->s2
    addi x3, 1, ->x3
    sub s0, a4, ->s3
    addi x3, 1, ->x3
    sub s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xb212450770212943, a2: 0xa356942cf00ecc48, a4: 0xa4855bfaa1f63eac, a6: 0xa54886c699d9d5b8, s1: 0x4dedbaf88fded6c0, s2: 0x5ca96bd30ff133bb, s3: 0x5b7aa4055e09c157, s4: 0x5ab7793966262a4b, x3: 4}
- name: a sum as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xbb451a82e979d120, a2: 3, a4: -91, a5: 0xb5b9911c97c9b4a1, a7: -91, s0: 0xa442f81772cd0842, s2: -91, s3: 0xa1d5bc9445667ca8}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    sll a0, a2, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbb451a82e979d125, a3: 0xda28d4174bce8928, a4: 0xb5b9911c97c9b4a6, a6: 0xadcc88e4be4da530, a7: 0xa442f81772cd0847, s1: 0x2217c0bb96684238, s2: 0xa1d5bc9445667cad, s4: 0xeade4a22b33e568, x3: 6}
- name: a sum as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xa62fd89a09e7196a, a2: -91, a3: 0xa53ef207191e660d, a4: -91, a5: 0xb8775003e523c503, a6: -91, a7: 0xa16f0e00b50b7656, s0: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    sll a0, s0, ->s1
    addi x3, 1, ->x3
    sll a2, s0, ->s2
    addi x3, 1, ->x3
    sll a4, s0, ->s3
    addi x3, 1, ->x3
    sll a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xa62fd89a09e7196f, a2: 0xa53ef207191e6612, a4: 0xb8775003e523c508, a6: 0xa16f0e00b50b765b, s1: 0x317ec4d04f38cb78, s2: 0x29f79038c8f33090, s3: 0xc3ba801f291e2840, s4: 0xb787005a85bb2d8, x3: 4}
- name: a sum as a shift amount, at 1 to 4
  given: {a1: 2, a2: 3, a5: -2}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    sll a2, a0, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    addi a1, 5, ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s0
    addi a1, 5, ->s1
    (addi x3, 1, ->x3)*3
    sll a2, s1, ->s2
    C.BSTOP
  expect: {a0: 7, a3: 0x180, a4: 3, a6: 24, a7: 7, s0: 0x180, s1: 7, s2: 0x180, x3: 6}
- name: a sum as a shift amount, at 5 to 8
  given: {a2: -3, a4: -2, a6: 3}
  run: |
    C.BSTART.STD FALL
    addi zero, 5, ->a0
    addi a2, 5, ->a1
    addi a4, 5, ->a3
    addi a2, 5, ->a5
    addi x3, 1, ->x3
    sll a6, a0, ->a7
    addi x3, 1, ->x3
    sll a6, a1, ->s0
    addi x3, 1, ->x3
    sll a6, a3, ->s1
    addi x3, 1, ->x3
    sll a6, a5, ->s2
    C.BSTOP
  expect: {a0: 5, a1: 2, a3: 3, a5: 2, a7: 96, s0: 12, s1: 24, s2: 12, x3: 4}
- name: a sum as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0xbb995a9a6a69ecb2, a3: -91, a4: 0xa29854afbfa9c407, a6: -91, a7: 0xb0d60cc5e22a46fa, s1: -91, s2: 0xb71ddd446e5ac728}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    bxu a0, 0, 63, ->a2
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xbb995a9a6a69ecb7, a2: 0x3b995a9a6a69ecb7, a3: 0xa29854afbfa9c40c, a5: 0x229854afbfa9c40c, a6: 0xb0d60cc5e22a46ff, s0: 0x30d60cc5e22a46ff, s1: 0xb71ddd446e5ac72d, s3: 0x371ddd446e5ac72d, x3: 6}
- name: a sum as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xaa8272b2cc029d01, a2: -91, a3: 0xa0ff28a10f0b34e0, a4: -91, a5: 0xa7923c1a8369ccda, a6: -91, a7: 0xaa54d3a40b68a2f4}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xaa8272b2cc029d06, a2: 0xa0ff28a10f0b34e5, a4: 0xa7923c1a8369ccdf, a6: 0xaa54d3a40b68a2f9, s0: 0x2a8272b2cc029d06, s1: 0x20ff28a10f0b34e5, s2: 0x27923c1a8369ccdf, s3: 0x2a54d3a40b68a2f9, x3: 4}
- name: a sum as a predicate, at 1 to 4
  given: {a1: -2, a2: 3, a5: 2, s0: -1}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    csel a0, a2, zero, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    addi s0, 5, ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s3
    C.BSTOP
  expect: {a0: 3, a3: 3, a4: 7, a6: 3, a7: 4, s1: 3, s2: 4, s3: 3, x3: 6}
- name: a sum as a predicate, at 5 to 8
  given: {a3: -1, a5: -2, a6: 3}
  run: |
    C.BSTART.STD FALL
    addi zero, 5, ->a0
    addi zero, 5, ->a1
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    csel a0, a6, zero, ->a7
    addi x3, 1, ->x3
    csel a1, a6, zero, ->s0
    addi x3, 1, ->x3
    csel a2, a6, zero, ->s1
    addi x3, 1, ->x3
    csel a4, a6, zero, ->s2
    C.BSTOP
  expect: {a0: 5, a1: 5, a2: 4, a4: 3, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
- name: a sum as a false predicate, at 1 to 4
  given: {a0: 5, a1: -5, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    csel a0, a2, a3, ->a4
    addi a1, 5, ->a5
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a6
    addi a1, 5, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, a3, ->s0
    addi a1, 5, ->s1
    (addi x3, 1, ->x3)*3
    csel s1, a2, a3, ->s2
    C.BSTOP
  expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
- name: a sum as a false predicate, at 5 to 8
  given: {a0: 5, a1: -5, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a1, 5, ->a2
    addi a1, 5, ->a3
    addi a1, 5, ->a4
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
- name: a sum as a true choice, at 1 to 4
  given: {a0: -91, a1: 0xbf33345cc33a6bcb, a2: 3, a4: -91, a5: 0xafad37278da904f6, a7: -91, s0: 0xa909c3fa9c68f81a, s2: -91, s3: 0xaffbb57258cdcc65}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    csel a2, a0, zero, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xbf33345cc33a6bd0, a3: 0xbf33345cc33a6bd0, a4: 0xafad37278da904fb, a6: 0xafad37278da904fb, a7: 0xa909c3fa9c68f81f, s1: 0xa909c3fa9c68f81f, s2: 0xaffbb57258cdcc6a, s4: 0xaffbb57258cdcc6a, x3: 6}
- name: a sum as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xbdfa156b48029d02, a2: -91, a3: 0xb4f3265de564e2cb, a4: -91, a5: 0xbf383fa2930aeacd, a6: -91, a7: 0xadfb1cc55f973b4f, s0: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    csel s0, a0, zero, ->s1
    addi x3, 1, ->x3
    csel s0, a2, zero, ->s2
    addi x3, 1, ->x3
    csel s0, a4, zero, ->s3
    addi x3, 1, ->x3
    csel s0, a6, zero, ->s4
    C.BSTOP
  expect: {a0: 0xbdfa156b48029d07, a2: 0xb4f3265de564e2d0, a4: 0xbf383fa2930aead2, a6: 0xadfb1cc55f973b54, s1: 0xbdfa156b48029d07, s2: 0xb4f3265de564e2d0, s3: 0xbf383fa2930aead2, s4: 0xadfb1cc55f973b54, x3: 4}
- name: a sum as a false choice, at 1 to 4
  given: {a0: -91, a1: 0xb2059c49b5784921, a2: 3, a4: -91, a5: 0xa64c667246c33304, a7: -91, s0: 0xba8af62a17523db3, s2: -91, s3: 0xb62cdd20a08ee5a3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    csel zero, a2, a0, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb2059c49b5784926, a3: 0xb2059c49b5784926, a4: 0xa64c667246c33309, a6: 0xa64c667246c33309, a7: 0xba8af62a17523db8, s1: 0xba8af62a17523db8, s2: 0xb62cdd20a08ee5a8, s4: 0xb62cdd20a08ee5a8, x3: 6}
- name: a sum as a false choice, at 5 to 8
  given: {a0: -91, a1: 0xa1dd4c8b47dc059e, a2: -91, a3: 0xa2f9fda5cc6629ac, a4: -91, a5: 0xa64f0b5551154688, a6: -91, a7: 0xbedcc5c0a98a8b13, s0: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    csel zero, s0, a0, ->s1
    addi x3, 1, ->x3
    csel zero, s0, a2, ->s2
    addi x3, 1, ->x3
    csel zero, s0, a4, ->s3
    addi x3, 1, ->x3
    csel zero, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xa1dd4c8b47dc05a3, a2: 0xa2f9fda5cc6629b1, a4: 0xa64f0b555115468d, a6: 0xbedcc5c0a98a8b18, s1: 0xa1dd4c8b47dc05a3, s2: 0xa2f9fda5cc6629b1, s3: 0xa64f0b555115468d, s4: 0xbedcc5c0a98a8b18, x3: 4}
- name: a sum as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0xb3ead70ceb0b9b3e, a2: 0xb3ead70ceb0b9b43, a4: -91, a5: 0xbd309016b5cd0771, a6: 0xbd309016b5cd0776, s0: -91, s1: 0xb57840e5c08c7a2b, s2: 0xb57840e5c08c7a30, s4: -91, s5: 0xb3cf934dc5e240f8, s6: 0xb3cf934dc5e240fd}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    cmp.eq a0, a2, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a6, ->a7
    addi s1, 5, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s0, s2, ->s3
    addi s5, 5, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s4, s6, ->s7
    C.BSTOP
  expect: {a0: 0xb3ead70ceb0b9b43, a3: 1, a4: 0xbd309016b5cd0776, a7: 1, s0: 0xb57840e5c08c7a30, s3: 1, s4: 0xb3cf934dc5e240fd, s7: 1, x3: 6}
- name: a sum as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xb98baaa339cf2e13, a2: -91, a3: 0xb2aa55665e110b58, a4: -91, a5: 0xbbd3531b874b5f6a, a6: -91, a7: 0xb0b56b5a45d0d2ae, s0: 0xb98baaa339cf2e18, s2: 0xb2aa55665e110b5d, s4: 0xbbd3531b874b5f6f, s6: 0xb0b56b5a45d0d2b3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    cmp.eq a0, s0, ->s1
    addi x3, 1, ->x3
    cmp.eq a2, s2, ->s3
    addi x3, 1, ->x3
    cmp.eq a4, s4, ->s5
    addi x3, 1, ->x3
    cmp.eq a6, s6, ->s7
    C.BSTOP
  expect: {a0: 0xb98baaa339cf2e18, a2: 0xb2aa55665e110b5d, a4: 0xbbd3531b874b5f6f, a6: 0xb0b56b5a45d0d2b3, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a sum as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xae3bfb84c69f8245, a2: 0xae3bfb84c69f824a, a4: -91, a5: 0xbf9107145b3b1125, a6: 0xbf9107145b3b112a, s0: -91, s1: 0xae51fd089c8398c2, s2: 0xae51fd089c8398c7, s4: -91, s5: 0xb260d8c4f91a68a0, s6: 0xb260d8c4f91a68a5}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    cmp.eq a2, a0, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    cmp.eq a6, a4, ->a7
    addi s1, 5, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s2, s0, ->s3
    addi s5, 5, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s6, s4, ->s7
    C.BSTOP
  expect: {a0: 0xae3bfb84c69f824a, a3: 1, a4: 0xbf9107145b3b112a, a7: 1, s0: 0xae51fd089c8398c7, s3: 1, s4: 0xb260d8c4f91a68a5, s7: 1, x3: 6}
- name: a sum as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xbbaef908b04a679f, a2: -91, a3: 0xb8aca41b710c8b33, a4: -91, a5: 0xbd49ba50851090d8, a6: -91, a7: 0xa1d5f7a7f00ba2f9, s0: 0xbbaef908b04a67a4, s2: 0xb8aca41b710c8b38, s4: 0xbd49ba50851090dd, s6: 0xa1d5f7a7f00ba2fe}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    cmp.eq s0, a0, ->s1
    addi x3, 1, ->x3
    cmp.eq s2, a2, ->s3
    addi x3, 1, ->x3
    cmp.eq s4, a4, ->s5
    addi x3, 1, ->x3
    cmp.eq s6, a6, ->s7
    C.BSTOP
  expect: {a0: 0xbbaef908b04a67a4, a2: 0xb8aca41b710c8b38, a4: 0xbd49ba50851090dd, a6: 0xa1d5f7a7f00ba2fe, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a sum as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0xa1ddeaec9ed54d3b, a2: 3, a4: -91, a5: 0xbcedd7fef4d647ac, a7: -91, s0: 0xbd3f01751f521435, s2: -91, s3: 0xa969b5d27bf309f0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    mul a0, a2, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xa1ddeaec9ed54d40, a3: 0xe599c0c5dc7fe7c0, a4: 0xbcedd7fef4d647b1, a6: 0x36c987fcde82d713, a7: 0xbd3f01751f52143a, s1: 0x37bd045f5df63cae, s2: 0xa969b5d27bf309f5, s4: 0xfc3d217773d91ddf, x3: 6}
- name: a sum as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xbdf56c628942557b, a2: -91, a3: 0xb857805e7d3efa67, a4: -91, a5: 0xb7d6f44b79b85073, a6: -91, a7: 0xaea67d8f3a437f52, s0: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    mul a0, s0, ->s1
    addi x3, 1, ->x3
    mul a2, s0, ->s2
    addi x3, 1, ->x3
    mul a4, s0, ->s3
    addi x3, 1, ->x3
    mul a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xbdf56c6289425580, a2: 0xb857805e7d3efa6c, a4: 0xb7d6f44b79b85078, a6: 0xaea67d8f3a437f57, s1: 0x39e045279bc70080, s2: 0x2906811b77bcef44, s3: 0x2784dce26d28f168, s4: 0xbf378adaeca7e05, x3: 4}
- name: a sum as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xa75dd50651032f3e, a2: 3, a4: -91, a5: 0xaf5a83f69212b35a, a7: -91, s0: 0xa5a3dd8f8d4d7452, s2: -91, s3: 0xb362b711dfb29681}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    mul a2, a0, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa75dd50651032f43, a3: 0xf6197f12f3098dc9, a4: 0xaf5a83f69212b35f, a6: 0xe0f8be3b6381a1d, a7: 0xa5a3dd8f8d4d7457, s1: 0xf0eb98aea7e85d05, s2: 0xb362b711dfb29686, s4: 0x1a2825359f17c392, x3: 6}
- name: a sum as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0xa2268d4b71f799dc, a2: -91, a3: 0xb0250ee944ea10b7, a4: -91, a5: 0xa8298c8df13cf7a8, a6: -91, a7: 0xbb1bfef73109e2b2, s0: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    mul s0, a0, ->s1
    addi x3, 1, ->x3
    mul s0, a2, ->s2
    addi x3, 1, ->x3
    mul s0, a4, ->s3
    addi x3, 1, ->x3
    mul s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xa2268d4b71f799e1, a2: 0xb0250ee944ea10bc, a4: 0xa8298c8df13cf7ad, a6: 0xbb1bfef73109e2b7, s1: 0xe673a7e255e6cda3, s2: 0x106f2cbbcebe3234, s3: 0xf87ca5a9d3b6e707, s4: 0x3153fce5931da825, x3: 4}
- name: a sum as an addend, at 1 to 4
  given: {a0: -91, a1: 0xb1d6474e5fe4c6fe, a2: 3, a4: -91, a5: 0xac01eb453c0e871f, a7: -91, s0: 0xbe526ef2389f1fd8, s2: -91, s3: 0xb78b9a084114a97e}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    madd a2, a2, a0, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xb1d6474e5fe4c703, a3: 0xb1d6474e5fe4c70c, a4: 0xac01eb453c0e8724, a6: 0xac01eb453c0e872d, a7: 0xbe526ef2389f1fdd, s1: 0xbe526ef2389f1fe6, s2: 0xb78b9a084114a983, s4: 0xb78b9a084114a98c, x3: 6}
- name: a sum as an addend, at 5 to 8
  given: {a0: -91, a1: 0xba102a762282d0d6, a2: -91, a3: 0xa5d0509342838c40, a4: -91, a5: 0xa43f4e2f7d816b0b, a6: -91, a7: 0xabeff17c6ca1c314, s0: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    madd s0, s0, a0, ->s1
    addi x3, 1, ->x3
    madd s0, s0, a2, ->s2
    addi x3, 1, ->x3
    madd s0, s0, a4, ->s3
    addi x3, 1, ->x3
    madd s0, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xba102a762282d0db, a2: 0xa5d0509342838c45, a4: 0xa43f4e2f7d816b10, a6: 0xabeff17c6ca1c319, s1: 0xba102a762282d0e4, s2: 0xa5d0509342838c4e, s3: 0xa43f4e2f7d816b19, s4: 0xabeff17c6ca1c322, x3: 4}
- name: a sum as a dividend, at 1 to 4
  given: {a0: -91, a1: 0xbe7e8be6b89a08a9, a2: 0xfff1, a4: -91, a5: 0xb63c68534c331aed, a7: -91, s0: 0xb9f2096507856042, s2: -91, s3: 0xb8e8b5ad9a32a7b7}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    rem a0, a2, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xbe7e8be6b89a08ae, a3: 0xffffffffffff0345, a4: 0xb63c68534c331af2, a6: 0xffffffffffff9092, a7: 0xb9f2096507856047, s1: 0xffffffffffff4ab7, s2: 0xb8e8b5ad9a32a7bc, s4: 0xffffffffffffeb4f, x3: 6}
- name: a sum as a dividend, at 5 to 8
  given: {a0: -91, a1: 0xa3e9b7d934022585, a2: -91, a3: 0xbf7ae5b323a8b314, a4: -91, a5: 0xa7bbb6d701fb6437, a6: -91, a7: 0xb95fe4d70c658343, s0: 0xfff1}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    rem a0, s0, ->s1
    addi x3, 1, ->x3
    rem a2, s0, ->s2
    addi x3, 1, ->x3
    rem a4, s0, ->s3
    addi x3, 1, ->x3
    rem a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xa3e9b7d93402258a, a2: 0xbf7ae5b323a8b319, a4: 0xa7bbb6d701fb643c, a6: 0xb95fe4d70c658348, s1: 0xffffffffffff76b1, s2: 0xffffffffffffdfd0, s3: 0xffffffffffff4487, s4: 0xffffffffffff0ef3, x3: 4}
- name: a sum as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xa92ff9ce33afbc37, a2: 0x800000000000004d, a4: -91, a5: 0xa19c000364402c53, a7: -91, s0: 0xb075f57e9bab1748, s2: -91, s3: 0xb5b65703b8a239a3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    div a2, a0, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa92ff9ce33afbc3c, a3: 1, a4: 0xa19c000364402c58, a6: 1, a7: 0xb075f57e9bab174d, s1: 1, s2: 0xb5b65703b8a239a8, s4: 1, x3: 6}
- name: a sum as a divisor, at 5 to 8
  given: {a0: -91, a1: 0xb1c02a6a55789e49, a2: -91, a3: 0xb250539b692a37f2, a4: -91, a5: 0xa18867332f452ef1, a6: -91, a7: 0xaffa4ecca2d23d9d, s0: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    div s0, a0, ->s1
    addi x3, 1, ->x3
    div s0, a2, ->s2
    addi x3, 1, ->x3
    div s0, a4, ->s3
    addi x3, 1, ->x3
    div s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xb1c02a6a55789e4e, a2: 0xb250539b692a37f7, a4: 0xa18867332f452ef6, a6: 0xaffa4ecca2d23da2, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a sum as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x3fb, a3: 0xb08, a4: 0x43b, a6: 0xb08, a7: 0x47b, s1: 0xb08, s2: 0x4bb, memory: {0x400: 0b38, 0x440: b1b6, 0x480: af63, 0x4c0: d926}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    ldi [a0, 0], ->a2
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x380b, a3: 0x440, a5: 0xb6b1, a6: 0x480, s0: 0x63af, s1: 0x4c0, s3: 0x26d9, x3: 6}
- name: a sum as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x3fb, a2: 0xb08, a3: 0x43b, a4: 0xb08, a5: 0x47b, a6: 0xb08, a7: 0x4bb, memory: {0x400: 37d7, 0x440: a58d, 0x480: 614a, 0x4c0: c7fc}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    ldi [a0, 0], ->s0
    addi x3, 1, ->x3
    ldi [a2, 0], ->s1
    addi x3, 1, ->x3
    ldi [a4, 0], ->s2
    addi x3, 1, ->x3
    ldi [a6, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0xd737, s1: 0x8da5, s2: 0x4a61, s3: 0xfcc7, x3: 4}
- name: a sum as a load's index, at 1 to 4
  given: {a1: 1, a2: 0x400, a5: 0x440, s0: 0x480, s3: -1, s4: 0x4c0, memory: {0x400: 5d2bc96d05b9b197, 0x440: 6b7dcf6fc5617581, 0x480: 873fe3d1ffa7f37d, 0x4c0: 4d0b7f9f43697121}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    lbu [a2, a0], ->a3
    addi zero, 5, ->a4
    addi x3, 1, ->x3
    lbu [a5, a4], ->a6
    addi a1, 5, ->a7
    (addi x3, 1, ->x3)*2
    lbu [s0, a7], ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    lbu [s4, s2], ->s5
    C.BSTOP
  expect: {a0: 6, a3: 0xb1, a4: 5, a6: 97, a7: 6, s1: 0xf3, s2: 4, s5: 67, x3: 6}
- name: a sum as a load's index, at 5 to 8
  given: {a1: -1, a4: -3, a6: 2, a7: 0x400, s1: 0x440, s3: 0x480, s5: 0x4c0, memory: {0x400: 3daf214b9bc5151f, 0x440: 43178dfd23d37bb7, 0x480: d9b985655bc3b7f1, 0x4c0: 9f5be335efdf053f}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a1, 5, ->a2
    addi a4, 5, ->a3
    addi a6, 5, ->a5
    addi x3, 1, ->x3
    lbu [a7, a0], ->s0
    addi x3, 1, ->x3
    lbu [s1, a2], ->s2
    addi x3, 1, ->x3
    lbu [s3, a3], ->s4
    addi x3, 1, ->x3
    lbu [s5, a5], ->s6
    C.BSTOP
  expect: {a0: 4, a2: 4, a3: 2, a5: 7, s0: 0x9b, s2: 35, s4: 0x85, s6: 63, x3: 4}
- name: a sum as a store's data, at 1 to 4
  given: {a0: -91, a1: 0xb40bc15c97a1f2e4, a2: 0x400, a3: -91, a4: 0xba91c55706aed3a4, a5: 0x440, a6: -91, a7: 0xa9d674b39a42f855, s0: 0x480, s1: -91, s2: 0xaf5b8a8ea6f3f76a, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    sdi a0, [a2, 0]
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xb40bc15c97a1f2e9, a3: 0xba91c55706aed3a9, a6: 0xa9d674b39a42f85a, s1: 0xaf5b8a8ea6f3f76f, x3: 6, memory: {0x400: e9f2a1975cc10bb4, 0x440: a9d3ae0657c591ba, 0x480: 5af8429ab374d6a9, 0x4c0: 6ff7f3a68e8a5baf}}
- name: a sum as a store's data, at 5 to 8
  given: {a0: -91, a1: 0xa2f8bc1597252d07, a2: -91, a3: 0xb235fde9945eb483, a4: -91, a5: 0xad67adacb11bb7d4, a6: -91, a7: 0xbc85f25af6d202fd, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    sdi a0, [s0, 0]
    addi x3, 1, ->x3
    sdi a2, [s1, 0]
    addi x3, 1, ->x3
    sdi a4, [s2, 0]
    addi x3, 1, ->x3
    sdi a6, [s3, 0]
    C.BSTOP
  expect: {a0: 0xa2f8bc1597252d0c, a2: 0xb235fde9945eb488, a4: 0xad67adacb11bb7d9, a6: 0xbc85f25af6d20302, x3: 4, memory: {0x400: 0c2d259715bcf8a2, 0x440: 88b45e94e9fd35b2, 0x480: d9b71bb1acad67ad, 0x4c0: 0203d2f65af285bc}}
- name: a sum as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0xa87a571b2418e7a7, a2: 3, a3: 0x400, a4: -91, a5: 0xaf232054dd75d6d6, a6: 0x440, a7: -91, s0: 0xbfc63d7e29e7269c, s1: 0x480, s2: -91, s3: 0xa193a67d288431d7, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    hl.sdip a2, a0, [a3, 0]
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xa87a571b2418e7ac, a4: 0xaf232054dd75d6db, a7: 0xbfc63d7e29e726a1, s2: 0xa193a67d288431dc, x3: 6, memory: {0x400: 0300000000000000 ace718241b577aa8, 0x440: 0300000000000000 dbd675dd542023af, 0x480: 0300000000000000 a126e7297e3dc6bf, 0x4c0: 0300000000000000 dc3184287da693a1}}
- name: a sum as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0xb6280d93d069a350, a2: -91, a3: 0xab5feea764731620, a4: -91, a5: 0xa64e993ca65e646a, a6: -91, a7: 0xa06b6316fd1e0a22, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    hl.sdip s0, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a2, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a4, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a6, [s4, 0]
    C.BSTOP
  expect: {a0: 0xb6280d93d069a355, a2: 0xab5feea764731625, a4: 0xa64e993ca65e646f, a6: 0xa06b6316fd1e0a27, x3: 4, memory: {0x400: 0300000000000000 55a369d0930d28b6, 0x440: 0300000000000000 25167364a7ee5fab, 0x480: 0300000000000000 6f645ea63c994ea6, 0x4c0: 0300000000000000 270a1efd16636ba0}}
- name: a sum as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x3fb, a2: 3, a3: 0xb08, a4: 0x43b, a5: 0xb08, a6: 0x47b, a7: 0xb08, s0: 0x4bb, memory: {0x400: 85c8, 0x440: 33e2, 0x480: 1535, 0x4c0: 97b6}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    sdi a2, [a0, 1]
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    addi a6, 5, ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a sum as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x3fb, a2: 0xb08, a3: 0x43b, a4: 0xb08, a5: 0x47b, a6: 0xb08, a7: 0x4bb, s0: 3, memory: {0x400: 5f36, 0x440: 577d, 0x480: dd97, 0x4c0: cbd6}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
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
- name: a sum as a store's index, at 1 to 4
  given: {a1: 2, a2: 3, a3: 0x400, a5: -1, a6: 0x440, s0: -3, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    sb a2, [a3, a0]
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    addi zero, 5, ->s2
    (addi x3, 1, ->x3)*3
    sb a2, [s3, s2]
    C.BSTOP
  expect: {a0: 7, a4: 4, a7: 2, s2: 5, x3: 6, memory: {0x407: 03, 0x444: 03, 0x482: 03, 0x4c5: 03}}
- name: a sum as a store's index, at 5 to 8
  given: {a1: -3, a5: 3, a6: 0x400, a7: 0x440, s0: 0x480, s1: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi zero, 5, ->a2
    addi zero, 5, ->a3
    addi a1, 5, ->a4
    addi x3, 1, ->x3
    sb a5, [a6, a0]
    addi x3, 1, ->x3
    sb a5, [a7, a2]
    addi x3, 1, ->x3
    sb a5, [s0, a3]
    addi x3, 1, ->x3
    sb a5, [s1, a4]
    C.BSTOP
  expect: {a0: 2, a2: 5, a3: 5, a4: 2, x3: 4, memory: {0x402: 03, 0x445: 03, 0x485: 03, 0x4c2: 03}}
- name: a sum as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x3fb, a2: 3, a4: 0xb08, a5: 0x43b, a7: 0xb08, s0: 0x47b, s2: 0xb08, s3: 0x4bb, memory: {0x400: fb12, 0x440: 69a9, 0x480: 617a, 0x4c0: c1d0}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    ld.add [a0], a2, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x12fb, a4: 0x440, a6: 0xa969, a7: 0x480, s1: 0x7a61, s2: 0x4c0, s4: 0xd0c1, x3: 6, memory: {0x400: fe, 0x440: 6c, 0x480: 64, 0x4c0: c4}}
- name: a sum as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x3fb, a2: 0xb08, a3: 0x43b, a4: 0xb08, a5: 0x47b, a6: 0xb08, a7: 0x4bb, s0: 3, memory: {0x400: 212b, 0x440: a56d, 0x480: d1af, 0x4c0: b175}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    ld.add [a0], s0, ->s1
    addi x3, 1, ->x3
    ld.add [a2], s0, ->s2
    addi x3, 1, ->x3
    ld.add [a4], s0, ->s3
    addi x3, 1, ->x3
    ld.add [a6], s0, ->s4
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0x2b21, s2: 0x6da5, s3: 0xafd1, s4: 0x75b1, x3: 4, memory: {0x400: 24, 0x440: a8, 0x480: d4, 0x4c0: b4}}
- name: a sum as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0xb0746f8753e8efe2, a2: 0x400, a3: -91, a4: 0xb106d89c88eac384, a5: 0x440, a6: -91, a7: 0xbaedfbbf3432e62b, s0: 0x480, s1: -91, s2: 0xa1f204f0ca5e9bbb, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    sd.add [a2], a0
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xb0746f8753e8efe7, a3: 0xb106d89c88eac389, a6: 0xbaedfbbf3432e630, s1: 0xa1f204f0ca5e9bc0, x3: 6, memory: {0x400: e7efe853876f74b0, 0x440: 89c3ea889cd806b1, 0x480: 30e63234bffbedba, 0x4c0: c09b5ecaf004f2a1}}
- name: a sum as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xb590612e4650841a, a2: -91, a3: 0xa33d7f6056ce9197, a4: -91, a5: 0xb805ae997748e605, a6: -91, a7: 0xb54bd151c1d6af8f, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    sd.add [s0], a0
    addi x3, 1, ->x3
    sd.add [s1], a2
    addi x3, 1, ->x3
    sd.add [s2], a4
    addi x3, 1, ->x3
    sd.add [s3], a6
    C.BSTOP
  expect: {a0: 0xb590612e4650841f, a2: 0xa33d7f6056ce919c, a4: 0xb805ae997748e60a, a6: 0xb54bd151c1d6af94, x3: 4, memory: {0x400: 1f8450462e6190b5, 0x440: 9c91ce56607f3da3, 0x480: 0ae6487799ae05b8, 0x4c0: 94afd6c151d14bb5}}
- name: a sum as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0xadffbf29a951a800, a2: 0x400, a3: -91, a4: 0xa05a3afa522547b2, a5: 0x440, a6: -91, a7: 0xa0e1a70acbe56130, s0: 0x480, s1: -91, s2: 0xa6deb3e47342b430, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    casd [a2], zero, a0, ->zero
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xadffbf29a951a805, a3: 0xa05a3afa522547b7, a6: 0xa0e1a70acbe56135, s1: 0xa6deb3e47342b435, x3: 6, memory: {0x400: 05a851a929bfffad, 0x440: b7472552fa3a5aa0, 0x480: 3561e5cb0aa7e1a0, 0x4c0: 35b44273e4b3dea6}}
- name: a sum as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xb6b76dc50504ab30, a2: -91, a3: 0xb5df2f927935eb63, a4: -91, a5: 0xa72f41a6b5a927b8, a6: -91, a7: 0xa29b97768e940a34, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    casd [s0], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s1], zero, a2, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a4, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a6, ->zero
    C.BSTOP
  expect: {a0: 0xb6b76dc50504ab35, a2: 0xb5df2f927935eb68, a4: 0xa72f41a6b5a927bd, a6: 0xa29b97768e940a39, x3: 4, memory: {0x400: 35ab0405c56db7b6, 0x440: 68eb3579922fdfb5, 0x480: bd27a9b5a6412fa7, 0x4c0: 390a948e76979ba2}}
- name: a sum as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaadb859ce987470e, a2: 3, a4: -91, a5: 0xb19ba8ac7e216413, a7: -91, s0: 0xb9739d87406a2119, s2: -91, s3: 0xa080af04fbab798e}
  run: |
    C.BSTART.FP FALL
    addi a1, 5, ->a0
    fadd.fd a0, a2, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xaadb859ce9874713, a3: 0xaadb859ce9874713, a4: 0xb19ba8ac7e216418, a6: 0xb19ba8ac7e216418, a7: 0xb9739d87406a211e, s1: 0xb9739d87406a211e, s2: 0xa080af04fbab7993, s4: 0xa080af04fbab7993, x3: 6, flags: inexact}
- name: a sum as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xae24dc3b15d512ce, a2: -91, a3: 0xa5b42591c08b6098, a4: -91, a5: 0xb106073d993404bb, a6: -91, a7: 0xa4a79edbc61ccca5, s0: 3}
  run: |
    C.BSTART.FP FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    fadd.fd a0, s0, ->s1
    addi x3, 1, ->x3
    fadd.fd a2, s0, ->s2
    addi x3, 1, ->x3
    fadd.fd a4, s0, ->s3
    addi x3, 1, ->x3
    fadd.fd a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xae24dc3b15d512d3, a2: 0xa5b42591c08b609d, a4: 0xb106073d993404c0, a6: 0xa4a79edbc61cccaa, s1: 0xae24dc3b15d512d3, s2: 0xa5b42591c08b609d, s3: 0xb106073d993404c0, s4: 0xa4a79edbc61cccaa, x3: 4, flags: inexact}
- name: a sum as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xae8bc294dd6bc93d, a2: 3, a4: -91, a5: 0xbea6c3bdae3611d9, a7: -91, s0: 0xb695b0f6f516d0ae, s2: -91, s3: 0xb94c139839f19a2b}
  run: |
    C.BSTART.FP FALL
    addi a1, 5, ->a0
    fsub.fd a2, a0, ->a3
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xae8bc294dd6bc942, a3: 0x2e8bc294dd6bc942, a4: 0xbea6c3bdae3611de, a6: 0x3ea6c3bdae3611de, a7: 0xb695b0f6f516d0b3, s1: 0x3695b0f6f516d0b3, s2: 0xb94c139839f19a30, s4: 0x394c139839f19a30, x3: 6, flags: inexact}
- name: a sum as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa91d1df80f2c217c, a2: -91, a3: 0xac5addc04d5cc35a, a4: -91, a5: 0xb8c00ca43a5c7526, a6: -91, a7: 0xb213b689e9f1d968, s0: 3}
  run: |
    C.BSTART.FP FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    fsub.fd s0, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd s0, a2, ->s2
    addi x3, 1, ->x3
    fsub.fd s0, a4, ->s3
    addi x3, 1, ->x3
    fsub.fd s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xa91d1df80f2c2181, a2: 0xac5addc04d5cc35f, a4: 0xb8c00ca43a5c752b, a6: 0xb213b689e9f1d96d, s1: 0x291d1df80f2c2181, s2: 0x2c5addc04d5cc35f, s3: 0x38c00ca43a5c752b, s4: 0x3213b689e9f1d96d, x3: 4, flags: inexact}
- name: a sum as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa4e939782ee5c1bf, a3: -91, a4: 0xb3de460677b41d73, a6: -91, a7: 0xad6c961dbfcc75bf, s1: -91, s2: 0xb1f1fa40cb409266}
  run: |
    C.BSTART.FP FALL
    addi a1, 5, ->a0
    fmadd.fd zero, zero, a0, ->a2
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0xa4e939782ee5c1c4, a2: 0xa4e939782ee5c1c4, a3: 0xb3de460677b41d78, a5: 0xb3de460677b41d78, a6: 0xad6c961dbfcc75c4, s0: 0xad6c961dbfcc75c4, s1: 0xb1f1fa40cb40926b, s3: 0xb1f1fa40cb40926b, x3: 6}
- name: a sum as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa3d2b15197a26b20, a2: -91, a3: 0xa4d9358bf5056de1, a4: -91, a5: 0xa1031f5aea745ee8, a6: -91, a7: 0xa7de9d017de3d787}
  run: |
    C.BSTART.FP FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s0
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a6, ->s3
    C.BSTOP
  expect: {a0: 0xa3d2b15197a26b25, a2: 0xa4d9358bf5056de6, a4: 0xa1031f5aea745eed, a6: 0xa7de9d017de3d78c, s0: 0xa3d2b15197a26b25, s1: 0xa4d9358bf5056de6, s2: 0xa1031f5aea745eed, s3: 0xa7de9d017de3d78c, x3: 4}
- name: a sum as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0xb0d01cebb1429f4a, a2: 0xb0d01cebb1429f4f, a3: -91, a4: 0xa66e24142220523e, a5: 0xa66e241422205243, a6: -91, a7: 0xa3757e711dc931f7, s0: 0xa3757e711dc931fc, s1: -91, s2: 0xb9f6425b0125bead, s3: 0xb9f6425b0125beb2}
  run: |
    C.BSTART COND, 128
    addi a1, 5, ->a0
    setc.eq a0, a2
    C.BSTOP
    C.BSTART COND, 128
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    setc.ne a3, a5
    C.BSTOP
    C.BSTART COND, 128
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    setc.ne a6, s0
    C.BSTOP
    C.BSTART COND, 128
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    setc.ne s1, s3
    C.BSTOP
  expect: {tpc: 0x23c, a0: 0xb0d01cebb1429f4f, a3: 0xa66e241422205243, a6: 0xa3757e711dc931fc, s1: 0xb9f6425b0125beb2, x3: 6}
- name: a sum as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0xa81e097dd4b6839c, a2: -91, a3: 0xbf4996b75c9f6fc3, a4: -91, a5: 0xa09bc5b47c91b4b0, a6: -91, a7: 0xb282fea604b99874, s0: 0xa81e097dd4b683a1, s1: 0xbf4996b75c9f6fc8, s2: 0xa09bc5b47c91b4b5, s3: 0xb282fea604b99879}
  run: |
    C.BSTART COND, 128
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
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
    setc.eq a6, s3
    C.BSTOP
  expect: {tpc: 0x512, a0: 0xa81e097dd4b683a1, a2: 0xbf4996b75c9f6fc8, a4: 0xa09bc5b47c91b4b5, a6: 0xb282fea604b99879, x3: 4}
- name: a sum as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0xa66c473cd3f8b60f, a2: 0xa66c473cd3f8b614, a3: -91, a4: 0xa59bd102acf47c76, a5: 0xa59bd102acf47c7b, a6: -91, a7: 0xb897bbd4eb805616, s0: 0xb897bbd4eb80561b, s1: -91, s2: 0xb75ffc5ec75d14a6, s3: 0xb75ffc5ec75d14ab}
  run: |
    C.BSTART COND, 128
    addi a1, 5, ->a0
    setc.eq a2, a0
    C.BSTOP
    C.BSTART COND, 128
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    setc.ne a5, a3
    C.BSTOP
    C.BSTART COND, 128
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    setc.eq s0, a6
    C.BSTOP
    C.BSTART COND, 128
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    setc.ne s3, s1
    C.BSTOP
  expect: {tpc: 0x328, a0: 0xa66c473cd3f8b614, a3: 0xa59bd102acf47c7b, a6: 0xb897bbd4eb80561b, s1: 0xb75ffc5ec75d14ab, x3: 6}
- name: a sum as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xa46033a28e2aab44, a2: -91, a3: 0xa342baab6cd96f52, a4: -91, a5: 0xa7dbefc42a263e8d, a6: -91, a7: 0xa682dc6fd5682885, s0: 0xa46033a28e2aab49, s1: 0xa342baab6cd96f57, s2: 0xa7dbefc42a263e92, s3: 0xa682dc6fd568288a}
  run: |
    C.BSTART COND, 128
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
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
    setc.ne s3, a6
    C.BSTOP
  expect: {tpc: 0x23e, a0: 0xa46033a28e2aab49, a2: 0xa342baab6cd96f57, a4: 0xa7dbefc42a263e92, a6: 0xa682dc6fd568288a, x3: 4}
- name: a sum as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0x203, a3: 0x410, a4: 0x315, a6: 0x522, a7: 0x429, s1: 0x636, s2: 0x537}
  run: |
    C.BSTART DIRECT, 128
    addi a1, 5, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x544, a0: 0x208, a2: 0x20a, a3: 0x31a, a5: 0x31c, a6: 0x42e, s0: 0x430, s1: 0x53c, s3: 0x53e, x3: 6}
- name: a sum as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0x1ff, a3: 0x40c, a4: 0x315, a6: 0x522, a7: 0x41f, s1: 0x62c, s2: 0x52d}
  run: |
    C.BSTART DIRECT, 128
    addi a1, 5, ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    addi a4, 5, ->a3
    (addi x3, 1, ->x3)*5
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*6
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*7
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x53a, a0: 0x204, a2: 0x206, a3: 0x31a, a5: 0x31c, a6: 0x424, s0: 0x426, s1: 0x532, s3: 0x534, x3: 22}
- name: a sum as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0x209, a3: 0x412, a4: 0x317, a6: 0x520, a7: 0x427, s1: 0x630, s2: 0x52d}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    jr a0, 0
    addtpc 0, ->a2
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    jr a3, 0
    addtpc 0, ->a5
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x538, a0: 0x20e, a2: 0x20e, a3: 0x31c, a5: 0x31c, a6: 0x42c, s0: 0x42c, s1: 0x532, s3: 0x532, x3: 6}
- name: a sum as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x20b, a3: 0x414, a4: 0x31d, a6: 0x526, a7: 0x427, s1: 0x630, s2: 0x531}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    addi a4, 5, ->a3
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x53c, a0: 0x210, a2: 0x210, a3: 0x322, a5: 0x322, a6: 0x42c, s0: 0x42c, s1: 0x536, s3: 0x536, x3: 22}
- name: a sum as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xa647409bdcd7adbb, a3: -91, a4: 0xb5f8c1ad29c3a8e2, a6: -91, a7: 0xa688b181ac0790c1, s1: -91, s2: 0xbde3a038c9afbc9d}
  run: |
    C.BSTART.SYS FALL
    addi a1, 5, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*2
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*3
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xa647409bdcd7adc0, a2: 0xa647409bdcd7adc0, a3: 0xb5f8c1ad29c3a8e7, a5: 0xb5f8c1ad29c3a8e7, a6: 0xa688b181ac0790c6, s0: 0xa688b181ac0790c6, s1: 0xbde3a038c9afbca2, s3: 0xbde3a038c9afbca2, x3: 6}
- name: a sum as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xa047a60fa1403304, a3: -91, a4: 0xb9225004f635790a, a6: -91, a7: 0xaeed0981719ba08d, s1: -91, s2: 0xa506b98d5d0c0fe8}
  run: |
    C.BSTART.SYS FALL
    addi a1, 5, ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    addi a4, 5, ->a3
    (addi x3, 1, ->x3)*5
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*6
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    addi s2, 5, ->s1
    (addi x3, 1, ->x3)*7
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xa047a60fa1403309, a2: 0xa047a60fa1403309, a3: 0xb9225004f635790f, a5: 0xb9225004f635790f, a6: 0xaeed0981719ba092, s0: 0xaeed0981719ba092, s1: 0xa506b98d5d0c0fed, s3: 0xa506b98d5d0c0fed, x3: 22}
- name: a sum as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xb5917640b3d03639, a2: -91, a3: 0xb2d23ac4c06b66d1, a4: -91, a5: 0xbaa096e602841970, a6: -91, a7: 0xb7807c52eaf69974}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    addi a3, 5, ->a2
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    addi a5, 5, ->a4
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xb5917640b3d0363e, a2: 0xb2d23ac4c06b66d6, a4: 0xbaa096e602841975, a6: 0xb7807c52eaf69979, x3: 6, memory: {0x3c0: 7999f6ea527c80b7 70198402e696a0ba 75198402e696a0ba d1666bc0c43ad2b2 d6666bc0c43ad2b2 3936d0b3407691b5 3e36d0b3407691b5}}
- name: a sum as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0xb9f461c8c2f1d3b6, a2: -91, a3: 0xa834cd0896786575, a4: -91, a5: 0xb3335c49b70c42d7, a6: -91, a7: 0xb3b997b03c89c2f4}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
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
  expect: {sp: 0x3c0, a0: 0xb9f461c8c2f1d3bb, a2: 0xa834cd089678657a, a4: 0xb3335c49b70c42dc, a6: 0xb3b997b03c89c2f9, x3: 4, memory: {0x3c0: f9c2893cb097b9b3 d7420cb7495c33b3 dc420cb7495c33b3 7565789608cd34a8 7a65789608cd34a8 b6d3f1c2c861f4b9 bbd3f1c2c861f4b9 01}}
- name: a sum as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x3fb, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x47b, a6: 0x4c0, a7: 0xb08, s0: 0x4fb, s1: 0x540, s2: 0xb08, s3: 0x57b, s4: 0x5c0, memory: {0x400: 4d6d, 0x440: 6373a973afe95d9f, 0x480: 0d6f, 0x4c0: 27afe9f547978fbd, 0x500: b36a, 0x540: fb2b51ebefa1494d, 0x580: e7bf, 0x5c0: 5f775fb90fddbb3f}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    C.BSTOP
    MCOPY [a0, a2, a3]
    C.BSTART.STD FALL
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a3]
    C.BSTART.STD FALL
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.STD FALL
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: 6373a9, 0x480: 27afe9, 0x500: fb2b51, 0x580: 5f775f}}
- name: a sum as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x3fb, a2: 0xb08, a3: 0x43b, a4: 0xb08, a5: 0x47b, a6: 0xb08, a7: 0x4bb, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 5faf, 0x440: a3f0, 0x480: 5f42, 0x4c0: 1f40, 0x500: 3b6d47d5356787a9, 0x540: 7915c1e10dfb9337, 0x580: 4b5df73115250751, 0x5c0: bdcf83b10b1d1b45}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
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
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: 3b6d47, 0x440: 7915c1, 0x480: 4b5df7, 0x4c0: bdcf83}}
- name: a sum as a fill's value, at 1 to 4
  given: {a1: 2, a2: 0x400, a3: 3, a5: 1, a6: 0x440, s0: -3, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    C.BSTOP
    MSET [a2, a0, a3]
    C.BSTART.STD FALL
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a3]
    C.BSTART.STD FALL
    addi s0, 5, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a3]
    C.BSTART.STD FALL
    addi s0, 5, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s3, s2, a3]
  expect: {a0: 7, a4: 6, a7: 2, s2: 2, x3: 6, memory: {0x400: 070707, 0x440: 060606, 0x480: 020202, 0x4c0: 020202}}
- name: a sum as a fill's value, at 5 to 8
  given: {a1: 2, a4: -3, a6: 1, a7: 0x400, s0: 3, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a1, 5, ->a2
    addi a4, 5, ->a3
    addi a6, 5, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a0, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a2, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a3, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a5, s0]
  expect: {a0: 7, a2: 7, a3: 2, a5: 6, x3: 4, memory: {0x400: 070707, 0x440: 070707, 0x480: 020202, 0x4c0: 060606}}
- name: a sum as a copy's length, at 1 to 4
  given: {a1: 1, a2: 0x400, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 2, s4: 0x580, s5: 0x5c0, memory: {0x440: 1747cb9d7903cd3f, 0x4c0: 6fddc93b878d8579, 0x540: 0b357911ebf95759, 0x5c0: 1353a1d9a1af8139}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    C.BSTOP
    MCOPY [a2, a3, a0]
    C.BSTART.STD FALL
    addi a1, 5, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, a6, a4]
    C.BSTART.STD FALL
    addi a1, 5, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s0, s1, a7]
    C.BSTART.STD FALL
    addi s3, 5, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s4, s5, s2]
  expect: {a0: 6, a4: 6, a7: 6, s2: 7, x3: 6, memory: {0x400: 1747cb9d7903, 0x480: 6fddc93b878d, 0x500: 0b357911ebf9, 0x580: 1353a1d9a1af81}}
- name: a sum as a copy's length, at 5 to 8
  given: {a1: -1, a4: 1, a6: 0x400, a7: 0x440, s0: 0x480, s1: 0x4c0, s2: 0x500, s3: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x440: a7fd2589531b2d33, 0x4c0: e727b1c59defd5c3, 0x540: 43fde187a94b1197, 0x5c0: 779f35dbf14309d7}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a1, 5, ->a2
    addi a4, 5, ->a3
    addi a4, 5, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, a7, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s0, s1, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s2, s3, a3]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s4, s5, a5]
  expect: {a0: 4, a2: 4, a3: 6, a5: 6, x3: 4, memory: {0x400: a7fd2589, 0x480: e727b1c5, 0x500: 43fde187a94b, 0x580: 779f35dbf143}}
- name: a sum as a dimension, at 1 to 4
  given: {a1: -1, a2: 3, a4: -3, a6: 1}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a6, 5, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a6, 5, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a3: 2, a5: 6, a7: 6, x3: 6, tiles: {T#1: U8 shape=16x8 | 3*4, T#2: U8 shape=16x8 | 3 3, T#3: U8 | 3*6, T#4: U8 | 3*6}}
- name: a sum as a dimension, at 5 to 8
  given: {a1: 1, a3: -3, a5: 2, a7: 3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi zero, 5, ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a2: 2, a4: 7, a6: 5, x3: 4, tiles: {T#1: U8 | 3*6, T#2: U8 shape=16x8 | 3 3, T#3: U8 valid=1x7 repeat | 3, T#4: U8 | 3*5}}
- name: a sum as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xb54ab70e6973f649, a2: -91, a3: 0xbc24b96caaaa6c61, a4: -91, a5: 0xbdfcd045eabb6506, a6: -91, a7: 0xa286d98740f48e83}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a3, 5, ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a5, 5, ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a7, 5, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xb54ab70e6973f64e
    a2: 0xbc24b96caaaa6c66
    a4: 0xbdfcd045eabb650b
    a6: 0xa286d98740f48e88
    x3: 6
    tiles:
      T#1: U32 | 0x6973f64e | 0x6973f64e
      T#2: U32 | 0xaaaa6c66 | 0xaaaa6c66
      T#3: U32 | 0xeabb650b | 0xeabb650b
      T#4: U32 | 0x40f48e88 | 0x40f48e88
- name: a sum as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xabd710d0b46145ec, a2: -91, a3: 0xba1169f29bd7f5db, a4: -91, a5: 0xb2cb33dd549da80f, a6: -91, a7: 0xb15bba9fe4f8db3c}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a3, 5, ->a2
    addi a5, 5, ->a4
    addi a7, 5, ->a6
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
    a0: 0xabd710d0b46145f1
    a2: 0xba1169f29bd7f5e0
    a4: 0xb2cb33dd549da814
    a6: 0xb15bba9fe4f8db41
    x3: 4
    tiles:
      T#1: U32 | 0xb46145f1 | 0xb46145f1
      T#2: U32 | 0x9bd7f5e0 | 0x9bd7f5e0
      T#3: U32 | 0x549da814 | 0x549da814
      T#4: U32 | 0xe4f8db41 | 0xe4f8db41
- name: a sum as a tile's stride, at 1 to 4
  given: {a1: 2, a2: 0x400, a4: -2, a5: 0x440, a7: 0x480, s1: 0x4c0, memory: {0x400: e9a7796f4ff515cf, 0x440: 171de7419b53fb29, 0x480: 2b6d671d417fd9f3, 0x4c0: ada5df15e3a5c3a3}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi zero, 5, ->a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a1, 5, ->s0
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 3, a6: 5, s0: 7, x3: 6, tiles: {T#1: U8 | 233 | 207, T#2: U8 | 23 | 65, T#3: U8 | 43 | 127, T#4: U8 | 173 | 163}}
- name: a sum as a tile's stride, at 5 to 8
  given: {a1: 2, a4: -3, a6: 0x400, a7: 0x440, s0: 0x480, s1: 0x4c0, memory: {0x400: 01b19d978bd7cdf9, 0x440: 73f7fdfb9779173f, 0x480: a5b9c7c7ed5fed1d, 0x4c0: 116d11eb3d07b1dd}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a1, 5, ->a2
    addi a4, 5, ->a3
    addi zero, 5, ->a5
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a2: 7, a3: 2, a5: 5, x3: 4, tiles: {T#1: U8 | 1 | 249, T#2: U8 | 115 | 63, T#3: U8 | 165 | 199, T#4: U8 | 17 | 7}}
- name: a shift as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xb63570609ee31b05, a2: 3, a4: -91, a5: 0xb48dae398bc25505, a7: -91, s0: 0xa104dc7bb7f3eab5, s2: -91, s3: 0xa3847bad310eb5a5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    add a0, a2, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xfb63570609ee31b0, a3: 0xfb63570609ee31b3, a4: 0xfb48dae398bc2550, a6: 0xfb48dae398bc2553, a7: 0xfa104dc7bb7f3eab, s1: 0xfa104dc7bb7f3eae, s2: 0xfa3847bad310eb5a, s4: 0xfa3847bad310eb5d, x3: 6}
- name: a shift as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0xac7c87a4226c5565, a2: -91, a3: 0xb66ee7265b739ec5, a4: -91, a5: 0xb1170a8967ff1b45, a6: -91, a7: 0xa99310130ae30395, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    add a0, s0, ->s1
    addi x3, 1, ->x3
    add a2, s0, ->s2
    addi x3, 1, ->x3
    add a4, s0, ->s3
    addi x3, 1, ->x3
    add a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xfac7c87a4226c556, a2: 0xfb66ee7265b739ec, a4: 0xfb1170a8967ff1b4, a6: 0xfa99310130ae3039, s1: 0xfac7c87a4226c559, s2: 0xfb66ee7265b739ef, s3: 0xfb1170a8967ff1b7, s4: 0xfa99310130ae303c, x3: 4}
- name: a shift as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xac366ad6d02b2ca5, a2: 3, a4: -91, a5: 0xbab7030f180e71b5, a7: -91, s0: 0xb55cd7b714674e45, s2: -91, s3: 0xbcf39a883848fcf5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    srai a5, 4, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xfac366ad6d02b2ca, a3: 0xfac366ad6d02b2cd, a4: 0xfbab7030f180e71b, a6: 0xfbab7030f180e71e, a7: 0xfb55cd7b714674e4, s1: 0xfb55cd7b714674e7, s2: 0xfbcf39a883848fcf, s4: 0xfbcf39a883848fd2, x3: 79}
- name: a shift as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xb32346f0e9199725, a2: 3, a4: -91, a5: 0xac8d2762a6c08875, a7: -91, s0: 0xba77e19c6f074c85, s2: -91, s3: 0xaf5a670d682cc6a5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    sub a2, a0, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xfb32346f0e919972, a3: 0x4cdcb90f16e6691, a4: 0xfac8d2762a6c0887, a6: 0x5372d89d593f77c, a7: 0xfba77e19c6f074c8, s1: 0x45881e6390f8b3b, s2: 0xfaf5a670d682cc6a, s4: 0x50a598f297d3399, x3: 6}
- name: a shift as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0xaa5c352f9705b305, a2: -91, a3: 0xb93c37a23e9331e5, a4: -91, a5: 0xa914da40ede4ae15, a6: -91, a7: 0xb229c75070931be5, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    sub s0, a0, ->s1
    addi x3, 1, ->x3
    sub s0, a2, ->s2
    addi x3, 1, ->x3
    sub s0, a4, ->s3
    addi x3, 1, ->x3
    sub s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xfaa5c352f9705b30, a2: 0xfb93c37a23e9331e, a4: 0xfa914da40ede4ae1, a6: 0xfb229c75070931be, s1: 0x55a3cad068fa4d3, s2: 0x46c3c85dc16cce5, s3: 0x56eb25bf121b522, s4: 0x4dd638af8f6ce45, x3: 4}
- name: a shift as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xbc6262f565433205, a2: 3, a4: -91, a5: 0xb9ecfe7a73719a35, a7: -91, s0: 0xa84c9b0d277592b5, s2: -91, s3: 0xa79a866314796ca5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    sll a0, a2, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xfbc6262f56543320, a3: 0xde31317ab2a19900, a4: 0xfb9ecfe7a73719a3, a6: 0xdcf67f3d39b8cd18, a7: 0xfa84c9b0d277592b, s1: 0xd4264d8693bac958, s2: 0xfa79a866314796ca, s4: 0xd3cd43318a3cb650, x3: 6}
- name: a shift as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xba65663195fe78f5, a2: -91, a3: 0xac5edc765c1d1af5, a4: -91, a5: 0xb82638b827256745, a6: -91, a7: 0xabb98ad34b4d3695, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    sll a0, s0, ->s1
    addi x3, 1, ->x3
    sll a2, s0, ->s2
    addi x3, 1, ->x3
    sll a4, s0, ->s3
    addi x3, 1, ->x3
    sll a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xfba65663195fe78f, a2: 0xfac5edc765c1d1af, a4: 0xfb82638b82725674, a6: 0xfabb98ad34b4d369, s1: 0xdd32b318caff3c78, s2: 0xd62f6e3b2e0e8d78, s3: 0xdc131c5c1392b3a0, s4: 0xd5dcc569a5a69b48, x3: 4}
- name: a shift as a shift amount, at 1 to 4
  given: {a1: 37, a2: 3, a5: 101, s0: 117, s3: 53}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    sll a2, a0, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s4
    C.BSTOP
  expect: {a0: 2, a3: 12, a4: 6, a6: 0xc0, a7: 7, s1: 0x180, s2: 3, s4: 24, x3: 6}
- name: a shift as a shift amount, at 5 to 8
  given: {a1: 117, a3: 53, a5: 37, a7: 69, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    sll s0, a0, ->s1
    addi x3, 1, ->x3
    sll s0, a2, ->s2
    addi x3, 1, ->x3
    sll s0, a4, ->s3
    addi x3, 1, ->x3
    sll s0, a6, ->s4
    C.BSTOP
  expect: {a0: 7, a2: 3, a4: 2, a6: 4, s1: 0x180, s2: 24, s3: 12, s4: 48, x3: 4}
- name: a shift as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0xbab28b8bb625f295, a3: -91, a4: 0xab1b65d89df49725, a6: -91, a7: 0xbe2c502b603c0de5, s1: -91, s2: 0xa2b6a2793572df95}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    bxu a0, 0, 63, ->a2
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xfbab28b8bb625f29, a2: 0x7bab28b8bb625f29, a3: 0xfab1b65d89df4972, a5: 0x7ab1b65d89df4972, a6: 0xfbe2c502b603c0de, s0: 0x7be2c502b603c0de, s1: 0xfa2b6a2793572df9, s3: 0x7a2b6a2793572df9, x3: 6}
- name: a shift as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xaa8c49706e73b565, a2: -91, a3: 0xa581e5b6b4fab545, a4: -91, a5: 0xa7246dd9f7e83b65, a6: -91, a7: 0xb1ac7b48ee2d9225}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xfaa8c49706e73b56, a2: 0xfa581e5b6b4fab54, a4: 0xfa7246dd9f7e83b6, a6: 0xfb1ac7b48ee2d922, s0: 0x7aa8c49706e73b56, s1: 0x7a581e5b6b4fab54, s2: 0x7a7246dd9f7e83b6, s3: 0x7b1ac7b48ee2d922, x3: 4}
- name: a shift as a predicate, at 1 to 4
  given: {a1: 69, a2: 3, a5: 101, s0: 53}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    csel a0, a2, zero, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, zero, ->s1
    srai a5, 4, ->s2
    (addi x3, 1, ->x3)*3
    csel s2, a2, zero, ->s3
    C.BSTOP
  expect: {a0: 4, a3: 3, a4: 6, a6: 3, a7: 3, s1: 3, s2: 6, s3: 3, x3: 6}
- name: a shift as a predicate, at 5 to 8
  given: {a1: 101, a3: 37, a6: 85, a7: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a1, 4, ->a4
    srai a6, 4, ->a5
    addi x3, 1, ->x3
    csel a0, a7, zero, ->s0
    addi x3, 1, ->x3
    csel a2, a7, zero, ->s1
    addi x3, 1, ->x3
    csel a4, a7, zero, ->s2
    addi x3, 1, ->x3
    csel a5, a7, zero, ->s3
    C.BSTOP
  expect: {a0: 6, a2: 2, a4: 6, a5: 5, s0: 3, s1: 3, s2: 3, s3: 3, x3: 4}
- name: a shift as a false predicate, at 1 to 4
  given: {a0: 5, a1: 5, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    csel a0, a2, a3, ->a4
    srai a1, 4, ->a5
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a6
    srai a1, 4, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, a3, ->s0
    srai a1, 4, ->s1
    (addi x3, 1, ->x3)*3
    csel s1, a2, a3, ->s2
    C.BSTOP
  expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
- name: a shift as a false predicate, at 5 to 8
  given: {a0: 5, a1: 5, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a1, 4, ->a2
    srai a1, 4, ->a3
    srai a1, 4, ->a4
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
- name: a shift as a true choice, at 1 to 4
  given: {a0: -91, a1: 0xb527f0f979af59d5, a2: 3, a4: -91, a5: 0xa3004ac2ae1f7135, a7: -91, s0: 0xae63d88c7f2f1305, s2: -91, s3: 0xa68194816123ba15}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    csel a2, a0, zero, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xfb527f0f979af59d, a3: 0xfb527f0f979af59d, a4: 0xfa3004ac2ae1f713, a6: 0xfa3004ac2ae1f713, a7: 0xfae63d88c7f2f130, s1: 0xfae63d88c7f2f130, s2: 0xfa68194816123ba1, s4: 0xfa68194816123ba1, x3: 6}
- name: a shift as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xa3b376e90ed8dbd5, a2: -91, a3: 0xb77f069e9a196f55, a4: -91, a5: 0xa2546cc996ee8db5, a6: -91, a7: 0xbe75c5fd235453d5, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    csel s0, a0, zero, ->s1
    addi x3, 1, ->x3
    csel s0, a2, zero, ->s2
    addi x3, 1, ->x3
    csel s0, a4, zero, ->s3
    addi x3, 1, ->x3
    csel s0, a6, zero, ->s4
    C.BSTOP
  expect: {a0: 0xfa3b376e90ed8dbd, a2: 0xfb77f069e9a196f5, a4: 0xfa2546cc996ee8db, a6: 0xfbe75c5fd235453d, s1: 0xfa3b376e90ed8dbd, s2: 0xfb77f069e9a196f5, s3: 0xfa2546cc996ee8db, s4: 0xfbe75c5fd235453d, x3: 4}
- name: a shift as a false choice, at 1 to 4
  given: {a0: -91, a1: 0xbb216cf6dc4aac45, a2: 3, a4: -91, a5: 0xb102a026fb969015, a7: -91, s0: 0xa8ec5691bb984785, s2: -91, s3: 0xbcfa218b902d51d5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    csel zero, a2, a0, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xfbb216cf6dc4aac4, a3: 0xfbb216cf6dc4aac4, a4: 0xfb102a026fb96901, a6: 0xfb102a026fb96901, a7: 0xfa8ec5691bb98478, s1: 0xfa8ec5691bb98478, s2: 0xfbcfa218b902d51d, s4: 0xfbcfa218b902d51d, x3: 6}
- name: a shift as a false choice, at 5 to 8
  given: {a0: -91, a1: 0xa77235f118825085, a2: -91, a3: 0xa766722fa0918a65, a4: -91, a5: 0xbaffcb88dca8ce45, a6: -91, a7: 0xb7db4ca29306fd55, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    csel zero, s0, a0, ->s1
    addi x3, 1, ->x3
    csel zero, s0, a2, ->s2
    addi x3, 1, ->x3
    csel zero, s0, a4, ->s3
    addi x3, 1, ->x3
    csel zero, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xfa77235f11882508, a2: 0xfa766722fa0918a6, a4: 0xfbaffcb88dca8ce4, a6: 0xfb7db4ca29306fd5, s1: 0xfa77235f11882508, s2: 0xfa766722fa0918a6, s3: 0xfbaffcb88dca8ce4, s4: 0xfb7db4ca29306fd5, x3: 4}
- name: a shift as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0xaec2699c78be5575, a2: 0xfaec2699c78be557, a4: -91, a5: 0xacfa8df67d37e9a5, a6: 0xfacfa8df67d37e9a, s0: -91, s1: 0xa5c1b89f13597e35, s2: 0xfa5c1b89f13597e3, s4: -91, s5: 0xa064bb6c15fa4315, s6: 0xfa064bb6c15fa431}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    cmp.eq a0, a2, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a6, ->a7
    srai s1, 4, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s0, s2, ->s3
    srai s5, 4, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s4, s6, ->s7
    C.BSTOP
  expect: {a0: 0xfaec2699c78be557, a3: 1, a4: 0xfacfa8df67d37e9a, a7: 1, s0: 0xfa5c1b89f13597e3, s3: 1, s4: 0xfa064bb6c15fa431, s7: 1, x3: 6}
- name: a shift as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xab58418177b482f5, a2: -91, a3: 0xaaf339d2e18a6625, a4: -91, a5: 0xb7e2052d9d774db5, a6: -91, a7: 0xb56b2d3b1317fa05, s0: 0xfab58418177b482f, s2: 0xfaaf339d2e18a662, s4: 0xfb7e2052d9d774db, s6: 0xfb56b2d3b1317fa0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    cmp.eq a0, s0, ->s1
    addi x3, 1, ->x3
    cmp.eq a2, s2, ->s3
    addi x3, 1, ->x3
    cmp.eq a4, s4, ->s5
    addi x3, 1, ->x3
    cmp.eq a6, s6, ->s7
    C.BSTOP
  expect: {a0: 0xfab58418177b482f, a2: 0xfaaf339d2e18a662, a4: 0xfb7e2052d9d774db, a6: 0xfb56b2d3b1317fa0, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a shift as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xb31dc0f8b634ab25, a2: 0xfb31dc0f8b634ab2, a4: -91, a5: 0xa9063be8f5c91b95, a6: 0xfa9063be8f5c91b9, s0: -91, s1: 0xb3d9c9ad6082b135, s2: 0xfb3d9c9ad6082b13, s4: -91, s5: 0xbdb062901bb2a875, s6: 0xfbdb062901bb2a87}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    cmp.eq a2, a0, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    cmp.eq a6, a4, ->a7
    srai s1, 4, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s2, s0, ->s3
    srai s5, 4, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s6, s4, ->s7
    C.BSTOP
  expect: {a0: 0xfb31dc0f8b634ab2, a3: 1, a4: 0xfa9063be8f5c91b9, a7: 1, s0: 0xfb3d9c9ad6082b13, s3: 1, s4: 0xfbdb062901bb2a87, s7: 1, x3: 6}
- name: a shift as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xa031a316360111f5, a2: -91, a3: 0xb72553df5ee53f95, a4: -91, a5: 0xaa196ef4b66b1625, a6: -91, a7: 0xb6b67a28ea54de75, s0: 0xfa031a316360111f, s2: 0xfb72553df5ee53f9, s4: 0xfaa196ef4b66b162, s6: 0xfb6b67a28ea54de7}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    cmp.eq s0, a0, ->s1
    addi x3, 1, ->x3
    cmp.eq s2, a2, ->s3
    addi x3, 1, ->x3
    cmp.eq s4, a4, ->s5
    addi x3, 1, ->x3
    cmp.eq s6, a6, ->s7
    C.BSTOP
  expect: {a0: 0xfa031a316360111f, a2: 0xfb72553df5ee53f9, a4: 0xfaa196ef4b66b162, a6: 0xfb6b67a28ea54de7, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a shift as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0xb3281ef89712ca75, a2: 3, a4: -91, a5: 0xa5bc0fe23278d825, a7: -91, s0: 0xa58c887bea03c8d5, s2: -91, s3: 0xa0d983f056286fb5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    mul a0, a2, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xfb3281ef89712ca7, a3: 0xf19785ce9c5385f5, a4: 0xfa5bc0fe23278d82, a6: 0xef1342fa6976a886, a7: 0xfa58c887bea03c8d, s1: 0xef0a59973be0b5a7, s2: 0xfa0d983f056286fb, s4: 0xee28c8bd102794f1, x3: 6}
- name: a shift as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xa53ac18a76edb535, a2: -91, a3: 0xa83c7ad1d03f63a5, a4: -91, a5: 0xb094ab01cd051015, a6: -91, a7: 0xae0669fa7bbf84d5, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    mul a0, s0, ->s1
    addi x3, 1, ->x3
    mul a2, s0, ->s2
    addi x3, 1, ->x3
    mul a4, s0, ->s3
    addi x3, 1, ->x3
    mul a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xfa53ac18a76edb53, a2: 0xfa83c7ad1d03f63a, a4: 0xfb094ab01cd05101, a6: 0xfae0669fa7bbf84d, s1: 0xeefb0449f64c91f9, s2: 0xef8b5707570be2ae, s3: 0xf11be0105670f303, s4: 0xf0a133def733e8e7, x3: 4}
- name: a shift as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xa15dce3b8ac591a5, a2: 3, a4: -91, a5: 0xacfdbd35776c4045, a7: -91, s0: 0xaa5ec4e007c79cd5, s2: -91, s3: 0xb8b99664e91321f5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    mul a2, a0, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xfa15dce3b8ac591a, a3: 0xee4196ab2a050b4e, a4: 0xfacfdbd35776c404, a6: 0xf06f937a06644c0c, a7: 0xfaa5ec4e007c79cd, s1: 0xeff1c4ea01756d67, s2: 0xfb8b99664e91321f, s4: 0xf2a2cc32ebb3965d, x3: 6}
- name: a shift as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0xa3dcc0f382a30c15, a2: -91, a3: 0xae6ac4afa36e9da5, a4: -91, a5: 0xacc68accd635b995, a6: -91, a7: 0xbaf3dfdbc54d0bb5, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    mul s0, a0, ->s1
    addi x3, 1, ->x3
    mul s0, a2, ->s2
    addi x3, 1, ->x3
    mul s0, a4, ->s3
    addi x3, 1, ->x3
    mul s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xfa3dcc0f382a30c1, a2: 0xfae6ac4afa36e9da, a4: 0xfacc68accd635b99, a6: 0xfbaf3dfdbc54d0bb, s1: 0xeeb9642da87e9243, s2: 0xf0b404e0eea4bd8e, s3: 0xf0653a06682a12cb, s4: 0xf30db9f934fe7231, x3: 4}
- name: a shift as an addend, at 1 to 4
  given: {a0: -91, a1: 0xaa5f6c8dfb4e1685, a2: 3, a4: -91, a5: 0xb1b64574d54a2a45, a7: -91, s0: 0xbf418742dfaf24c5, s2: -91, s3: 0xa982b14d30c47a35}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    madd a2, a2, a0, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xfaa5f6c8dfb4e168, a3: 0xfaa5f6c8dfb4e171, a4: 0xfb1b64574d54a2a4, a6: 0xfb1b64574d54a2ad, a7: 0xfbf418742dfaf24c, s1: 0xfbf418742dfaf255, s2: 0xfa982b14d30c47a3, s4: 0xfa982b14d30c47ac, x3: 6}
- name: a shift as an addend, at 5 to 8
  given: {a0: -91, a1: 0xa7acab4f74c5e025, a2: -91, a3: 0xa5835caafe29b3b5, a4: -91, a5: 0xb5153dd4e40ff685, a6: -91, a7: 0xa8aae545cf957145, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    madd s0, s0, a0, ->s1
    addi x3, 1, ->x3
    madd s0, s0, a2, ->s2
    addi x3, 1, ->x3
    madd s0, s0, a4, ->s3
    addi x3, 1, ->x3
    madd s0, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xfa7acab4f74c5e02, a2: 0xfa5835caafe29b3b, a4: 0xfb5153dd4e40ff68, a6: 0xfa8aae545cf95714, s1: 0xfa7acab4f74c5e0b, s2: 0xfa5835caafe29b44, s3: 0xfb5153dd4e40ff71, s4: 0xfa8aae545cf9571d, x3: 4}
- name: a shift as a dividend, at 1 to 4
  given: {a0: -91, a1: 0xa265609e7d7b4205, a2: 0xfff1, a4: -91, a5: 0xa44452b3fa372ae5, a7: -91, s0: 0xbf8cc3ec42e78f05, s2: -91, s3: 0xaa4760eb32b95bf5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    rem a0, a2, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xfa265609e7d7b420, a3: 0xffffffffffffc35f, a4: 0xfa44452b3fa372ae, a6: 0xffffffffffff5dec, a7: 0xfbf8cc3ec42e78f0, s1: 0xffffffffffff5ccd, s2: 0xfaa4760eb32b95bf, s4: 0xffffffffffff3251, x3: 6}
- name: a shift as a dividend, at 5 to 8
  given: {a0: -91, a1: 0xa2d7680aeb1970c5, a2: -91, a3: 0xb3551c36b86f3db5, a4: -91, a5: 0xb8d76ebd795bbf55, a6: -91, a7: 0xbad39169bd20eac5, s0: 0xfff1}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    rem a0, s0, ->s1
    addi x3, 1, ->x3
    rem a2, s0, ->s2
    addi x3, 1, ->x3
    rem a4, s0, ->s3
    addi x3, 1, ->x3
    rem a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xfa2d7680aeb1970c, a2: 0xfb3551c36b86f3db, a4: 0xfb8d76ebd795bbf5, a6: 0xfbad39169bd20eac, s1: 0xffffffffffff3377, s2: 0xffffffffffffedc3, s3: 0xffffffffffff3da2, s4: 0xffffffffffff5a40, x3: 4}
- name: a shift as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xbe1d36aa750baf05, a2: 0x800000000000004d, a4: -91, a5: 0xa0786932dca2bde5, a7: -91, s0: 0xa477e7fb21a8b7e5, s2: -91, s3: 0xb46a9b12a98bf015}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    div a2, a0, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xfbe1d36aa750baf0, a3: 31, a4: 0xfa0786932dca2bde, a6: 21, a7: 0xfa477e7fb21a8b7e, s1: 22, s2: 0xfb46a9b12a98bf01, s4: 27, x3: 6}
- name: a shift as a divisor, at 5 to 8
  given: {a0: -91, a1: 0xa3322357f17dc285, a2: -91, a3: 0xa332c42c1d74c7b5, a4: -91, a5: 0xb050a19fc6983905, a6: -91, a7: 0xa25cd694379febd5, s0: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    div s0, a0, ->s1
    addi x3, 1, ->x3
    div s0, a2, ->s2
    addi x3, 1, ->x3
    div s0, a4, ->s3
    addi x3, 1, ->x3
    div s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xfa3322357f17dc28, a2: 0xfa332c42c1d74c7b, a4: 0xfb050a19fc698390, a6: 0xfa25cd694379febd, s1: 22, s2: 22, s3: 25, s4: 21, x3: 4}
- name: a shift as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x4005, a3: 0xb08, a4: 0x4405, a6: 0xb08, a7: 0x4805, s1: 0xb08, s2: 0x4c05, memory: {0x400: ab7e, 0x440: e785, 0x480: 2f28, 0x4c0: d9c8}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    ldi [a0, 0], ->a2
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x7eab, a3: 0x440, a5: 0x85e7, a6: 0x480, s0: 0x282f, s1: 0x4c0, s3: 0xc8d9, x3: 6}
- name: a shift as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, memory: {0x400: afc0, 0x440: a987, 0x480: 45e9, 0x4c0: b5f9}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    ldi [a0, 0], ->s0
    addi x3, 1, ->x3
    ldi [a2, 0], ->s1
    addi x3, 1, ->x3
    ldi [a4, 0], ->s2
    addi x3, 1, ->x3
    ldi [a6, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0xc0af, s1: 0x87a9, s2: 0xe945, s3: 0xf9b5, x3: 4}
- name: a shift as a load's index, at 1 to 4
  given: {a1: 101, a2: 0x400, a5: 69, a6: 0x440, s1: 53, s2: 0x480, s5: 37, s6: 0x4c0, memory: {0x400: 8fcffb1dddc1878d, 0x440: c91de3ebe157cf65, 0x480: 2567dda58b8d6de5, 0x4c0: 19c75d6f4701f90f}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    lbu [a2, a0], ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    srai s1, 4, ->s0
    (addi x3, 1, ->x3)*2
    lbu [s2, s0], ->s3
    srai s5, 4, ->s4
    (addi x3, 1, ->x3)*3
    lbu [s6, s4], ->s7
    C.BSTOP
  expect: {a0: 6, a3: 0x87, a4: 4, a7: 0xe1, s0: 3, s3: 0xa5, s4: 2, s7: 93, x3: 6}
- name: a shift as a load's index, at 5 to 8
  given: {a1: 37, a4: 69, a6: 0x400, s0: 0x440, s2: 0x480, s4: 0x4c0, memory: {0x400: d70f3d7d395f5189, 0x440: c75f973f9b2f7bc7, 0x480: 09fdc77d672b3d19, 0x4c0: 0b0359a1c16b6d19}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a1, 4, ->a2
    srai a4, 4, ->a3
    srai a1, 4, ->a5
    addi x3, 1, ->x3
    lbu [a6, a0], ->a7
    addi x3, 1, ->x3
    lbu [s0, a2], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    addi x3, 1, ->x3
    lbu [s4, a5], ->s5
    C.BSTOP
  expect: {a0: 2, a2: 2, a3: 4, a5: 2, a7: 61, s1: 0x97, s3: 103, s5: 89, x3: 4}
- name: a shift as a store's data, at 1 to 4
  given: {a0: -91, a1: 0xabb0098250dee2e5, a2: 0x400, a3: -91, a4: 0xb21dc34a2babadc5, a5: 0x440, a6: -91, a7: 0xb35ee13e07e20e25, s0: 0x480, s1: -91, s2: 0xb29e3c98d8b719b5, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    sdi a0, [a2, 0]
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xfabb0098250dee2e, a3: 0xfb21dc34a2babadc, a6: 0xfb35ee13e07e20e2, s1: 0xfb29e3c98d8b719b, x3: 6, memory: {0x400: 2eee0d259800bbfa, 0x440: dcbabaa234dc21fb, 0x480: e2207ee013ee35fb, 0x4c0: 9b718b8dc9e329fb}}
- name: a shift as a store's data, at 5 to 8
  given: {a0: -91, a1: 0xbb35047400670305, a2: -91, a3: 0xae86f8afa9c93555, a4: -91, a5: 0xb02bcb63ff91c1c5, a6: -91, a7: 0xb919482242d5cb15, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    sdi a0, [s0, 0]
    addi x3, 1, ->x3
    sdi a2, [s1, 0]
    addi x3, 1, ->x3
    sdi a4, [s2, 0]
    addi x3, 1, ->x3
    sdi a6, [s3, 0]
    C.BSTOP
  expect: {a0: 0xfbb3504740067030, a2: 0xfae86f8afa9c9355, a4: 0xfb02bcb63ff91c1c, a6: 0xfb919482242d5cb1, x3: 4, memory: {0x400: 307006404750b3fb, 0x440: 55939cfa8a6fe8fa, 0x480: 1c1cf93fb6bc02fb, 0x4c0: b15c2d24829491fb}}
- name: a shift as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0xb1c75a37e0e7a755, a2: 3, a3: 0x400, a4: -91, a5: 0xb26e889af0a14325, a6: 0x440, a7: -91, s0: 0xa6bb6eb80c7681a5, s1: 0x480, s2: -91, s3: 0xbb4aae86e289e675, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    hl.sdip a2, a0, [a3, 0]
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xfb1c75a37e0e7a75, a4: 0xfb26e889af0a1432, a7: 0xfa6bb6eb80c7681a, s2: 0xfbb4aae86e289e67, x3: 6, memory: {0x400: 0300000000000000 757a0e7ea3751cfb, 0x440: 0300000000000000 32140aaf89e826fb, 0x480: 0300000000000000 1a68c780ebb66bfa, 0x4c0: 0300000000000000 679e286ee8aab4fb}}
- name: a shift as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0xbd48c3ffca11eea5, a2: -91, a3: 0xa739ab0a24d56b05, a4: -91, a5: 0xa1cc1719e8edb675, a6: -91, a7: 0xb0a8086c0a230805, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    hl.sdip s0, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a2, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a4, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a6, [s4, 0]
    C.BSTOP
  expect: {a0: 0xfbd48c3ffca11eea, a2: 0xfa739ab0a24d56b0, a4: 0xfa1cc1719e8edb67, a6: 0xfb0a8086c0a23080, x3: 4, memory: {0x400: 0300000000000000 ea1ea1fc3f8cd4fb, 0x440: 0300000000000000 b0564da2b09a73fa, 0x480: 0300000000000000 67db8e9e71c11cfa, 0x4c0: 0300000000000000 8030a2c086800afb}}
- name: a shift as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x4005, a2: 3, a3: 0xb08, a4: 0x4405, a5: 0xb08, a6: 0x4805, a7: 0xb08, s0: 0x4c05, memory: {0x400: 2141, 0x440: 0309, 0x480: 1d39, 0x4c0: c946}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    sdi a2, [a0, 1]
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    srai a6, 4, ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a shift as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 3, memory: {0x400: 8d1a, 0x440: f5ee, 0x480: 7bd8, 0x4c0: b7bc}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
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
- name: a shift as a store's index, at 1 to 4
  given: {a1: 53, a2: 3, a3: 0x400, a5: 85, a6: 0x440, s0: 117, s1: 0x480, s3: 69, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    sb a2, [a3, a0]
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s1, a7]
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    sb a2, [s4, s2]
    C.BSTOP
  expect: {a0: 3, a4: 5, a7: 7, s2: 4, x3: 6, memory: {0x403: 03, 0x445: 03, 0x487: 03, 0x4c4: 03}}
- name: a shift as a store's index, at 5 to 8
  given: {a1: 85, a3: 69, a5: 117, a7: 3, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a3, 4, ->a6
    addi x3, 1, ->x3
    sb a7, [s0, a0]
    addi x3, 1, ->x3
    sb a7, [s1, a2]
    addi x3, 1, ->x3
    sb a7, [s2, a4]
    addi x3, 1, ->x3
    sb a7, [s3, a6]
    C.BSTOP
  expect: {a0: 5, a2: 4, a4: 7, a6: 4, x3: 4, memory: {0x405: 03, 0x444: 03, 0x487: 03, 0x4c4: 03}}
- name: a shift as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x4005, a2: 3, a4: 0xb08, a5: 0x4405, a7: 0xb08, s0: 0x4805, s2: 0xb08, s3: 0x4c05, memory: {0x400: 3dde, 0x440: fb5c, 0x480: 357c, 0x4c0: 6fb4}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    ld.add [a0], a2, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xde3d, a4: 0x440, a6: 0x5cfb, a7: 0x480, s1: 0x7c35, s2: 0x4c0, s4: 0xb46f, x3: 6, memory: {0x400: 40, 0x440: fe, 0x480: 38, 0x4c0: 72}}
- name: a shift as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 3, memory: {0x400: a9ce, 0x440: c9f7, 0x480: 85c6, 0x4c0: a367}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    ld.add [a0], s0, ->s1
    addi x3, 1, ->x3
    ld.add [a2], s0, ->s2
    addi x3, 1, ->x3
    ld.add [a4], s0, ->s3
    addi x3, 1, ->x3
    ld.add [a6], s0, ->s4
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0xcea9, s2: 0xf7c9, s3: 0xc685, s4: 0x67a3, x3: 4, memory: {0x400: ac, 0x440: cc, 0x480: 88, 0x4c0: a6}}
- name: a shift as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0xa9404e51cbf5c4c5, a2: 0x400, a3: -91, a4: 0xb88d4d12d43489c5, a5: 0x440, a6: -91, a7: 0xa259f3ec0f4b83f5, s0: 0x480, s1: -91, s2: 0xb759494e37518f75, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    sd.add [a2], a0
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xfa9404e51cbf5c4c, a3: 0xfb88d4d12d43489c, a6: 0xfa259f3ec0f4b83f, s1: 0xfb759494e37518f7, x3: 6, memory: {0x400: 4c5cbf1ce50494fa, 0x440: 9c48432dd1d488fb, 0x480: 3fb8f4c03e9f25fa, 0x4c0: f71875e3949475fb}}
- name: a shift as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xbb42fa892ad08495, a2: -91, a3: 0xbc18a0de76b77a15, a4: -91, a5: 0xaf8c0493c5c2c585, a6: -91, a7: 0xa950783bf9f746a5, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    sd.add [s0], a0
    addi x3, 1, ->x3
    sd.add [s1], a2
    addi x3, 1, ->x3
    sd.add [s2], a4
    addi x3, 1, ->x3
    sd.add [s3], a6
    C.BSTOP
  expect: {a0: 0xfbb42fa892ad0849, a2: 0xfbc18a0de76b77a1, a4: 0xfaf8c0493c5c2c58, a6: 0xfa950783bf9f746a, x3: 4, memory: {0x400: 4908ad92a82fb4fb, 0x440: a1776be70d8ac1fb, 0x480: 582c5c3c49c0f8fa, 0x4c0: 6a749fbf830795fa}}
- name: a shift as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0xa9ae440185d52565, a2: 0x400, a3: -91, a4: 0xaad01f2ba1075605, a5: 0x440, a6: -91, a7: 0xa4bd6b998da4a9d5, s0: 0x480, s1: -91, s2: 0xa820d1e2c7523db5, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    casd [a2], zero, a0, ->zero
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xfa9ae440185d5256, a3: 0xfaad01f2ba107560, a6: 0xfa4bd6b998da4a9d, s1: 0xfa820d1e2c7523db, x3: 6, memory: {0x400: 56525d1840e49afa, 0x440: 607510baf201adfa, 0x480: 9d4ada98b9d64bfa, 0x4c0: db23752c1e0d82fa}}
- name: a shift as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xa875170b80bb0b05, a2: -91, a3: 0xbe8c660a48d1ddb5, a4: -91, a5: 0xa08f14f175fbc965, a6: -91, a7: 0xbcf24250302b90c5, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    casd [s0], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s1], zero, a2, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a4, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a6, ->zero
    C.BSTOP
  expect: {a0: 0xfa875170b80bb0b0, a2: 0xfbe8c660a48d1ddb, a4: 0xfa08f14f175fbc96, a6: 0xfbcf24250302b90c, x3: 4, memory: {0x400: b0b00bb8705187fa, 0x440: db1d8da460c6e8fb, 0x480: 96bc5f174ff108fa, 0x4c0: 0cb902032524cffb}}
- name: a shift as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xaf2e7c7bbf792205, a2: 3, a4: -91, a5: 0xb62c0b54059cbb75, a7: -91, s0: 0xbf910b093ad966d5, s2: -91, s3: 0xad7e3e0f773e1355}
  run: |
    C.BSTART.FP FALL
    srai a1, 4, ->a0
    fadd.fd a0, a2, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xfaf2e7c7bbf79220, a3: 0xfaf2e7c7bbf79220, a4: 0xfb62c0b54059cbb7, a6: 0xfb62c0b54059cbb7, a7: 0xfbf910b093ad966d, s1: 0xfbf910b093ad966d, s2: 0xfad7e3e0f773e135, s4: 0xfad7e3e0f773e135, x3: 6, flags: inexact}
- name: a shift as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb37f20de898188c5, a2: -91, a3: 0xb416d1348c1c4365, a4: -91, a5: 0xbeae7fc938a9b415, a6: -91, a7: 0xaaedd268394a74c5, s0: 3}
  run: |
    C.BSTART.FP FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    fadd.fd a0, s0, ->s1
    addi x3, 1, ->x3
    fadd.fd a2, s0, ->s2
    addi x3, 1, ->x3
    fadd.fd a4, s0, ->s3
    addi x3, 1, ->x3
    fadd.fd a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xfb37f20de898188c, a2: 0xfb416d1348c1c436, a4: 0xfbeae7fc938a9b41, a6: 0xfaaedd268394a74c, s1: 0xfb37f20de898188c, s2: 0xfb416d1348c1c436, s3: 0xfbeae7fc938a9b41, s4: 0xfaaedd268394a74c, x3: 4, flags: inexact}
- name: a shift as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb392b2488fcbc6c5, a2: 3, a4: -91, a5: 0xaec37769bcab6495, a7: -91, s0: 0xb89388e7a20f76a5, s2: -91, s3: 0xabc29a700d1a2985}
  run: |
    C.BSTART.FP FALL
    srai a1, 4, ->a0
    fsub.fd a2, a0, ->a3
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xfb392b2488fcbc6c, a3: 0x7b392b2488fcbc6c, a4: 0xfaec37769bcab649, a6: 0x7aec37769bcab649, a7: 0xfb89388e7a20f76a, s1: 0x7b89388e7a20f76a, s2: 0xfabc29a700d1a298, s4: 0x7abc29a700d1a298, x3: 6, flags: inexact}
- name: a shift as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbb746e06ee786995, a2: -91, a3: 0xa0c336e1352a3315, a4: -91, a5: 0xbd4fc83fff887a35, a6: -91, a7: 0xa5dcd87efeb51b75, s0: 3}
  run: |
    C.BSTART.FP FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    fsub.fd s0, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd s0, a2, ->s2
    addi x3, 1, ->x3
    fsub.fd s0, a4, ->s3
    addi x3, 1, ->x3
    fsub.fd s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xfbb746e06ee78699, a2: 0xfa0c336e1352a331, a4: 0xfbd4fc83fff887a3, a6: 0xfa5dcd87efeb51b7, s1: 0x7bb746e06ee78699, s2: 0x7a0c336e1352a331, s3: 0x7bd4fc83fff887a3, s4: 0x7a5dcd87efeb51b7, x3: 4, flags: inexact}
- name: a shift as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa6450fca7cf47a05, a3: -91, a4: 0xb66fb4505fb1e7d5, a6: -91, a7: 0xab843073968d0bd5, s1: -91, s2: 0xa97020488a48afd5}
  run: |
    C.BSTART.FP FALL
    srai a1, 4, ->a0
    fmadd.fd zero, zero, a0, ->a2
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0xfa6450fca7cf47a0, a2: 0xfa6450fca7cf47a0, a3: 0xfb66fb4505fb1e7d, a5: 0xfb66fb4505fb1e7d, a6: 0xfab843073968d0bd, s0: 0xfab843073968d0bd, s1: 0xfa97020488a48afd, s3: 0xfa97020488a48afd, x3: 6}
- name: a shift as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xa030a0f0d31621b5, a2: -91, a3: 0xa1c44e708281a435, a4: -91, a5: 0xab4c625729067925, a6: -91, a7: 0xaaecd800e4da5fd5}
  run: |
    C.BSTART.FP FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s0
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a6, ->s3
    C.BSTOP
  expect: {a0: 0xfa030a0f0d31621b, a2: 0xfa1c44e708281a43, a4: 0xfab4c62572906792, a6: 0xfaaecd800e4da5fd, s0: 0xfa030a0f0d31621b, s1: 0xfa1c44e708281a43, s2: 0xfab4c62572906792, s3: 0xfaaecd800e4da5fd, x3: 4}
- name: a shift as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0xbb96aadf3b3bac85, a2: 0xfbb96aadf3b3bac8, a3: -91, a4: 0xa1ca5041bf20cfe5, a5: 0xfa1ca5041bf20cfe, a6: -91, a7: 0xbf939a42521d94c5, s0: 0xfbf939a42521d94c, s1: -91, s2: 0xbee617cd2fcf3f45, s3: 0xfbee617cd2fcf3f4}
  run: |
    C.BSTART COND, 128
    srai a1, 4, ->a0
    setc.ne a0, a2
    C.BSTOP
    C.BSTART COND, 128
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    setc.ne a3, a5
    C.BSTOP
    C.BSTART COND, 128
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    setc.eq a6, s0
    C.BSTOP
    C.BSTART COND, 128
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    setc.eq s1, s3
    C.BSTOP
  expect: {tpc: 0x31c, a0: 0xfbb96aadf3b3bac8, a3: 0xfa1ca5041bf20cfe, a6: 0xfbf939a42521d94c, s1: 0xfbee617cd2fcf3f4, x3: 6}
- name: a shift as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0xa46c712e573ebc65, a2: -91, a3: 0xa0a51d51f67ed8e5, a4: -91, a5: 0xb130143642f1d4e5, a6: -91, a7: 0xb66aecce9755f7a5, s0: 0xfa46c712e573ebc6, s1: 0xfa0a51d51f67ed8e, s2: 0xfb130143642f1d4e, s3: 0xfb66aecce9755f7a}
  run: |
    C.BSTART COND, 128
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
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
  expect: {tpc: 0x41a, a0: 0xfa46c712e573ebc6, a2: 0xfa0a51d51f67ed8e, a4: 0xfb130143642f1d4e, a6: 0xfb66aecce9755f7a, x3: 4}
- name: a shift as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0xb35e3296e8d4f9d5, a2: 0xfb35e3296e8d4f9d, a3: -91, a4: 0xab05228fc1a96765, a5: 0xfab05228fc1a9676, a6: -91, a7: 0xab85daa0aeeb89c5, s0: 0xfab85daa0aeeb89c, s1: -91, s2: 0xa01152f5f769f0a5, s3: 0xfa01152f5f769f0a}
  run: |
    C.BSTART COND, 128
    srai a1, 4, ->a0
    setc.eq a2, a0
    C.BSTOP
    C.BSTART COND, 128
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    setc.eq a5, a3
    C.BSTOP
    C.BSTART COND, 128
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    setc.eq s0, a6
    C.BSTOP
    C.BSTART COND, 128
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    setc.eq s3, s1
    C.BSTOP
  expect: {tpc: 0x500, a0: 0xfb35e3296e8d4f9d, a3: 0xfab05228fc1a9676, a6: 0xfab85daa0aeeb89c, s1: 0xfa01152f5f769f0a, x3: 6}
- name: a shift as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xa4497eff197c1db5, a2: -91, a3: 0xbae6306bbec53dc5, a4: -91, a5: 0xb8f30be88bacc805, a6: -91, a7: 0xb72d60e61d3e6755, s0: 0xfa4497eff197c1db, s1: 0xfbae6306bbec53dc, s2: 0xfb8f30be88bacc80, s3: 0xfb72d60e61d3e675}
  run: |
    C.BSTART COND, 128
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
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
  expect: {tpc: 0x23e, a0: 0xfa4497eff197c1db, a2: 0xfbae6306bbec53dc, a4: 0xfb8f30be88bacc80, a6: 0xfb72d60e61d3e675, x3: 4}
- name: a shift as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0x20e5, a3: 0x416, a4: 0x3205, a6: 0x528, a7: 0x42a5, s1: 0x632, s2: 0x53c5}
  run: |
    C.BSTART DIRECT, 128
    srai a1, 4, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x544, a0: 0x20e, a2: 0x210, a3: 0x320, a5: 0x322, a6: 0x42a, s0: 0x42c, s1: 0x53c, s3: 0x53e, x3: 6}
- name: a shift as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0x2085, a3: 0x410, a4: 0x31c5, a6: 0x524, a7: 0x42a5, s1: 0x632, s2: 0x53e5}
  run: |
    C.BSTART DIRECT, 128
    srai a1, 4, ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    srai a4, 4, ->a3
    (addi x3, 1, ->x3)*5
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*6
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*7
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x546, a0: 0x208, a2: 0x20a, a3: 0x31c, a5: 0x31e, a6: 0x42a, s0: 0x42c, s1: 0x53e, s3: 0x540, x3: 22}
- name: a shift as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0x2085, a3: 0x40c, a4: 0x3145, a6: 0x518, a7: 0x41e5, s1: 0x622, s2: 0x5245}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    jr a0, 0
    addtpc 0, ->a2
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    jr a3, 0
    addtpc 0, ->a5
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x52a, a0: 0x208, a2: 0x208, a3: 0x314, a5: 0x314, a6: 0x41e, s0: 0x41e, s1: 0x524, s3: 0x524, x3: 6}
- name: a shift as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x20c5, a3: 0x410, a4: 0x3125, a6: 0x516, a7: 0x41c5, s1: 0x620, s2: 0x5245}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    srai a4, 4, ->a3
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x52a, a0: 0x20c, a2: 0x20c, a3: 0x312, a5: 0x312, a6: 0x41c, s0: 0x41c, s1: 0x524, s3: 0x524, x3: 22}
- name: a shift as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xa43d41a9d2e0b125, a3: -91, a4: 0xa9b31046cdd4ccc5, a6: -91, a7: 0xbc7ce3b7119cbe45, s1: -91, s2: 0xb23929c476e6f655}
  run: |
    C.BSTART.SYS FALL
    srai a1, 4, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*3
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xfa43d41a9d2e0b12, a2: 0xfa43d41a9d2e0b12, a3: 0xfa9b31046cdd4ccc, a5: 0xfa9b31046cdd4ccc, a6: 0xfbc7ce3b7119cbe4, s0: 0xfbc7ce3b7119cbe4, s1: 0xfb23929c476e6f65, s3: 0xfb23929c476e6f65, x3: 6}
- name: a shift as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xa6f86b4e66294ac5, a3: -91, a4: 0xa247e5b3b71ec075, a6: -91, a7: 0xb920250f94efcf75, s1: -91, s2: 0xbbc97032f946a735}
  run: |
    C.BSTART.SYS FALL
    srai a1, 4, ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    srai a4, 4, ->a3
    (addi x3, 1, ->x3)*5
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*6
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    srai s2, 4, ->s1
    (addi x3, 1, ->x3)*7
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xfa6f86b4e66294ac, a2: 0xfa6f86b4e66294ac, a3: 0xfa247e5b3b71ec07, a5: 0xfa247e5b3b71ec07, a6: 0xfb920250f94efcf7, s0: 0xfb920250f94efcf7, s1: 0xfbbc97032f946a73, s3: 0xfbbc97032f946a73, x3: 22}
- name: a shift as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xa8fdcdedc4b1e9b5, a2: -91, a3: 0xa5f0107c6df39ff5, a4: -91, a5: 0xa7fcc7ee89b56335, a6: -91, a7: 0xb7a70fb3968f67b5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    srai a3, 4, ->a2
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    srai a5, 4, ->a4
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xfa8fdcdedc4b1e9b, a2: 0xfa5f0107c6df39ff, a4: 0xfa7fcc7ee89b5633, a6: 0xfb7a70fb3968f67b, x3: 6, memory: {0x3c0: 7bf66839fb707afb 3563b589eec7fca7 33569be87ecc7ffa f59ff36d7c10f0a5 ff39dfc607015ffa b5e9b1c4edcdfda8 9b1e4bdcdedc8ffa}}
- name: a shift as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0xabc296006e73cd15, a2: -91, a3: 0xada14fa7b4f8dd95, a4: -91, a5: 0xb0b66006f0487085, a6: -91, a7: 0xa709d826900a8655}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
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
  expect: {sp: 0x3c0, a0: 0xfabc296006e73cd1, a2: 0xfada14fa7b4f8dd9, a4: 0xfb0b66006f048708, a6: 0xfa709d826900a865, x3: 4, memory: {0x3c0: 65a80069829d70fa 857048f00660b6b0 0887046f00660bfb 95ddf8b4a74fa1ad d98d4f7bfa14dafa 15cd736e0096c2ab d13ce7066029bcfa 01}}
- name: a shift as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x4005, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x4805, a6: 0x4c0, a7: 0xb08, s0: 0x5005, s1: 0x540, s2: 0xb08, s3: 0x5805, s4: 0x5c0, memory: {0x400: c5ef, 0x440: 5d57f71569ffe793, 0x480: b73f, 0x4c0: 8303fba301fd61f5, 0x500: af90, 0x540: 37b7853fef0361bf, 0x580: 91f9, 0x5c0: 9145239f6b539723}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    C.BSTOP
    MCOPY [a0, a2, a3]
    C.BSTART.STD FALL
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a3]
    C.BSTART.STD FALL
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.STD FALL
    srai s3, 4, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: 5d57f7, 0x480: 8303fb, 0x500: 37b785, 0x581: 4523}}
- name: a shift as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 0bbf, 0x440: 3709, 0x480: e99f, 0x4c0: 8dab, 0x500: f9ad93efad3b07cd, 0x540: 4529c10bf797370f, 0x580: 557f9f55f12359f1, 0x5c0: 01c7f75d4f4b934b}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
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
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: f9ad93, 0x440: 4529c1, 0x480: 557f9f, 0x4c0: 01c7f7}}
- name: a shift as a fill's value, at 1 to 4
  given: {a1: 69, a2: 0x400, a3: 3, a5: 37, a6: 0x440, s0: 117, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    C.BSTOP
    MSET [a2, a0, a3]
    C.BSTART.STD FALL
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a3]
    C.BSTART.STD FALL
    srai s0, 4, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a3]
    C.BSTART.STD FALL
    srai a1, 4, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s3, s2, a3]
  expect: {a0: 4, a4: 2, a7: 7, s2: 4, x3: 6, memory: {0x400: 040404, 0x440: 020202, 0x480: 070707, 0x4c0: 040404}}
- name: a shift as a fill's value, at 5 to 8
  given: {a1: 85, a3: 117, a6: 101, a7: 0x400, s0: 3, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a3, 4, ->a4
    srai a6, 4, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a0, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a2, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a4, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a5, s0]
  expect: {a0: 5, a2: 7, a4: 7, a5: 6, x3: 4, memory: {0x400: 050505, 0x440: 070707, 0x480: 070707, 0x4c0: 060606}}
- name: a shift as a copy's length, at 1 to 4
  given: {a1: 69, a2: 0x400, a3: 0x440, a5: 85, a6: 0x480, a7: 0x4c0, s1: 53, s2: 0x500, s3: 0x540, s5: 37, s6: 0x580, s7: 0x5c0, memory: {0x440: 8117e549898f23fd, 0x4c0: bd398fa1b3bde7f5, 0x540: 13019d43f1a337f3, 0x5c0: 990323df996de3f3}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    C.BSTOP
    MCOPY [a2, a3, a0]
    C.BSTART.STD FALL
    srai a5, 4, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, a7, a4]
    C.BSTART.STD FALL
    srai s1, 4, ->s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s2, s3, s0]
    C.BSTART.STD FALL
    srai s5, 4, ->s4
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s6, s7, s4]
  expect: {a0: 4, a4: 5, s0: 3, s4: 2, x3: 6, memory: {0x400: 8117e549, 0x480: bd398fa1b3, 0x500: 13019d, 0x580: 9903}}
- name: a shift as a copy's length, at 5 to 8
  given: {a1: 37, a3: 53, a6: 85, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, s3: 0x500, s4: 0x540, s5: 0x580, s6: 0x5c0, memory: {0x440: 7397cd1d49c36711, 0x4c0: 8d49f3dd3bc325af, 0x540: bb9dcb45e757270f, 0x5c0: e579056901495f15}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a1, 4, ->a4
    srai a6, 4, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s1, s2, a2]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s3, s4, a4]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s5, s6, a5]
  expect: {a0: 2, a2: 3, a4: 2, a5: 5, x3: 4, memory: {0x400: 7397, 0x480: 8d49f3, 0x500: bb9d, 0x580: e579056901}}
- name: a shift as a dimension, at 1 to 4
  given: {a1: 101, a2: 3, a4: 85, a6: 53}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    srai a6, 4, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    srai a4, 4, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a3: 5, a5: 3, a7: 5, x3: 6, tiles: {T#1: U8 | 3*6, T#2: U8 | 3*5, T#3: U8 shape=16x8 | 3 3 3, T#4: U8 | 3*5}}
- name: a shift as a dimension, at 5 to 8
  given: {a1: 117, a3: 101, a5: 69, a7: 53, s0: 3}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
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
  expect: {a0: 7, a2: 6, a4: 4, a6: 3, x3: 4, tiles: {T#1: U8 valid=1x7 repeat | 3, T#2: U8 | 3*6, T#3: U8 shape=16x8 | 3*4, T#4: U8 shape=16x8 | 3 3 3}}
- name: a shift as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xad93d97439fdb0e5, a2: -91, a3: 0xb428b6f0a0ce70a5, a4: -91, a5: 0xb26908685e38ad25, a6: -91, a7: 0xabd1bc1417fc86e5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    srai a3, 4, ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    srai a5, 4, ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xfad93d97439fdb0e
    a2: 0xfb428b6f0a0ce70a
    a4: 0xfb26908685e38ad2
    a6: 0xfabd1bc1417fc86e
    x3: 6
    tiles:
      T#1: U32 | 0x439fdb0e | 0x439fdb0e
      T#2: U32 | 0x0a0ce70a | 0x0a0ce70a
      T#3: U32 | 0x85e38ad2 | 0x85e38ad2
      T#4: U32 | 0x417fc86e | 0x417fc86e
- name: a shift as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xb329e5a8392d5bd5, a2: -91, a3: 0xa70d094ef9b64885, a4: -91, a5: 0xa995ea688f88c475, a6: -91, a7: 0xae73710db3e05ec5}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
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
    a0: 0xfb329e5a8392d5bd
    a2: 0xfa70d094ef9b6488
    a4: 0xfa995ea688f88c47
    a6: 0xfae73710db3e05ec
    x3: 4
    tiles:
      T#1: U32 | 0x8392d5bd | 0x8392d5bd
      T#2: U32 | 0xef9b6488 | 0xef9b6488
      T#3: U32 | 0x88f88c47 | 0x88f88c47
      T#4: U32 | 0xdb3e05ec | 0xdb3e05ec
- name: a shift as a tile's stride, at 1 to 4
  given: {a1: 101, a2: 0x400, a4: 37, a5: 0x440, a7: 69, s0: 0x480, s2: 0x4c0, memory: {0x400: a1874d4991cbdfb1, 0x440: 55d97d690f79ade1, 0x480: c1ef89b99db96f59, 0x4c0: b18f89fd4181bb0b}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    srai a4, 4, ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    srai a7, 4, ->a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    srai a4, 4, ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a3: 2, a6: 4, s1: 2, x3: 6, tiles: {T#1: U8 | 161 | 223, T#2: U8 | 85 | 125, T#3: U8 | 193 | 157, T#4: U8 | 177 | 137}}
- name: a shift as a tile's stride, at 5 to 8
  given: {a1: 69, a3: 37, a5: 85, a7: 117, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, memory: {0x400: 537db145b39b8d33, 0x440: 73b5c5b34fbd4943, 0x480: 3183f5b5c7a14f31, 0x4c0: 7db5a1fbe7df8583}}
  run: |
    C.BSTART.STD FALL
    srai a1, 4, ->a0
    srai a3, 4, ->a2
    srai a5, 4, ->a4
    srai a7, 4, ->a6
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
  expect: {a0: 4, a2: 2, a4: 5, a6: 7, x3: 4, tiles: {T#1: U8 | 83 | 179, T#2: U8 | 115 | 197, T#3: U8 | 49 | 161, T#4: U8 | 125 | 131}}
- name: a bit field as a sum's left, at 1 to 4
  given: {a0: -91, a1: 0xfffbdcb895fa3c15, a2: 3, a4: -91, a5: 0xfffaa8eee2b3c3b5, a7: -91, s0: 0xfffa1865ebce7b65, s2: -91, s3: 0xfffacbb0b90777b5}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    add a0, a2, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    add a4, a2, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a2, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffbdcb895fa3c1, a3: 0xffffbdcb895fa3c4, a4: 0xffffaa8eee2b3c3b, a6: 0xffffaa8eee2b3c3e, a7: 0xffffa1865ebce7b6, s1: 0xffffa1865ebce7b9, s2: 0xffffacbb0b90777b, s4: 0xffffacbb0b90777e, x3: 6}
- name: a bit field as a sum's left, at 5 to 8
  given: {a0: -91, a1: 0xfffbe18c58f0c9a5, a2: -91, a3: 0xfffb763d52e85895, a4: -91, a5: 0xfffbc5954c88f4d5, a6: -91, a7: 0xfffa0f3233ba7455, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    add a0, s0, ->s1
    addi x3, 1, ->x3
    add a2, s0, ->s2
    addi x3, 1, ->x3
    add a4, s0, ->s3
    addi x3, 1, ->x3
    add a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xffffbe18c58f0c9a, a2: 0xffffb763d52e8589, a4: 0xffffbc5954c88f4d, a6: 0xffffa0f3233ba745, s1: 0xffffbe18c58f0c9d, s2: 0xffffb763d52e858c, s3: 0xffffbc5954c88f50, s4: 0xffffa0f3233ba748, x3: 4}
- name: a bit field as a sum's left, at 11 to 33
  given: {a0: -91, a1: 0xfffa2e45f957c675, a2: 3, a4: -91, a5: 0xfffb0cb4948be8b5, a7: -91, s0: 0xfffb1aa910c2fc15, s2: -91, s3: 0xfffb0cf8dfd8cd55}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a2, ->a3
    bxs a5, 4, 48, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a2, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a2, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffa2e45f957c67, a3: 0xffffa2e45f957c6a, a4: 0xffffb0cb4948be8b, a6: 0xffffb0cb4948be8e, a7: 0xffffb1aa910c2fc1, s1: 0xffffb1aa910c2fc4, s2: 0xffffb0cf8dfd8cd5, s4: 0xffffb0cf8dfd8cd8, x3: 79}
- name: a bit field as a sum's right, at 1 to 4
  given: {a0: -91, a1: 0xfffba7b9008cba25, a2: 3, a4: -91, a5: 0xfffbe488b77630c5, a7: -91, s0: 0xfffa5b5482164055, s2: -91, s3: 0xfffacf564c13a0b5}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    sub a2, a0, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    sub a2, a4, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    sub a2, a7, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    sub a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffba7b9008cba2, a3: 0x45846ff73461, a4: 0xffffbe488b77630c, a6: 0x41b774889cf7, a7: 0xffffa5b548216405, s1: 0x5a4ab7de9bfe, s2: 0xffffacf564c13a0b, s4: 0x530a9b3ec5f8, x3: 6}
- name: a bit field as a sum's right, at 5 to 8
  given: {a0: -91, a1: 0xfffa80cb61eb6685, a2: -91, a3: 0xfffa1ad1d18dc7e5, a4: -91, a5: 0xfffb4a0a52746e05, a6: -91, a7: 0xfffaa6fa280ac735, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    sub s0, a0, ->s1
    addi x3, 1, ->x3
    sub s0, a2, ->s2
    addi x3, 1, ->x3
    sub s0, a4, ->s3
    addi x3, 1, ->x3
    sub s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffa80cb61eb668, a2: 0xffffa1ad1d18dc7e, a4: 0xffffb4a0a52746e0, a6: 0xffffaa6fa280ac73, s1: 0x57f349e1499b, s2: 0x5e52e2e72385, s3: 0x4b5f5ad8b923, s4: 0x55905d7f5390, x3: 4}
- name: a bit field as a shifted value, at 1 to 4
  given: {a0: -91, a1: 0xfffb1badc72e0955, a2: 3, a4: -91, a5: 0xfffae04932ad7d15, a7: -91, s0: 0xfffbbb386f75faf5, s2: -91, s3: 0xfffa30bb325c0945}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    sll a0, a2, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    sll a4, a2, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a2, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffb1badc72e095, a3: 0xfffd8dd6e39704a8, a4: 0xffffae04932ad7d1, a6: 0xfffd70249956be88, a7: 0xffffbbb386f75faf, s1: 0xfffddd9c37bafd78, s2: 0xffffa30bb325c094, s4: 0xfffd185d992e04a0, x3: 6}
- name: a bit field as a shifted value, at 5 to 8
  given: {a0: -91, a1: 0xfffaeaa778a0afd5, a2: -91, a3: 0xfffa3ea33f1c9115, a4: -91, a5: 0xfffaf8381bc18865, a6: -91, a7: 0xfffb164106fb3f65, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    sll a0, s0, ->s1
    addi x3, 1, ->x3
    sll a2, s0, ->s2
    addi x3, 1, ->x3
    sll a4, s0, ->s3
    addi x3, 1, ->x3
    sll a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xffffaeaa778a0afd, a2: 0xffffa3ea33f1c911, a4: 0xffffaf8381bc1886, a6: 0xffffb164106fb3f6, s1: 0xfffd7553bc5057e8, s2: 0xfffd1f519f8e4888, s3: 0xfffd7c1c0de0c430, s4: 0xfffd8b20837d9fb0, x3: 4}
- name: a bit field as a shift amount, at 1 to 4
  given: {a1: 117, a2: 3, a5: 101, s0: 53}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    sll a2, a0, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    sll a2, a4, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    sll a2, a7, ->s1
    bxs a1, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    sll a2, s2, ->s3
    C.BSTOP
  expect: {a0: 7, a3: 0x180, a4: 6, a6: 0xc0, a7: 3, s1: 24, s2: 7, s3: 0x180, x3: 6}
- name: a bit field as a shift amount, at 5 to 8
  given: {a1: 37, a3: 85, a5: 53, a7: 101, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    sll s0, a0, ->s1
    addi x3, 1, ->x3
    sll s0, a2, ->s2
    addi x3, 1, ->x3
    sll s0, a4, ->s3
    addi x3, 1, ->x3
    sll s0, a6, ->s4
    C.BSTOP
  expect: {a0: 2, a2: 5, a4: 3, a6: 6, s1: 12, s2: 96, s3: 24, s4: 0xc0, x3: 4}
- name: a bit field as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 0xfffb819e982ebd95, a3: -91, a4: 0xfffb9557060348b5, a6: -91, a7: 0xfffa250d08d95245, s1: -91, s2: 0xfffb32bfdf8a2185}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxu a0, 0, 63, ->a2
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a5
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    bxu a6, 0, 63, ->s0
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    bxu s1, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xffffb819e982ebd9, a2: 0x7fffb819e982ebd9, a3: 0xffffb9557060348b, a5: 0x7fffb9557060348b, a6: 0xffffa250d08d9524, s0: 0x7fffa250d08d9524, s1: 0xffffb32bfdf8a218, s3: 0x7fffb32bfdf8a218, x3: 6}
- name: a bit field as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 0xfffb449c72470545, a2: -91, a3: 0xfffa97ec299b1835, a4: -91, a5: 0xfffba3ceaa28ed95, a6: -91, a7: 0xfffaed60c7c4e5e5}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s0
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a6, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xffffb449c7247054, a2: 0xffffa97ec299b183, a4: 0xffffba3ceaa28ed9, a6: 0xffffaed60c7c4e5e, s0: 0x7fffb449c7247054, s1: 0x7fffa97ec299b183, s2: 0x7fffba3ceaa28ed9, s3: 0x7fffaed60c7c4e5e, x3: 4}
- name: a bit field as a predicate, at 1 to 4
  given: {a1: 85, a2: 3, a7: 37}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    csel a0, a2, zero, ->a3
    bxs a1, 4, 48, ->a4
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a5
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    csel a6, a2, zero, ->s0
    bxs a1, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    csel s1, a2, zero, ->s2
    C.BSTOP
  expect: {a0: 5, a3: 3, a4: 5, a5: 3, a6: 2, s0: 3, s1: 5, s2: 3, x3: 6}
- name: a bit field as a predicate, at 5 to 8
  given: {a1: 101, a3: 117, a6: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a3, 4, 48, ->a4
    bxs a3, 4, 48, ->a5
    addi x3, 1, ->x3
    csel a0, a6, zero, ->a7
    addi x3, 1, ->x3
    csel a2, a6, zero, ->s0
    addi x3, 1, ->x3
    csel a4, a6, zero, ->s1
    addi x3, 1, ->x3
    csel a5, a6, zero, ->s2
    C.BSTOP
  expect: {a0: 6, a2: 7, a4: 7, a5: 7, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
- name: a bit field as a false predicate, at 1 to 4
  given: {a0: 5, a1: 5, a2: 0xfff1, a3: 3, a5: 5, a7: 5, s1: 5}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    csel a0, a2, a3, ->a4
    bxs a1, 4, 48, ->a5
    addi x3, 1, ->x3
    csel a5, a2, a3, ->a6
    bxs a1, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a2, a3, ->s0
    bxs a1, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    csel s1, a2, a3, ->s2
    C.BSTOP
  expect: {a0: 0, a4: 3, a5: 0, a6: 3, a7: 0, s0: 3, s1: 0, s2: 3, x3: 6}
- name: a bit field as a false predicate, at 5 to 8
  given: {a0: 5, a1: 5, a2: 5, a3: 5, a4: 5, a5: 0xfff1, a6: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a1, 4, 48, ->a2
    bxs a1, 4, 48, ->a3
    bxs a1, 4, 48, ->a4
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
- name: a bit field as a true choice, at 1 to 4
  given: {a0: -91, a1: 0xfffbeb0894d29b45, a2: 3, a4: -91, a5: 0xfffbddf0ea9f64f5, a7: -91, s0: 0xfffbe65f9b592375, s2: -91, s3: 0xfffa0d6e7e98eb95}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    csel a2, a0, zero, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    csel a2, a7, zero, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    csel a2, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xffffbeb0894d29b4, a3: 0xffffbeb0894d29b4, a4: 0xffffbddf0ea9f64f, a6: 0xffffbddf0ea9f64f, a7: 0xffffbe65f9b59237, s1: 0xffffbe65f9b59237, s2: 0xffffa0d6e7e98eb9, s4: 0xffffa0d6e7e98eb9, x3: 6}
- name: a bit field as a true choice, at 5 to 8
  given: {a0: -91, a1: 0xfffb6e8cc4c79e05, a2: -91, a3: 0xfffb1b0d96349cb5, a4: -91, a5: 0xfffa67de062387d5, a6: -91, a7: 0xfffbf502ebf45e65, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    csel s0, a0, zero, ->s1
    addi x3, 1, ->x3
    csel s0, a2, zero, ->s2
    addi x3, 1, ->x3
    csel s0, a4, zero, ->s3
    addi x3, 1, ->x3
    csel s0, a6, zero, ->s4
    C.BSTOP
  expect: {a0: 0xffffb6e8cc4c79e0, a2: 0xffffb1b0d96349cb, a4: 0xffffa67de062387d, a6: 0xffffbf502ebf45e6, s1: 0xffffb6e8cc4c79e0, s2: 0xffffb1b0d96349cb, s3: 0xffffa67de062387d, s4: 0xffffbf502ebf45e6, x3: 4}
- name: a bit field as a false choice, at 1 to 4
  given: {a0: -91, a1: 0xfffacd818c5589c5, a2: 3, a4: -91, a5: 0xfffb10ef34ef1cb5, a7: -91, s0: 0xfffa202ae1353875, s2: -91, s3: 0xfffa67ad8d069a65}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    csel zero, a2, a0, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    csel zero, a2, a4, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a2, a7, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffacd818c5589c, a3: 0xffffacd818c5589c, a4: 0xffffb10ef34ef1cb, a6: 0xffffb10ef34ef1cb, a7: 0xffffa202ae135387, s1: 0xffffa202ae135387, s2: 0xffffa67ad8d069a6, s4: 0xffffa67ad8d069a6, x3: 6}
- name: a bit field as a false choice, at 5 to 8
  given: {a0: -91, a1: 0xfffaa58f33ab4875, a2: -91, a3: 0xfffbf1e323dcf545, a4: -91, a5: 0xfffabda5a2e3fc45, a6: -91, a7: 0xfffa5b87586a8a65, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    csel zero, s0, a0, ->s1
    addi x3, 1, ->x3
    csel zero, s0, a2, ->s2
    addi x3, 1, ->x3
    csel zero, s0, a4, ->s3
    addi x3, 1, ->x3
    csel zero, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffaa58f33ab487, a2: 0xffffbf1e323dcf54, a4: 0xffffabda5a2e3fc4, a6: 0xffffa5b87586a8a6, s1: 0xffffaa58f33ab487, s2: 0xffffbf1e323dcf54, s3: 0xffffabda5a2e3fc4, s4: 0xffffa5b87586a8a6, x3: 4}
- name: a bit field as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 0xfffa692b7fba2a35, a2: 0xffffa692b7fba2a3, a4: -91, a5: 0xfffb264648b4dd95, a6: 0xffffb264648b4dd9, s0: -91, s1: 0xfffb65b753397c15, s2: 0xffffb65b753397c1, s4: -91, s5: 0xfffa94e7b86183b5, s6: 0xffffa94e7b86183b}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    cmp.eq a0, a2, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a6, ->a7
    bxs s1, 4, 48, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s0, s2, ->s3
    bxs s5, 4, 48, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s4, s6, ->s7
    C.BSTOP
  expect: {a0: 0xffffa692b7fba2a3, a3: 1, a4: 0xffffb264648b4dd9, a7: 1, s0: 0xffffb65b753397c1, s3: 1, s4: 0xffffa94e7b86183b, s7: 1, x3: 6}
- name: a bit field as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 0xfffbd1870a034d75, a2: -91, a3: 0xfffbf69a7a9fdf55, a4: -91, a5: 0xfffbd1dadd02a885, a6: -91, a7: 0xffface081fe625c5, s0: 0xffffbd1870a034d7, s2: 0xffffbf69a7a9fdf5, s4: 0xffffbd1dadd02a88, s6: 0xfffface081fe625c}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    cmp.eq a0, s0, ->s1
    addi x3, 1, ->x3
    cmp.eq a2, s2, ->s3
    addi x3, 1, ->x3
    cmp.eq a4, s4, ->s5
    addi x3, 1, ->x3
    cmp.eq a6, s6, ->s7
    C.BSTOP
  expect: {a0: 0xffffbd1870a034d7, a2: 0xffffbf69a7a9fdf5, a4: 0xffffbd1dadd02a88, a6: 0xfffface081fe625c, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a bit field as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 0xfffbe124b22c8a65, a2: 0xffffbe124b22c8a6, a4: -91, a5: 0xfffa5648a903b2f5, a6: 0xffffa5648a903b2f, s0: -91, s1: 0xfffbc742f0d96125, s2: 0xffffbc742f0d9612, s4: -91, s5: 0xfffafcf8cd7b24e5, s6: 0xffffafcf8cd7b24e}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    cmp.eq a2, a0, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    cmp.eq a6, a4, ->a7
    bxs s1, 4, 48, ->s0
    (addi x3, 1, ->x3)*2
    cmp.eq s2, s0, ->s3
    bxs s5, 4, 48, ->s4
    (addi x3, 1, ->x3)*3
    cmp.eq s6, s4, ->s7
    C.BSTOP
  expect: {a0: 0xffffbe124b22c8a6, a3: 1, a4: 0xffffa5648a903b2f, a7: 1, s0: 0xffffbc742f0d9612, s3: 1, s4: 0xffffafcf8cd7b24e, s7: 1, x3: 6}
- name: a bit field as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 0xfffa72710d701fa5, a2: -91, a3: 0xfffbca78424a1c35, a4: -91, a5: 0xfffb207a9cbe9855, a6: -91, a7: 0xfffb7982bbdc7495, s0: 0xffffa72710d701fa, s2: 0xffffbca78424a1c3, s4: 0xffffb207a9cbe985, s6: 0xffffb7982bbdc749}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    cmp.eq s0, a0, ->s1
    addi x3, 1, ->x3
    cmp.eq s2, a2, ->s3
    addi x3, 1, ->x3
    cmp.eq s4, a4, ->s5
    addi x3, 1, ->x3
    cmp.eq s6, a6, ->s7
    C.BSTOP
  expect: {a0: 0xffffa72710d701fa, a2: 0xffffbca78424a1c3, a4: 0xffffb207a9cbe985, a6: 0xffffb7982bbdc749, s1: 1, s3: 1, s5: 1, s7: 1, x3: 4}
- name: a bit field as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 0xfffa25f78a9ade25, a2: 3, a4: -91, a5: 0xfffa7e6ca3b88435, a7: -91, s0: 0xfffa96c113463ba5, s2: -91, s3: 0xfffb85b24639d675}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    mul a0, a2, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    mul a4, a2, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a2, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffa25f78a9ade2, a3: 0xfffee71e69fd09a6, a4: 0xffffa7e6ca3b8843, a6: 0xfffef7b45eb298c9, a7: 0xffffa96c113463ba, s1: 0xfffefc44339d2b2e, s2: 0xffffb85b24639d67, s4: 0xffff29116d2ad835, x3: 6}
- name: a bit field as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 0xfffba9de53bb0b05, a2: -91, a3: 0xfffbe6d2de137065, a4: -91, a5: 0xfffabb931a790755, a6: -91, a7: 0xfffadcdcabb050a5, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    mul a0, s0, ->s1
    addi x3, 1, ->x3
    mul a2, s0, ->s2
    addi x3, 1, ->x3
    mul a4, s0, ->s3
    addi x3, 1, ->x3
    mul a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xffffba9de53bb0b0, a2: 0xffffbe6d2de13706, a4: 0xffffabb931a79075, a6: 0xffffadcdcabb050a, s1: 0xffff2fd9afb31210, s2: 0xffff3b4789a3a512, s3: 0xffff032b94f6b15f, s4: 0xffff096960310f1e, x3: 4}
- name: a bit field as a multiplier, at 1 to 4
  given: {a0: -91, a1: 0xfffa0a1edbf969e5, a2: 3, a4: -91, a5: 0xfffbca2a3bd8b815, a7: -91, s0: 0xfffb5442766ad015, s2: -91, s3: 0xfffa4ddd1ecc9b55}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    mul a2, a0, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    mul a2, a4, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    mul a2, a7, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    mul a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffa0a1edbf969e, a3: 0xfffee1e5c93ec3da, a4: 0xffffbca2a3bd8b81, a6: 0xffff35e7eb38a283, a7: 0xffffb5442766ad01, s1: 0xffff1fcc76340703, s2: 0xffffa4ddd1ecc9b5, s4: 0xfffeee9975c65d1f, x3: 6}
- name: a bit field as a multiplier, at 5 to 8
  given: {a0: -91, a1: 0xfffbf6197b614905, a2: -91, a3: 0xfffbe2d558d26ce5, a4: -91, a5: 0xfffa127ccc8ba3a5, a6: -91, a7: 0xfffb73ce4ba2a0b5, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    mul s0, a0, ->s1
    addi x3, 1, ->x3
    mul s0, a2, ->s2
    addi x3, 1, ->x3
    mul s0, a4, ->s3
    addi x3, 1, ->x3
    mul s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffbf6197b61490, a2: 0xffffbe2d558d26ce, a4: 0xffffa127ccc8ba3a, a6: 0xffffb73ce4ba2a0b, s1: 0xffff3e24c7223db0, s2: 0xffff3a8800a7746a, s3: 0xfffee377665a2eae, s4: 0xffff25b6ae2e7e21, x3: 4}
- name: a bit field as an addend, at 1 to 4
  given: {a0: -91, a1: 0xfffa047858ee3535, a2: 3, a4: -91, a5: 0xfffa8cd0ae47fa65, a7: -91, s0: 0xfffb41c551a26fd5, s2: -91, s3: 0xfffb57cace75b365}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    madd a2, a2, a0, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    madd a2, a2, a4, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    madd a2, a2, a7, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    madd a2, a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffa047858ee353, a3: 0xffffa047858ee35c, a4: 0xffffa8cd0ae47fa6, a6: 0xffffa8cd0ae47faf, a7: 0xffffb41c551a26fd, s1: 0xffffb41c551a2706, s2: 0xffffb57cace75b36, s4: 0xffffb57cace75b3f, x3: 6}
- name: a bit field as an addend, at 5 to 8
  given: {a0: -91, a1: 0xfffb244d9cd521f5, a2: -91, a3: 0xfffac42830c9c925, a4: -91, a5: 0xfffb9e74f3289dc5, a6: -91, a7: 0xfffb2af2f54d58f5, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    madd s0, s0, a0, ->s1
    addi x3, 1, ->x3
    madd s0, s0, a2, ->s2
    addi x3, 1, ->x3
    madd s0, s0, a4, ->s3
    addi x3, 1, ->x3
    madd s0, s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffb244d9cd521f, a2: 0xffffac42830c9c92, a4: 0xffffb9e74f3289dc, a6: 0xffffb2af2f54d58f, s1: 0xffffb244d9cd5228, s2: 0xffffac42830c9c9b, s3: 0xffffb9e74f3289e5, s4: 0xffffb2af2f54d598, x3: 4}
- name: a bit field as a dividend, at 1 to 4
  given: {a0: -91, a1: 0xfffb5867e0704165, a2: 0xfff1, a4: -91, a5: 0xfffb81329ff45a25, a7: -91, s0: 0xfffaf315381f6725, s2: -91, s3: 0xfffa098134487d25}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    rem a0, a2, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    rem a4, a2, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    rem a7, a2, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    rem s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0xffffb5867e070416, a3: 0xffffffffffffeddf, a4: 0xffffb81329ff45a2, a6: 0xffffffffffff80c2, a7: 0xffffaf315381f672, s1: 0xffffffffffffd143, s2: 0xffffa098134487d2, s4: 0xffffffffffffc998, x3: 6}
- name: a bit field as a dividend, at 5 to 8
  given: {a0: -91, a1: 0xfffac4cb009a3325, a2: -91, a3: 0xfffbd156a26390f5, a4: -91, a5: 0xfffa1b7195db7de5, a6: -91, a7: 0xfffa5c935095f9b5, s0: 0xfff1}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    rem a0, s0, ->s1
    addi x3, 1, ->x3
    rem a2, s0, ->s2
    addi x3, 1, ->x3
    rem a4, s0, ->s3
    addi x3, 1, ->x3
    rem a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xffffac4cb009a332, a2: 0xffffbd156a26390f, a4: 0xffffa1b7195db7de, a6: 0xffffa5c935095f9b, s1: 0xffffffffffff5ee3, s2: 0xffffffffffff9db2, s3: 0xffffffffffff5178, s4: 0xffffffffffff2c66, x3: 4}
- name: a bit field as a divisor, at 1 to 4
  given: {a0: -91, a1: 0xfffb5de9a1083fb5, a2: 0x800000000000004d, a4: -91, a5: 0xfffa3f262ba2f545, a7: -91, s0: 0xfffbd09a7289c475, s2: -91, s3: 0xfffb14ddb1e0fbc5}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    div a2, a0, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    div a2, a4, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    div a2, a7, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    div a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0xffffb5de9a1083fb, a3: 0x1ba08, a4: 0xffffa3f262ba2f54, a6: 0x163f7, a7: 0xffffbd09a7289c47, s1: 0x1e959, s2: 0xffffb14ddb1e0fbc, s4: 0x1a063, x3: 6}
- name: a bit field as a divisor, at 5 to 8
  given: {a0: -91, a1: 0xfffa8d8b69bb8385, a2: -91, a3: 0xfffa6480265fb8d5, a4: -91, a5: 0xfffb5e240db181b5, a6: -91, a7: 0xfffba36167535795, s0: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    div s0, a0, ->s1
    addi x3, 1, ->x3
    div s0, a2, ->s2
    addi x3, 1, ->x3
    div s0, a4, ->s3
    addi x3, 1, ->x3
    div s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xffffa8d8b69bb838, a2: 0xffffa6480265fb8d, a4: 0xffffb5e240db181b, a6: 0xffffba3616753579, s1: 0x177fa, s2: 0x16d3a, s3: 0x1ba1d, s4: 0x1d588, x3: 4}
- name: a bit field as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x4005, a3: 0xb08, a4: 0x4405, a6: 0xb08, a7: 0x4805, s1: 0xb08, s2: 0x4c05, memory: {0x400: 8508, 0x440: 5350, 0x480: c35f, 0x4c0: 7332}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    ldi [a0, 0], ->a2
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    ldi [a3, 0], ->a5
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    ldi [a6, 0], ->s0
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    ldi [s1, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x885, a3: 0x440, a5: 0x5053, a6: 0x480, s0: 0x5fc3, s1: 0x4c0, s3: 0x3273, x3: 6}
- name: a bit field as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, memory: {0x400: ef9b, 0x440: 1199, 0x480: dd92, 0x4c0: b1ea}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    ldi [a0, 0], ->s0
    addi x3, 1, ->x3
    ldi [a2, 0], ->s1
    addi x3, 1, ->x3
    ldi [a4, 0], ->s2
    addi x3, 1, ->x3
    ldi [a6, 0], ->s3
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s0: 0x9bef, s1: 0x9911, s2: 0x92dd, s3: 0xeab1, x3: 4}
- name: a bit field as a load's index, at 1 to 4
  given: {a1: 37, a2: 0x400, a5: 101, a6: 0x440, s1: 0x480, s4: 85, s5: 0x4c0, memory: {0x400: d10bcd7bcf171111, 0x440: 8fdf736d8f239feb, 0x480: 29c3c3d1d1957def, 0x4c0: afcd212fb1cf9d33}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    lbu [a2, a0], ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    lbu [a6, a4], ->a7
    bxs a1, 4, 48, ->s0
    (addi x3, 1, ->x3)*2
    lbu [s1, s0], ->s2
    bxs s4, 4, 48, ->s3
    (addi x3, 1, ->x3)*3
    lbu [s5, s3], ->s6
    C.BSTOP
  expect: {a0: 2, a3: 0xcd, a4: 6, a7: 0x9f, s0: 2, s2: 0xc3, s3: 5, s6: 0xcf, x3: 6}
- name: a bit field as a load's index, at 5 to 8
  given: {a1: 117, a3: 69, a5: 37, a7: 0x400, s1: 0x440, s3: 0x480, s5: 0x4c0, memory: {0x400: f119bf01bf6fd593, 0x440: 5fb71529cd478b11, 0x480: 8f71f331a1aff3ff, 0x4c0: 2f7f95a3e9cfeb39}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a3, 4, 48, ->a6
    addi x3, 1, ->x3
    lbu [a7, a0], ->s0
    addi x3, 1, ->x3
    lbu [s1, a2], ->s2
    addi x3, 1, ->x3
    lbu [s3, a4], ->s4
    addi x3, 1, ->x3
    lbu [s5, a6], ->s6
    C.BSTOP
  expect: {a0: 7, a2: 4, a4: 2, a6: 4, s0: 0x93, s2: 0xcd, s4: 0xf3, s6: 0xe9, x3: 4}
- name: a bit field as a store's data, at 1 to 4
  given: {a0: -91, a1: 0xfffa582db9ca7735, a2: 0x400, a3: -91, a4: 0xfffb921b8ea27495, a5: 0x440, a6: -91, a7: 0xfffb7ecb047bdf95, s0: 0x480, s1: -91, s2: 0xfffa212c39e70ec5, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    sdi a0, [a2, 0]
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    sdi a3, [a5, 0]
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    sdi a6, [s0, 0]
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    sdi s1, [s3, 0]
    C.BSTOP
  expect: {a0: 0xffffa582db9ca773, a3: 0xffffb921b8ea2749, a6: 0xffffb7ecb047bdf9, s1: 0xffffa212c39e70ec, x3: 6, memory: {0x400: 73a79cdb82a5ffff, 0x440: 4927eab821b9ffff, 0x480: f9bd47b0ecb7ffff, 0x4c0: ec709ec312a2ffff}}
- name: a bit field as a store's data, at 5 to 8
  given: {a0: -91, a1: 0xfffab2bb01ad0a05, a2: -91, a3: 0xfffa8a1fe87f88a5, a4: -91, a5: 0xfffbb74d1614a865, a6: -91, a7: 0xfffb49c5010cb6e5, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    sdi a0, [s0, 0]
    addi x3, 1, ->x3
    sdi a2, [s1, 0]
    addi x3, 1, ->x3
    sdi a4, [s2, 0]
    addi x3, 1, ->x3
    sdi a6, [s3, 0]
    C.BSTOP
  expect: {a0: 0xffffab2bb01ad0a0, a2: 0xffffa8a1fe87f88a, a4: 0xffffbb74d1614a86, a6: 0xffffb49c5010cb6e, x3: 4, memory: {0x400: a0d01ab02babffff, 0x440: 8af887fea1a8ffff, 0x480: 864a61d174bbffff, 0x4c0: 6ecb10509cb4ffff}}
- name: a bit field as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 0xfffb8e4ab4cb63a5, a2: 3, a3: 0x400, a4: -91, a5: 0xfffadaff455fd895, a6: 0x440, a7: -91, s0: 0xfffb3d487568a535, s1: 0x480, s2: -91, s3: 0xfffbd3561c4b0da5, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    hl.sdip a2, a0, [a3, 0]
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    hl.sdip a2, a4, [a6, 0]
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a2, a7, [s1, 0]
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a2, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xffffb8e4ab4cb63a, a4: 0xffffadaff455fd89, a7: 0xffffb3d487568a53, s2: 0xffffbd3561c4b0da, x3: 6, memory: {0x400: 0300000000000000 3ab64cabe4b8ffff, 0x440: 0300000000000000 89fd55f4afadffff, 0x480: 0300000000000000 538a5687d4b3ffff, 0x4c0: 0300000000000000 dab0c46135bdffff}}
- name: a bit field as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 0xfffa3639ae6a6025, a2: -91, a3: 0xfffb382c49895c55, a4: -91, a5: 0xfffb8e526f6bd825, a6: -91, a7: 0xfffa0870b663aa25, s0: 3, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    hl.sdip s0, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a2, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a4, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip s0, a6, [s4, 0]
    C.BSTOP
  expect: {a0: 0xffffa3639ae6a602, a2: 0xffffb382c49895c5, a4: 0xffffb8e526f6bd82, a6: 0xffffa0870b663aa2, x3: 4, memory: {0x400: 0300000000000000 02a6e69a63a3ffff, 0x440: 0300000000000000 c59598c482b3ffff, 0x480: 0300000000000000 82bdf626e5b8ffff, 0x4c0: 0300000000000000 a23a660b87a0ffff}}
- name: a bit field as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 0x4005, a2: 3, a3: 0xb08, a4: 0x4405, a5: 0xb08, a6: 0x4805, a7: 0xb08, s0: 0x4c05, memory: {0x400: 951c, 0x440: 6daa, 0x480: 0596, 0x4c0: cba0}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    sdi a2, [a0, 1]
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    sdi a2, [a3, 1]
    bxs a6, 4, 48, ->a5
    (addi x3, 1, ->x3)*2
    sdi a2, [a5, 1]
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*3
    sdi a2, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a bit field as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 3, memory: {0x400: 99ce, 0x440: 9f1b, 0x480: 2b47, 0x4c0: 01f7}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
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
- name: a bit field as a store's index, at 1 to 4
  given: {a1: 85, a2: 3, a3: 0x400, a5: 101, a6: 0x440, s0: 0x480, s2: 117, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    sb a2, [a3, a0]
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    sb a2, [a6, a4]
    bxs a5, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    sb a2, [s0, a7]
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    sb a2, [s3, s1]
    C.BSTOP
  expect: {a0: 5, a4: 6, a7: 6, s1: 7, x3: 6, memory: {0x405: 03, 0x446: 03, 0x486: 03, 0x4c7: 03}}
- name: a bit field as a store's index, at 5 to 8
  given: {a1: 117, a3: 53, a5: 85, a7: 3, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a3, 4, 48, ->a6
    addi x3, 1, ->x3
    sb a7, [s0, a0]
    addi x3, 1, ->x3
    sb a7, [s1, a2]
    addi x3, 1, ->x3
    sb a7, [s2, a4]
    addi x3, 1, ->x3
    sb a7, [s3, a6]
    C.BSTOP
  expect: {a0: 7, a2: 3, a4: 5, a6: 3, x3: 4, memory: {0x407: 03, 0x443: 03, 0x485: 03, 0x4c3: 03}}
- name: a bit field as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 0x4005, a2: 3, a4: 0xb08, a5: 0x4405, a7: 0xb08, s0: 0x4805, s2: 0xb08, s3: 0x4c05, memory: {0x400: 77e8, 0x440: 9104, 0x480: 5d7d, 0x4c0: 3b80}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    ld.add [a0], a2, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a2, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a2, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a2, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0xe877, a4: 0x440, a6: 0x491, a7: 0x480, s1: 0x7d5d, s2: 0x4c0, s4: 0x803b, x3: 6, memory: {0x400: 7a, 0x440: 94, 0x480: 60, 0x4c0: 3e}}
- name: a bit field as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 3, memory: {0x400: a1a6, 0x440: 2bb5, 0x480: 33d6, 0x4c0: 938d}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    ld.add [a0], s0, ->s1
    addi x3, 1, ->x3
    ld.add [a2], s0, ->s2
    addi x3, 1, ->x3
    ld.add [a4], s0, ->s3
    addi x3, 1, ->x3
    ld.add [a6], s0, ->s4
    C.BSTOP
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, s1: 0xa6a1, s2: 0xb52b, s3: 0xd633, s4: 0x8d93, x3: 4, memory: {0x400: a4, 0x440: 2e, 0x480: 36, 0x4c0: 96}}
- name: a bit field as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 0xfffac27d08dd2365, a2: 0x400, a3: -91, a4: 0xfffa9ab992104375, a5: 0x440, a6: -91, a7: 0xfffa07f1c950c425, s0: 0x480, s1: -91, s2: 0xfffbda737f30d845, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    sd.add [a2], a0
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    sd.add [a5], a3
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    sd.add [s0], a6
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    sd.add [s3], s1
    C.BSTOP
  expect: {a0: 0xffffac27d08dd236, a3: 0xffffa9ab99210437, a6: 0xffffa07f1c950c42, s1: 0xffffbda737f30d84, x3: 6, memory: {0x400: 36d28dd027acffff, 0x440: 37042199aba9ffff, 0x480: 420c951c7fa0ffff, 0x4c0: 840df337a7bdffff}}
- name: a bit field as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 0xfffbd73b59c88485, a2: -91, a3: 0xfffa80aeef9b2825, a4: -91, a5: 0xfffba3016a8aaf45, a6: -91, a7: 0xfffb1100cc3fc365, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    sd.add [s0], a0
    addi x3, 1, ->x3
    sd.add [s1], a2
    addi x3, 1, ->x3
    sd.add [s2], a4
    addi x3, 1, ->x3
    sd.add [s3], a6
    C.BSTOP
  expect: {a0: 0xffffbd73b59c8848, a2: 0xffffa80aeef9b282, a4: 0xffffba3016a8aaf4, a6: 0xffffb1100cc3fc36, x3: 4, memory: {0x400: 48889cb573bdffff, 0x440: 82b2f9ee0aa8ffff, 0x480: f4aaa81630baffff, 0x4c0: 36fcc30c10b1ffff}}
- name: a bit field as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 0xfffbf98b2a8e3785, a2: 0x400, a3: -91, a4: 0xfffa9221e471d575, a5: 0x440, a6: -91, a7: 0xfffb772c078f3df5, s0: 0x480, s1: -91, s2: 0xfffbed74ef9ea435, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    casd [a2], zero, a0, ->zero
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    casd [a5], zero, a3, ->zero
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    casd [s0], zero, a6, ->zero
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    casd [s3], zero, s1, ->zero
    C.BSTOP
  expect: {a0: 0xffffbf98b2a8e378, a3: 0xffffa9221e471d57, a6: 0xffffb772c078f3df, s1: 0xffffbed74ef9ea43, x3: 6, memory: {0x400: 78e3a8b298bfffff, 0x440: 571d471e22a9ffff, 0x480: dff378c072b7ffff, 0x4c0: 43eaf94ed7beffff}}
- name: a bit field as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 0xfffabd2e8959f325, a2: -91, a3: 0xfffacf814e4c4015, a4: -91, a5: 0xfffb889534d7bdf5, a6: -91, a7: 0xfffa7627782a7365, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    casd [s0], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s1], zero, a2, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a4, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a6, ->zero
    C.BSTOP
  expect: {a0: 0xffffabd2e8959f32, a2: 0xffffacf814e4c401, a4: 0xffffb889534d7bdf, a6: 0xffffa7627782a736, x3: 4, memory: {0x400: 329f95e8d2abffff, 0x440: 01c4e414f8acffff, 0x480: df7b4d5389b8ffff, 0x4c0: 36a7827762a7ffff}}
- name: a bit field as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x6aa58857d5, a2: 3, a4: -91, a5: 0xc64809baa5, a7: -91, s0: 0xf02d6ab645, s2: -91, s3: 0x64ad9d7745}
  run: |
    C.BSTART.FP FALL
    bxs a1, 4, 48, ->a0
    fadd.fd a0, a2, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a2, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a2, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a2, ->s4
    C.BSTOP
  expect: {a0: 0x6aa58857d, a3: 0x6aa588580, a4: 0xc64809baa, a6: 0xc64809bad, a7: 0xf02d6ab64, s1: 0xf02d6ab67, s2: 0x64ad9d774, s4: 0x64ad9d777, x3: 6}
- name: a bit field as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xb7bc87d005, a2: -91, a3: 0x4b9fba1495, a4: -91, a5: 0x3435890d25, a6: -91, a7: 0x962b2245d5, s0: 3}
  run: |
    C.BSTART.FP FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    fadd.fd a0, s0, ->s1
    addi x3, 1, ->x3
    fadd.fd a2, s0, ->s2
    addi x3, 1, ->x3
    fadd.fd a4, s0, ->s3
    addi x3, 1, ->x3
    fadd.fd a6, s0, ->s4
    C.BSTOP
  expect: {a0: 0xb7bc87d00, a2: 0x4b9fba149, a4: 0x3435890d2, a6: 0x962b2245d, s1: 0xb7bc87d03, s2: 0x4b9fba14c, s3: 0x3435890d5, s4: 0x962b22460, x3: 4}
- name: a bit field as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x751a69e925, a2: 3, a4: -91, a5: 0x40640b9755, a7: -91, s0: 0xca863fbb55, s2: -91, s3: 0xc228da6c85}
  run: |
    C.BSTART.FP FALL
    bxs a1, 4, 48, ->a0
    fsub.fd a2, a0, ->a3
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    fsub.fd a2, a4, ->a6
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a2, a7, ->s1
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a2, s2, ->s4
    C.BSTOP
  expect: {a0: 0x751a69e92, a3: 0x8000000751a69e8f, a4: 0x40640b975, a6: 0x800000040640b972, a7: 0xca863fbb5, s1: 0x8000000ca863fbb2, s2: 0xc228da6c8, s4: 0x8000000c228da6c5, x3: 6}
- name: a bit field as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0xbabf616ab5, a2: -91, a3: 0xef1dbab845, a4: -91, a5: 0xe39b2b7c55, a6: -91, a7: 0xa0be0c7bd5, s0: 3}
  run: |
    C.BSTART.FP FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    fsub.fd s0, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd s0, a2, ->s2
    addi x3, 1, ->x3
    fsub.fd s0, a4, ->s3
    addi x3, 1, ->x3
    fsub.fd s0, a6, ->s4
    C.BSTOP
  expect: {a0: 0xbabf616ab, a2: 0xef1dbab84, a4: 0xe39b2b7c5, a6: 0xa0be0c7bd, s1: 0x8000000babf616a8, s2: 0x8000000ef1dbab81, s3: 0x8000000e39b2b7c2, s4: 0x8000000a0be0c7ba, x3: 4}
- name: a bit field as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x20138702d5, a3: -91, a4: 0x7df7fbacf5, a6: -91, a7: 0x1325591e55, s1: -91, s2: 0x91bddad2f5}
  run: |
    C.BSTART.FP FALL
    bxs a1, 4, 48, ->a0
    fmadd.fd zero, zero, a0, ->a2
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a5
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a6, ->s0
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s1, ->s3
    C.BSTOP
  expect: {a0: 0x20138702d, a2: 0x20138702d, a3: 0x7df7fbacf, a5: 0x7df7fbacf, a6: 0x1325591e5, s0: 0x1325591e5, s1: 0x91bddad2f, s3: 0x91bddad2f, x3: 6}
- name: a bit field as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 0x12b115ce25, a2: -91, a3: 0xd2c0a93965, a4: -91, a5: 0x5aeb5f4085, a6: -91, a7: 0x3608aa7ea5}
  run: |
    C.BSTART.FP FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s0
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a6, ->s3
    C.BSTOP
  expect: {a0: 0x12b115ce2, a2: 0xd2c0a9396, a4: 0x5aeb5f408, a6: 0x3608aa7ea, s0: 0x12b115ce2, s1: 0xd2c0a9396, s2: 0x5aeb5f408, s3: 0x3608aa7ea, x3: 4}
- name: a bit field as a condition's left, at 1 to 4
  given: {a0: -91, a1: 0xfffad7acb3cddbb5, a2: 0xffffad7acb3cddbb, a3: -91, a4: 0xfffad0f795708905, a5: 0xffffad0f79570890, a6: -91, a7: 0xfffb67febaaac6d5, s0: 0xffffb67febaaac6d, s1: -91, s2: 0xfffb1689c839a465, s3: 0xffffb1689c839a46}
  run: |
    C.BSTART COND, 128
    bxs a1, 4, 48, ->a0
    setc.eq a0, a2
    C.BSTOP
    C.BSTART COND, 128
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    setc.eq a3, a5
    C.BSTOP
    C.BSTART COND, 128
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    setc.ne a6, s0
    C.BSTOP
    C.BSTART COND, 128
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    setc.eq s1, s3
    C.BSTOP
  expect: {tpc: 0x414, a0: 0xffffad7acb3cddbb, a3: 0xffffad0f79570890, a6: 0xffffb67febaaac6d, s1: 0xffffb1689c839a46, x3: 6}
- name: a bit field as a condition's left, at 5 to 8
  given: {a0: -91, a1: 0xfffb14ff74f00925, a2: -91, a3: 0xfffa597788b9a475, a4: -91, a5: 0xfffade6e864a8405, a6: -91, a7: 0xfffa00f65f0ecda5, s0: 0xffffb14ff74f0092, s1: 0xffffa597788b9a47, s2: 0xffffade6e864a840, s3: 0xffffa00f65f0ecda}
  run: |
    C.BSTART COND, 128
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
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
  expect: {tpc: 0x41a, a0: 0xffffb14ff74f0092, a2: 0xffffa597788b9a47, a4: 0xffffade6e864a840, a6: 0xffffa00f65f0ecda, x3: 4}
- name: a bit field as a condition's right, at 1 to 4
  given: {a0: -91, a1: 0xfffaa96bb65e5cf5, a2: 0xffffaa96bb65e5cf, a3: -91, a4: 0xfffaa2fe1bcda0e5, a5: 0xffffaa2fe1bcda0e, a6: -91, a7: 0xfffac71e8573f955, s0: 0xffffac71e8573f95, s1: -91, s2: 0xfffaa5f9c0532cb5, s3: 0xffffaa5f9c0532cb}
  run: |
    C.BSTART COND, 128
    bxs a1, 4, 48, ->a0
    setc.eq a2, a0
    C.BSTOP
    C.BSTART COND, 128
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    setc.eq a5, a3
    C.BSTOP
    C.BSTART COND, 128
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    setc.eq s0, a6
    C.BSTOP
    C.BSTART COND, 128
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    setc.ne s3, s1
    C.BSTOP
  expect: {tpc: 0x418, a0: 0xffffaa96bb65e5cf, a3: 0xffffaa2fe1bcda0e, a6: 0xffffac71e8573f95, s1: 0xffffaa5f9c0532cb, x3: 6}
- name: a bit field as a condition's right, at 5 to 8
  given: {a0: -91, a1: 0xfffbeb6cd1e82735, a2: -91, a3: 0xfffbdea4453ebf65, a4: -91, a5: 0xfffb3e2bf336c6a5, a6: -91, a7: 0xfffbaa694ec2e4d5, s0: 0xffffbeb6cd1e8273, s1: 0xffffbdea4453ebf6, s2: 0xffffb3e2bf336c6a, s3: 0xffffbaa694ec2e4d}
  run: |
    C.BSTART COND, 128
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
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
    setc.eq s3, a6
    C.BSTOP
  expect: {tpc: 0x23e, a0: 0xffffbeb6cd1e8273, a2: 0xffffbdea4453ebf6, a4: 0xffffb3e2bf336c6a, a6: 0xffffbaa694ec2e4d, x3: 4}
- name: a bit field as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 0x2085, a3: 0x410, a4: 0x31e5, a6: 0x526, a7: 0x42c5, s1: 0x634, s2: 0x5385}
  run: |
    C.BSTART DIRECT, 128
    bxs a1, 4, 48, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x540, a0: 0x208, a2: 0x20a, a3: 0x31e, a5: 0x320, a6: 0x42c, s0: 0x42e, s1: 0x538, s3: 0x53a, x3: 6}
- name: a bit field as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 0x2085, a3: 0x410, a4: 0x31c5, a6: 0x524, a7: 0x42c5, s1: 0x634, s2: 0x5365}
  run: |
    C.BSTART DIRECT, 128
    bxs a1, 4, 48, ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a2
    C.BSTART DIRECT, 128
    bxs a4, 4, 48, ->a3
    (addi x3, 1, ->x3)*5
    c.setc.tgt a3
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a5
    C.BSTART DIRECT, 128
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*6
    c.setc.tgt a6
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTART DIRECT, 128
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*7
    c.setc.tgt s1
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x53e, a0: 0x208, a2: 0x20a, a3: 0x31c, a5: 0x31e, a6: 0x42c, s0: 0x42e, s1: 0x536, s3: 0x538, x3: 22}
- name: a bit field as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 0x2085, a3: 0x40c, a4: 0x31a5, a6: 0x51e, a7: 0x42a5, s1: 0x62e, s2: 0x5345}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    jr a0, 0
    addtpc 0, ->a2
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    jr a3, 0
    addtpc 0, ->a5
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    jr a6, 0
    addtpc 0, ->s0
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x53a, a0: 0x208, a2: 0x208, a3: 0x31a, a5: 0x31a, a6: 0x42a, s0: 0x42a, s1: 0x534, s3: 0x534, x3: 6}
- name: a bit field as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 0x20e5, a3: 0x412, a4: 0x31e5, a6: 0x522, a7: 0x4265, s1: 0x62a, s2: 0x5345}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a2
    bxs a4, 4, 48, ->a3
    (addi x3, 1, ->x3)*5
    jr a3, 0
    addtpc 0, ->a5
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*6
    jr a6, 0
    addtpc 0, ->s0
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*7
    jr s1, 0
    addtpc 0, ->s3
    C.BSTOP
  expect: {tpc: 0x53a, a0: 0x20e, a2: 0x20e, a3: 0x31e, a5: 0x31e, a6: 0x426, s0: 0x426, s1: 0x534, s3: 0x534, x3: 22}
- name: a bit field as a system register's value, at 1 to 4
  given: {a0: -91, a1: 0xfffb6718d367c9b5, a3: -91, a4: 0xfffafa5d30f6a3e5, a6: -91, a7: 0xfffac70fab7da2b5, s1: -91, s2: 0xfffaab28523122d5}
  run: |
    C.BSTART.SYS FALL
    bxs a1, 4, 48, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xffffb6718d367c9b, a2: 0xffffb6718d367c9b, a3: 0xffffafa5d30f6a3e, a5: 0xffffafa5d30f6a3e, a6: 0xffffac70fab7da2b, s0: 0xffffac70fab7da2b, s1: 0xffffaab28523122d, s3: 0xffffaab28523122d, x3: 6}
- name: a bit field as a system register's value, at 5 to 8
  given: {a0: -91, a1: 0xfffb374d00f0edb5, a3: -91, a4: 0xfffb76846da121f5, a6: -91, a7: 0xfffadba42fe1ee15, s1: -91, s2: 0xfffa93480f062d45}
  run: |
    C.BSTART.SYS FALL
    bxs a1, 4, 48, ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a2
    bxs a4, 4, 48, ->a3
    (addi x3, 1, ->x3)*5
    ssrset a3, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*6
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s0
    bxs s2, 4, 48, ->s1
    (addi x3, 1, ->x3)*7
    ssrset s1, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s3
    C.BSTOP
  expect: {a0: 0xffffb374d00f0edb, a2: 0xffffb374d00f0edb, a3: 0xffffb76846da121f, a5: 0xffffb76846da121f, a6: 0xffffadba42fe1ee1, s0: 0xffffadba42fe1ee1, s1: 0xffffa93480f062d4, s3: 0xffffa93480f062d4, x3: 22}
- name: a bit field as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 0xfffaa9fca0569975, a2: -91, a3: 0xfffa4a143662fc05, a4: -91, a5: 0xfffad4ba8a7d2555, a6: -91, a7: 0xfffb27ffa0cb5b35}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    bxs a3, 4, 48, ->a2
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    bxs a5, 4, 48, ->a4
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
    C.BSTART.STD FALL
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a5 ~ a6], sp!, 16
  expect: {sp: 0x3c0, a0: 0xffffaa9fca056997, a2: 0xffffa4a143662fc0, a4: 0xffffad4ba8a7d255, a6: 0xffffb27ffa0cb5b3, x3: 6, memory: {0x3c0: b3b50cfa7fb2ffff 55257d8abad4faff 55d2a7a84badffff 05fc6236144afaff c02f6643a1a4ffff 759956a0fca9faff 976905ca9faaffff}}
- name: a bit field as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 0xfffae6f836d2d0a5, a2: -91, a3: 0xfffb30b715bad5c5, a4: -91, a5: 0xfffb965f61db3685, a6: -91, a7: 0xfffaf9785ed15515}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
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
  expect: {sp: 0x3c0, a0: 0xffffae6f836d2d0a, a2: 0xffffb30b715bad5c, a4: 0xffffb965f61db368, a6: 0xffffaf9785ed1551, x3: 4, memory: {0x3c0: 5115ed8597afffff 8536db615f96fbff 68b31df665b9ffff c5d5ba15b730fbff 5cad5b710bb3ffff a5d0d236f8e6faff 0a2d6d836faeffff 01}}
- name: a bit field as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 0x4005, a2: 0x440, a3: 3, a4: 0xb08, a5: 0x4805, a6: 0x4c0, a7: 0xb08, s0: 0x5005, s1: 0x540, s2: 0xb08, s3: 0x5805, s4: 0x5c0, memory: {0x400: 3dfb, 0x440: 63d523a973e34f2f, 0x480: a9fb, 0x4c0: 471dd5695db78db3, 0x500: 0f31, 0x540: 7925f17bf9410379, 0x580: b78e, 0x5c0: ff5d6755fdddd907}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    C.BSTOP
    MCOPY [a0, a2, a3]
    C.BSTART.STD FALL
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a3]
    C.BSTART.STD FALL
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a3]
    C.BSTART.STD FALL
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a3]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: 63d523, 0x480: 471dd5, 0x500: 7925f1, 0x580: ff5d67}}
- name: a bit field as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 0x4005, a2: 0xb08, a3: 0x4405, a4: 0xb08, a5: 0x4805, a6: 0xb08, a7: 0x4c05, s0: 0x500, s1: 3, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 65e5, 0x440: 6b6d, 0x480: fd4b, 0x4c0: 2d71, 0x500: a5a5f5abd5f9afff, 0x540: af835de749cdfba9, 0x580: c525af793f1b63bf, 0x5c0: 89358993153d3f7f}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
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
  expect: {a0: 0x400, a2: 0x440, a4: 0x480, a6: 0x4c0, x3: 4, memory: {0x400: a5a5f5, 0x440: af835d, 0x480: c525af, 0x4c0: 893589}}
- name: a bit field as a fill's value, at 1 to 4
  given: {a1: 53, a2: 0x400, a3: 3, a5: 117, a6: 0x440, s0: 37, s1: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    C.BSTOP
    MSET [a2, a0, a3]
    C.BSTART.STD FALL
    bxs a5, 4, 48, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a3]
    C.BSTART.STD FALL
    bxs s0, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s1, a7, a3]
    C.BSTART.STD FALL
    bxs a5, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s3, s2, a3]
  expect: {a0: 3, a4: 7, a7: 2, s2: 7, x3: 6, memory: {0x400: 030303, 0x440: 070707, 0x480: 020202, 0x4c0: 070707}}
- name: a bit field as a fill's value, at 5 to 8
  given: {a1: 101, a3: 37, a6: 85, a7: 0x400, s0: 3, s1: 0x440, s2: 0x480, s3: 0x4c0}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a3, 4, 48, ->a4
    bxs a6, 4, 48, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a0, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s1, a2, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a4, s0]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s3, a5, s0]
  expect: {a0: 6, a2: 2, a4: 2, a5: 5, x3: 4, memory: {0x400: 060606, 0x440: 020202, 0x480: 020202, 0x4c0: 050505}}
- name: a bit field as a copy's length, at 1 to 4
  given: {a1: 69, a2: 0x400, a3: 0x440, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, s3: 53, s4: 0x580, s5: 0x5c0, memory: {0x440: 65d355e71d77879b, 0x4c0: 4b5feb7d4b1d8de7, 0x540: 076915f72551e31d, 0x5c0: d9a32d71a3852dc9}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    C.BSTOP
    MCOPY [a2, a3, a0]
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, a6, a4]
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s0, s1, a7]
    C.BSTART.STD FALL
    bxs s3, 4, 48, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s4, s5, s2]
  expect: {a0: 4, a4: 4, a7: 4, s2: 3, x3: 6, memory: {0x400: 65d355e7, 0x480: 4b5feb7d, 0x500: 076915f7, 0x580: d9a32d}}
- name: a bit field as a copy's length, at 5 to 8
  given: {a1: 85, a3: 37, a5: 101, a7: 69, s0: 0x400, s1: 0x440, s2: 0x480, s3: 0x4c0, s4: 0x500, s5: 0x540, s6: 0x580, s7: 0x5c0, memory: {0x440: b3bdd3e1f1472d19, 0x4c0: 97efe72329b1d3ff, 0x540: c3a1498585d35d11, 0x5c0: 5dc9a17331032dc3}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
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
  expect: {a0: 5, a2: 2, a4: 6, a6: 4, x3: 4, memory: {0x400: b3bdd3e1f1, 0x480: 97ef, 0x500: c3a1498585d3, 0x580: 5dc9a173}}
- name: a bit field as a dimension, at 1 to 4
  given: {a1: 53, a2: 3, a4: 37, a6: 85}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    bxs a6, 4, 48, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    bxs a4, 4, 48, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a3: 2, a5: 5, a7: 2, x3: 6, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 shape=16x8 | 3 3, T#3: U8 | 3*5, T#4: U8 shape=16x8 | 3 3}}
- name: a bit field as a dimension, at 5 to 8
  given: {a1: 85, a3: 69, a5: 117, a7: 37, s0: 3}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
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
  expect: {a0: 5, a2: 4, a4: 7, a6: 2, x3: 4, tiles: {T#1: U8 | 3*5, T#2: U8 shape=16x8 | 3*4, T#3: U8 valid=1x7 repeat | 3, T#4: U8 shape=16x8 | 3 3}}
- name: a bit field as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 0xfffb884dacd2a435, a2: -91, a3: 0xfffa4357959ec4e5, a4: -91, a5: 0xfffa13458301cd55, a6: -91, a7: 0xfffb55ba135a01c5}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    bxs a3, 4, 48, ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    bxs a5, 4, 48, ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xffffb884dacd2a43
    a2: 0xffffa4357959ec4e
    a4: 0xffffa13458301cd5
    a6: 0xffffb55ba135a01c
    x3: 6
    tiles:
      T#1: U32 | 0xdacd2a43 | 0xdacd2a43
      T#2: U32 | 0x7959ec4e | 0x7959ec4e
      T#3: U32 | 0x58301cd5 | 0x58301cd5
      T#4: U32 | 0xa135a01c | 0xa135a01c
- name: a bit field as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 0xfffb39095ffdf9b5, a2: -91, a3: 0xfffb60bb48a01895, a4: -91, a5: 0xfffbe17e7c99ea25, a6: -91, a7: 0xfffadb4082230a35}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a7, 4, 48, ->a6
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
    a0: 0xffffb39095ffdf9b
    a2: 0xffffb60bb48a0189
    a4: 0xffffbe17e7c99ea2
    a6: 0xffffadb4082230a3
    x3: 4
    tiles:
      T#1: U32 | 0x95ffdf9b | 0x95ffdf9b
      T#2: U32 | 0xb48a0189 | 0xb48a0189
      T#3: U32 | 0xe7c99ea2 | 0xe7c99ea2
      T#4: U32 | 0x082230a3 | 0x082230a3
- name: a bit field as a tile's stride, at 1 to 4
  given: {a1: 69, a2: 0x400, a4: 37, a5: 0x440, a7: 53, s0: 0x480, s2: 0x4c0, memory: {0x400: 8f51bdad477b4347, 0x440: b305c331c1dd438f, 0x480: 478395417fe9fd93, 0x4c0: f75fefc9c35d17ff}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    bxs a4, 4, 48, ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    bxs a7, 4, 48, ->a6
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    bxs a7, 4, 48, ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a3: 2, a6: 3, s1: 3, x3: 6, tiles: {T#1: U8 | 143 | 71, T#2: U8 | 179 | 195, T#3: U8 | 71 | 65, T#4: U8 | 247 | 201}}
- name: a bit field as a tile's stride, at 5 to 8
  given: {a1: 53, a3: 69, a5: 117, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, memory: {0x400: cfa97599b177bb29, 0x440: bdeb7d5baf39d53b, 0x480: f761797bb7e37f1b, 0x4c0: 9305af1709257107}}
  run: |
    C.BSTART.STD FALL
    bxs a1, 4, 48, ->a0
    bxs a3, 4, 48, ->a2
    bxs a5, 4, 48, ->a4
    bxs a3, 4, 48, ->a6
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a2: 4, a4: 7, a6: 4, x3: 4, tiles: {T#1: U8 | 207 | 153, T#2: U8 | 189 | 175, T#3: U8 | 247 | 27, T#4: U8 | 147 | 9}}
- name: a selection as a sum's left, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xa99bb7dd74fe60ad, a4: -91, a5: 0xba417d11799ea4cb, a7: -91, s0: 0xb4a390a0ddbd9053, s2: -91, s3: 0xae336e5918f2238b}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    add a0, a1, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    add a4, a1, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    add a7, a1, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    add s2, a1, ->s4
    C.BSTOP
  expect: {a0: 0xa99bb7dd74fe60ad, a3: 0xa99bb7dd74fe60b0, a4: 0xba417d11799ea4cb, a6: 0xba417d11799ea4ce, a7: 0xb4a390a0ddbd9053, s1: 0xb4a390a0ddbd9056, s2: 0xae336e5918f2238b, s4: 0xae336e5918f2238e, x3: 6}
- name: a selection as a sum's left, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xa15ea0b0ebda4a38, a3: -91, a4: 0xa238979eff6f4062, a5: -91, a6: 0xbb1a4415e700f63c, a7: -91, s0: 0xbdd4920121e0bbfc}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    add a0, a1, ->s1
    addi x3, 1, ->x3
    add a3, a1, ->s2
    addi x3, 1, ->x3
    add a5, a1, ->s3
    addi x3, 1, ->x3
    add a7, a1, ->s4
    C.BSTOP
  expect: {a0: 0xa15ea0b0ebda4a38, a3: 0xa238979eff6f4062, a5: 0xbb1a4415e700f63c, a7: 0xbdd4920121e0bbfc, s1: 0xa15ea0b0ebda4a3b, s2: 0xa238979eff6f4065, s3: 0xbb1a4415e700f63f, s4: 0xbdd4920121e0bbff, x3: 4}
- name: a selection as a sum's left, at 11 to 33
  given: {a0: -91, a1: 3, a2: 0xbb88da584fc78171, a4: -91, a5: 0xa02e7e7963717794, a7: -91, s0: 0xbdeaa1d1fbd61b24, s2: -91, s3: 0xb8bc5459ca9832b7}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a1, ->a3
    csel a1, a5, zero, ->a4
    (addi x3, 1, ->x3)*15
    add a4, a1, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*22
    add a7, a1, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*32
    add s2, a1, ->s4
    C.BSTOP
  expect: {a0: 0xbb88da584fc78171, a3: 0xbb88da584fc78174, a4: 0xa02e7e7963717794, a6: 0xa02e7e7963717797, a7: 0xbdeaa1d1fbd61b24, s1: 0xbdeaa1d1fbd61b27, s2: 0xb8bc5459ca9832b7, s4: 0xb8bc5459ca9832ba, x3: 79}
- name: a selection as a sum's right, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xbe41084bc64bc780, a4: -91, a5: 0xbefa5b0ed8e21851, a7: -91, s0: 0xba9b50fd0dbd9f9f, s2: -91, s3: 0xa46c0b2571c1512d}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    sub a1, a0, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    sub a1, a4, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    sub a1, a7, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    sub a1, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbe41084bc64bc780, a3: 0x41bef7b439b43883, a4: 0xbefa5b0ed8e21851, a6: 0x4105a4f1271de7b2, a7: 0xba9b50fd0dbd9f9f, s1: 0x4564af02f2426064, s2: 0xa46c0b2571c1512d, s4: 0x5b93f4da8e3eaed6, x3: 6}
- name: a selection as a sum's right, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xb80454aa071c8885, a3: -91, a4: 0xbdbd094df954c362, a5: -91, a6: 0xa73d24692d384372, a7: -91, s0: 0xbb00fa8d5a9e9009}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    sub a1, a0, ->s1
    addi x3, 1, ->x3
    sub a1, a3, ->s2
    addi x3, 1, ->x3
    sub a1, a5, ->s3
    addi x3, 1, ->x3
    sub a1, a7, ->s4
    C.BSTOP
  expect: {a0: 0xb80454aa071c8885, a3: 0xbdbd094df954c362, a5: 0xa73d24692d384372, a7: 0xbb00fa8d5a9e9009, s1: 0x47fbab55f8e3777e, s2: 0x4242f6b206ab3ca1, s3: 0x58c2db96d2c7bc91, s4: 0x44ff0572a5616ffa, x3: 4}
- name: a selection as a shifted value, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xafd607ebc84756a1, a4: -91, a5: 0xa8925b4de04143b2, a7: -91, s0: 0xba8f7ec346fef364, s2: -91, s3: 0xb95efa4ad8bc45c1}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    sll a0, a1, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    sll a4, a1, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    sll a7, a1, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    sll s2, a1, ->s4
    C.BSTOP
  expect: {a0: 0xafd607ebc84756a1, a3: 0x7eb03f5e423ab508, a4: 0xa8925b4de04143b2, a6: 0x4492da6f020a1d90, a7: 0xba8f7ec346fef364, s1: 0xd47bf61a37f79b20, s2: 0xb95efa4ad8bc45c1, s4: 0xcaf7d256c5e22e08, x3: 6}
- name: a selection as a shifted value, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xb5a9d1e737054c81, a3: -91, a4: 0xa1e4d30633b1cac8, a5: -91, a6: 0xaadcf79995a59025, a7: -91, s0: 0xaec3ba42fe210c08}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    sll a0, a1, ->s1
    addi x3, 1, ->x3
    sll a3, a1, ->s2
    addi x3, 1, ->x3
    sll a5, a1, ->s3
    addi x3, 1, ->x3
    sll a7, a1, ->s4
    C.BSTOP
  expect: {a0: 0xb5a9d1e737054c81, a3: 0xa1e4d30633b1cac8, a5: 0xaadcf79995a59025, a7: 0xaec3ba42fe210c08, s1: 0xad4e8f39b82a6408, s2: 0xf2698319d8e5640, s3: 0x56e7bcccad2c8128, s4: 0x761dd217f1086040, x3: 4}
- name: a selection as a shift amount, at 1 to 4
  given: {a1: 3, a2: 7, a7: 4}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    sll a1, a0, ->a3
    csel a1, a1, zero, ->a4
    addi x3, 1, ->x3
    sll a1, a4, ->a5
    csel a1, a7, zero, ->a6
    (addi x3, 1, ->x3)*2
    sll a1, a6, ->s0
    csel a1, a1, zero, ->s1
    (addi x3, 1, ->x3)*3
    sll a1, s1, ->s2
    C.BSTOP
  expect: {a0: 7, a3: 0x180, a4: 3, a5: 24, a6: 4, s0: 48, s1: 3, s2: 24, x3: 6}
- name: a selection as a shift amount, at 5 to 8
  given: {a1: 3, a2: 6, a4: 5}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a2, zero, ->a5
    csel a1, a2, zero, ->a6
    addi x3, 1, ->x3
    sll a1, a0, ->a7
    addi x3, 1, ->x3
    sll a1, a3, ->s0
    addi x3, 1, ->x3
    sll a1, a5, ->s1
    addi x3, 1, ->x3
    sll a1, a6, ->s2
    C.BSTOP
  expect: {a0: 6, a3: 5, a5: 6, a6: 6, a7: 0xc0, s0: 96, s1: 0xc0, s2: 0xc0, x3: 4}
- name: a selection as a bit field's source, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xaf39aa685bd0a888, a4: -91, a5: 0xb6febecc533e8193, a7: -91, s0: 0xa0b2c16755641f80, s2: -91, s3: 0xb789d599f076544d}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    bxu a0, 0, 63, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    bxu a7, 0, 63, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    bxu s2, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xaf39aa685bd0a888, a3: 0x2f39aa685bd0a888, a4: 0xb6febecc533e8193, a6: 0x36febecc533e8193, a7: 0xa0b2c16755641f80, s1: 0x20b2c16755641f80, s2: 0xb789d599f076544d, s4: 0x3789d599f076544d, x3: 6}
- name: a selection as a bit field's source, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xafee645f1feae680, a3: -91, a4: 0xbb5a223d2eca0b50, a5: -91, a6: 0xa93eeb4fa07ef0b6, a7: -91, s0: 0xa60482f65cd2c180}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->s1
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->s2
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->s3
    addi x3, 1, ->x3
    bxu a7, 0, 63, ->s4
    C.BSTOP
  expect: {a0: 0xafee645f1feae680, a3: 0xbb5a223d2eca0b50, a5: 0xa93eeb4fa07ef0b6, a7: 0xa60482f65cd2c180, s1: 0x2fee645f1feae680, s2: 0x3b5a223d2eca0b50, s3: 0x293eeb4fa07ef0b6, s4: 0x260482f65cd2c180, x3: 4}
- name: a selection as a predicate, at 1 to 4
  given: {a1: 3, a2: 2, a5: 6, s2: 7}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a0, a1, zero, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    csel a4, a1, zero, ->a6
    csel a1, a2, zero, ->a7
    (addi x3, 1, ->x3)*2
    csel a7, a1, zero, ->s0
    csel a1, s2, zero, ->s1
    (addi x3, 1, ->x3)*3
    csel s1, a1, zero, ->s3
    C.BSTOP
  expect: {a0: 2, a3: 3, a4: 6, a6: 3, a7: 2, s0: 3, s1: 7, s3: 3, x3: 6}
- name: a selection as a predicate, at 5 to 8
  given: {a1: 3, a2: 2, a5: 5}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a2, zero, ->a3
    csel a1, a5, zero, ->a4
    csel a1, a1, zero, ->a6
    addi x3, 1, ->x3
    csel a0, a1, zero, ->a7
    addi x3, 1, ->x3
    csel a3, a1, zero, ->s0
    addi x3, 1, ->x3
    csel a4, a1, zero, ->s1
    addi x3, 1, ->x3
    csel a6, a1, zero, ->s2
    C.BSTOP
  expect: {a0: 2, a3: 2, a4: 5, a6: 3, a7: 3, s0: 3, s1: 3, s2: 3, x3: 4}
- name: a selection as a false predicate, at 1 to 4
  given: {a0: 5, a1: 3, a2: 0xfff1, a4: 5, a6: 5, s0: 5}
  run: |
    C.BSTART.STD FALL
    csel a1, zero, zero, ->a0
    csel a0, a2, a1, ->a3
    csel a1, zero, zero, ->a4
    addi x3, 1, ->x3
    csel a4, a2, a1, ->a5
    csel a1, zero, zero, ->a6
    (addi x3, 1, ->x3)*2
    csel a6, a2, a1, ->a7
    csel a1, zero, zero, ->s0
    (addi x3, 1, ->x3)*3
    csel s0, a2, a1, ->s1
    C.BSTOP
  expect: {a0: 0, a3: 3, a4: 0, a5: 3, a6: 0, a7: 3, s0: 0, s1: 3, x3: 6}
- name: a selection as a false predicate, at 5 to 8
  given: {a0: 5, a1: 3, a2: 5, a3: 5, a4: 5, a5: 0xfff1}
  run: |
    C.BSTART.STD FALL
    csel a1, zero, zero, ->a0
    csel a1, zero, zero, ->a2
    csel a1, zero, zero, ->a3
    csel a1, zero, zero, ->a4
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
- name: a selection as a true choice, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xa97f319b7bb32290, a4: -91, a5: 0xaf910251174905ee, a7: -91, s0: 0xb14253bd3bee9133, s2: -91, s3: 0xb3574c56d29576cb}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a0, zero, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    csel a1, a4, zero, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    csel a1, a7, zero, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    csel a1, s2, zero, ->s4
    C.BSTOP
  expect: {a0: 0xa97f319b7bb32290, a3: 0xa97f319b7bb32290, a4: 0xaf910251174905ee, a6: 0xaf910251174905ee, a7: 0xb14253bd3bee9133, s1: 0xb14253bd3bee9133, s2: 0xb3574c56d29576cb, s4: 0xb3574c56d29576cb, x3: 6}
- name: a selection as a true choice, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xbbc4194680e2ec31, a3: -91, a4: 0xa803fb79e3516018, a5: -91, a6: 0xa64b9adc34bd21cf, a7: -91, s0: 0xaf38d2a66501f57a}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    csel a1, a0, zero, ->s1
    addi x3, 1, ->x3
    csel a1, a3, zero, ->s2
    addi x3, 1, ->x3
    csel a1, a5, zero, ->s3
    addi x3, 1, ->x3
    csel a1, a7, zero, ->s4
    C.BSTOP
  expect: {a0: 0xbbc4194680e2ec31, a3: 0xa803fb79e3516018, a5: 0xa64b9adc34bd21cf, a7: 0xaf38d2a66501f57a, s1: 0xbbc4194680e2ec31, s2: 0xa803fb79e3516018, s3: 0xa64b9adc34bd21cf, s4: 0xaf38d2a66501f57a, x3: 4}
- name: a selection as a false choice, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xbe2219d245c0c94f, a4: -91, a5: 0xaad1776dccfe615f, a7: -91, s0: 0xb6a74b05b160bbe9, s2: -91, s3: 0xade8d1b61085c309}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel zero, a1, a0, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    csel zero, a1, a4, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    csel zero, a1, a7, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    csel zero, a1, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbe2219d245c0c94f, a3: 0xbe2219d245c0c94f, a4: 0xaad1776dccfe615f, a6: 0xaad1776dccfe615f, a7: 0xb6a74b05b160bbe9, s1: 0xb6a74b05b160bbe9, s2: 0xade8d1b61085c309, s4: 0xade8d1b61085c309, x3: 6}
- name: a selection as a false choice, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xb7f618e519fabefd, a3: -91, a4: 0xa50dcb165cad507c, a5: -91, a6: 0xbe28541918781489, a7: -91, s0: 0xa308c0fae0d90062}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    csel zero, a1, a0, ->s1
    addi x3, 1, ->x3
    csel zero, a1, a3, ->s2
    addi x3, 1, ->x3
    csel zero, a1, a5, ->s3
    addi x3, 1, ->x3
    csel zero, a1, a7, ->s4
    C.BSTOP
  expect: {a0: 0xb7f618e519fabefd, a3: 0xa50dcb165cad507c, a5: 0xbe28541918781489, a7: 0xa308c0fae0d90062, s1: 0xb7f618e519fabefd, s2: 0xa50dcb165cad507c, s3: 0xbe28541918781489, s4: 0xa308c0fae0d90062, x3: 4}
- name: a selection as a comparison's left, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xbbb2fb1eb8d45209, a4: -91, a5: 0xa6a87b01ab4d63df, a7: -91, s0: 0xb43b5fa8c8c2749c, s2: -91, s3: 0xa9df1c5f940421ae}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    cmp.eq a0, a2, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    cmp.eq a4, a5, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    cmp.eq a7, s0, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    cmp.eq s2, s3, ->s4
    C.BSTOP
  expect: {a0: 0xbbb2fb1eb8d45209, a3: 1, a4: 0xa6a87b01ab4d63df, a6: 1, a7: 0xb43b5fa8c8c2749c, s1: 1, s2: 0xa9df1c5f940421ae, s4: 1, x3: 6}
- name: a selection as a comparison's left, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xb5531f47b86008f0, a3: -91, a4: 0xb452c361326b0078, a5: -91, a6: 0xa057b555b77bdf84, a7: -91, s0: 0xbe3339991e4aa440}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    cmp.eq a0, a2, ->s1
    addi x3, 1, ->x3
    cmp.eq a3, a4, ->s2
    addi x3, 1, ->x3
    cmp.eq a5, a6, ->s3
    addi x3, 1, ->x3
    cmp.eq a7, s0, ->s4
    C.BSTOP
  expect: {a0: 0xb5531f47b86008f0, a3: 0xb452c361326b0078, a5: 0xa057b555b77bdf84, a7: 0xbe3339991e4aa440, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a selection as a comparison's right, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xaf14ad1b491c8bba, a4: -91, a5: 0xa9388b061dd7c8c3, a7: -91, s0: 0xa1f0d04b8f97f02a, s2: -91, s3: 0xbaf846986c5585ec}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    cmp.eq a2, a0, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    cmp.eq a5, a4, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    cmp.eq s0, a7, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    cmp.eq s3, s2, ->s4
    C.BSTOP
  expect: {a0: 0xaf14ad1b491c8bba, a3: 1, a4: 0xa9388b061dd7c8c3, a6: 1, a7: 0xa1f0d04b8f97f02a, s1: 1, s2: 0xbaf846986c5585ec, s4: 1, x3: 6}
- name: a selection as a comparison's right, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xae95223dad8c0a3f, a3: -91, a4: 0xa23e5033d4321d70, a5: -91, a6: 0xb752fe9f18301d2f, a7: -91, s0: 0xaa9f4d38154900a6}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    cmp.eq a2, a0, ->s1
    addi x3, 1, ->x3
    cmp.eq a4, a3, ->s2
    addi x3, 1, ->x3
    cmp.eq a6, a5, ->s3
    addi x3, 1, ->x3
    cmp.eq s0, a7, ->s4
    C.BSTOP
  expect: {a0: 0xae95223dad8c0a3f, a3: 0xa23e5033d4321d70, a5: 0xb752fe9f18301d2f, a7: 0xaa9f4d38154900a6, s1: 1, s2: 1, s3: 1, s4: 1, x3: 4}
- name: a selection as a multiplicand, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xade069893f901b36, a4: -91, a5: 0xa85e1fa6da3e1110, a7: -91, s0: 0xb9c7a838b47db948, s2: -91, s3: 0xabe09a023dc2d5d8}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    mul a0, a1, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    mul a4, a1, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    mul a7, a1, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    mul s2, a1, ->s4
    C.BSTOP
  expect: {a0: 0xade069893f901b36, a3: 0x9a13c9bbeb051a2, a4: 0xa85e1fa6da3e1110, a6: 0xf91a5ef48eba3330, a7: 0xb9c7a838b47db948, s1: 0x2d56f8aa1d792bd8, s2: 0xabe09a023dc2d5d8, s4: 0x3a1ce06b9488188, x3: 6}
- name: a selection as a multiplicand, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xbe4ca3c8513134aa, a3: -91, a4: 0xac0d767dbbb8cfb8, a5: -91, a6: 0xbf87386c19bb34d1, a7: -91, s0: 0xa831afe9769f35ad}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    mul a0, a1, ->s1
    addi x3, 1, ->x3
    mul a3, a1, ->s2
    addi x3, 1, ->x3
    mul a5, a1, ->s3
    addi x3, 1, ->x3
    mul a7, a1, ->s4
    C.BSTOP
  expect: {a0: 0xbe4ca3c8513134aa, a3: 0xac0d767dbbb8cfb8, a5: 0xbf87386c19bb34d1, a7: 0xa831afe9769f35ad, s1: 0x3ae5eb58f3939dfe, s2: 0x4286379332a6f28, s3: 0x3e95a9444d319e73, s4: 0xf8950fbc63dda107, x3: 4}
- name: a selection as a multiplier, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xa7f055be1a351b31, a4: -91, a5: 0xba951262fff70345, a7: -91, s0: 0xb966256bc4ba5dcc, s2: -91, s3: 0xbb4d722abe1569ee}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    mul a1, a0, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    mul a1, a4, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    mul a1, a7, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    mul a1, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa7f055be1a351b31, a3: 0xf7d1013a4e9f5193, a4: 0xba951262fff70345, a6: 0x2fbf3728ffe509cf, a7: 0xb966256bc4ba5dcc, s1: 0x2c3270434e2f1964, s2: 0xbb4d722abe1569ee, s4: 0x31e856803a403dca, x3: 6}
- name: a selection as a multiplier, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xacb30e8d3c7c88f2, a3: -91, a4: 0xbd05f7c94787cdf3, a5: -91, a6: 0xbdeb599013ee01ac, a7: -91, s0: 0xb0adff192363f0bf}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    mul a1, a0, ->s1
    addi x3, 1, ->x3
    mul a1, a3, ->s2
    addi x3, 1, ->x3
    mul a1, a5, ->s3
    addi x3, 1, ->x3
    mul a1, a7, ->s4
    C.BSTOP
  expect: {a0: 0xacb30e8d3c7c88f2, a3: 0xbd05f7c94787cdf3, a5: 0xbdeb599013ee01ac, a7: 0xb0adff192363f0bf, s1: 0x6192ba7b5759ad6, s2: 0x3711e75bd69769d9, s3: 0x39c20cb03bca0504, s4: 0x1209fd4b6a2bd23d, x3: 4}
- name: a selection as an addend, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xa80047f6ebafeb6d, a4: -91, a5: 0xaa12756706ee4315, a7: -91, s0: 0xb191367efd64456d, s2: -91, s3: 0xa6ae6f3ba1f43737}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    madd a1, a1, a0, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    madd a1, a1, a4, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    madd a1, a1, a7, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    madd a1, a1, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa80047f6ebafeb6d, a3: 0xa80047f6ebafeb76, a4: 0xaa12756706ee4315, a6: 0xaa12756706ee431e, a7: 0xb191367efd64456d, s1: 0xb191367efd644576, s2: 0xa6ae6f3ba1f43737, s4: 0xa6ae6f3ba1f43740, x3: 6}
- name: a selection as an addend, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xbc1635c7be480027, a3: -91, a4: 0xade346f1942ebd87, a5: -91, a6: 0xb6ec948edd8ebd24, a7: -91, s0: 0xa4ca69a006eee646}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    madd a1, a1, a0, ->s1
    addi x3, 1, ->x3
    madd a1, a1, a3, ->s2
    addi x3, 1, ->x3
    madd a1, a1, a5, ->s3
    addi x3, 1, ->x3
    madd a1, a1, a7, ->s4
    C.BSTOP
  expect: {a0: 0xbc1635c7be480027, a3: 0xade346f1942ebd87, a5: 0xb6ec948edd8ebd24, a7: 0xa4ca69a006eee646, s1: 0xbc1635c7be480030, s2: 0xade346f1942ebd90, s3: 0xb6ec948edd8ebd2d, s4: 0xa4ca69a006eee64f, x3: 4}
- name: a selection as a dividend, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xbcc93956e6690d4a, a3: 0xfff1, a5: -91, a6: 0xbe174041c680cbb3, s0: -91, s1: 0xa9cdba4c5c911d96, s3: -91, s4: 0xaa47d2de9547c943}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    rem a0, a3, ->a4
    csel a1, a6, zero, ->a5
    addi x3, 1, ->x3
    rem a5, a3, ->a7
    csel a1, s1, zero, ->s0
    (addi x3, 1, ->x3)*2
    rem s0, a3, ->s2
    csel a1, s4, zero, ->s3
    (addi x3, 1, ->x3)*3
    rem s3, a3, ->s5
    C.BSTOP
  expect: {a0: 0xbcc93956e6690d4a, a4: 0xffffffffffff9fc4, a5: 0xbe174041c680cbb3, a7: 0xffffffffffffc8ad, s0: 0xa9cdba4c5c911d96, s2: 0xffffffffffffa3db, s3: 0xaa47d2de9547c943, s5: 0xffffffffffff84ca, x3: 6}
- name: a selection as a dividend, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xb63cf373a520c2ef, a3: -91, a4: 0xab38396685ba6999, a5: -91, a6: 0xb47e7f8992ae7e1f, a7: -91, s0: 0xa811ff4173009617, s1: 0xfff1}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    rem a0, s1, ->s2
    addi x3, 1, ->x3
    rem a3, s1, ->s3
    addi x3, 1, ->x3
    rem a5, s1, ->s4
    addi x3, 1, ->x3
    rem a7, s1, ->s5
    C.BSTOP
  expect: {a0: 0xb63cf373a520c2ef, a3: 0xab38396685ba6999, a5: 0xb47e7f8992ae7e1f, a7: 0xa811ff4173009617, s2: 0xffffffffffffbd12, s3: 0xffffffffffffbb60, s4: 0xffffffffffff83a6, s5: 0xffffffffffff2d06, x3: 4}
- name: a selection as a divisor, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xbfd601d228557222, a3: 0x800000000000004d, a5: -91, a6: 0xa6612294b3e2d4c4, s0: -91, s1: 0xa106959c8cbe66cc, s3: -91, s4: 0xa9812b7237fecb37}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    div a3, a0, ->a4
    csel a1, a6, zero, ->a5
    addi x3, 1, ->x3
    div a3, a5, ->a7
    csel a1, s1, zero, ->s0
    (addi x3, 1, ->x3)*2
    div a3, s0, ->s2
    csel a1, s4, zero, ->s3
    (addi x3, 1, ->x3)*3
    div a3, s3, ->s5
    C.BSTOP
  expect: {a0: 0xbfd601d228557222, a4: 1, a5: 0xa6612294b3e2d4c4, a7: 1, s0: 0xa106959c8cbe66cc, s2: 1, s3: 0xa9812b7237fecb37, s5: 1, x3: 6}
- name: a selection as a divisor, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xb8077c0f3a9c315a, a3: -91, a4: 0xbdbf26cef726a6e9, a5: -91, a6: 0xb61dd69c61b3d3dd, a7: -91, s0: 0xa7519b2cdd8ce919, s1: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    div s1, a0, ->s2
    addi x3, 1, ->x3
    div s1, a3, ->s3
    addi x3, 1, ->x3
    div s1, a5, ->s4
    addi x3, 1, ->x3
    div s1, a7, ->s5
    C.BSTOP
  expect: {a0: 0xb8077c0f3a9c315a, a3: 0xbdbf26cef726a6e9, a5: 0xb61dd69c61b3d3dd, a7: 0xa7519b2cdd8ce919, s2: 1, s3: 1, s4: 1, s5: 1, x3: 4}
- name: a selection as a load's base, at 1 to 4
  given: {a0: 0xb08, a1: 3, a2: 0x400, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: 1760, 0x440: 5b02, 0x480: e18a, 0x4c0: c79c}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    ldi [a0, 0], ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    ldi [a4, 0], ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    ldi [a7, 0], ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    ldi [s2, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x6017, a4: 0x440, a6: 0x25b, a7: 0x480, s1: 0x8ae1, s2: 0x4c0, s4: 0x9cc7, x3: 6}
- name: a selection as a load's base, at 5 to 8
  given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 570d, 0x440: e940, 0x480: bba7, 0x4c0: 7bdb}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    ldi [a0, 0], ->s1
    addi x3, 1, ->x3
    ldi [a3, 0], ->s2
    addi x3, 1, ->x3
    ldi [a5, 0], ->s3
    addi x3, 1, ->x3
    ldi [a7, 0], ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0xd57, s2: 0x40e9, s3: 0xa7bb, s4: 0xdb7b, x3: 4}
- name: a selection as a load's index, at 1 to 4
  given: {a1: 3, a2: 4, a3: 0x400, a6: 5, a7: 0x440, s2: 0x480, s5: 0x4c0, memory: {0x400: 852fbd7939a303cf, 0x440: f1ad4da5ebff0f3d, 0x480: 41cb45619fe5371b, 0x4c0: 9f31cfe7f9130d7f}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    lbu [a3, a0], ->a4
    csel a1, a6, zero, ->a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    csel a1, a1, zero, ->s1
    (addi x3, 1, ->x3)*2
    lbu [s2, s1], ->s3
    csel a1, a2, zero, ->s4
    (addi x3, 1, ->x3)*3
    lbu [s5, s4], ->s6
    C.BSTOP
  expect: {a0: 4, a4: 57, a5: 5, s0: 0xff, s1: 3, s3: 97, s4: 4, s6: 0xf9, x3: 6}
- name: a selection as a load's index, at 5 to 8
  given: {a1: 3, a2: 6, a4: 4, a6: 7, s0: 0x400, s2: 0x440, s4: 0x480, s6: 0x4c0, memory: {0x400: ed5ba3f3fde9172b, 0x440: 8f5f099fb78b29d1, 0x480: c50ddb171f0d0739, 0x4c0: 05077fdd0da31355}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, a2, zero, ->a7
    addi x3, 1, ->x3
    lbu [s0, a0], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    addi x3, 1, ->x3
    lbu [s4, a5], ->s5
    addi x3, 1, ->x3
    lbu [s6, a7], ->s7
    C.BSTOP
  expect: {a0: 6, a3: 4, a5: 7, a7: 6, s1: 23, s3: 0xb7, s5: 57, s7: 19, x3: 4}
- name: a selection as a store's data, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xa4eb1ee0b0a068ef, a3: 0x400, a4: -91, a5: 0xa1fbe2027a5fb7f5, a6: 0x440, a7: -91, s0: 0xbbea42922daf6f9d, s1: 0x480, s2: -91, s3: 0xb9bb4930af87f984, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    sdi a0, [a3, 0]
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    sdi a4, [a6, 0]
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    sdi a7, [s1, 0]
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    sdi s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xa4eb1ee0b0a068ef, a4: 0xa1fbe2027a5fb7f5, a7: 0xbbea42922daf6f9d, s2: 0xb9bb4930af87f984, x3: 6, memory: {0x400: ef68a0b0e01eeba4, 0x440: f5b75f7a02e2fba1, 0x480: 9d6faf2d9242eabb, 0x4c0: 84f987af3049bbb9}}
- name: a selection as a store's data, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xa8f8bd8a8e9bec33, a3: -91, a4: 0xb731fb66c7b83ce3, a5: -91, a6: 0xae3ff679888c3723, a7: -91, s0: 0xb6bd9af7a8f17954, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    sdi a0, [s1, 0]
    addi x3, 1, ->x3
    sdi a3, [s2, 0]
    addi x3, 1, ->x3
    sdi a5, [s3, 0]
    addi x3, 1, ->x3
    sdi a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xa8f8bd8a8e9bec33, a3: 0xb731fb66c7b83ce3, a5: 0xae3ff679888c3723, a7: 0xb6bd9af7a8f17954, x3: 4, memory: {0x400: 33ec9b8e8abdf8a8, 0x440: e33cb8c766fb31b7, 0x480: 23378c8879f63fae, 0x4c0: 5479f1a8f79abdb6}}
- name: a selection as a pair's second data, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xa00b262b4a16b0ad, a3: 0x400, a4: -91, a5: 0xabfc8ef565b28eee, a6: 0x440, a7: -91, s0: 0xa143e8750972bed6, s1: 0x480, s2: -91, s3: 0xbbd8241533b07195, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    hl.sdip a1, a0, [a3, 0]
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    hl.sdip a1, a4, [a6, 0]
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    hl.sdip a1, a7, [s1, 0]
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    hl.sdip a1, s2, [s4, 0]
    C.BSTOP
  expect: {a0: 0xa00b262b4a16b0ad, a4: 0xabfc8ef565b28eee, a7: 0xa143e8750972bed6, s2: 0xbbd8241533b07195, x3: 6, memory: {0x400: 0300000000000000 adb0164a2b260ba0, 0x440: 0300000000000000 ee8eb265f58efcab, 0x480: 0300000000000000 d6be720975e843a1, 0x4c0: 0300000000000000 9571b0331524d8bb}}
- name: a selection as a pair's second data, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xb9318f7ea5d3b071, a3: -91, a4: 0xaa145cf2399b1309, a5: -91, a6: 0xa57497b2a927824b, a7: -91, s0: 0xb498e8e4ebd48594, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    hl.sdip a1, a0, [s1, 0]
    addi x3, 1, ->x3
    hl.sdip a1, a3, [s2, 0]
    addi x3, 1, ->x3
    hl.sdip a1, a5, [s3, 0]
    addi x3, 1, ->x3
    hl.sdip a1, a7, [s4, 0]
    C.BSTOP
  expect: {a0: 0xb9318f7ea5d3b071, a3: 0xaa145cf2399b1309, a5: 0xa57497b2a927824b, a7: 0xb498e8e4ebd48594, x3: 4, memory: {0x400: 0300000000000000 71b0d3a57e8f31b9, 0x440: 0300000000000000 09139b39f25c14aa, 0x480: 0300000000000000 4b8227a9b29774a5, 0x4c0: 0300000000000000 9485d4ebe4e898b4}}
- name: a selection as a store's base, at 1 to 4
  given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 3771, 0x440: a7cf, 0x480: e1d5, 0x4c0: 6327}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    sdi a1, [a0, 1]
    csel a1, a4, zero, ->a3
    addi x3, 1, ->x3
    sdi a1, [a3, 1]
    csel a1, a6, zero, ->a5
    (addi x3, 1, ->x3)*2
    sdi a1, [a5, 1]
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*3
    sdi a1, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 6, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a selection as a store's base, at 5 to 8
  given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: 6541, 0x440: b17d, 0x480: 2b0a, 0x4c0: 617d}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    sdi a1, [a0, 1]
    addi x3, 1, ->x3
    sdi a1, [a3, 1]
    addi x3, 1, ->x3
    sdi a1, [a5, 1]
    addi x3, 1, ->x3
    sdi a1, [a7, 1]
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x408: 03, 0x448: 03, 0x488: 03, 0x4c8: 03}}
- name: a selection as a store's index, at 1 to 4
  given: {a1: 3, a2: 0x400, a4: 0x440, a6: 2, a7: 0x480, s1: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a1, zero, ->a0
    sb a1, [a2, a0]
    csel a1, a1, zero, ->a3
    addi x3, 1, ->x3
    sb a1, [a4, a3]
    csel a1, a6, zero, ->a5
    (addi x3, 1, ->x3)*2
    sb a1, [a7, a5]
    csel a1, a6, zero, ->s0
    (addi x3, 1, ->x3)*3
    sb a1, [s1, s0]
    C.BSTOP
  expect: {a0: 3, a3: 3, a5: 2, s0: 2, x3: 6, memory: {0x403: 03, 0x443: 03, 0x482: 03, 0x4c2: 03}}
- name: a selection as a store's index, at 5 to 8
  given: {a1: 3, a3: 6, a5: 2, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a1, zero, ->a0
    csel a1, a3, zero, ->a2
    csel a1, a5, zero, ->a4
    csel a1, a3, zero, ->a6
    addi x3, 1, ->x3
    sb a1, [a7, a0]
    addi x3, 1, ->x3
    sb a1, [s0, a2]
    addi x3, 1, ->x3
    sb a1, [s1, a4]
    addi x3, 1, ->x3
    sb a1, [s2, a6]
    C.BSTOP
  expect: {a0: 3, a2: 6, a4: 2, a6: 6, x3: 4, memory: {0x403: 03, 0x446: 03, 0x482: 03, 0x4c6: 03}}
- name: a selection as an atomic's address, at 1 to 4
  given: {a0: 0xb08, a1: 3, a2: 0x400, a4: 0xb08, a5: 0x440, a7: 0xb08, s0: 0x480, s2: 0xb08, s3: 0x4c0, memory: {0x400: d730, 0x440: 1fc9, 0x480: 45d7, 0x4c0: 89fb}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    ld.add [a0], a1, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    ld.add [a4], a1, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    ld.add [a7], a1, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    ld.add [s2], a1, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x30d7, a4: 0x440, a6: 0xc91f, a7: 0x480, s1: 0xd745, s2: 0x4c0, s4: 0xfb89, x3: 6, memory: {0x400: da, 0x440: 22, 0x480: 48, 0x4c0: 8c}}
- name: a selection as an atomic's address, at 5 to 8
  given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, memory: {0x400: d9e1, 0x440: d181, 0x480: a72d, 0x4c0: 1d7f}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    ld.add [a0], a1, ->s1
    addi x3, 1, ->x3
    ld.add [a3], a1, ->s2
    addi x3, 1, ->x3
    ld.add [a5], a1, ->s3
    addi x3, 1, ->x3
    ld.add [a7], a1, ->s4
    C.BSTOP
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, s1: 0xe1d9, s2: 0x81d1, s3: 0x2da7, s4: 0x7f1d, x3: 4, memory: {0x400: dc, 0x440: d4, 0x480: aa, 0x4c0: 20}}
- name: a selection as an atomic's operand, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xb44ce95c25f1c7ea, a3: 0x400, a4: -91, a5: 0xb5803584cc2b0522, a6: 0x440, a7: -91, s0: 0xb11ae69dab350ddd, s1: 0x480, s2: -91, s3: 0xa75037ca9f04b471, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    sd.add [a3], a0
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    sd.add [a6], a4
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    sd.add [s1], a7
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    sd.add [s4], s2
    C.BSTOP
  expect: {a0: 0xb44ce95c25f1c7ea, a4: 0xb5803584cc2b0522, a7: 0xb11ae69dab350ddd, s2: 0xa75037ca9f04b471, x3: 6, memory: {0x400: eac7f1255ce94cb4, 0x440: 22052bcc843580b5, 0x480: dd0d35ab9de61ab1, 0x4c0: 71b4049fca3750a7}}
- name: a selection as an atomic's operand, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xa38a534b5563f980, a3: -91, a4: 0xa5c9881a1ef892d9, a5: -91, a6: 0xafefa75849a32993, a7: -91, s0: 0xb3ab8140ae273426, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    sd.add [s1], a0
    addi x3, 1, ->x3
    sd.add [s2], a3
    addi x3, 1, ->x3
    sd.add [s3], a5
    addi x3, 1, ->x3
    sd.add [s4], a7
    C.BSTOP
  expect: {a0: 0xa38a534b5563f980, a3: 0xa5c9881a1ef892d9, a5: 0xafefa75849a32993, a7: 0xb3ab8140ae273426, x3: 4, memory: {0x400: 80f963554b538aa3, 0x440: d992f81e1a88c9a5, 0x480: 9329a34958a7efaf, 0x4c0: 263427ae4081abb3}}
- name: a selection as a CAS's new value, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xb4f6eff94b968a35, a3: 0x400, a4: -91, a5: 0xa3b5652f8a6e9a2a, a6: 0x440, a7: -91, s0: 0xab962b177731a787, s1: 0x480, s2: -91, s3: 0xb3857393d247641e, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    casd [a3], zero, a0, ->zero
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    casd [a6], zero, a4, ->zero
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    casd [s1], zero, a7, ->zero
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    casd [s4], zero, s2, ->zero
    C.BSTOP
  expect: {a0: 0xb4f6eff94b968a35, a4: 0xa3b5652f8a6e9a2a, a7: 0xab962b177731a787, s2: 0xb3857393d247641e, x3: 6, memory: {0x400: 358a964bf9eff6b4, 0x440: 2a9a6e8a2f65b5a3, 0x480: 87a73177172b96ab, 0x4c0: 1e6447d2937385b3}}
- name: a selection as a CAS's new value, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xa95f1ae0375c7ef4, a3: -91, a4: 0xb6fa9e31275fa07c, a5: -91, a6: 0xbf924bced528649d, a7: -91, s0: 0xaa7a9bfd65d32c90, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    casd [s1], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [s2], zero, a3, ->zero
    addi x3, 1, ->x3
    casd [s3], zero, a5, ->zero
    addi x3, 1, ->x3
    casd [s4], zero, a7, ->zero
    C.BSTOP
  expect: {a0: 0xa95f1ae0375c7ef4, a3: 0xb6fa9e31275fa07c, a5: 0xbf924bced528649d, a7: 0xaa7a9bfd65d32c90, x3: 4, memory: {0x400: f47e5c37e01a5fa9, 0x440: 7ca05f27319efab6, 0x480: 9d6428d5ce4b92bf, 0x4c0: 902cd365fd9b7aaa}}
- name: a selection as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 3, a2: 0xb858960b6953816f, a4: -91, a5: 0xa64cafd278097b0c, a7: -91, s0: 0xbb07dcb6e698d8a9, s2: -91, s3: 0xbb2cd430cc413235}
  run: |
    C.BSTART.FP FALL
    csel a1, a2, zero, ->a0
    fadd.fd a0, a1, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    fadd.fd a4, a1, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    fadd.fd a7, a1, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    fadd.fd s2, a1, ->s4
    C.BSTOP
  expect: {a0: 0xb858960b6953816f, a3: 0xb858960b6953816f, a4: 0xa64cafd278097b0c, a6: 0xa64cafd278097b0c, a7: 0xbb07dcb6e698d8a9, s1: 0xbb07dcb6e698d8a9, s2: 0xbb2cd430cc413235, s4: 0xbb2cd430cc413235, x3: 6, flags: inexact}
- name: a selection as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 3, a2: 0xbefc632d7cb5b9b5, a3: -91, a4: 0xbac5de554fe56597, a5: -91, a6: 0xba7d6b0e0c307e4f, a7: -91, s0: 0xb277b8384a3609d4}
  run: |
    C.BSTART.FP FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    fadd.fd a0, a1, ->s1
    addi x3, 1, ->x3
    fadd.fd a3, a1, ->s2
    addi x3, 1, ->x3
    fadd.fd a5, a1, ->s3
    addi x3, 1, ->x3
    fadd.fd a7, a1, ->s4
    C.BSTOP
  expect: {a0: 0xbefc632d7cb5b9b5, a3: 0xbac5de554fe56597, a5: 0xba7d6b0e0c307e4f, a7: 0xb277b8384a3609d4, s1: 0xbefc632d7cb5b9b5, s2: 0xbac5de554fe56597, s3: 0xba7d6b0e0c307e4f, s4: 0xb277b8384a3609d4, x3: 4, flags: inexact}
- name: a selection as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 3, a2: 0xbec386a74cc8427f, a4: -91, a5: 0xa460c84a1396026e, a7: -91, s0: 0xa7a4becb9b478426, s2: -91, s3: 0xa0db9b818a5640cd}
  run: |
    C.BSTART.FP FALL
    csel a1, a2, zero, ->a0
    fsub.fd a1, a0, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    fsub.fd a1, a4, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    fsub.fd a1, a7, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    fsub.fd a1, s2, ->s4
    C.BSTOP
  expect: {a0: 0xbec386a74cc8427f, a3: 0x3ec386a74cc8427f, a4: 0xa460c84a1396026e, a6: 0x2460c84a1396026e, a7: 0xa7a4becb9b478426, s1: 0x27a4becb9b478426, s2: 0xa0db9b818a5640cd, s4: 0x20db9b818a5640cd, x3: 6, flags: inexact}
- name: a selection as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 3, a2: 0xaf24fa8d49cf68ae, a3: -91, a4: 0xa27d2d0df499064f, a5: -91, a6: 0xadf53401ee9b505d, a7: -91, s0: 0xafbee83e0587bc99}
  run: |
    C.BSTART.FP FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    fsub.fd a1, a0, ->s1
    addi x3, 1, ->x3
    fsub.fd a1, a3, ->s2
    addi x3, 1, ->x3
    fsub.fd a1, a5, ->s3
    addi x3, 1, ->x3
    fsub.fd a1, a7, ->s4
    C.BSTOP
  expect: {a0: 0xaf24fa8d49cf68ae, a3: 0xa27d2d0df499064f, a5: 0xadf53401ee9b505d, a7: 0xafbee83e0587bc99, s1: 0x2f24fa8d49cf68ae, s2: 0x227d2d0df499064f, s3: 0x2df53401ee9b505d, s4: 0x2fbee83e0587bc99, x3: 4, flags: inexact}
- name: a selection as a floating addend, at 1 to 4
  tags: [numeric-profile]
  given: {a0: -91, a1: 3, a2: 0xa9dcba12667ea63f, a4: -91, a5: 0xa3958de191ec35e6, a7: -91, s0: 0xb297d6a62baa8d30, s2: -91, s3: 0xa7482b36d8384002}
  run: |
    C.BSTART.FP FALL
    csel a1, a2, zero, ->a0
    fmadd.fd zero, zero, a0, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a4, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a7, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, s2, ->s4
    C.BSTOP
  expect: {a0: 0xa9dcba12667ea63f, a3: 0xa9dcba12667ea63f, a4: 0xa3958de191ec35e6, a6: 0xa3958de191ec35e6, a7: 0xb297d6a62baa8d30, s1: 0xb297d6a62baa8d30, s2: 0xa7482b36d8384002, s4: 0xa7482b36d8384002, x3: 6}
- name: a selection as a floating addend, at 5 to 8
  tags: [numeric-profile]
  given: {a0: -91, a1: 3, a2: 0xa6c26aadf579dfef, a3: -91, a4: 0xbd307725b1e4ca10, a5: -91, a6: 0xb01632cca6b521d7, a7: -91, s0: 0xa73bf1c155b9eea0}
  run: |
    C.BSTART.FP FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->s1
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->s2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a5, ->s3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a7, ->s4
    C.BSTOP
  expect: {a0: 0xa6c26aadf579dfef, a3: 0xbd307725b1e4ca10, a5: 0xb01632cca6b521d7, a7: 0xa73bf1c155b9eea0, s1: 0xa6c26aadf579dfef, s2: 0xbd307725b1e4ca10, s3: 0xb01632cca6b521d7, s4: 0xa73bf1c155b9eea0, x3: 4}
- name: a selection as a condition's left, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xb60f2a1743ed7964, a3: -91, a4: 0xab323e80e8841036, a5: -91, a6: 0xb67f91bb723382f8, a7: -91, s0: 0xa3c4ae4ae91f2ac2}
  run: |
    C.BSTART COND, 128
    csel a1, a2, zero, ->a0
    setc.eq a0, a2
    C.BSTOP
    C.BSTART COND, 128
    csel a1, a4, zero, ->a3
    addi x3, 1, ->x3
    setc.eq a3, a4
    C.BSTOP
    C.BSTART COND, 128
    csel a1, a6, zero, ->a5
    (addi x3, 1, ->x3)*2
    setc.eq a5, a6
    C.BSTOP
    C.BSTART COND, 128
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*3
    setc.eq a7, s0
    C.BSTOP
  expect: {tpc: 0x500, a0: 0xb60f2a1743ed7964, a3: 0xab323e80e8841036, a5: 0xb67f91bb723382f8, a7: 0xa3c4ae4ae91f2ac2, x3: 6}
- name: a selection as a condition's left, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xabce859d61df3aa1, a3: -91, a4: 0xb5839b95467efe60, a5: -91, a6: 0xa084bd0f6360e1c8, a7: -91, s0: 0xab5ddba7c389cc50}
  run: |
    C.BSTART COND, 128
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    setc.eq a0, a2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a3, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a5, a6
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a7, s0
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xabce859d61df3aa1, a3: 0xb5839b95467efe60, a5: 0xa084bd0f6360e1c8, a7: 0xab5ddba7c389cc50, x3: 4}
- name: a selection as a condition's right, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xac3220b531525e25, a3: -91, a4: 0xb383d7b16b87cf3a, a5: -91, a6: 0xba3bb91318174db9, a7: -91, s0: 0xa3be52605258fbf7}
  run: |
    C.BSTART COND, 128
    csel a1, a2, zero, ->a0
    setc.ne a2, a0
    C.BSTOP
    C.BSTART COND, 128
    csel a1, a4, zero, ->a3
    addi x3, 1, ->x3
    setc.eq a4, a3
    C.BSTOP
    C.BSTART COND, 128
    csel a1, a6, zero, ->a5
    (addi x3, 1, ->x3)*2
    setc.eq a6, a5
    C.BSTOP
    C.BSTART COND, 128
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*3
    setc.ne s0, a7
    C.BSTOP
  expect: {tpc: 0x324, a0: 0xac3220b531525e25, a3: 0xb383d7b16b87cf3a, a5: 0xba3bb91318174db9, a7: 0xa3be52605258fbf7, x3: 6}
- name: a selection as a condition's right, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xa18b0bb651c861a0, a3: -91, a4: 0xaae932e63351fecf, a5: -91, a6: 0xae03c1f54e39955c, a7: -91, s0: 0xa3d25921f9cb75fb}
  run: |
    C.BSTART COND, 128
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    setc.eq a2, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a4, a3
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a6, a5
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq s0, a7
    C.BSTOP
  expect: {tpc: 0x41a, a0: 0xa18b0bb651c861a0, a3: 0xaae932e63351fecf, a5: 0xae03c1f54e39955c, a7: 0xa3d25921f9cb75fb, x3: 4}
- name: a selection as a bundle's target, at 1 to 4
  given: {a0: 0x302, a1: 3, a2: 0x210, a4: 0x418, a5: 0x322, a7: 0x52a, s0: 0x434, s2: 0x63c, s3: 0x548}
  run: |
    C.BSTART DIRECT, 128
    csel a1, a2, zero, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x550, a0: 0x210, a3: 0x212, a4: 0x322, a6: 0x324, a7: 0x434, s1: 0x436, s2: 0x548, s4: 0x54a, x3: 6}
- name: a selection as a bundle's target, at 5 to 8
  given: {a0: 0x302, a1: 3, a2: 0x206, a4: 0x40e, a5: 0x318, a7: 0x520, s0: 0x42c, s2: 0x634, s3: 0x536}
  run: |
    C.BSTART DIRECT, 128
    csel a1, a2, zero, ->a0
    (addi x3, 1, ->x3)*4
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    csel a1, a5, zero, ->a4
    (addi x3, 1, ->x3)*5
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a6
    C.BSTART DIRECT, 128
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*6
    c.setc.tgt a7
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s1
    C.BSTART DIRECT, 128
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*7
    c.setc.tgt s2
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x53e, a0: 0x206, a3: 0x208, a4: 0x318, a6: 0x31a, a7: 0x42c, s1: 0x42e, s2: 0x536, s4: 0x538, x3: 22}
- name: a selection as a jump's target, at 1 to 4
  given: {a0: 0x302, a1: 3, a2: 0x210, a4: 0x414, a5: 0x320, a7: 0x524, s0: 0x430, s2: 0x634, s3: 0x53c}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    jr a0, 0
    addtpc 0, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    jr a4, 0
    addtpc 0, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    jr a7, 0
    addtpc 0, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x542, a0: 0x210, a3: 0x210, a4: 0x320, a6: 0x320, a7: 0x430, s1: 0x430, s2: 0x53c, s4: 0x53c, x3: 6}
- name: a selection as a jump's target, at 5 to 8
  given: {a0: 0x302, a1: 3, a2: 0x206, a4: 0x40a, a5: 0x316, a7: 0x51a, s0: 0x422, s2: 0x626, s3: 0x52c}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    (addi x3, 1, ->x3)*4
    jr a0, 0
    addtpc 0, ->a3
    csel a1, a5, zero, ->a4
    (addi x3, 1, ->x3)*5
    jr a4, 0
    addtpc 0, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*6
    jr a7, 0
    addtpc 0, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*7
    jr s2, 0
    addtpc 0, ->s4
    C.BSTOP
  expect: {tpc: 0x532, a0: 0x206, a3: 0x206, a4: 0x316, a6: 0x316, a7: 0x422, s1: 0x422, s2: 0x52c, s4: 0x52c, x3: 22}
- name: a selection as a system register's value, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xa494a51a889c455d, a4: -91, a5: 0xb98abbb247a30d65, a7: -91, s0: 0xacf00c417f505ec6, s2: -91, s3: 0xba7924704264b8d9}
  run: |
    C.BSTART.SYS FALL
    csel a1, a2, zero, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xa494a51a889c455d, a3: 0xa494a51a889c455d, a4: 0xb98abbb247a30d65, a6: 0xb98abbb247a30d65, a7: 0xacf00c417f505ec6, s1: 0xacf00c417f505ec6, s2: 0xba7924704264b8d9, s4: 0xba7924704264b8d9, x3: 6}
- name: a selection as a system register's value, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xa2b579750e4cf22d, a4: -91, a5: 0xb6cbf34aa6fb2d2a, a7: -91, s0: 0xb1f16ff1258ecce3, s2: -91, s3: 0xbc91ab98e85c6240}
  run: |
    C.BSTART.SYS FALL
    csel a1, a2, zero, ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    csel a1, a5, zero, ->a4
    (addi x3, 1, ->x3)*5
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*6
    ssrset a7, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s1
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*7
    ssrset s2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->s4
    C.BSTOP
  expect: {a0: 0xa2b579750e4cf22d, a3: 0xa2b579750e4cf22d, a4: 0xb6cbf34aa6fb2d2a, a6: 0xb6cbf34aa6fb2d2a, a7: 0xb1f16ff1258ecce3, s1: 0xb1f16ff1258ecce3, s2: 0xbc91ab98e85c6240, s4: 0xbc91ab98e85c6240, x3: 22}
- name: a selection as a frame save, at 1 to 4
  given: {sp: 0x400, a0: -91, a1: 3, a2: 0xa2d602b6def40cd4, a3: -91, a4: 0xbb5f389c4a2a0207, a5: -91, a6: 0xbf1810be802427bb, a7: -91, s0: 0xb038eef11ebaf4c6}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    csel a1, a4, zero, ->a3
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
    C.BSTART.STD FALL
    csel a1, a6, zero, ->a5
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a4 ~ a5], sp!, 16
    C.BSTART.STD FALL
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a6 ~ a7], sp!, 16
  expect: {sp: 0x3c0, a0: 0xa2d602b6def40cd4, a3: 0xbb5f389c4a2a0207, a5: 0xbf1810be802427bb, a7: 0xb038eef11ebaf4c6, x3: 6, memory: {0x3c0: c6f4ba1ef1ee38b0 bb272480be1018bf bb272480be1018bf 07022a4a9c385fbb 07022a4a9c385fbb d40cf4deb602d6a2 d40cf4deb602d6a2}}
- name: a selection as a frame save, at 5 to 8
  given: {sp: 0x400, a0: -91, a1: 3, a2: 0xb8f720775133137f, a3: -91, a4: 0xbddc8291ebb54f89, a5: -91, a6: 0xaa0bf03f0f9ce333, a7: -91, s0: 0xb8bf9727c1e8c298}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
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
  expect: {sp: 0x3c0, a0: 0xb8f720775133137f, a3: 0xbddc8291ebb54f89, a5: 0xaa0bf03f0f9ce333, a7: 0xb8bf9727c1e8c298, x3: 4, memory: {0x3c0: 98c2e8c12797bfb8 33e39c0f3ff00baa 33e39c0f3ff00baa 894fb5eb9182dcbd 894fb5eb9182dcbd 7f1333517720f7b8 7f1333517720f7b8 01}}
- name: a selection as a copy's destination, at 1 to 4
  given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0x440, a4: 0xb08, a5: 0x480, a6: 0x4c0, a7: 0xb08, s0: 0x500, s1: 0x540, s2: 0xb08, s3: 0x580, s4: 0x5c0, memory: {0x400: 43d5, 0x440: bf2f7df313f7afcf, 0x480: b36f, 0x4c0: 7121830dd3cd1d05, 0x500: ebc9, 0x540: 172b2befd18d511b, 0x580: 8710, 0x5c0: b3abaf176f1d6fd5}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    C.BSTOP
    MCOPY [a0, a3, a1]
    C.BSTART.STD FALL
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a6, a1]
    C.BSTART.STD FALL
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s1, a1]
    C.BSTART.STD FALL
    csel a1, s3, zero, ->s2
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s4, a1]
  expect: {a0: 0x400, a4: 0x480, a7: 0x500, s2: 0x580, x3: 6, memory: {0x400: bf2f7d, 0x480: 712183, 0x500: 172b2b, 0x580: b3abaf}}
- name: a selection as a copy's destination, at 5 to 8
  given: {a0: 0xb08, a1: 3, a2: 0x400, a3: 0xb08, a4: 0x440, a5: 0xb08, a6: 0x480, a7: 0xb08, s0: 0x4c0, s1: 0x500, s2: 0x540, s3: 0x580, s4: 0x5c0, memory: {0x400: 2d8a, 0x440: 834a, 0x480: 0bfe, 0x4c0: 5539, 0x500: f52b9971b91d7591, 0x540: f3f3296db3fda7af, 0x580: e521bd233b934543, 0x5c0: 7d1bd55bad7b0d67}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a0, s1, a1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a3, s2, a1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a5, s3, a1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s4, a1]
  expect: {a0: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, x3: 4, memory: {0x400: f52b99, 0x440: f3f329, 0x480: e521bd, 0x4c0: 7d1bd5}}
- name: a selection as a fill's value, at 1 to 4
  given: {a1: 3, a2: 7, a3: 0x400, a5: 6, a6: 0x440, s0: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    C.BSTOP
    MSET [a3, a0, a1]
    C.BSTART.STD FALL
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a6, a4, a1]
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a7
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [s0, a7, a1]
    C.BSTART.STD FALL
    csel a1, a2, zero, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s2, s1, a1]
  expect: {a0: 7, a4: 6, a7: 7, s1: 7, x3: 6, memory: {0x400: 070707, 0x440: 060606, 0x480: 070707, 0x4c0: 070707}}
- name: a selection as a fill's value, at 5 to 8
  given: {a1: 3, a2: 7, a4: 2, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a2, zero, ->a5
    csel a1, a2, zero, ->a6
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
    MSET [s1, a5, a1]
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTOP
    MSET [s2, a6, a1]
  expect: {a0: 7, a3: 2, a5: 7, a6: 7, x3: 4, memory: {0x400: 070707, 0x440: 020202, 0x480: 070707, 0x4c0: 070707}}
- name: a selection as a copy's length, at 1 to 4
  given: {a1: 3, a2: 7, a3: 0x400, a4: 0x440, a6: 0x480, a7: 0x4c0, s1: 0x500, s2: 0x540, s4: 0x580, s5: 0x5c0, memory: {0x440: a1192715bf1139ad, 0x4c0: 9df7718dab57a961, 0x540: c9732b6fb5f1efc5, 0x5c0: b3b1111f3b8bcdbd}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a6, a7, a5]
    C.BSTART.STD FALL
    csel a1, a2, zero, ->s0
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [s1, s2, s0]
    C.BSTART.STD FALL
    csel a1, a2, zero, ->s3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s4, s5, s3]
  expect: {a0: 7, a5: 7, s0: 7, s3: 7, x3: 6, memory: {0x400: a1192715bf1139, 0x480: 9df7718dab57a9, 0x500: c9732b6fb5f1ef, 0x580: b3b1111f3b8bcd}}
- name: a selection as a copy's length, at 5 to 8
  given: {a1: 3, a2: 7, a4: 2, a6: 4, s0: 6, s1: 0x400, s2: 0x440, s3: 0x480, s4: 0x4c0, s5: 0x500, s6: 0x540, s7: 0x580, s8: 0x5c0, memory: {0x440: d1d109c9e10d8f05, 0x4c0: a7bd6b7bab717959, 0x540: 3da98975f3bb7199, 0x5c0: bf258fb38db18f53}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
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
  expect: {a0: 7, a3: 2, a5: 4, a7: 6, x3: 4, memory: {0x400: d1d109c9e10d8f, 0x480: a7bd, 0x500: 3da98975, 0x580: bf258fb38db1}}
- name: a selection as a dimension, at 1 to 4
  given: {a1: 3, a2: 7, a5: 4}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    csel a1, a5, zero, ->a4
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    csel a1, a1, zero, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 7, a4: 4, a6: 3, x3: 6, tiles: {T#1: U8 valid=1x7 repeat | 3, T#2: U8 valid=1x7 repeat | 3, T#3: U8 shape=16x8 | 3*4, T#4: U8 shape=16x8 | 3 3 3}}
- name: a selection as a dimension, at 5 to 8
  given: {a1: 3, a3: 4, a5: 2}
  run: |
    C.BSTART.STD FALL
    csel a1, a1, zero, ->a0
    csel a1, a3, zero, ->a2
    csel a1, a5, zero, ->a4
    csel a1, a5, zero, ->a6
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a6, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 3, a2: 4, a4: 2, a6: 2, x3: 4, tiles: {T#1: U8 shape=16x8 | 3 3 3, T#2: U8 shape=16x8 | 3*4, T#3: U8 shape=16x8 | 3 3, T#4: U8 shape=16x8 | 3 3}}
- name: a selection as a tile's scalar, at 1 to 4
  given: {a0: -91, a1: 3, a2: 0xb32443fe38e9f75b, a3: -91, a4: 0xb83b2713183930c6, a5: -91, a6: 0xb8c5aa719cbd9083, a7: -91, s0: 0xb1dc09a3695bfab8}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    csel a1, a4, zero, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    csel a1, a6, zero, ->a5
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    csel a1, s0, zero, ->a7
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xb32443fe38e9f75b
    a3: 0xb83b2713183930c6
    a5: 0xb8c5aa719cbd9083
    a7: 0xb1dc09a3695bfab8
    x3: 6
    tiles:
      T#1: U32 | 0x38e9f75b | 0x38e9f75b
      T#2: U32 | 0x183930c6 | 0x183930c6
      T#3: U32 | 0x9cbd9083 | 0x9cbd9083
      T#4: U32 | 0x695bfab8 | 0x695bfab8
- name: a selection as a tile's scalar, at 5 to 8
  given: {a0: -91, a1: 3, a2: 0xb6b99c24d5bc1f76, a3: -91, a4: 0xb83405d3240df8ca, a5: -91, a6: 0xbad113a979b681cb, a7: -91, s0: 0xbe4ad1cdd2187422}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a4, zero, ->a3
    csel a1, a6, zero, ->a5
    csel a1, s0, zero, ->a7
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
    a0: 0xb6b99c24d5bc1f76
    a3: 0xb83405d3240df8ca
    a5: 0xbad113a979b681cb
    a7: 0xbe4ad1cdd2187422
    x3: 4
    tiles:
      T#1: U32 | 0xd5bc1f76 | 0xd5bc1f76
      T#2: U32 | 0x240df8ca | 0x240df8ca
      T#3: U32 | 0x79b681cb | 0x79b681cb
      T#4: U32 | 0xd2187422 | 0xd2187422
- name: a selection as a tile's stride, at 1 to 4
  given: {a1: 3, a2: 5, a3: 0x400, a5: 6, a6: 0x440, s0: 0x480, s2: 2, s3: 0x4c0, memory: {0x400: 01e3e383b347d377, 0x440: 71ff257f171bc5ab, 0x480: fdeb715fbd099b9b, 0x4c0: 914d57c3c1895b23}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    csel a1, a5, zero, ->a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    csel a1, a1, zero, ->a7
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    csel a1, s2, zero, ->s1
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s3, s1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a4: 6, a7: 3, s1: 2, x3: 6, tiles: {T#1: U8 | 1 | 71, T#2: U8 | 113 | 197, T#3: U8 | 253 | 95, T#4: U8 | 145 | 87}}
- name: a selection as a tile's stride, at 5 to 8
  given: {a1: 3, a2: 6, a6: 5, a7: 0x400, s0: 0x440, s1: 0x480, s2: 0x4c0, memory: {0x400: 61296d81c5f333bf, 0x440: efffd79da7cdb327, 0x480: 0ddfe3a5f1b71bef, 0x4c0: 19a9cf39ebb15121}}
  run: |
    C.BSTART.STD FALL
    csel a1, a2, zero, ->a0
    csel a1, a1, zero, ->a3
    csel a1, a1, zero, ->a4
    csel a1, a6, zero, ->a5
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a3: 3, a4: 3, a5: 5, x3: 4, tiles: {T#1: U8 | 97 | 51, T#2: U8 | 239 | 157, T#3: U8 | 13 | 165, T#4: U8 | 25 | 177}}
- name: a comparison as a sum's left, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    add a0, a1, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    add a3, a1, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    add a5, a1, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    add a7, a1, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 4, a3: 1, a4: 4, a5: 1, a6: 4, a7: 1, s0: 4, x3: 6}
- name: a comparison as a sum's left, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    add a0, a4, ->a5
    addi x3, 1, ->x3
    add a1, a4, ->a6
    addi x3, 1, ->x3
    add a2, a4, ->a7
    addi x3, 1, ->x3
    add a3, a4, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 4, a6: 4, a7: 4, s0: 4, x3: 4}
- name: a comparison as a sum's left, at 11 to 33
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    (addi x3, 1, ->x3)*10
    add a0, a1, ->a2
    cmp.nei zero, 5, ->a3
    (addi x3, 1, ->x3)*15
    add a3, a1, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*22
    add a5, a1, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*32
    add a7, a1, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 4, a3: 1, a4: 4, a5: 1, a6: 4, a7: 1, s0: 4, x3: 79}
- name: a comparison as a sum's right, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    sub a1, a0, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sub a1, a3, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    sub a1, a5, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    sub a1, a7, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 2, a3: 1, a4: 2, a5: 1, a6: 2, a7: 1, s0: 2, x3: 6}
- name: a comparison as a sum's right, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sub a4, a0, ->a5
    addi x3, 1, ->x3
    sub a4, a1, ->a6
    addi x3, 1, ->x3
    sub a4, a2, ->a7
    addi x3, 1, ->x3
    sub a4, a3, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 2, a6: 2, a7: 2, s0: 2, x3: 4}
- name: a comparison as a shifted value, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    sll a0, a1, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sll a3, a1, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    sll a5, a1, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    sll a7, a1, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 8, a3: 1, a4: 8, a5: 1, a6: 8, a7: 1, s0: 8, x3: 6}
- name: a comparison as a shifted value, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sll a0, a4, ->a5
    addi x3, 1, ->x3
    sll a1, a4, ->a6
    addi x3, 1, ->x3
    sll a2, a4, ->a7
    addi x3, 1, ->x3
    sll a3, a4, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 8, a6: 8, a7: 8, s0: 8, x3: 4}
- name: a comparison as a shift amount, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    sll a1, a0, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sll a1, a3, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    sll a1, a5, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    sll a1, a7, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 6, a3: 1, a4: 6, a5: 1, a6: 6, a7: 1, s0: 6, x3: 6}
- name: a comparison as a shift amount, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sll a4, a0, ->a5
    addi x3, 1, ->x3
    sll a4, a1, ->a6
    addi x3, 1, ->x3
    sll a4, a2, ->a7
    addi x3, 1, ->x3
    sll a4, a3, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 6, a6: 6, a7: 6, s0: 6, x3: 4}
- name: a comparison as a bit field's source, at 1 to 4
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    bxu a0, 0, 63, ->a1
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->a3
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*2
    bxu a4, 0, 63, ->a5
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*3
    bxu a6, 0, 63, ->a7
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 6}
- name: a comparison as a bit field's source, at 5 to 8
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    bxu a0, 0, 63, ->a4
    addi x3, 1, ->x3
    bxu a1, 0, 63, ->a5
    addi x3, 1, ->x3
    bxu a2, 0, 63, ->a6
    addi x3, 1, ->x3
    bxu a3, 0, 63, ->a7
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 4}
- name: a comparison as a predicate, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    csel a0, a1, zero, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    csel a3, a1, zero, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    csel a5, a1, zero, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    csel a7, a1, zero, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 3, a3: 1, a4: 3, a5: 1, a6: 3, a7: 1, s0: 3, x3: 6}
- name: a comparison as a predicate, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    csel a0, a4, zero, ->a5
    addi x3, 1, ->x3
    csel a1, a4, zero, ->a6
    addi x3, 1, ->x3
    csel a2, a4, zero, ->a7
    addi x3, 1, ->x3
    csel a3, a4, zero, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 3, a6: 3, a7: 3, s0: 3, x3: 4}
- name: a comparison as a true choice, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    csel a1, a0, zero, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    csel a1, a3, zero, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    csel a1, a5, zero, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    csel a1, a7, zero, ->s0
    C.BSTOP
- name: a comparison as a true choice, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    csel a4, a0, zero, ->a5
    addi x3, 1, ->x3
    csel a4, a1, zero, ->a6
    addi x3, 1, ->x3
    csel a4, a2, zero, ->a7
    addi x3, 1, ->x3
    csel a4, a3, zero, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
- name: a comparison as a false choice, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    csel zero, a1, a0, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    csel zero, a1, a3, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    csel zero, a1, a5, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    csel zero, a1, a7, ->s0
    C.BSTOP
- name: a comparison as a false choice, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    csel zero, a4, a0, ->a5
    addi x3, 1, ->x3
    csel zero, a4, a1, ->a6
    addi x3, 1, ->x3
    csel zero, a4, a2, ->a7
    addi x3, 1, ->x3
    csel zero, a4, a3, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
- name: a comparison as a comparison's left, at 1 to 4
  given: {a1: 1}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.eq a0, a1, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    cmp.eq a3, a1, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    cmp.eq a5, a1, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    cmp.eq a7, a1, ->s0
    C.BSTOP
- name: a comparison as a comparison's left, at 5 to 8
  given: {a4: 1}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    cmp.eq a0, a4, ->a5
    addi x3, 1, ->x3
    cmp.eq a1, a4, ->a6
    addi x3, 1, ->x3
    cmp.eq a2, a4, ->a7
    addi x3, 1, ->x3
    cmp.eq a3, a4, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
- name: a comparison as a comparison's right, at 1 to 4
  given: {a1: 1}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.eq a1, a0, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    cmp.eq a1, a3, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    cmp.eq a1, a5, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    cmp.eq a1, a7, ->s0
    C.BSTOP
- name: a comparison as a comparison's right, at 5 to 8
  given: {a4: 1}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    cmp.eq a4, a0, ->a5
    addi x3, 1, ->x3
    cmp.eq a4, a1, ->a6
    addi x3, 1, ->x3
    cmp.eq a4, a2, ->a7
    addi x3, 1, ->x3
    cmp.eq a4, a3, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
- name: a comparison as a multiplicand, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    mul a0, a1, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    mul a3, a1, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    mul a5, a1, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    mul a7, a1, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 3, a3: 1, a4: 3, a5: 1, a6: 3, a7: 1, s0: 3, x3: 6}
- name: a comparison as a multiplicand, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    mul a0, a4, ->a5
    addi x3, 1, ->x3
    mul a1, a4, ->a6
    addi x3, 1, ->x3
    mul a2, a4, ->a7
    addi x3, 1, ->x3
    mul a3, a4, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 3, a6: 3, a7: 3, s0: 3, x3: 4}
- name: a comparison as a multiplier, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    mul a1, a0, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    mul a1, a3, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    mul a1, a5, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    mul a1, a7, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 3, a3: 1, a4: 3, a5: 1, a6: 3, a7: 1, s0: 3, x3: 6}
- name: a comparison as a multiplier, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    mul a4, a0, ->a5
    addi x3, 1, ->x3
    mul a4, a1, ->a6
    addi x3, 1, ->x3
    mul a4, a2, ->a7
    addi x3, 1, ->x3
    mul a4, a3, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 3, a6: 3, a7: 3, s0: 3, x3: 4}
- name: a comparison as an addend, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    madd a1, a1, a0, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    madd a1, a1, a3, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    madd a1, a1, a5, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    madd a1, a1, a7, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 10, a3: 1, a4: 10, a5: 1, a6: 10, a7: 1, s0: 10, x3: 6}
- name: a comparison as an addend, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    madd a4, a4, a0, ->a5
    addi x3, 1, ->x3
    madd a4, a4, a1, ->a6
    addi x3, 1, ->x3
    madd a4, a4, a2, ->a7
    addi x3, 1, ->x3
    madd a4, a4, a3, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 10, a6: 10, a7: 10, s0: 10, x3: 4}
- name: a comparison as a dividend, at 1 to 4
  given: {a1: 0xfff1}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    rem a0, a1, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    rem a3, a1, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    rem a5, a1, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    rem a7, a1, ->s0
    C.BSTOP
- name: a comparison as a dividend, at 5 to 8
  given: {a4: 0xfff1}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    rem a0, a4, ->a5
    addi x3, 1, ->x3
    rem a1, a4, ->a6
    addi x3, 1, ->x3
    rem a2, a4, ->a7
    addi x3, 1, ->x3
    rem a3, a4, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 1, a6: 1, a7: 1, s0: 1, x3: 4}
- name: a comparison as a divisor, at 1 to 4
  given: {a1: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    div a1, a0, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    div a1, a3, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    div a1, a5, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    div a1, a7, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 0x800000000000004d, a3: 1, a4: 0x800000000000004d, a5: 1, a6: 0x800000000000004d, a7: 1, s0: 0x800000000000004d, x3: 6}
- name: a comparison as a divisor, at 5 to 8
  given: {a4: 0x800000000000004d}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    div a4, a0, ->a5
    addi x3, 1, ->x3
    div a4, a1, ->a6
    addi x3, 1, ->x3
    div a4, a2, ->a7
    addi x3, 1, ->x3
    div a4, a3, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 0x800000000000004d, a6: 0x800000000000004d, a7: 0x800000000000004d, s0: 0x800000000000004d, x3: 4}
- name: a comparison as a load's index, at 1 to 4
  given: {a1: 0x400, a4: 0x440, a7: 0x480, s2: 0x4c0, memory: {0x400: 771113191709f7d9, 0x440: e74b6569d19dab61, 0x480: 6da55ff7b32b2fd9, 0x4c0: fdb3abb3a711e581}}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    lbu [a1, a0], ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    lbu [a4, a3], ->a5
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*2
    lbu [a7, a6], ->s0
    cmp.nei zero, 5, ->s1
    (addi x3, 1, ->x3)*3
    lbu [s2, s1], ->s3
    C.BSTOP
  expect: {a0: 1, a2: 17, a3: 1, a5: 75, a6: 1, s0: 0xa5, s1: 1, s3: 0xb3, x3: 6}
- name: a comparison as a load's index, at 5 to 8
  given: {a4: 0x400, a6: 0x440, s0: 0x480, s2: 0x4c0, memory: {0x400: 4d7d752d4795a7bf, 0x440: 79ed01ad7565d153, 0x480: 19856ba9a1e505f5, 0x4c0: a3cde99f274f6733}}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    lbu [a4, a0], ->a5
    addi x3, 1, ->x3
    lbu [a6, a1], ->a7
    addi x3, 1, ->x3
    lbu [s0, a2], ->s1
    addi x3, 1, ->x3
    lbu [s2, a3], ->s3
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 125, a7: 0xed, s1: 0x85, s3: 0xcd, x3: 4}
- name: a comparison as a store's data, at 1 to 4
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    sdi a0, [a1, 0]
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    sdi a2, [a3, 0]
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*2
    sdi a4, [a5, 0]
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*3
    sdi a6, [a7, 0]
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
- name: a comparison as a store's data, at 5 to 8
  given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sdi a0, [a4, 0]
    addi x3, 1, ->x3
    sdi a1, [a5, 0]
    addi x3, 1, ->x3
    sdi a2, [a6, 0]
    addi x3, 1, ->x3
    sdi a3, [a7, 0]
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
- name: a comparison as a pair's second data, at 1 to 4
  given: {a1: 3, a2: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    hl.sdip a1, a0, [a2, 0]
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    hl.sdip a1, a3, [a4, 0]
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    hl.sdip a1, a5, [a6, 0]
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    hl.sdip a1, a7, [s0, 0]
    C.BSTOP
  expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6, memory: {0x400: 0300000000000000 01, 0x440: 0300000000000000 01, 0x480: 0300000000000000 01, 0x4c0: 0300000000000000 01}}
- name: a comparison as a pair's second data, at 5 to 8
  given: {a4: 3, a5: 0x400, a6: 0x440, a7: 0x480, s0: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    hl.sdip a4, a0, [a5, 0]
    addi x3, 1, ->x3
    hl.sdip a4, a1, [a6, 0]
    addi x3, 1, ->x3
    hl.sdip a4, a2, [a7, 0]
    addi x3, 1, ->x3
    hl.sdip a4, a3, [s0, 0]
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 0300000000000000 01, 0x440: 0300000000000000 01, 0x480: 0300000000000000 01, 0x4c0: 0300000000000000 01}}
- name: a comparison as a store's index, at 1 to 4
  given: {a1: 3, a2: 0x400, a4: 0x440, a6: 0x480, s0: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    sb a1, [a2, a0]
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sb a1, [a4, a3]
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    sb a1, [a6, a5]
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    sb a1, [s0, a7]
    C.BSTOP
  expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6, memory: {0x401: 03, 0x441: 03, 0x481: 03, 0x4c1: 03}}
- name: a comparison as a store's index, at 5 to 8
  given: {a4: 3, a5: 0x400, a6: 0x440, a7: 0x480, s0: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sb a4, [a5, a0]
    addi x3, 1, ->x3
    sb a4, [a6, a1]
    addi x3, 1, ->x3
    sb a4, [a7, a2]
    addi x3, 1, ->x3
    sb a4, [s0, a3]
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x401: 03, 0x441: 03, 0x481: 03, 0x4c1: 03}}
- name: a comparison as an atomic's operand, at 1 to 4
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    sd.add [a1], a0
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    sd.add [a3], a2
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*2
    sd.add [a5], a4
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*3
    sd.add [a7], a6
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
- name: a comparison as an atomic's operand, at 5 to 8
  given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    sd.add [a4], a0
    addi x3, 1, ->x3
    sd.add [a5], a1
    addi x3, 1, ->x3
    sd.add [a6], a2
    addi x3, 1, ->x3
    sd.add [a7], a3
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
- name: a comparison as a CAS's new value, at 1 to 4
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    casd [a1], zero, a0, ->zero
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    casd [a3], zero, a2, ->zero
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*2
    casd [a5], zero, a4, ->zero
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*3
    casd [a7], zero, a6, ->zero
    C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
- name: a comparison as a CAS's new value, at 5 to 8
  given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    casd [a4], zero, a0, ->zero
    addi x3, 1, ->x3
    casd [a5], zero, a1, ->zero
    addi x3, 1, ->x3
    casd [a6], zero, a2, ->zero
    addi x3, 1, ->x3
    casd [a7], zero, a3, ->zero
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 01, 0x440: 01, 0x480: 01, 0x4c0: 01}}
- name: a comparison as a floating left, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 3}
  run: |
    C.BSTART.FP FALL
    cmp.nei zero, 5, ->a0
    fadd.fd a0, a1, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    fadd.fd a3, a1, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    fadd.fd a5, a1, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    fadd.fd a7, a1, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 4, a3: 1, a4: 4, a5: 1, a6: 4, a7: 1, s0: 4, x3: 6}
- name: a comparison as a floating left, at 5 to 8
  tags: [numeric-profile]
  given: {a4: 3}
  run: |
    C.BSTART.FP FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    fadd.fd a0, a4, ->a5
    addi x3, 1, ->x3
    fadd.fd a1, a4, ->a6
    addi x3, 1, ->x3
    fadd.fd a2, a4, ->a7
    addi x3, 1, ->x3
    fadd.fd a3, a4, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 4, a6: 4, a7: 4, s0: 4, x3: 4}
- name: a comparison as a floating right, at 1 to 4
  tags: [numeric-profile]
  given: {a1: 3}
  run: |
    C.BSTART.FP FALL
    cmp.nei zero, 5, ->a0
    fsub.fd a1, a0, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    fsub.fd a1, a3, ->a4
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    fsub.fd a1, a5, ->a6
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    fsub.fd a1, a7, ->s0
    C.BSTOP
  expect: {a0: 1, a2: 2, a3: 1, a4: 2, a5: 1, a6: 2, a7: 1, s0: 2, x3: 6}
- name: a comparison as a floating right, at 5 to 8
  tags: [numeric-profile]
  given: {a4: 3}
  run: |
    C.BSTART.FP FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    fsub.fd a4, a0, ->a5
    addi x3, 1, ->x3
    fsub.fd a4, a1, ->a6
    addi x3, 1, ->x3
    fsub.fd a4, a2, ->a7
    addi x3, 1, ->x3
    fsub.fd a4, a3, ->s0
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a5: 2, a6: 2, a7: 2, s0: 2, x3: 4}
- name: a comparison as a floating addend, at 1 to 4
  tags: [numeric-profile]
  run: |
    C.BSTART.FP FALL
    cmp.nei zero, 5, ->a0
    fmadd.fd zero, zero, a0, ->a1
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->a3
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*2
    fmadd.fd zero, zero, a4, ->a5
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*3
    fmadd.fd zero, zero, a6, ->a7
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 6}
- name: a comparison as a floating addend, at 5 to 8
  tags: [numeric-profile]
  run: |
    C.BSTART.FP FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a0, ->a4
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a1, ->a5
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a2, ->a6
    addi x3, 1, ->x3
    fmadd.fd zero, zero, a3, ->a7
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 4}
- name: a comparison as a condition's left, at 1 to 4
  given: {a1: 1}
  run: |
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a0
    setc.ne a0, a1
    C.BSTOP
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    setc.ne a2, a1
    C.BSTOP
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a3
    (addi x3, 1, ->x3)*2
    setc.eq a3, a1
    C.BSTOP
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*3
    setc.eq a4, a1
    C.BSTOP
  expect: {tpc: 0x31c, a0: 1, a2: 1, a3: 1, a4: 1, x3: 6}
- name: a comparison as a condition's left, at 5 to 8
  given: {a4: 1}
  run: |
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    setc.ne a0, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a1, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a2, a4
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a3, a4
    C.BSTOP
  expect: {tpc: 0x42e, a0: 1, a1: 1, a2: 1, a3: 1, x3: 4}
- name: a comparison as a condition's right, at 1 to 4
  given: {a1: 1}
  run: |
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a0
    setc.eq a1, a0
    C.BSTOP
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    setc.ne a1, a2
    C.BSTOP
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a3
    (addi x3, 1, ->x3)*2
    setc.ne a1, a3
    C.BSTOP
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*3
    setc.ne a1, a4
    C.BSTOP
  expect: {tpc: 0x23c, a0: 1, a2: 1, a3: 1, a4: 1, x3: 6}
- name: a comparison as a condition's right, at 5 to 8
  given: {a4: 1}
  run: |
    C.BSTART COND, 128
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    setc.ne a4, a0
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a4, a1
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.eq a4, a2
    C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    C.BSTART COND, 128
    setc.ne a4, a3
    C.BSTOP
  expect: {tpc: 0x23e, a0: 1, a1: 1, a2: 1, a3: 1, x3: 4}
- name: a comparison as a system register's value, at 1 to 4
  run: |
    C.BSTART.SYS FALL
    cmp.nei zero, 5, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a1
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    ssrset a2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*2
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*3
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a7
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 6}
- name: a comparison as a system register's value, at 5 to 8
  run: |
    C.BSTART.SYS FALL
    cmp.nei zero, 5, ->a0
    (addi x3, 1, ->x3)*4
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a1
    cmp.nei zero, 5, ->a2
    (addi x3, 1, ->x3)*5
    ssrset a2, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*6
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a5
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*7
    ssrset a6, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a7
    C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, x3: 22}
- name: a comparison as a frame save, at 1 to 4
  given: {sp: 0x400}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a1
    addi x3, 1, ->x3
    C.BSTOP
    FENTRY [a0 ~ a1], sp!, 16
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a2
    (addi x3, 1, ->x3)*2
    C.BSTOP
    FENTRY [a1 ~ a2], sp!, 16
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a3
    (addi x3, 1, ->x3)*3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
  expect: {sp: 0x3c0, a0: 1, a1: 1, a2: 1, a3: 1, x3: 6, memory: {0x3c0: (0100000000000000)*6 01}}
- name: a comparison as a frame save, at 5 to 8
  given: {sp: 0x400}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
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
  expect: {sp: 0x3c0, a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x3c0: (0100000000000000)*7 01}}
- name: a comparison as a fill's value, at 1 to 4
  given: {a1: 0x400, a2: 3, a4: 0x440, a6: 0x480, s0: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    C.BSTOP
    MSET [a1, a0, a2]
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a4, a3, a2]
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a5
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MSET [a6, a5, a2]
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a7
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MSET [s0, a7, a2]
  expect: {a0: 1, a3: 1, a5: 1, a7: 1, x3: 6, memory: {0x400: 010101, 0x440: 010101, 0x480: 010101, 0x4c0: 010101}}
- name: a comparison as a fill's value, at 5 to 8
  given: {a4: 0x400, a5: 3, a6: 0x440, a7: 0x480, s0: 0x4c0}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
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
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 010101, 0x440: 010101, 0x480: 010101, 0x4c0: 010101}}
- name: a comparison as a copy's length, at 1 to 4
  given: {a1: 0x400, a2: 0x440, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x440: b7c9f50d63d971a5, 0x4c0: f9819f458519955b, 0x540: c743af2f730f4349, 0x5c0: 5933990323578dd3}}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    C.BSTOP
    MCOPY [a1, a2, a0]
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a4, a5, a3]
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*2
    C.BSTOP
    MCOPY [a7, s0, a6]
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->s1
    (addi x3, 1, ->x3)*3
    C.BSTOP
    MCOPY [s2, s3, s1]
  expect: {a0: 1, a3: 1, a6: 1, s1: 1, x3: 6, memory: {0x400: b7, 0x480: f9, 0x500: c7, 0x580: 59}}
- name: a comparison as a copy's length, at 5 to 8
  given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, s3: 0x5c0, memory: {0x440: 2b57f3e1677ffbc1, 0x4c0: 6b731b7f07876585, 0x540: 4d812f8b5d8bb319, 0x5c0: 073f03651d1b9549}}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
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
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, memory: {0x400: 2b, 0x480: 6b, 0x500: 4d, 0x580: 07}}
- name: a comparison as a dimension, at 1 to 4
  given: {a1: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a3
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a2: 1, a3: 1, a4: 1, x3: 6, tiles: {T#1: U8 shape=16x8 | 3, T#2: U8 shape=16x8 | 3, T#3: U8 shape=16x8 | 3, T#4: U8 shape=16x8 | 3}}
- name: a comparison as a dimension, at 5 to 8
  given: {a4: 3}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a1, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, tiles: {T#1: U8 shape=16x8 | 3, T#2: U8 shape=16x8 | 3, T#3: U8 shape=16x8 | 3, T#4: U8 shape=16x8 | 3}}
- name: a comparison as a tile's scalar, at 1 to 4
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a1
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a2
    (addi x3, 1, ->x3)*2
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a3
    (addi x3, 1, ->x3)*3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 6, tiles: {T#1: U32 | 1 | 1, T#2: U32 | 1 | 1, T#3: U32 | 1 | 1, T#4: U32 | 1 | 1}}
- name: a comparison as a tile's scalar, at 5 to 8
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, tiles: {T#1: U32 | 1 | 1, T#2: U32 | 1 | 1, T#3: U32 | 1 | 1, T#4: U32 | 1 | 1}}
- name: a comparison as a tile's stride, at 1 to 4
  given: {a1: 0x400, a3: 0x440, a5: 0x480, a7: 0x4c0, memory: {0x400: bd4fb5571ddf6329, 0x440: 5f3bcd535bcd39b3, 0x480: 49afedbfe7594baf, 0x4c0: 956d337ba7f58ff1}}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a1, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a2
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a4
    (addi x3, 1, ->x3)*2
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a6
    (addi x3, 1, ->x3)*3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a2: 1, a4: 1, a6: 1, x3: 6, tiles: {T#1: U8 | 189 | 79, T#2: U8 | 95 | 59, T#3: U8 | 73 | 175, T#4: U8 | 149 | 109}}
- name: a comparison as a tile's stride, at 5 to 8
  given: {a4: 0x400, a5: 0x440, a6: 0x480, a7: 0x4c0, memory: {0x400: 3ff5e7951f81396d, 0x440: 258b1d99d1af8779, 0x480: db751511dd65df95, 0x4c0: 236f27ef034f1fc7}}
  run: |
    C.BSTART.STD FALL
    cmp.nei zero, 5, ->a0
    cmp.nei zero, 5, ->a1
    cmp.nei zero, 5, ->a2
    cmp.nei zero, 5, ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a4, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 1, a1: 1, a2: 1, a3: 1, x3: 4, tiles: {T#1: U8 | 63 | 245, T#2: U8 | 37 | 139, T#3: U8 | 219 | 117, T#4: U8 | 35 | 111}}
