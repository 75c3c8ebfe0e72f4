id: AVS-PROGRAM-IN-FLIGHT-001
summary: "PROGRAM: writers in flight"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Of several results on their way to one register, a source has the newest
given: {a1: 0x400}
expect: {a0: 0x400, a4: 0x440, a6: 0x480, x3: 2, memory: {0x408: 03, 0x448: 03, 0x488: 03}}
cases:
- name: two writers, a sum before a sum, as a sum's left
  given: {a1: 0xffa0, a2: 0xbe0a77952efd9073, a3: 3, a6: 0xb2cca076e49d116a, s1: 0xa732111c3d5601ae}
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
  expect: {a0: 0xbe0a77952efd9078, a4: 0xbe0a77952efd907b, a5: 0xb2cca076e49d116f, a7: 0xb2cca076e49d1172, s0: 0xa732111c3d5601b3, s2: 0xa732111c3d5601b6, x3: 2}
- name: more writers, a sum before a sum, as a sum's left
  given: {a1: 0xffa0, a2: 0xac25a1724309ccb6, a3: 3, a6: 0xab38909106656075}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; add a0, a3, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; add a5, a3, ->a7; C.BSTOP
  expect: {a0: 0xac25a1724309ccbb, a4: 0xac25a1724309ccbe, a5: 0xab3890910665607a, a7: 0xab3890910665607d}
- name: two writers, a load before a sum, as a sum's left
  given: {a2: 0xb3428b47205a11e6, a3: 3, a6: 0x440, a7: 0xbb82aa6a2972bbf1, s2: 0x480, s3: 0xb09a5231edec72ed, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xb3428b47205a11eb, a4: 0xb3428b47205a11ee, a5: 0xbb82aa6a2972bbf6, s0: 0xbb82aa6a2972bbf9, s1: 0xb09a5231edec72f2, s4: 0xb09a5231edec72f5, x3: 2}
- name: more writers, a load before a sum, as a sum's left
  given: {a2: 0x440, a3: 0xb5f2e5eedaeb61ab, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xaa43854234c9622e, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xb5f2e5eedaeb61b0, a5: 0xb5f2e5eedaeb61b3, a6: 0xaa43854234c96233, s3: 0xaa43854234c96236}
- name: two writers, a product before a sum, as a sum's left
  given: {a1: 0x5537, a2: 3, a3: 0xba76a644ccd1f3bd, a6: 0xb425675e05853ebb, s1: 0xb4c34fd6c1b814bd}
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
  expect: {a0: 0xba76a644ccd1f3c2, a4: 0xba76a644ccd1f3c5, a5: 0xb425675e05853ec0, a7: 0xb425675e05853ec3, s0: 0xb4c34fd6c1b814c2, s2: 0xb4c34fd6c1b814c5, x3: 2}
- name: more writers, a product before a sum, as a sum's left
  given: {a1: 0x5537, a2: 3, a3: 0xb7894ee236865394, a6: 0xb67300dfd38bde91}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; add a0, a2, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; add a5, a2, ->a7; C.BSTOP
  expect: {a0: 0xb7894ee236865399, a4: 0xb7894ee23686539c, a5: 0xb67300dfd38bde96, a7: 0xb67300dfd38bde99}
- name: two writers, a quotient before a sum, as a sum's left
  given: {a1: 0x2feef, a2: 3, a3: 0xac2ab2b891d38b5a, a6: 0xa497277fd27b7a53, s1: 0xa2c8cb0255fe84d0}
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
  expect: {a0: 0xac2ab2b891d38b5f, a4: 0xac2ab2b891d38b62, a5: 0xa497277fd27b7a58, a7: 0xa497277fd27b7a5b, s0: 0xa2c8cb0255fe84d5, s2: 0xa2c8cb0255fe84d8, x3: 2}
- name: more writers, a quotient before a sum, as a sum's left
  given: {a1: 0x2feef, a2: 3, a3: 0xa709c779d5066a40, a6: 0xa0e5158c6a776fd0}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; add a0, a2, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; add a5, a2, ->a7; C.BSTOP
  expect: {a0: 0xa709c779d5066a45, a4: 0xa709c779d5066a48, a5: 0xa0e5158c6a776fd5, a7: 0xa0e5158c6a776fd8}
- name: two writers, a sum before a sum, as a sum's right
  given: {a1: 0xffa0, a2: 0xbda9101a1a012211, a3: 3, a6: 0xa9852ae39305e076, s1: 0xb94b3ba6bed8ce26}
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
  expect: {a0: 0xbda9101a1a012216, a4: 0x4256efe5e5fedded, a5: 0xa9852ae39305e07b, a7: 0x567ad51c6cfa1f88, s0: 0xb94b3ba6bed8ce2b, s2: 0x46b4c459412731d8, x3: 2}
- name: more writers, a sum before a sum, as a sum's right
  given: {a1: 0xffa0, a2: 0xa56d5564135443d8, a3: 3, a6: 0xa00939dab457ff7e}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; sub a3, a0, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; sub a3, a5, ->a7; C.BSTOP
  expect: {a0: 0xa56d5564135443dd, a4: 0x5a92aa9becabbc26, a5: 0xa00939dab457ff83, a7: 0x5ff6c6254ba80080}
- name: two writers, a load before a sum, as a sum's right
  given: {a2: 0xa12d621c03f73955, a3: 3, a6: 0x440, a7: 0xb2278c292d80c838, s2: 0x480, s3: 0xbaf94861bcc2b792, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xa12d621c03f7395a, a4: 0x5ed29de3fc08c6a9, a5: 0xb2278c292d80c83d, s0: 0x4dd873d6d27f37c6, s1: 0xbaf94861bcc2b797, s4: 0x4506b79e433d486c, x3: 2}
- name: more writers, a load before a sum, as a sum's right
  given: {a2: 0x440, a3: 0xb02c6a0de3f9b47d, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xaa9507502a25bb8f, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xb02c6a0de3f9b482, a5: 0x4fd395f21c064b81, a6: 0xaa9507502a25bb94, s3: 0x556af8afd5da446f}
- name: two writers, a product before a sum, as a sum's right
  given: {a1: 0x5537, a2: 3, a3: 0xa20620b5422da405, a6: 0xa837eb7df42e8279, s1: 0xa65be5d94d63d2e0}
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
  expect: {a0: 0xa20620b5422da40a, a4: 0x5df9df4abdd25bf9, a5: 0xa837eb7df42e827e, a7: 0x57c814820bd17d85, s0: 0xa65be5d94d63d2e5, s2: 0x59a41a26b29c2d1e, x3: 2}
- name: more writers, a product before a sum, as a sum's right
  given: {a1: 0x5537, a2: 3, a3: 0xa29ccd51e05fc90f, a6: 0xa4b3919126f7b378}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; sub a2, a0, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; sub a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xa29ccd51e05fc914, a4: 0x5d6332ae1fa036ef, a5: 0xa4b3919126f7b37d, a7: 0x5b4c6e6ed9084c86}
- name: two writers, a quotient before a sum, as a sum's right
  given: {a1: 0x2feef, a2: 3, a3: 0xb8447bf0057a1a1e, a6: 0xba01ee62533437c9, s1: 0xa9d9a718e2389d7c}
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
  expect: {a0: 0xb8447bf0057a1a23, a4: 0x47bb840ffa85e5e0, a5: 0xba01ee62533437ce, a7: 0x45fe119daccbc835, s0: 0xa9d9a718e2389d81, s2: 0x562658e71dc76282, x3: 2}
- name: more writers, a quotient before a sum, as a sum's right
  given: {a1: 0x2feef, a2: 3, a3: 0xb84dac89636a175e, a6: 0xa8741c8241aaed6c}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; sub a2, a0, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; sub a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xb84dac89636a1763, a4: 0x47b253769c95e8a0, a5: 0xa8741c8241aaed71, a7: 0x578be37dbe551292}
- name: two writers, a sum before a sum, as a shifted value
  given: {a1: 0xffa0, a2: 0xa5e93907414ca1cf, a3: 3, a6: 0xb71c2e92449eae84, s1: 0xa9778744ee238d29}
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
  expect: {a0: 0xa5e93907414ca1d4, a4: 0x2f49c83a0a650ea0, a5: 0xb71c2e92449eae89, a7: 0xb8e1749224f57448, s0: 0xa9778744ee238d2e, s2: 0x4bbc3a27711c6970, x3: 2}
- name: more writers, a sum before a sum, as a shifted value
  given: {a1: 0xffa0, a2: 0xaa6cf8dd354ffd6b, a3: 3, a6: 0xa9b766f9f1b9820e}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; sll a0, a3, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; sll a5, a3, ->a7; C.BSTOP
  expect: {a0: 0xaa6cf8dd354ffd70, a4: 0x5367c6e9aa7feb80, a5: 0xa9b766f9f1b98213, a7: 0x4dbb37cf8dcc1098}
- name: two writers, a load before a sum, as a shifted value
  given: {a2: 0xa59faeef2083a5c7, a3: 3, a6: 0x440, a7: 0xa22563a3f7119b9a, s2: 0x480, s3: 0xb0f7406800cdea46, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xa59faeef2083a5cc, a4: 0x2cfd7779041d2e60, a5: 0xa22563a3f7119b9f, s0: 0x112b1d1fb88cdcf8, s1: 0xb0f7406800cdea4b, s4: 0x87ba0340066f5258, x3: 2}
- name: more writers, a load before a sum, as a shifted value
  given: {a2: 0x440, a3: 0xbab7ef9286988ab7, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xae1662116f00903f, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xbab7ef9286988abc, a5: 0xd5bf7c9434c455e0, a6: 0xae1662116f009044, s3: 0x70b3108b78048220}
- name: two writers, a product before a sum, as a shifted value
  given: {a1: 0x5537, a2: 3, a3: 0xafb4c8b12a8c89ec, a6: 0xab17b35bc32a1457, s1: 0xa495d830c70f9afb}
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
  expect: {a0: 0xafb4c8b12a8c89f1, a4: 0x7da6458954644f88, a5: 0xab17b35bc32a145c, a7: 0x58bd9ade1950a2e0, s0: 0xa495d830c70f9b00, s2: 0x24aec186387cd800, x3: 2}
- name: more writers, a product before a sum, as a shifted value
  given: {a1: 0x5537, a2: 3, a3: 0xb43f67699d43744f, a6: 0xb93aab96f42442a5}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; sll a0, a2, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; sll a5, a2, ->a7; C.BSTOP
  expect: {a0: 0xb43f67699d437454, a4: 0xa1fb3b4cea1ba2a0, a5: 0xb93aab96f42442aa, a7: 0xc9d55cb7a1221550}
- name: two writers, a quotient before a sum, as a shifted value
  given: {a1: 0x2feef, a2: 3, a3: 0xb4cd312aa631eaa3, a6: 0xa4f076f37fdeb3e2, s1: 0xb19c88812535680a}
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
  expect: {a0: 0xb4cd312aa631eaa8, a4: 0xa6698955318f5540, a5: 0xa4f076f37fdeb3e7, a7: 0x2783b79bfef59f38, s0: 0xb19c88812535680f, s2: 0x8ce4440929ab4078, x3: 2}
- name: more writers, a quotient before a sum, as a shifted value
  given: {a1: 0x2feef, a2: 3, a3: 0xa113f4c4e5777f2a, a6: 0xb951e9de934f5304}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; sll a0, a2, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; sll a5, a2, ->a7; C.BSTOP
  expect: {a0: 0xa113f4c4e5777f2f, a4: 0x89fa6272bbbf978, a5: 0xb951e9de934f5309, a7: 0xca8f4ef49a7a9848}
- name: two writers, a sum before a sum, as a shift amount
  given: {a1: -5, a2: -2, a3: 3, a6: -1}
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
    addi a6, 5, ->s0
    sll a3, s0, ->s1
    C.BSTOP
  expect: {a0: 3, a4: 24, a5: 4, a7: 48, s0: 4, s1: 48, x3: 2}
- name: more writers, a sum before a sum, as a shift amount
  given: {a1: -5, a2: 1, a3: 3, a6: -3}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; sll a3, a0, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; sll a3, a5, ->a7; C.BSTOP
  expect: {a0: 6, a4: 0xc0, a5: 2, a7: 12}
- name: two writers, a load before a sum, as a shift amount
  given: {a2: -2, a3: 3, a6: 0x440, a7: 1, s2: 0x480}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    sll a3, a0, ->a4
    ldi [a6, 0], ->a5
    addi a7, 5, ->a5
    addi x3, 1, ->x3
    sll a3, a5, ->s0
    ldi [s2, 0], ->s1
    addi x3, 1, ->x3
    addi a2, 5, ->s1
    sll a3, s1, ->s3
    C.BSTOP
  expect: {a0: 3, a4: 24, a5: 6, s0: 0xc0, s1: 3, s3: 24, x3: 2}
- name: more writers, a load before a sum, as a shift amount
  given: {a2: 0x440, a3: -1, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: -2}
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
  expect: {a0: 4, a5: 48, a6: 3, s3: 24}
- name: two writers, a product before a sum, as a shift amount
  given: {a1: 3, a2: -2, a5: 1, s0: 2}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    addi a2, 5, ->a0
    sll a1, a0, ->a3
    mul zero, a1, ->a4
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    sll a1, a4, ->a6
    mul zero, a1, ->a7
    addi x3, 1, ->x3
    addi s0, 5, ->a7
    sll a1, a7, ->s1
    C.BSTOP
  expect: {a0: 3, a3: 24, a4: 6, a6: 0xc0, a7: 7, s1: 0x180, x3: 2}
- name: more writers, a product before a sum, as a shift amount
  given: {a1: 3, a4: 2}
  run: C.BSTART.STD FALL; (mul zero, a1, ->a0)*2; addi zero, 5, ->a0; sll a1, a0, ->a2; (mul zero, a1, ->a3)*3; addi a4, 5, ->a3; sll a1, a3, ->a5; C.BSTOP
  expect: {a0: 5, a2: 96, a3: 7, a5: 0x180}
- name: two writers, a quotient before a sum, as a shift amount
  given: {a1: 3, a2: 2}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    addi a2, 5, ->a0
    sll a1, a0, ->a3
    div zero, a1, ->a4
    addi a2, 5, ->a4
    addi x3, 1, ->x3
    sll a1, a4, ->a5
    div zero, a1, ->a6
    addi x3, 1, ->x3
    addi zero, 5, ->a6
    sll a1, a6, ->a7
    C.BSTOP
  expect: {a0: 7, a3: 0x180, a4: 7, a5: 0x180, a6: 5, a7: 96, x3: 2}
- name: more writers, a quotient before a sum, as a shift amount
  given: {a1: 3, a2: 1}
  run: C.BSTART.STD FALL; (div zero, a1, ->a0)*2; addi a2, 5, ->a0; sll a1, a0, ->a3; (div zero, a1, ->a4)*3; addi a2, 5, ->a4; sll a1, a4, ->a5; C.BSTOP
  expect: {a0: 6, a3: 0xc0, a4: 6, a5: 0xc0}
- name: two writers, a sum before a sum, as a bit field's source
  given: {a1: 0xffa0, a2: 0xa7721a6b54b60ca5, a5: 0xb138b9add74c74c8, s0: 0xbc8e4659e154b8a3}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a2, 5, ->a0
    bxu a0, 0, 63, ->a3
    addi a1, 5, ->a4
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a6
    addi a1, 5, ->a7
    addi x3, 1, ->x3
    addi s0, 5, ->a7
    bxu a7, 0, 63, ->s1
    C.BSTOP
  expect: {a0: 0xa7721a6b54b60caa, a3: 0x27721a6b54b60caa, a4: 0xb138b9add74c74cd, a6: 0x3138b9add74c74cd, a7: 0xbc8e4659e154b8a8, s1: 0x3c8e4659e154b8a8, x3: 2}
- name: more writers, a sum before a sum, as a bit field's source
  given: {a1: 0xffa0, a2: 0xad83604be85c2e10, a5: 0xaffa9a383682447c}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; bxu a0, 0, 63, ->a3; (addi a1, 5, ->a4)*3; addi a5, 5, ->a4; bxu a4, 0, 63, ->a6; C.BSTOP
  expect: {a0: 0xad83604be85c2e15, a3: 0x2d83604be85c2e15, a4: 0xaffa9a3836824481, a6: 0x2ffa9a3836824481}
- name: two writers, a load before a sum, as a bit field's source
  given: {a2: 0xa36b159dc625c3eb, a5: 0x440, a6: 0xb5078d8c7cf3af4e, s1: 0x480, s2: 0xb8b495d6407331e1, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    bxu a0, 0, 63, ->a3
    ldi [a5, 0], ->a4
    addi a6, 5, ->a4
    addi x3, 1, ->x3
    bxu a4, 0, 63, ->a7
    ldi [s1, 0], ->s0
    addi x3, 1, ->x3
    addi s2, 5, ->s0
    bxu s0, 0, 63, ->s3
    C.BSTOP
  expect: {a0: 0xa36b159dc625c3f0, a3: 0x236b159dc625c3f0, a4: 0xb5078d8c7cf3af53, a7: 0x35078d8c7cf3af53, s0: 0xb8b495d6407331e6, s3: 0x38b495d6407331e6, x3: 2}
- name: more writers, a load before a sum, as a bit field's source
  given: {a2: 0x440, a3: 0xa4b2e2f2b208ce1a, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0xa2a3baeba511ef7e, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a2, 0], ->a0
    addi a3, 5, ->a0
    bxu a0, 0, 63, ->a4
    ldi [a6, 0], ->a5
    ldi [a7, 0], ->a5
    ldi [s0, 0], ->a5
    addi s1, 5, ->a5
    bxu a5, 0, 63, ->s2
    C.BSTOP
  expect: {a0: 0xa4b2e2f2b208ce1f, a4: 0x24b2e2f2b208ce1f, a5: 0xa2a3baeba511ef83, s2: 0x22a3baeba511ef83}
- name: two writers, a product before a sum, as a bit field's source
  given: {a1: 0x5537, a2: 3, a3: 0xafb5a877967e7600, a6: 0xb0c68be51be37888, s1: 0xa466af296138f20f}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    addi a3, 5, ->a0
    bxu a0, 0, 63, ->a4
    mul a1, a2, ->a5
    addi a6, 5, ->a5
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->a7
    mul a1, a2, ->s0
    addi x3, 1, ->x3
    addi s1, 5, ->s0
    bxu s0, 0, 63, ->s2
    C.BSTOP
  expect: {a0: 0xafb5a877967e7605, a4: 0x2fb5a877967e7605, a5: 0xb0c68be51be3788d, a7: 0x30c68be51be3788d, s0: 0xa466af296138f214, s2: 0x2466af296138f214, x3: 2}
- name: more writers, a product before a sum, as a bit field's source
  given: {a1: 0x5537, a2: 3, a3: 0xbb05f14b4ee9a0a9, a6: 0xa265ffaa1a4900db}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; bxu a0, 0, 63, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; bxu a5, 0, 63, ->a7; C.BSTOP
  expect: {a0: 0xbb05f14b4ee9a0ae, a4: 0x3b05f14b4ee9a0ae, a5: 0xa265ffaa1a4900e0, a7: 0x2265ffaa1a4900e0}
- name: two writers, a quotient before a sum, as a bit field's source
  given: {a1: 0x2feef, a2: 3, a3: 0xa41b7f3b2103cdee, a6: 0xa6231bd1a70546c6, s1: 0xaab59471c05b08ed}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    addi a3, 5, ->a0
    bxu a0, 0, 63, ->a4
    div a1, a2, ->a5
    addi a6, 5, ->a5
    addi x3, 1, ->x3
    bxu a5, 0, 63, ->a7
    div a1, a2, ->s0
    addi x3, 1, ->x3
    addi s1, 5, ->s0
    bxu s0, 0, 63, ->s2
    C.BSTOP
  expect: {a0: 0xa41b7f3b2103cdf3, a4: 0x241b7f3b2103cdf3, a5: 0xa6231bd1a70546cb, a7: 0x26231bd1a70546cb, s0: 0xaab59471c05b08f2, s2: 0x2ab59471c05b08f2, x3: 2}
- name: more writers, a quotient before a sum, as a bit field's source
  given: {a1: 0x2feef, a2: 3, a3: 0xac85df77a73ca534, a6: 0xb6d5b801fa084fe8}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; bxu a0, 0, 63, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; bxu a5, 0, 63, ->a7; C.BSTOP
  expect: {a0: 0xac85df77a73ca539, a4: 0x2c85df77a73ca539, a5: 0xb6d5b801fa084fed, a7: 0x36d5b801fa084fed}
- name: two writers, a sum before a sum, as a predicate
  given: {a1: -5, a2: -3, a3: 3, a6: 1, s1: -2}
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
  expect: {a0: 2, a4: 3, a5: 6, a7: 3, s0: 3, s2: 3, x3: 2}
- name: more writers, a sum before a sum, as a predicate
  given: {a1: -5, a2: -1, a3: 3, a6: -3}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; csel a0, a3, zero, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; csel a5, a3, zero, ->a7; C.BSTOP
  expect: {a0: 4, a4: 3, a5: 2, a7: 3}
- name: two writers, a load before a sum, as a predicate
  given: {a2: -1, a3: 3, a6: 0x440, a7: -2, s2: 0x480}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    csel a0, a3, zero, ->a4
    ldi [a6, 0], ->a5
    addi a7, 5, ->a5
    addi x3, 1, ->x3
    csel a5, a3, zero, ->s0
    ldi [s2, 0], ->s1
    addi x3, 1, ->x3
    addi zero, 5, ->s1
    csel s1, a3, zero, ->s3
    C.BSTOP
  expect: {a0: 4, a4: 3, a5: 3, s0: 3, s1: 5, s3: 3, x3: 2}
- name: more writers, a load before a sum, as a predicate
  given: {a2: 0x440, a3: -1, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 1}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a2, 0], ->a0
    addi a3, 5, ->a0
    csel a0, a4, zero, ->a5
    ldi [a7, 0], ->a6
    ldi [s0, 0], ->a6
    ldi [s1, 0], ->a6
    addi s2, 5, ->a6
    csel a6, a4, zero, ->s3
    C.BSTOP
  expect: {a0: 4, a5: 3, a6: 6, s3: 3}
- name: two writers, a product before a sum, as a predicate
  given: {a1: 3, a4: 1, a7: 2}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    addi zero, 5, ->a0
    csel a0, a1, zero, ->a2
    mul zero, a1, ->a3
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    csel a3, a1, zero, ->a5
    mul zero, a1, ->a6
    addi x3, 1, ->x3
    addi a7, 5, ->a6
    csel a6, a1, zero, ->s0
    C.BSTOP
  expect: {a0: 5, a2: 3, a3: 6, a5: 3, a6: 7, s0: 3, x3: 2}
- name: more writers, a product before a sum, as a predicate
  given: {a1: 3, a2: -1, a5: -2}
  run: C.BSTART.STD FALL; (mul zero, a1, ->a0)*2; addi a2, 5, ->a0; csel a0, a1, zero, ->a3; (mul zero, a1, ->a4)*3; addi a5, 5, ->a4; csel a4, a1, zero, ->a6; C.BSTOP
  expect: {a0: 4, a3: 3, a4: 3, a6: 3}
- name: two writers, a quotient before a sum, as a predicate
  given: {a1: 3, a2: -3, a5: -2, s0: 2}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    addi a2, 5, ->a0
    csel a0, a1, zero, ->a3
    div zero, a1, ->a4
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    csel a4, a1, zero, ->a6
    div zero, a1, ->a7
    addi x3, 1, ->x3
    addi s0, 5, ->a7
    csel a7, a1, zero, ->s1
    C.BSTOP
  expect: {a0: 2, a3: 3, a4: 3, a6: 3, a7: 7, s1: 3, x3: 2}
- name: more writers, a quotient before a sum, as a predicate
  given: {a1: 3, a2: -1, a5: -3}
  run: C.BSTART.STD FALL; (div zero, a1, ->a0)*2; addi a2, 5, ->a0; csel a0, a1, zero, ->a3; (div zero, a1, ->a4)*3; addi a5, 5, ->a4; csel a4, a1, zero, ->a6; C.BSTOP
  expect: {a0: 4, a3: 3, a4: 2, a6: 3}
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
  run: C.BSTART.STD FALL; (addi zero, 5, ->a0)*2; addi a1, 5, ->a0; csel a0, a2, a3, ->a4; (addi zero, 5, ->a5)*3; addi a1, 5, ->a5; csel a5, a2, a3, ->a6; C.BSTOP
  expect: {a4: 3, a6: 3}
- name: two writers, a load before a sum, as a false predicate
  given: {a2: -5, a3: 0xfff1, a4: 3, a7: 0x440, s2: 0x480, memory: {0x400: 05, 0x440: 05, 0x480: 05}}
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
  given: {a2: 0x440, a3: -5, a4: 0xfff1, a5: 3, s0: 0x480, s1: 0x4c0, s2: 0x500, memory: {0x400: 05, 0x440: 05, 0x480: 05, 0x4c0: 05, 0x500: 05}}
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
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; csel a0, a4, a2, ->a5; (mul a1, a2, ->a6)*3; addi a3, 5, ->a6; csel a6, a4, a2, ->a7; C.BSTOP
  expect: {a5: 3, a7: 3}
- name: two writers, a quotient before a sum, as a false predicate
  given: {a1: 15, a2: 3, a3: -5, a4: 0xfff1}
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
  given: {a1: 15, a2: 3, a3: -5, a4: 0xfff1}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; csel a0, a4, a2, ->a5; (div a1, a2, ->a6)*3; addi a3, 5, ->a6; csel a6, a4, a2, ->a7; C.BSTOP
  expect: {a5: 3, a7: 3}
- name: two writers, a sum before a sum, as a true choice
  given: {a1: 0xffa0, a2: 0xb9505ccca8c9ffa6, a3: 3, a6: 0xb48ac74a9cdc68c5, s1: 0xa7111dd3cf5b0933}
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
  expect: {a0: 0xb9505ccca8c9ffab, a4: 0xb9505ccca8c9ffab, a5: 0xb48ac74a9cdc68ca, a7: 0xb48ac74a9cdc68ca, s0: 0xa7111dd3cf5b0938, s2: 0xa7111dd3cf5b0938, x3: 2}
- name: more writers, a sum before a sum, as a true choice
  given: {a1: 0xffa0, a2: 0xa8418145806fd015, a3: 3, a6: 0xae308c512b4707cb}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; csel a3, a0, zero, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; csel a3, a5, zero, ->a7; C.BSTOP
  expect: {a0: 0xa8418145806fd01a, a4: 0xa8418145806fd01a, a5: 0xae308c512b4707d0, a7: 0xae308c512b4707d0}
- name: two writers, a load before a sum, as a true choice
  given: {a2: 0xbbd07049e3324bab, a3: 3, a6: 0x440, a7: 0xb3901b05ba846560, s2: 0x480, s3: 0xbd51bc62432964c7, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xbbd07049e3324bb0, a4: 0xbbd07049e3324bb0, a5: 0xb3901b05ba846565, s0: 0xb3901b05ba846565, s1: 0xbd51bc62432964cc, s4: 0xbd51bc62432964cc, x3: 2}
- name: more writers, a load before a sum, as a true choice
  given: {a2: 0x440, a3: 0xb72bca39f17b2109, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xb6e8a3f6195312f3, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xb72bca39f17b210e, a5: 0xb72bca39f17b210e, a6: 0xb6e8a3f6195312f8, s3: 0xb6e8a3f6195312f8}
- name: two writers, a product before a sum, as a true choice
  given: {a1: 0x5537, a2: 3, a3: 0xab1a13ff168f7178, a6: 0xa8907e40d686039b, s1: 0xa4e35752452b21ab}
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
  expect: {a0: 0xab1a13ff168f717d, a4: 0xab1a13ff168f717d, a5: 0xa8907e40d68603a0, a7: 0xa8907e40d68603a0, s0: 0xa4e35752452b21b0, s2: 0xa4e35752452b21b0, x3: 2}
- name: more writers, a product before a sum, as a true choice
  given: {a1: 0x5537, a2: 3, a3: 0xb68e1aec7168517a, a6: 0xa64c34de4910f4db}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; csel a2, a0, zero, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; csel a2, a5, zero, ->a7; C.BSTOP
  expect: {a0: 0xb68e1aec7168517f, a4: 0xb68e1aec7168517f, a5: 0xa64c34de4910f4e0, a7: 0xa64c34de4910f4e0}
- name: two writers, a quotient before a sum, as a true choice
  given: {a1: 0x2feef, a2: 3, a3: 0xafbf4c46ed6f37c3, a6: 0xb0a69b07a5014000, s1: 0xb00f4dc0d9541fdd}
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
  expect: {a0: 0xafbf4c46ed6f37c8, a4: 0xafbf4c46ed6f37c8, a5: 0xb0a69b07a5014005, a7: 0xb0a69b07a5014005, s0: 0xb00f4dc0d9541fe2, s2: 0xb00f4dc0d9541fe2, x3: 2}
- name: more writers, a quotient before a sum, as a true choice
  given: {a1: 0x2feef, a2: 3, a3: 0xa9cfdf34c2ea486d, a6: 0xad95af2d89137447}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; csel a2, a0, zero, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; csel a2, a5, zero, ->a7; C.BSTOP
  expect: {a0: 0xa9cfdf34c2ea4872, a4: 0xa9cfdf34c2ea4872, a5: 0xad95af2d8913744c, a7: 0xad95af2d8913744c}
- name: two writers, a sum before a sum, as a false choice
  given: {a1: 0xffa0, a2: 0xa6f590e8809992ad, a3: 3, a6: 0xbecc105cbf49ea41, s1: 0xb2c0c9109d20c40d}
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
  expect: {a0: 0xa6f590e8809992b2, a4: 0xa6f590e8809992b2, a5: 0xbecc105cbf49ea46, a7: 0xbecc105cbf49ea46, s0: 0xb2c0c9109d20c412, s2: 0xb2c0c9109d20c412, x3: 2}
- name: more writers, a sum before a sum, as a false choice
  given: {a1: 0xffa0, a2: 0xbcfd283954d0002f, a3: 3, a6: 0xb6b50ee317077511}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; csel zero, a3, a0, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; csel zero, a3, a5, ->a7; C.BSTOP
  expect: {a0: 0xbcfd283954d00034, a4: 0xbcfd283954d00034, a5: 0xb6b50ee317077516, a7: 0xb6b50ee317077516}
- name: two writers, a load before a sum, as a false choice
  given: {a2: 0xbaaaad464bc4bd06, a3: 3, a6: 0x440, a7: 0xa7ded990e9d3778d, s2: 0x480, s3: 0xa73334885ef7c985, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xbaaaad464bc4bd0b, a4: 0xbaaaad464bc4bd0b, a5: 0xa7ded990e9d37792, s0: 0xa7ded990e9d37792, s1: 0xa73334885ef7c98a, s4: 0xa73334885ef7c98a, x3: 2}
- name: more writers, a load before a sum, as a false choice
  given: {a2: 0x440, a3: 0xbbf27745250b3b0c, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xbcb2b9af3b238e11, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xbbf27745250b3b11, a5: 0xbbf27745250b3b11, a6: 0xbcb2b9af3b238e16, s3: 0xbcb2b9af3b238e16}
- name: two writers, a product before a sum, as a false choice
  given: {a1: 0x5537, a2: 3, a3: 0xba875c82f02037f2, a6: 0xa0e50592ab7d9fd8, s1: 0xa1b94a9eb39f61ac}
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
  expect: {a0: 0xba875c82f02037f7, a4: 0xba875c82f02037f7, a5: 0xa0e50592ab7d9fdd, a7: 0xa0e50592ab7d9fdd, s0: 0xa1b94a9eb39f61b1, s2: 0xa1b94a9eb39f61b1, x3: 2}
- name: more writers, a product before a sum, as a false choice
  given: {a1: 0x5537, a2: 3, a3: 0xa74071b15ed3272c, a6: 0xaadfc3d8d4fd59c7}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; csel zero, a2, a0, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; csel zero, a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xa74071b15ed32731, a4: 0xa74071b15ed32731, a5: 0xaadfc3d8d4fd59cc, a7: 0xaadfc3d8d4fd59cc}
- name: two writers, a quotient before a sum, as a false choice
  given: {a1: 0x2feef, a2: 3, a3: 0xb0496f8fef58fdb4, a6: 0xa9189782fb2a71ba, s1: 0xb247250d3c4bd824}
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
  expect: {a0: 0xb0496f8fef58fdb9, a4: 0xb0496f8fef58fdb9, a5: 0xa9189782fb2a71bf, a7: 0xa9189782fb2a71bf, s0: 0xb247250d3c4bd829, s2: 0xb247250d3c4bd829, x3: 2}
- name: more writers, a quotient before a sum, as a false choice
  given: {a1: 0x2feef, a2: 3, a3: 0xa67ccf21a946c1b6, a6: 0xb80d3bc686c0cf08}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; csel zero, a2, a0, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; csel zero, a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xa67ccf21a946c1bb, a4: 0xa67ccf21a946c1bb, a5: 0xb80d3bc686c0cf0d, a7: 0xb80d3bc686c0cf0d}
- name: two writers, a sum before a sum, as a comparison's left
  given: {a1: 0xffa0, a2: 0xae30ab8a9f72f478, a3: 0xae30ab8a9f72f47d, a6: 0xa7c15ca9b8a56f30, a7: 0xa7c15ca9b8a56f35, s2: 0xa680f5f7c7b4f402, s3: 0xa680f5f7c7b4f407}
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
  expect: {a0: 0xae30ab8a9f72f47d, a4: 1, a5: 0xa7c15ca9b8a56f35, s0: 1, s1: 0xa680f5f7c7b4f407, s4: 1, x3: 2}
- name: more writers, a sum before a sum, as a comparison's left
  given: {a1: 0xffa0, a2: 0xbbf12de983074fd1, a3: 0xbbf12de983074fd6, a6: 0xa6ade0443fc34da5, a7: 0xa6ade0443fc34daa}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; cmp.eq a0, a3, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; cmp.eq a5, a7, ->s0; C.BSTOP
  expect: {a0: 0xbbf12de983074fd6, a4: 1, a5: 0xa6ade0443fc34daa, s0: 1}
- name: two writers, a load before a sum, as a comparison's left
  given: {a2: 0xbf8b41a7b9fecf02, a3: 0xbf8b41a7b9fecf07, a6: 0x440, a7: 0xb3d978d445e1cd03, s0: 0xb3d978d445e1cd08, s3: 0x480, s4: 0xb3e3067bc97ee718, s5: 0xb3e3067bc97ee71d, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xbf8b41a7b9fecf07, a4: 1, a5: 0xb3d978d445e1cd08, s1: 1, s2: 0xb3e3067bc97ee71d, s6: 1, x3: 2}
- name: more writers, a load before a sum, as a comparison's left
  given: {a2: 0x440, a3: 0xac6ad64da0357fc7, a4: 0xac6ad64da0357fcc, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xb672fac8cc1537b3, s3: 0xb672fac8cc1537b8, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xac6ad64da0357fcc, a5: 1, a6: 0xb672fac8cc1537b8, s4: 1}
- name: two writers, a product before a sum, as a comparison's left
  given: {a1: 0x5537, a2: 3, a3: 0xa9d51000f0ad55e5, a4: 0xa9d51000f0ad55ea, a7: 0xa1f48a7e0840dd5c, s0: 0xa1f48a7e0840dd61, s3: 0xbed7324b90975d11, s4: 0xbed7324b90975d16}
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
  expect: {a0: 0xa9d51000f0ad55ea, a5: 1, a6: 0xa1f48a7e0840dd61, s1: 1, s2: 0xbed7324b90975d16, s5: 1, x3: 2}
- name: more writers, a product before a sum, as a comparison's left
  given: {a1: 0x5537, a2: 3, a3: 0xb400ba1c82152802, a4: 0xb400ba1c82152807, a7: 0xaf4e0a69d5dd3f7f, s0: 0xaf4e0a69d5dd3f84}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; cmp.eq a0, a4, ->a5; (mul a1, a2, ->a6)*3; addi a7, 5, ->a6; cmp.eq a6, s0, ->s1; C.BSTOP
  expect: {a0: 0xb400ba1c82152807, a5: 1, a6: 0xaf4e0a69d5dd3f84, s1: 1}
- name: two writers, a quotient before a sum, as a comparison's left
  given: {a1: 0x2feef, a2: 3, a3: 0xad95b6d75482fb09, a4: 0xad95b6d75482fb0e, a7: 0xbc540c51b1d432f4, s0: 0xbc540c51b1d432f9, s3: 0xb8faf92e5ad3db55, s4: 0xb8faf92e5ad3db5a}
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
  expect: {a0: 0xad95b6d75482fb0e, a5: 1, a6: 0xbc540c51b1d432f9, s1: 1, s2: 0xb8faf92e5ad3db5a, s5: 1, x3: 2}
- name: more writers, a quotient before a sum, as a comparison's left
  given: {a1: 0x2feef, a2: 3, a3: 0xa3bbb7c8ba876409, a4: 0xa3bbb7c8ba87640e, a7: 0xbf92d3ac23ca5692, s0: 0xbf92d3ac23ca5697}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; cmp.eq a0, a4, ->a5; (div a1, a2, ->a6)*3; addi a7, 5, ->a6; cmp.eq a6, s0, ->s1; C.BSTOP
  expect: {a0: 0xa3bbb7c8ba87640e, a5: 1, a6: 0xbf92d3ac23ca5697, s1: 1}
- name: two writers, a sum before a sum, as a comparison's right
  given: {a1: 0xffa0, a2: 0xaa9bb3d82428062b, a3: 0xaa9bb3d824280630, a6: 0xb7f9b87a88b0313c, a7: 0xb7f9b87a88b03141, s2: 0xb1a51774a61df770, s3: 0xb1a51774a61df775}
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
  expect: {a0: 0xaa9bb3d824280630, a4: 1, a5: 0xb7f9b87a88b03141, s0: 1, s1: 0xb1a51774a61df775, s4: 1, x3: 2}
- name: more writers, a sum before a sum, as a comparison's right
  given: {a1: 0xffa0, a2: 0xb881faa58ecbfa2e, a3: 0xb881faa58ecbfa33, a6: 0xb06f5353977f6a5c, a7: 0xb06f5353977f6a61}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; cmp.eq a3, a0, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; cmp.eq a7, a5, ->s0; C.BSTOP
  expect: {a0: 0xb881faa58ecbfa33, a4: 1, a5: 0xb06f5353977f6a61, s0: 1}
- name: two writers, a load before a sum, as a comparison's right
  given: {a2: 0xaff87de88dfb5152, a3: 0xaff87de88dfb5157, a6: 0x440, a7: 0xbdd0a8603da9bf43, s0: 0xbdd0a8603da9bf48, s3: 0x480, s4: 0xbb3011ab4f46f213, s5: 0xbb3011ab4f46f218, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xaff87de88dfb5157, a4: 1, a5: 0xbdd0a8603da9bf48, s1: 1, s2: 0xbb3011ab4f46f218, s6: 1, x3: 2}
- name: more writers, a load before a sum, as a comparison's right
  given: {a2: 0x440, a3: 0xb0b12a0b4aa15a4c, a4: 0xb0b12a0b4aa15a51, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xa2c4e5c2ece2087a, s3: 0xa2c4e5c2ece2087f, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xb0b12a0b4aa15a51, a5: 1, a6: 0xa2c4e5c2ece2087f, s4: 1}
- name: two writers, a product before a sum, as a comparison's right
  given: {a1: 0x5537, a2: 3, a3: 0xb6672d99c4d147df, a4: 0xb6672d99c4d147e4, a7: 0xab26cb28d851f642, s0: 0xab26cb28d851f647, s3: 0xb52dcb384602528c, s4: 0xb52dcb3846025291}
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
  expect: {a0: 0xb6672d99c4d147e4, a5: 1, a6: 0xab26cb28d851f647, s1: 1, s2: 0xb52dcb3846025291, s5: 1, x3: 2}
- name: more writers, a product before a sum, as a comparison's right
  given: {a1: 0x5537, a2: 3, a3: 0xbbf1bee0bcf483d1, a4: 0xbbf1bee0bcf483d6, a7: 0xab6490ade61b78f1, s0: 0xab6490ade61b78f6}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; cmp.eq a4, a0, ->a5; (mul a1, a2, ->a6)*3; addi a7, 5, ->a6; cmp.eq s0, a6, ->s1; C.BSTOP
  expect: {a0: 0xbbf1bee0bcf483d6, a5: 1, a6: 0xab6490ade61b78f6, s1: 1}
- name: two writers, a quotient before a sum, as a comparison's right
  given: {a1: 0x2feef, a2: 3, a3: 0xb311baabd191eb94, a4: 0xb311baabd191eb99, a7: 0xad1a03747a9791c8, s0: 0xad1a03747a9791cd, s3: 0xb5ecf981cd491e7f, s4: 0xb5ecf981cd491e84}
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
  expect: {a0: 0xb311baabd191eb99, a5: 1, a6: 0xad1a03747a9791cd, s1: 1, s2: 0xb5ecf981cd491e84, s5: 1, x3: 2}
- name: more writers, a quotient before a sum, as a comparison's right
  given: {a1: 0x2feef, a2: 3, a3: 0xbcb63f3fbc875106, a4: 0xbcb63f3fbc87510b, a7: 0xb40a2c7a2a245aad, s0: 0xb40a2c7a2a245ab2}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; cmp.eq a4, a0, ->a5; (div a1, a2, ->a6)*3; addi a7, 5, ->a6; cmp.eq s0, a6, ->s1; C.BSTOP
  expect: {a0: 0xbcb63f3fbc87510b, a5: 1, a6: 0xb40a2c7a2a245ab2, s1: 1}
- name: two writers, a sum before a sum, as a multiplicand
  given: {a1: 0xffa0, a2: 0xa16b121d0b7d07d3, a3: 3, a6: 0xb54b092c0adce226, s1: 0xb0aa4f7e632067d3}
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
  expect: {a0: 0xa16b121d0b7d07d8, a4: 0xe441365722771788, a5: 0xb54b092c0adce22b, a7: 0x1fe11b842096a681, s0: 0xb0aa4f7e632067d8, s2: 0x11feee7b29613788, x3: 2}
- name: more writers, a sum before a sum, as a multiplicand
  given: {a1: 0xffa0, a2: 0xbedb8e627a375f2c, a3: 3, a6: 0xa6696f70d3e57a62}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; mul a0, a3, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; mul a5, a3, ->a7; C.BSTOP
  expect: {a0: 0xbedb8e627a375f31, a4: 0x3c92ab276ea61d93, a5: 0xa6696f70d3e57a67, a7: 0xf33c4e527bb06f35}
- name: two writers, a load before a sum, as a multiplicand
  given: {a2: 0xbca6730ecf24b326, a3: 3, a6: 0x440, a7: 0xbd5f1a5240f8b42d, s2: 0x480, s3: 0xb5b46dfd94251a7c, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xbca6730ecf24b32b, a4: 0x35f3592c6d6e1981, a5: 0xbd5f1a5240f8b432, s0: 0x381d4ef6c2ea1c96, s1: 0xb5b46dfd94251a81, s4: 0x211d49f8bc6f4f83, x3: 2}
- name: more writers, a load before a sum, as a multiplicand
  given: {a2: 0x440, a3: 0xab7c95e12fb6cfcd, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xb076d2458bd577ee, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xab7c95e12fb6cfd2, a5: 0x275c1a38f246f76, a6: 0xb076d2458bd577f3, s3: 0x116476d0a38067d9}
- name: two writers, a product before a sum, as a multiplicand
  given: {a1: 0x5537, a2: 3, a3: 0xba7a5b548aca2921, a6: 0xb6bbf1b499824b45, s1: 0xb4ac3d3049f0ac03}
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
  expect: {a0: 0xba7a5b548aca2926, a4: 0x2f6f11fda05e7b72, a5: 0xb6bbf1b499824b4a, a7: 0x2433d51dcc86e1de, s0: 0xb4ac3d3049f0ac08, s2: 0x1e04b790ddd20418, x3: 2}
- name: more writers, a product before a sum, as a multiplicand
  given: {a1: 0x5537, a2: 3, a3: 0xb8ebf82bcf79b382, a6: 0xbe3d5ca23c9817e5}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; mul a0, a2, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; mul a5, a2, ->a7; C.BSTOP
  expect: {a0: 0xb8ebf82bcf79b387, a4: 0x2ac3e8836e6d1a95, a5: 0xbe3d5ca23c9817ea, a7: 0x3ab815e6b5c847be}
- name: two writers, a quotient before a sum, as a multiplicand
  given: {a1: 0x2feef, a2: 3, a3: 0xa3e286c1b225ec0a, a6: 0xa66b9d774dfa774f, s1: 0xa3478bb34df4fb04}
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
  expect: {a0: 0xa3e286c1b225ec0f, a4: 0xeba794451671c42d, a5: 0xa66b9d774dfa7754, a7: 0xf342d865e9ef65fc, s0: 0xa3478bb34df4fb09, s2: 0xe9d6a319e9def11b, x3: 2}
- name: more writers, a quotient before a sum, as a multiplicand
  given: {a1: 0x2feef, a2: 3, a3: 0xbc4d8b915191c9d1, a6: 0xa7185dc2ffbcd135}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; mul a0, a2, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; mul a5, a2, ->a7; C.BSTOP
  expect: {a0: 0xbc4d8b915191c9d6, a4: 0x34e8a2b3f4b55d82, a5: 0xa7185dc2ffbcd13a, a7: 0xf5491948ff3673ae}
- name: two writers, a sum before a sum, as a multiplier
  given: {a1: 0xffa0, a2: 0xae31f11395804f8f, a3: 3, a6: 0xb78b35d4b9d9982d, s1: 0xb514a50b50b5e783}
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
  expect: {a0: 0xae31f11395804f94, a4: 0xa95d33ac080eebc, a5: 0xb78b35d4b9d99832, a7: 0x26a1a17e2d8cc896, s0: 0xb514a50b50b5e788, s2: 0x1f3def21f221b698, x3: 2}
- name: more writers, a sum before a sum, as a multiplier
  given: {a1: 0xffa0, a2: 0xa00b9ed8f858868d, a3: 3, a6: 0xafe1bfcfabbd7ede}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; mul a3, a0, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; mul a3, a5, ->a7; C.BSTOP
  expect: {a0: 0xa00b9ed8f8588692, a4: 0xe022dc8ae90993b6, a5: 0xafe1bfcfabbd7ee3, a7: 0xfa53f6f03387ca9}
- name: two writers, a load before a sum, as a multiplier
  given: {a2: 0xb9f8f59056d47544, a3: 3, a6: 0x440, a7: 0xa35ff3e1b99d5ff1, s2: 0x480, s3: 0xa16a3189e536f2bf, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xb9f8f59056d47549, a4: 0x2deae0b1047d5fdb, a5: 0xa35ff3e1b99d5ff6, s0: 0xea1fdba52cd81fe2, s1: 0xa16a3189e536f2c4, s4: 0xe43e949dafa4d84c, x3: 2}
- name: more writers, a load before a sum, as a multiplier
  given: {a2: 0x440, a3: 0xb103a4ea65c885d4, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xb6b73236e23f4a50, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xb103a4ea65c885d9, a5: 0x130aeebf3159918b, a6: 0xb6b73236e23f4a55, s3: 0x242596a4a6bddeff}
- name: two writers, a product before a sum, as a multiplier
  given: {a1: 0x5537, a2: 3, a3: 0xaada35b7c0fe6b3b, a6: 0xba243c5dec64f5ff, s1: 0xb74e6dd8648d7a19}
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
  expect: {a0: 0xaada35b7c0fe6b40, a4: 0x8ea12742fb41c0, a5: 0xba243c5dec64f604, a7: 0x2e6cb519c52ee20c, s0: 0xb74e6dd8648d7a1e, s2: 0x25eb49892da86e5a, x3: 2}
- name: more writers, a product before a sum, as a multiplier
  given: {a1: 0x5537, a2: 3, a3: 0xb53eccfd0d9d8cce, a6: 0xafc23005546a15e1}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; mul a2, a0, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; mul a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xb53eccfd0d9d8cd3, a4: 0x1fbc66f728d8a679, a5: 0xafc23005546a15e6, a7: 0xf46900ffd3e41b2}
- name: two writers, a quotient before a sum, as a multiplier
  given: {a1: 0x2feef, a2: 3, a3: 0xae346efbe571b725, a6: 0xb3b007c7630b2460, s1: 0xa4add8327c057a44}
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
  expect: {a0: 0xae346efbe571b72a, a4: 0xa9d4cf3b055257e, a5: 0xb3b007c7630b2465, a7: 0x1b10175629216d2f, s0: 0xa4add8327c057a49, s2: 0xee09889774106edb, x3: 2}
- name: more writers, a quotient before a sum, as a multiplier
  given: {a1: 0x2feef, a2: 3, a3: 0xae901535a3bdad66, a6: 0xb5ad537e3141bbd1}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; mul a2, a0, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; mul a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xae901535a3bdad6b, a4: 0xbb03fa0eb390841, a5: 0xb5ad537e3141bbd6, a7: 0x2107fa7a93c53382}
- name: two writers, a sum before a sum, as an addend
  given: {a1: 0xffa0, a2: 0xaeb09e2ddbb1cde8, a3: 3, a6: 0xa2867fa200f52e53, s1: 0xae95b7ca36bd9296}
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
  expect: {a0: 0xaeb09e2ddbb1cded, a4: 0xaeb09e2ddbb1cdf6, a5: 0xa2867fa200f52e58, a7: 0xa2867fa200f52e61, s0: 0xae95b7ca36bd929b, s2: 0xae95b7ca36bd92a4, x3: 2}
- name: more writers, a sum before a sum, as an addend
  given: {a1: 0xffa0, a2: 0xa341931dd985f2d1, a3: 3, a6: 0xb50d8d86ac7512e5}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; madd a3, a3, a0, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; madd a3, a3, a5, ->a7; C.BSTOP
  expect: {a0: 0xa341931dd985f2d6, a4: 0xa341931dd985f2df, a5: 0xb50d8d86ac7512ea, a7: 0xb50d8d86ac7512f3}
- name: two writers, a load before a sum, as an addend
  given: {a2: 0xa432f7b21a80b571, a3: 3, a6: 0x440, a7: 0xa2e74b8946870030, s2: 0x480, s3: 0xab27842c9acbe109, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xa432f7b21a80b576, a4: 0xa432f7b21a80b57f, a5: 0xa2e74b8946870035, s0: 0xa2e74b894687003e, s1: 0xab27842c9acbe10e, s4: 0xab27842c9acbe117, x3: 2}
- name: more writers, a load before a sum, as an addend
  given: {a2: 0x440, a3: 0xac7ac7c0d212853c, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xb57c0b4e9e25c0b2, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xac7ac7c0d2128541, a5: 0xac7ac7c0d212854a, a6: 0xb57c0b4e9e25c0b7, s3: 0xb57c0b4e9e25c0c0}
- name: two writers, a product before a sum, as an addend
  given: {a1: 0x5537, a2: 3, a3: 0xbc5cfe6575b00dfa, a6: 0xb3687e08ca6f7f4b, s1: 0xb9f2663832f95405}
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
  expect: {a0: 0xbc5cfe6575b00dff, a4: 0xbc5cfe6575b00e08, a5: 0xb3687e08ca6f7f50, a7: 0xb3687e08ca6f7f59, s0: 0xb9f2663832f9540a, s2: 0xb9f2663832f95413, x3: 2}
- name: more writers, a product before a sum, as an addend
  given: {a1: 0x5537, a2: 3, a3: 0xb785a87610c40733, a6: 0xadf85e7208b9db08}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; madd a2, a2, a0, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; madd a2, a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xb785a87610c40738, a4: 0xb785a87610c40741, a5: 0xadf85e7208b9db0d, a7: 0xadf85e7208b9db16}
- name: two writers, a quotient before a sum, as an addend
  given: {a1: 0x2feef, a2: 3, a3: 0xb9ffeaa6b25cc9f9, a6: 0xadeb458e08061755, s1: 0xbda96a7169795b9c}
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
  expect: {a0: 0xb9ffeaa6b25cc9fe, a4: 0xb9ffeaa6b25cca07, a5: 0xadeb458e0806175a, a7: 0xadeb458e08061763, s0: 0xbda96a7169795ba1, s2: 0xbda96a7169795baa, x3: 2}
- name: more writers, a quotient before a sum, as an addend
  given: {a1: 0x2feef, a2: 3, a3: 0xb016da2e32f1f725, a6: 0xaf350140f6e191f6}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; madd a2, a2, a0, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; madd a2, a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xb016da2e32f1f72a, a4: 0xb016da2e32f1f733, a5: 0xaf350140f6e191fb, a7: 0xaf350140f6e19204}
- name: two writers, a sum before a sum, as a dividend
  given: {a1: 0xffa0, a2: 0xbf84a182dde92b2a, a3: 0xfff1, a6: 0xba5572355f363cf4, s1: 0xa929979cd55ee9f4}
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
  expect: {a0: 0xbf84a182dde92b2f, a4: 0xffffffffffffd39b, a5: 0xba5572355f363cf9, a7: 0xffffffffffff88bf, s0: 0xa929979cd55ee9f9, s2: 0xffffffffffff93a4, x3: 2}
- name: more writers, a sum before a sum, as a dividend
  given: {a1: 0xffa0, a2: 0xaad4dea9347f0eca, a3: 0xfff1, a6: 0xa2f1374c6d2a27f8}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; rem a0, a3, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; rem a5, a3, ->a7; C.BSTOP
  expect: {a0: 0xaad4dea9347f0ecf, a4: 0xffffffffffffbf91, a5: 0xa2f1374c6d2a27fd, a7: 0xffffffffffff09e1}
- name: two writers, a load before a sum, as a dividend
  given: {a2: 0xbb4ceae0a300c3dc, a3: 0xfff1, a6: 0x440, a7: 0xb624efea72a22d41, s2: 0x480, s3: 0xaa696ed4c7bc61db, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xbb4ceae0a300c3e1, a4: 0xffffffffffffd656, a5: 0xb624efea72a22d46, s0: 0xffffffffffffd9be, s1: 0xaa696ed4c7bc61e0, s4: 0xffffffffffffe0ca, x3: 2}
- name: more writers, a load before a sum, as a dividend
  given: {a2: 0x440, a3: 0xa3d077181618280b, a4: 0xfff1, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xac91b54136fcc0dc, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xa3d0771816182810, a5: 0xffffffffffff81c5, a6: 0xac91b54136fcc0e1, s3: 0xffffffffffff1c8d}
- name: two writers, a product before a sum, as a dividend
  given: {a1: 0x5537, a2: 3, a3: 0xaa3aa43b1d58f5c9, a4: 0xfff1, a7: 0xbcb27ff2af6ff305, s2: 0xae1e2117299fe6e1}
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
  expect: {a0: 0xaa3aa43b1d58f5ce, a5: 0xfffffffffffffecf, a6: 0xbcb27ff2af6ff30a, s0: 0xffffffffffff3036, s1: 0xae1e2117299fe6e6, s3: 0xffffffffffffac97, x3: 2}
- name: more writers, a product before a sum, as a dividend
  given: {a1: 0x5537, a2: 3, a3: 0xb76a70dcdbaf67f4, a4: 0xfff1, a7: 0xa67d86ffdc83eb92}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; rem a0, a4, ->a5; (mul a1, a2, ->a6)*3; addi a7, 5, ->a6; rem a6, a4, ->s0; C.BSTOP
  expect: {a0: 0xb76a70dcdbaf67f9, a5: 0xffffffffffff5598, a6: 0xa67d86ffdc83eb97, s0: 0xffffffffffff29fd}
- name: two writers, a quotient before a sum, as a dividend
  given: {a1: 0x2feef, a2: 3, a3: 0xb6b7836cc87f85db, a4: 0xfff1, a7: 0xa8e9ab17616d183c, s2: 0xaa51d5160c1207cc}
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
  expect: {a0: 0xb6b7836cc87f85e0, a5: 0xffffffffffff6cbc, a6: 0xa8e9ab17616d1841, s0: 0xffffffffffffca82, s1: 0xaa51d5160c1207d1, s3: 0xffffffffffff2ff1, x3: 2}
- name: more writers, a quotient before a sum, as a dividend
  given: {a1: 0x2feef, a2: 3, a3: 0xad198a1704931b05, a4: 0xfff1, a7: 0xbd490f57ea0ebdd6}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; rem a0, a4, ->a5; (div a1, a2, ->a6)*3; addi a7, 5, ->a6; rem a6, a4, ->s0; C.BSTOP
  expect: {a0: 0xad198a1704931b0a, a5: 0xffffffffffff9190, a6: 0xbd490f57ea0ebddb, s0: 0xffffffffffff33ae}
- name: two writers, a sum before a sum, as a divisor
  given: {a1: 0xffa0, a2: 0xbe8763a3c4698097, a3: 0x800000000000004d, a6: 0xb05f227a2df9d4ce, s1: 0xb47807309dd14323}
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
  expect: {a0: 0xbe8763a3c469809c, a4: 1, a5: 0xb05f227a2df9d4d3, a7: 1, s0: 0xb47807309dd14328, s2: 1, x3: 2}
- name: more writers, a sum before a sum, as a divisor
  given: {a1: 0xffa0, a2: 0xb68f869ced2d5a6c, a3: 0x800000000000004d, a6: 0xbb63bcce565e42f8}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; div a3, a0, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; div a3, a5, ->a7; C.BSTOP
  expect: {a0: 0xb68f869ced2d5a71, a4: 1, a5: 0xbb63bcce565e42fd, a7: 1}
- name: two writers, a load before a sum, as a divisor
  given: {a2: 0xa7ee26f808a9dfab, a3: 0x800000000000004d, a6: 0x440, a7: 0xb059a80342a69b07, s2: 0x480, s3: 0xa0fc874c941f78af, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xa7ee26f808a9dfb0, a4: 1, a5: 0xb059a80342a69b0c, s0: 1, s1: 0xa0fc874c941f78b4, s4: 1, x3: 2}
- name: more writers, a load before a sum, as a divisor
  given: {a2: 0x440, a3: 0xb8bbe0e2bbededbc, a4: 0x800000000000004d, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xbd055db0a702356d, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xb8bbe0e2bbededc1, a5: 1, a6: 0xbd055db0a7023572, s3: 1}
- name: two writers, a product before a sum, as a divisor
  given: {a1: 0x5537, a2: 3, a3: 0xacb00134198707a4, a4: 0x800000000000004d, a7: 0xbbb361b7c8c8a94e, s2: 0xa56f918754678318}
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
  expect: {a0: 0xacb00134198707a9, a5: 1, a6: 0xbbb361b7c8c8a953, s0: 1, s1: 0xa56f91875467831d, s3: 1, x3: 2}
- name: more writers, a product before a sum, as a divisor
  given: {a1: 0x5537, a2: 3, a3: 0xbf99f3f0c5a21ef1, a4: 0x800000000000004d, a7: 0xbc98f1e5febf5936}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; div a4, a0, ->a5; (mul a1, a2, ->a6)*3; addi a7, 5, ->a6; div a4, a6, ->s0; C.BSTOP
  expect: {a0: 0xbf99f3f0c5a21ef6, a5: 1, a6: 0xbc98f1e5febf593b, s0: 1}
- name: two writers, a quotient before a sum, as a divisor
  given: {a1: 0x2feef, a2: 3, a3: 0xbf0bfe192e2f18d2, a4: 0x800000000000004d, a7: 0xb97ec3085f8832fd, s2: 0xafcad7df9284bc15}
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
  expect: {a0: 0xbf0bfe192e2f18d7, a5: 1, a6: 0xb97ec3085f883302, s0: 1, s1: 0xafcad7df9284bc1a, s3: 1, x3: 2}
- name: more writers, a quotient before a sum, as a divisor
  given: {a1: 0x2feef, a2: 3, a3: 0xa7326ac9700d8913, a4: 0x800000000000004d, a7: 0xa842d717f755b907}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; div a4, a0, ->a5; (div a1, a2, ->a6)*3; addi a7, 5, ->a6; div a4, a6, ->s0; C.BSTOP
  expect: {a0: 0xa7326ac9700d8918, a5: 1, a6: 0xa842d717f755b90c, s0: 1}
- name: two writers, a sum before a sum, as a load's base
  given: {a1: 0xb03, a2: 0x3fb, a5: 0x43b, s0: 0x47b, memory: {0x400: 1be7, 0x440: 6b01, 0x480: ed22}}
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
  expect: {a0: 0x400, a3: 0xe71b, a4: 0x440, a6: 0x16b, a7: 0x480, s1: 0x22ed, x3: 2}
- name: more writers, a sum before a sum, as a load's base
  given: {a1: 0xb03, a2: 0x3fb, a5: 0x43b, memory: {0x400: 4ba6, 0x440: fb19}}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; ldi [a0, 0], ->a3; (addi a1, 5, ->a4)*3; addi a5, 5, ->a4; ldi [a4, 0], ->a6; C.BSTOP
  expect: {a0: 0x400, a3: 0xa64b, a4: 0x440, a6: 0x19fb}
- name: two writers, a load before a sum, as a load's base
  given: {a1: 0x440, a2: 0x3fb, a5: 0x4c0, a6: 0x47b, s1: 0x540, s2: 0x4fb, memory: {0x400: 7b91, 0x440: 080b, 0x480: b9d5, 0x4c0: 080b, 0x500: fd5c, 0x540: 080b}}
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
  expect: {a0: 0x400, a3: 0x917b, a4: 0x480, a7: 0xd5b9, s0: 0x500, s3: 0x5cfd, x3: 2}
- name: more writers, a load before a sum, as a load's base
  given: {a1: 0x440, a2: 0x480, a3: 0x3fb, a6: 0x500, a7: 0x540, s0: 0x580, s1: 0x4bb, memory: {0x400: b3c8, 0x440: 080b, 0x480: 080b, 0x4c0: 076e, 0x500: 080b, 0x540: 080b, 0x580: 080b}}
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
  expect: {a0: 0x400, a4: 0xc8b3, a5: 0x4c0, s2: 0x6e07}
- name: two writers, a product before a sum, as a load's base
  given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a6: 0x43b, s1: 0x47b, memory: {0x400: 3160, 0x440: 31cf, 0x480: e358}}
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
  expect: {a0: 0x400, a4: 0x6031, a5: 0x440, a7: 0xcf31, s0: 0x480, s2: 0x58e3, x3: 2}
- name: more writers, a product before a sum, as a load's base
  given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a6: 0x43b, memory: {0x400: b16c, 0x440: 5b7d}}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; ldi [a0, 0], ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; ldi [a5, 0], ->a7; C.BSTOP
  expect: {a0: 0x400, a4: 0x6cb1, a5: 0x440, a7: 0x7d5b}
- name: two writers, a quotient before a sum, as a load's base
  given: {a1: 0x2118, a2: 3, a3: 0x3fb, a6: 0x43b, s1: 0x47b, memory: {0x400: 0d84, 0x440: 198c, 0x480: f957}}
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
  expect: {a0: 0x400, a4: 0x840d, a5: 0x440, a7: 0x8c19, s0: 0x480, s2: 0x57f9, x3: 2}
- name: more writers, a quotient before a sum, as a load's base
  given: {a1: 0x2118, a2: 3, a3: 0x3fb, a6: 0x43b, memory: {0x400: 2b76, 0x440: bf78}}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; ldi [a0, 0], ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; ldi [a5, 0], ->a7; C.BSTOP
  expect: {a0: 0x400, a4: 0x762b, a5: 0x440, a7: 0x78bf}
- name: two writers, a sum before a sum, as a load's index
  given: {a1: -5, a2: -1, a3: 0x400, a6: 0x440, s1: 0x480, memory: {0x400: d789bf1fbd7f997d, 0x440: 7f5f31e303dff3e5, 0x480: 8539aba38be7b345}}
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
    addi a2, 5, ->s0
    lbu [s1, s0], ->s2
    C.BSTOP
  expect: {a0: 4, a4: 0xbd, a5: 4, a7: 3, s0: 4, s2: 0x8b, x3: 2}
- name: more writers, a sum before a sum, as a load's index
  given: {a1: -5, a2: -3, a3: 0x400, a6: 0x440, memory: {0x400: 43294363c97dddeb, 0x440: eb7f57dd23f3a509}}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; lbu [a3, a0], ->a4; (addi a1, 5, ->a5)*3; addi zero, 5, ->a5; lbu [a6, a5], ->a7; C.BSTOP
  expect: {a0: 2, a4: 67, a5: 5, a7: 0xf3}
- name: two writers, a load before a sum, as a load's index
  given: {a2: 1, a3: 0x440, a6: 0x480, a7: 0x4c0, s2: 0x500, s3: -3, s4: 0x540, memory: {0x440: 5107d1131d794bc3, 0x4c0: 4931fdf5bbdb715d, 0x540: cde3fbbbcdeb5f1f}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    lbu [a3, a0], ->a4
    ldi [a6, 0], ->a5
    addi zero, 5, ->a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    ldi [s2, 0], ->s1
    addi x3, 1, ->x3
    addi s3, 5, ->s1
    lbu [s4, s1], ->s5
    C.BSTOP
  expect: {a0: 6, a4: 75, a5: 5, s0: 0xdb, s1: 2, s5: 0xfb, x3: 2}
- name: more writers, a load before a sum, as a load's index
  given: {a2: 0x440, a3: -1, a4: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0x580, memory: {0x480: cd0335c33fb3a127, 0x580: 41df033f579b152f}}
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
  expect: {a0: 4, a5: 63, a6: 5, s3: 0x9b}
- name: two writers, a product before a sum, as a load's index
  given: {a1: 3, a2: -3, a3: 0x400, a6: 1, a7: 0x440, s2: 0x480, memory: {0x400: e5f3bfb97bd7bb67, 0x440: 334fe9795d6f154f, 0x480: 71f38b7bf92baf0f}}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    addi a2, 5, ->a0
    lbu [a3, a0], ->a4
    mul zero, a1, ->a5
    addi a6, 5, ->a5
    addi x3, 1, ->x3
    lbu [a7, a5], ->s0
    mul zero, a1, ->s1
    addi x3, 1, ->x3
    addi zero, 5, ->s1
    lbu [s2, s1], ->s3
    C.BSTOP
  expect: {a0: 2, a4: 0xbf, a5: 6, s0: 21, s1: 5, s3: 43, x3: 2}
- name: more writers, a product before a sum, as a load's index
  given: {a1: 3, a2: 2, a3: 0x400, a6: -3, a7: 0x440, memory: {0x400: 113181e1f9dfa721, 0x440: 09a1f36b694de91f}}
  run: C.BSTART.STD FALL; (mul zero, a1, ->a0)*2; addi a2, 5, ->a0; lbu [a3, a0], ->a4; (mul zero, a1, ->a5)*3; addi a6, 5, ->a5; lbu [a7, a5], ->s0; C.BSTOP
  expect: {a0: 7, a4: 33, a5: 2, s0: 0xf3}
- name: two writers, a quotient before a sum, as a load's index
  given: {a1: 3, a2: 2, a3: 0x400, a6: 0x440, s1: -1, s2: 0x480, memory: {0x400: 31f1a17d4b6bcf5f, 0x440: 0b250d9f09f96965, 0x480: dd49019de3f5ef9d}}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    addi a2, 5, ->a0
    lbu [a3, a0], ->a4
    div zero, a1, ->a5
    addi a2, 5, ->a5
    addi x3, 1, ->x3
    lbu [a6, a5], ->a7
    div zero, a1, ->s0
    addi x3, 1, ->x3
    addi s1, 5, ->s0
    lbu [s2, s0], ->s3
    C.BSTOP
  expect: {a0: 7, a4: 95, a5: 7, a7: 101, s0: 4, s3: 0xe3, x3: 2}
- name: more writers, a quotient before a sum, as a load's index
  given: {a1: 3, a2: 2, a3: 0x400, a6: 0x440, memory: {0x400: 0d13b94f1b41abe9, 0x440: 79d7c5cb37bfd765}}
  run: C.BSTART.STD FALL; (div zero, a1, ->a0)*2; addi a2, 5, ->a0; lbu [a3, a0], ->a4; (div zero, a1, ->a5)*3; addi a2, 5, ->a5; lbu [a6, a5], ->a7; C.BSTOP
  expect: {a0: 7, a4: 0xe9, a5: 7, a7: 101}
- name: two writers, a sum before a sum, as a store's data
  given: {a1: 0xffa0, a2: 0xa2b47e1ebef8a6e1, a3: 0x400, a5: 0xbbca1514593202b1, a6: 0x440, s0: 0xa54ed9707b02658e, s1: 0x480}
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
  expect: {a0: 0xa2b47e1ebef8a6e6, a4: 0xbbca1514593202b6, a7: 0xa54ed9707b026593, x3: 2, memory: {0x400: e6a6f8be1e7eb4a2, 0x440: b60232591415cabb, 0x480: 9365027b70d94ea5}}
- name: more writers, a sum before a sum, as a store's data
  given: {a1: 0xffa0, a2: 0xa4491f9c24890416, a3: 0x400, a5: 0xa70eaf80f55a2954, a6: 0x440}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; sdi a0, [a3, 0]; (addi a1, 5, ->a4)*3; addi a5, 5, ->a4; sdi a4, [a6, 0]; C.BSTOP
  expect: {a0: 0xa4491f9c2489041b, a4: 0xa70eaf80f55a2959, memory: {0x400: 1b0489249c1f49a4, 0x440: 59295af580af0ea7}}
- name: two writers, a load before a sum, as a store's data
  given: {a2: 0xa619535f30accc1e, a3: 0x440, a5: 0x480, a6: 0xa9a65f1865f012b0, a7: 0x4c0, s1: 0x500, s2: 0xa27c3024c708f4aa, s3: 0x540, memory: {0x400: a5ff, 0x480: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xa619535f30accc23, a4: 0xa9a65f1865f012b5, s0: 0xa27c3024c708f4af, x3: 2, memory: {0x440: 23ccac305f5319a6, 0x4c0: b512f065185fa6a9, 0x540: aff408c724307ca2}}
- name: more writers, a load before a sum, as a store's data
  given: {a2: 0x440, a3: 0xa8b4e83e8e54e0b0, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: 0xba08d73d90c9be83, s2: 0x580, memory: {0x400: a5ff, 0x440: a5ff, 0x4c0: a5ff, 0x500: a5ff, 0x540: a5ff}}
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
  expect: {a0: 0xa8b4e83e8e54e0b5, a5: 0xba08d73d90c9be88, memory: {0x480: b5e0548e3ee8b4a8, 0x580: 88bec9903dd708ba}}
- name: two writers, a product before a sum, as a store's data
  given: {a1: 0x5537, a2: 3, a3: 0xb0b5e85b277c1f6c, a4: 0x400, a6: 0xa208c4e6fa0b8bcf, a7: 0x440, s1: 0xb113fcb26d895ead, s2: 0x480}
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
  expect: {a0: 0xb0b5e85b277c1f71, a5: 0xa208c4e6fa0b8bd4, s0: 0xb113fcb26d895eb2, x3: 2, memory: {0x400: 711f7c275be8b5b0, 0x440: d48b0bfae6c408a2, 0x480: b25e896db2fc13b1}}
- name: more writers, a product before a sum, as a store's data
  given: {a1: 0x5537, a2: 3, a3: 0xb0b16e1105dd1cf7, a4: 0x400, a6: 0xb826c5bf9eba5a6c, a7: 0x440}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; sdi a0, [a4, 0]; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; sdi a5, [a7, 0]; C.BSTOP
  expect: {a0: 0xb0b16e1105dd1cfc, a5: 0xb826c5bf9eba5a71, memory: {0x400: fc1cdd05116eb1b0, 0x440: 715aba9ebfc526b8}}
- name: two writers, a quotient before a sum, as a store's data
  given: {a1: 0x2feef, a2: 3, a3: 0xb5b7b81f5081ce4b, a4: 0x400, a6: 0xbcf9ecf43d7457e6, a7: 0x440, s1: 0xb608bbd38b81edc6, s2: 0x480}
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
  expect: {a0: 0xb5b7b81f5081ce50, a5: 0xbcf9ecf43d7457eb, s0: 0xb608bbd38b81edcb, x3: 2, memory: {0x400: 50ce81501fb8b7b5, 0x440: eb57743df4ecf9bc, 0x480: cbed818bd3bb08b6}}
- name: more writers, a quotient before a sum, as a store's data
  given: {a1: 0x2feef, a2: 3, a3: 0xaf2bc8c693c61bba, a4: 0x400, a6: 0xa37794e91e2e3aed, a7: 0x440}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; sdi a0, [a4, 0]; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; sdi a5, [a7, 0]; C.BSTOP
  expect: {a0: 0xaf2bc8c693c61bbf, a5: 0xa37794e91e2e3af2, memory: {0x400: bf1bc693c6c82baf, 0x440: f23a2e1ee99477a3}}
- name: two writers, a sum before a sum, as a pair's second data
  given: {a1: 0xffa0, a2: 0xa1f1e40a8d24ab10, a3: 3, a4: 0x400, a6: 0xbf903e3ea4dd5749, a7: 0x440, s1: 0xbfadaa63f57504f3, s2: 0x480}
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
  expect: {a0: 0xa1f1e40a8d24ab15, a5: 0xbf903e3ea4dd574e, s0: 0xbfadaa63f57504f8, x3: 2, memory: {0x400: 0300000000000000 15ab248d0ae4f1a1, 0x440: 0300000000000000 4e57dda43e3e90bf, 0x480: 0300000000000000 f80475f563aaadbf}}
- name: more writers, a sum before a sum, as a pair's second data
  given: {a1: 0xffa0, a2: 0xb27f4357598b23ba, a3: 3, a4: 0x400, a6: 0xb64389ed54869737, a7: 0x440}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; hl.sdip a3, a0, [a4, 0]; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; hl.sdip a3, a5, [a7, 0]; C.BSTOP
  expect: {a0: 0xb27f4357598b23bf, a5: 0xb64389ed5486973c, memory: {0x400: 0300000000000000 bf238b5957437fb2, 0x440: 0300000000000000 3c978654ed8943b6}}
- name: two writers, a load before a sum, as a pair's second data
  given: {a2: 0xa38dd5404e817ca8, a3: 3, a4: 0x440, a6: 0x480, a7: 0xb0b8448c2ec565c9, s0: 0x4c0, s2: 0x500, s3: 0xbb0c50d5bb91f74d, s4: 0x540, memory: {0x400: a5ff, 0x480: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xa38dd5404e817cad, a5: 0xb0b8448c2ec565ce, s1: 0xbb0c50d5bb91f752, x3: 2, memory: {0x440: 0300000000000000 ad7c814e40d58da3, 0x4c0: 0300000000000000 ce65c52e8c44b8b0, 0x540: 0300000000000000 52f791bbd5500cbb}}
- name: more writers, a load before a sum, as a pair's second data
  given: {a2: 0x440, a3: 0xa6aa83bec9af9a58, a4: 3, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 0xb6b2aad654d71556, s3: 0x580, memory: {0x400: a5ff, 0x440: a5ff, 0x4c0: a5ff, 0x500: a5ff, 0x540: a5ff}}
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
  expect: {a0: 0xa6aa83bec9af9a5d, a6: 0xb6b2aad654d7155b, memory: {0x480: 0300000000000000 5d9aafc9be83aaa6, 0x580: 0300000000000000 5b15d754d6aab2b6}}
- name: two writers, a product before a sum, as a pair's second data
  given: {a1: 0x5537, a2: 3, a3: 0xb44c185710d1faea, a4: 0x400, a6: 0xa4f020f6d1d9dd5c, a7: 0x440, s1: 0xbb4f25e184a4d036, s2: 0x480}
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
  expect: {a0: 0xb44c185710d1faef, a5: 0xa4f020f6d1d9dd61, s0: 0xbb4f25e184a4d03b, x3: 2, memory: {0x400: 0300000000000000 effad11057184cb4, 0x440: 0300000000000000 61ddd9d1f620f0a4, 0x480: 0300000000000000 3bd0a484e1254fbb}}
- name: more writers, a product before a sum, as a pair's second data
  given: {a1: 0x5537, a2: 3, a3: 0xa1323d8a20a86a3e, a4: 0x400, a6: 0xb3f54d476d5a425b, a7: 0x440}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; hl.sdip a2, a0, [a4, 0]; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; hl.sdip a2, a5, [a7, 0]; C.BSTOP
  expect: {a0: 0xa1323d8a20a86a43, a5: 0xb3f54d476d5a4260, memory: {0x400: 0300000000000000 436aa8208a3d32a1, 0x440: 0300000000000000 60425a6d474df5b3}}
- name: two writers, a quotient before a sum, as a pair's second data
  given: {a1: 0x2feef, a2: 3, a3: 0xbf880281925fb971, a4: 0x400, a6: 0xad9657b686bbb2dc, a7: 0x440, s1: 0xba70cd1a0c051d71, s2: 0x480}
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
  expect: {a0: 0xbf880281925fb976, a5: 0xad9657b686bbb2e1, s0: 0xba70cd1a0c051d76, x3: 2, memory: {0x400: 0300000000000000 76b95f92810288bf, 0x440: 0300000000000000 e1b2bb86b65796ad, 0x480: 0300000000000000 761d050c1acd70ba}}
- name: more writers, a quotient before a sum, as a pair's second data
  given: {a1: 0x2feef, a2: 3, a3: 0xbe073cf4a323a0ec, a4: 0x400, a6: 0xb1e1e537a024314d, a7: 0x440}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; hl.sdip a2, a0, [a4, 0]; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; hl.sdip a2, a5, [a7, 0]; C.BSTOP
  expect: {a0: 0xbe073cf4a323a0f1, a5: 0xb1e1e537a0243152, memory: {0x400: 0300000000000000 f1a023a3f43c07be, 0x440: 0300000000000000 523124a037e5e1b1}}
- name: two writers, a sum before a sum, as a store's base
  given: {a1: 0xb03, a2: 0x3fb, a3: 3, a5: 0x43b, a7: 0x47b, memory: {0x400: 81a6, 0x440: 79f9, 0x480: 4331}}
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
- name: more writers, a sum before a sum, as a store's base
  given: {a1: 0xb03, a2: 0x3fb, a3: 3, a5: 0x43b, memory: {0x400: 1b4b, 0x440: 5bfa}}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; sdi a3, [a0, 1]; (addi a1, 5, ->a4)*3; addi a5, 5, ->a4; sdi a3, [a4, 1]; C.BSTOP
  expect: {a0: 0x400, a4: 0x440, memory: {0x408: 03, 0x448: 03}}
- name: two writers, a load before a sum, as a store's base
  given: {a1: 0x440, a2: 0x3fb, a3: 3, a5: 0x4c0, a6: 0x47b, s0: 0x540, s1: 0x4fb, memory: {0x400: 9315, 0x440: 080b, 0x480: c3f6, 0x4c0: 080b, 0x500: 7b43, 0x540: 080b}}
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
  given: {a1: 0x440, a2: 0x480, a3: 0x3fb, a4: 3, a6: 0x500, a7: 0x540, s0: 0x580, s1: 0x4bb, memory: {0x400: 7fd9, 0x440: 080b, 0x480: 080b, 0x4c0: 8b36, 0x500: 080b, 0x540: 080b, 0x580: 080b}}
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
  given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a5: 0x43b, a7: 0x47b, memory: {0x400: f706, 0x440: 150a, 0x480: 03ca}}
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
- name: more writers, a product before a sum, as a store's base
  given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a5: 0x43b, memory: {0x400: fb3d, 0x440: bb6e}}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; sdi a2, [a0, 1]; (mul a1, a2, ->a4)*3; addi a5, 5, ->a4; sdi a2, [a4, 1]; C.BSTOP
  expect: {a0: 0x400, a4: 0x440, memory: {0x408: 03, 0x448: 03}}
- name: two writers, a quotient before a sum, as a store's base
  given: {a1: 0x2118, a2: 3, a3: 0x3fb, a5: 0x43b, a7: 0x47b, memory: {0x400: fb99, 0x440: 6125, 0x480: e10b}}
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
- name: more writers, a quotient before a sum, as a store's base
  given: {a1: 0x2118, a2: 3, a3: 0x3fb, a5: 0x43b, memory: {0x400: 6542, 0x440: 799b}}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; sdi a2, [a0, 1]; (div a1, a2, ->a4)*3; addi a5, 5, ->a4; sdi a2, [a4, 1]; C.BSTOP
  expect: {a0: 0x400, a4: 0x440, memory: {0x408: 03, 0x448: 03}}
- name: two writers, a sum before a sum, as a store's index
  given: {a1: -5, a2: -3, a3: 3, a4: 0x400, a6: 0x440, s0: 2, s1: 0x480}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a2, 5, ->a0
    sb a3, [a4, a0]
    addi a1, 5, ->a5
    addi a2, 5, ->a5
    addi x3, 1, ->x3
    sb a3, [a6, a5]
    addi a1, 5, ->a7
    addi x3, 1, ->x3
    addi s0, 5, ->a7
    sb a3, [s1, a7]
    C.BSTOP
  expect: {a0: 2, a5: 2, a7: 7, x3: 2, memory: {0x402: 03, 0x442: 03, 0x487: 03}}
- name: more writers, a sum before a sum, as a store's index
  given: {a1: -5, a2: 3, a3: 0x400, a5: -1, a6: 0x440}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi zero, 5, ->a0; sb a2, [a3, a0]; (addi a1, 5, ->a4)*3; addi a5, 5, ->a4; sb a2, [a6, a4]; C.BSTOP
  expect: {a0: 5, a4: 4, memory: {0x405: 03, 0x444: 03}}
- name: two writers, a load before a sum, as a store's index
  given: {a2: 2, a3: 3, a4: 0x440, a6: 0x480, a7: -1, s0: 0x4c0, s2: 0x500, s3: -2, s4: 0x540}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    sb a3, [a4, a0]
    ldi [a6, 0], ->a5
    addi a7, 5, ->a5
    addi x3, 1, ->x3
    sb a3, [s0, a5]
    ldi [s2, 0], ->s1
    addi x3, 1, ->x3
    addi s3, 5, ->s1
    sb a3, [s4, s1]
    C.BSTOP
  expect: {a0: 7, a5: 4, s1: 3, x3: 2, memory: {0x447: 03, 0x4c4: 03, 0x543: 03}}
- name: more writers, a load before a sum, as a store's index
  given: {a2: 0x440, a3: 1, a4: 3, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 2, s3: 0x580}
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
  expect: {a0: 6, a6: 7, memory: {0x486: 03, 0x587: 03}}
- name: two writers, a product before a sum, as a store's index
  given: {a1: 3, a2: -3, a3: 0x400, a5: -2, a6: 0x440, s0: 0x480}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    addi a2, 5, ->a0
    sb a1, [a3, a0]
    mul zero, a1, ->a4
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    sb a1, [a6, a4]
    mul zero, a1, ->a7
    addi x3, 1, ->x3
    addi a5, 5, ->a7
    sb a1, [s0, a7]
    C.BSTOP
  expect: {a0: 2, a4: 3, a7: 3, x3: 2, memory: {0x402: 03, 0x443: 03, 0x483: 03}}
- name: more writers, a product before a sum, as a store's index
  given: {a1: 3, a2: -2, a3: 0x400, a5: 1, a6: 0x440}
  run: C.BSTART.STD FALL; (mul zero, a1, ->a0)*2; addi a2, 5, ->a0; sb a1, [a3, a0]; (mul zero, a1, ->a4)*3; addi a5, 5, ->a4; sb a1, [a6, a4]; C.BSTOP
  expect: {a0: 3, a4: 6, memory: {0x403: 03, 0x446: 03}}
- name: two writers, a quotient before a sum, as a store's index
  given: {a1: 3, a2: 1, a3: 0x400, a5: -1, a6: 0x440, s0: -3, s1: 0x480}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    addi a2, 5, ->a0
    sb a1, [a3, a0]
    div zero, a1, ->a4
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    sb a1, [a6, a4]
    div zero, a1, ->a7
    addi x3, 1, ->x3
    addi s0, 5, ->a7
    sb a1, [s1, a7]
    C.BSTOP
  expect: {a0: 6, a4: 4, a7: 2, x3: 2, memory: {0x406: 03, 0x444: 03, 0x482: 03}}
- name: more writers, a quotient before a sum, as a store's index
  given: {a1: 3, a2: -1, a3: 0x400, a5: 2, a6: 0x440}
  run: C.BSTART.STD FALL; (div zero, a1, ->a0)*2; addi a2, 5, ->a0; sb a1, [a3, a0]; (div zero, a1, ->a4)*3; addi a5, 5, ->a4; sb a1, [a6, a4]; C.BSTOP
  expect: {a0: 4, a4: 7, memory: {0x404: 03, 0x447: 03}}
- name: two writers, a sum before a sum, as an atomic's address
  given: {a1: 0xb03, a2: 0x3fb, a3: 3, a6: 0x43b, s1: 0x47b, memory: {0x400: 1f93, 0x440: c7ce, 0x480: 0d09}}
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
  expect: {a0: 0x400, a4: 0x931f, a5: 0x440, a7: 0xcec7, s0: 0x480, s2: 0x90d, x3: 2, memory: {0x400: 22, 0x440: ca, 0x480: 10}}
- name: more writers, a sum before a sum, as an atomic's address
  given: {a1: 0xb03, a2: 0x3fb, a3: 3, a6: 0x43b, memory: {0x400: 6ff7, 0x440: 893e}}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; ld.add [a0], a3, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; ld.add [a5], a3, ->a7; C.BSTOP
  expect: {a0: 0x400, a4: 0xf76f, a5: 0x440, a7: 0x3e89, memory: {0x400: 72, 0x440: 8c}}
- name: two writers, a load before a sum, as an atomic's address
  given: {a1: 0x440, a2: 0x3fb, a3: 3, a6: 0x4c0, a7: 0x47b, s2: 0x540, s3: 0x4fb, memory: {0x400: a1c1, 0x440: 080b, 0x480: 11c0, 0x4c0: 080b, 0x500: 6764, 0x540: 080b}}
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
  expect: {a0: 0x400, a4: 0xc1a1, a5: 0x480, s0: 0xc011, s1: 0x500, s4: 0x6467, x3: 2, memory: {0x400: a4, 0x480: 14, 0x500: 6a}}
- name: more writers, a load before a sum, as an atomic's address
  given: {a1: 0x440, a2: 0x480, a3: 0x3fb, a4: 3, a7: 0x500, s0: 0x540, s1: 0x580, s2: 0x4bb, memory: {0x400: 238e, 0x440: 080b, 0x480: 080b, 0x4c0: c3d1, 0x500: 080b, 0x540: 080b, 0x580: 080b}}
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
  expect: {a0: 0x400, a5: 0x8e23, a6: 0x4c0, s3: 0xd1c3, memory: {0x400: 26, 0x4c0: c6}}
- name: two writers, a product before a sum, as an atomic's address
  given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a6: 0x43b, s1: 0x47b, memory: {0x400: edd6, 0x440: 3314, 0x480: b51d}}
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
  expect: {a0: 0x400, a4: 0xd6ed, a5: 0x440, a7: 0x1433, s0: 0x480, s2: 0x1db5, x3: 2, memory: {0x400: f0, 0x440: 36, 0x480: b8}}
- name: more writers, a product before a sum, as an atomic's address
  given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a6: 0x43b, memory: {0x400: 0fc9, 0x440: fd79}}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; ld.add [a0], a2, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; ld.add [a5], a2, ->a7; C.BSTOP
  expect: {a0: 0x400, a4: 0xc90f, a5: 0x440, a7: 0x79fd, memory: {0x400: 12, 0x440: 007a}}
- name: two writers, a quotient before a sum, as an atomic's address
  given: {a1: 0x2118, a2: 3, a3: 0x3fb, a6: 0x43b, s1: 0x47b, memory: {0x400: 0f4f, 0x440: db39, 0x480: 3114}}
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
  expect: {a0: 0x400, a4: 0x4f0f, a5: 0x440, a7: 0x39db, s0: 0x480, s2: 0x1431, x3: 2, memory: {0x400: 12, 0x440: de, 0x480: 34}}
- name: more writers, a quotient before a sum, as an atomic's address
  given: {a1: 0x2118, a2: 3, a3: 0x3fb, a6: 0x43b, memory: {0x400: 4991, 0x440: 2906}}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; ld.add [a0], a2, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; ld.add [a5], a2, ->a7; C.BSTOP
  expect: {a0: 0x400, a4: 0x9149, a5: 0x440, a7: 0x629, memory: {0x400: 4c, 0x440: 2c}}
- name: two writers, a sum before a sum, as an atomic's operand
  given: {a1: 0xffa0, a2: 0xab9b87bd64a1ed1e, a3: 0x400, a5: 0xa93238c6d59eca47, a6: 0x440, s0: 0xa0bff4810c9334dd, s1: 0x480}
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
  expect: {a0: 0xab9b87bd64a1ed23, a4: 0xa93238c6d59eca4c, a7: 0xa0bff4810c9334e2, x3: 2, memory: {0x400: 23eda164bd879bab, 0x440: 4cca9ed5c63832a9, 0x480: e234930c81f4bfa0}}
- name: more writers, a sum before a sum, as an atomic's operand
  given: {a1: 0xffa0, a2: 0xafd87d0be2dc8fa0, a3: 0x400, a5: 0xb2ab85cb9dbb0010, a6: 0x440}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; sd.add [a3], a0; (addi a1, 5, ->a4)*3; addi a5, 5, ->a4; sd.add [a6], a4; C.BSTOP
  expect: {a0: 0xafd87d0be2dc8fa5, a4: 0xb2ab85cb9dbb0015, memory: {0x400: a58fdce20b7dd8af, 0x440: 1500bb9dcb85abb2}}
- name: two writers, a load before a sum, as an atomic's operand
  given: {a2: 0xafd8e4ad015d7199, a3: 0x440, a5: 0x480, a6: 0xbb46ef4ff2151fb0, a7: 0x4c0, s1: 0x500, s2: 0xa822853dc9e78385, s3: 0x540, memory: {0x400: a5ff, 0x480: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xafd8e4ad015d719e, a4: 0xbb46ef4ff2151fb5, s0: 0xa822853dc9e7838a, x3: 2, memory: {0x440: 9e715d01ade4d8af, 0x4c0: b51f15f24fef46bb, 0x540: 8a83e7c93d8522a8}}
- name: more writers, a load before a sum, as an atomic's operand
  given: {a2: 0x440, a3: 0xa19a686e62aebe8d, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: 0xae1dc3023325259b, s2: 0x580, memory: {0x400: a5ff, 0x440: a5ff, 0x4c0: a5ff, 0x500: a5ff, 0x540: a5ff}}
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
  expect: {a0: 0xa19a686e62aebe92, a5: 0xae1dc302332525a0, memory: {0x480: 92beae626e689aa1, 0x580: a025253302c31dae}}
- name: two writers, a product before a sum, as an atomic's operand
  given: {a1: 0x5537, a2: 3, a3: 0xafb5210a9260f015, a4: 0x400, a6: 0xa1ecc00cf44ad902, a7: 0x440, s1: 0xb40095d37b9b4e65, s2: 0x480}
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
  expect: {a0: 0xafb5210a9260f01a, a5: 0xa1ecc00cf44ad907, s0: 0xb40095d37b9b4e6a, x3: 2, memory: {0x400: 1af060920a21b5af, 0x440: 07d94af40cc0eca1, 0x480: 6a4e9b7bd39500b4}}
- name: more writers, a product before a sum, as an atomic's operand
  given: {a1: 0x5537, a2: 3, a3: 0xb839cb0f8b0a567c, a4: 0x400, a6: 0xacb0c5f72fc3f08a, a7: 0x440}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; sd.add [a4], a0; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; sd.add [a7], a5; C.BSTOP
  expect: {a0: 0xb839cb0f8b0a5681, a5: 0xacb0c5f72fc3f08f, memory: {0x400: 81560a8b0fcb39b8, 0x440: 8ff0c32ff7c5b0ac}}
- name: two writers, a quotient before a sum, as an atomic's operand
  given: {a1: 0x2feef, a2: 3, a3: 0xb599a4a3f0bf5511, a4: 0x400, a6: 0xb3bb3c222c1a10fe, a7: 0x440, s1: 0xafcff820583b0dd9, s2: 0x480}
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
  expect: {a0: 0xb599a4a3f0bf5516, a5: 0xb3bb3c222c1a1103, s0: 0xafcff820583b0dde, x3: 2, memory: {0x400: 1655bff0a3a499b5, 0x440: 03111a2c223cbbb3, 0x480: de0d3b5820f8cfaf}}
- name: more writers, a quotient before a sum, as an atomic's operand
  given: {a1: 0x2feef, a2: 3, a3: 0xb94128b8f4f9c312, a4: 0x400, a6: 0xbfca21662c4be64f, a7: 0x440}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; sd.add [a4], a0; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; sd.add [a7], a5; C.BSTOP
  expect: {a0: 0xb94128b8f4f9c317, a5: 0xbfca21662c4be654, memory: {0x400: 17c3f9f4b82841b9, 0x440: 54e64b2c6621cabf}}
- name: two writers, a sum before a sum, as a CAS's new value
  given: {a1: 0xffa0, a2: 0xa10c23f7abe5c29e, a3: 0x400, a5: 0xa1543523f95df8e6, a6: 0x440, s0: 0xb4c28b6bd5ca4dd6, s1: 0x480}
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
  expect: {a0: 0xa10c23f7abe5c2a3, a4: 0xa1543523f95df8eb, a7: 0xb4c28b6bd5ca4ddb, x3: 2, memory: {0x400: a3c2e5abf7230ca1, 0x440: ebf85df9233554a1, 0x480: db4dcad56b8bc2b4}}
- name: more writers, a sum before a sum, as a CAS's new value
  given: {a1: 0xffa0, a2: 0xaa86d6c48a5af755, a3: 0x400, a5: 0xaac2ded1a270892f, a6: 0x440}
  run: |
    C.BSTART.STD FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    casd [a3], zero, a0, ->zero
    (addi a1, 5, ->a4)*3
    addi a5, 5, ->a4
    casd [a6], zero, a4, ->zero
    C.BSTOP
  expect: {a0: 0xaa86d6c48a5af75a, a4: 0xaac2ded1a2708934, memory: {0x400: 5af75a8ac4d686aa, 0x440: 348970a2d1dec2aa}}
- name: two writers, a load before a sum, as a CAS's new value
  given: {a2: 0xa5734ccb269efaf0, a3: 0x440, a5: 0x480, a6: 0xb18d0441e6ae9f15, a7: 0x4c0, s1: 0x500, s2: 0xa3cd53ade8a7d749, s3: 0x540, memory: {0x400: a5ff, 0x480: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xa5734ccb269efaf5, a4: 0xb18d0441e6ae9f1a, s0: 0xa3cd53ade8a7d74e, x3: 2, memory: {0x440: f5fa9e26cb4c73a5, 0x4c0: 1a9faee641048db1, 0x540: 4ed7a7e8ad53cda3}}
- name: more writers, a load before a sum, as a CAS's new value
  given: {a2: 0x440, a3: 0xa996697e4824d8a1, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: 0xa00a91d035f41d84, s2: 0x580, memory: {0x400: a5ff, 0x440: a5ff, 0x4c0: a5ff, 0x500: a5ff, 0x540: a5ff}}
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
  expect: {a0: 0xa996697e4824d8a6, a5: 0xa00a91d035f41d89, memory: {0x480: a6d824487e6996a9, 0x580: 891df435d0910aa0}}
- name: two writers, a product before a sum, as a CAS's new value
  given: {a1: 0x5537, a2: 3, a3: 0xac1ae768f77014a0, a4: 0x400, a6: 0xa59241ea3d40e0a0, a7: 0x440, s1: 0xb485b1e9618c304a, s2: 0x480}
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
  expect: {a0: 0xac1ae768f77014a5, a5: 0xa59241ea3d40e0a5, s0: 0xb485b1e9618c304f, x3: 2, memory: {0x400: a51470f768e71aac, 0x440: a5e0403dea4192a5, 0x480: 4f308c61e9b185b4}}
- name: more writers, a product before a sum, as a CAS's new value
  given: {a1: 0x5537, a2: 3, a3: 0xba5d2854458b660f, a4: 0x400, a6: 0xa271399cfa4c415a, a7: 0x440}
  run: |
    C.BSTART.STD FALL
    (mul a1, a2, ->a0)*2
    addi a3, 5, ->a0
    casd [a4], zero, a0, ->zero
    (mul a1, a2, ->a5)*3
    addi a6, 5, ->a5
    casd [a7], zero, a5, ->zero
    C.BSTOP
  expect: {a0: 0xba5d2854458b6614, a5: 0xa271399cfa4c415f, memory: {0x400: 14668b4554285dba, 0x440: 5f414cfa9c3971a2}}
- name: two writers, a quotient before a sum, as a CAS's new value
  given: {a1: 0x2feef, a2: 3, a3: 0xa146b020fbf9ccee, a4: 0x400, a6: 0xa14d3f0bb1b575d7, a7: 0x440, s1: 0xa7967ff754908941, s2: 0x480}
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
  expect: {a0: 0xa146b020fbf9ccf3, a5: 0xa14d3f0bb1b575dc, s0: 0xa7967ff754908946, x3: 2, memory: {0x400: f3ccf9fb20b046a1, 0x440: dc75b5b10b3f4da1, 0x480: 46899054f77f96a7}}
- name: more writers, a quotient before a sum, as a CAS's new value
  given: {a1: 0x2feef, a2: 3, a3: 0xa53d3828b2b4795f, a4: 0x400, a6: 0xa1eab1e01f4343a6, a7: 0x440}
  run: |
    C.BSTART.STD FALL
    (div a1, a2, ->a0)*2
    addi a3, 5, ->a0
    casd [a4], zero, a0, ->zero
    (div a1, a2, ->a5)*3
    addi a6, 5, ->a5
    casd [a7], zero, a5, ->zero
    C.BSTOP
  expect: {a0: 0xa53d3828b2b47964, a5: 0xa1eab1e01f4343ab, memory: {0x400: 6479b4b228383da5, 0x440: ab43431fe0b1eaa1}}
- name: two writers, a sum before a sum, as a floating left
  tags: [numeric-profile]
  given: {a1: 0xffa0, a2: 0xa5fea9a19f59ce26, a3: 3, a6: 0xa46bf96d27bdd65e, s1: 0xa66883bae4f69898}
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
  expect: {a0: 0xa5fea9a19f59ce2b, a4: 0xa5fea9a19f59ce2b, a5: 0xa46bf96d27bdd663, a7: 0xa46bf96d27bdd663, s0: 0xa66883bae4f6989d, s2: 0xa66883bae4f6989d, x3: 2, flags: inexact}
- name: more writers, a sum before a sum, as a floating left
  tags: [numeric-profile]
  given: {a1: 0xffa0, a2: 0xb6bbe4804675f23d, a3: 3, a6: 0xbbc4916fc3547c8c}
  run: C.BSTART.FP FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; fadd.fd a0, a3, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; fadd.fd a5, a3, ->a7; C.BSTOP
  expect: {a0: 0xb6bbe4804675f242, a4: 0xb6bbe4804675f242, a5: 0xbbc4916fc3547c91, a7: 0xbbc4916fc3547c91, flags: inexact}
- name: two writers, a load before a sum, as a floating left
  tags: [numeric-profile]
  given: {a2: 0xb5b603546f914a64, a3: 3, a6: 0x440, a7: 0xa5a8e510c9113c42, s2: 0x480, s3: 0xb7483349a994cc2e, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xb5b603546f914a69, a4: 0xb5b603546f914a69, a5: 0xa5a8e510c9113c47, s0: 0xa5a8e510c9113c47, s1: 0xb7483349a994cc33, s4: 0xb7483349a994cc33, x3: 2, flags: inexact}
- name: more writers, a load before a sum, as a floating left
  tags: [numeric-profile]
  given: {a2: 0x440, a3: 0xa0091c847b0a5925, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xa74951c192ffaf3f, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xa0091c847b0a592a, a5: 0xa0091c847b0a592a, a6: 0xa74951c192ffaf44, s3: 0xa74951c192ffaf44, flags: inexact}
- name: two writers, a product before a sum, as a floating left
  tags: [numeric-profile]
  given: {a1: 0x5537, a2: 3, a3: 0xbbba6277ea11489c, a6: 0xb394ad372e04e917, s1: 0xaf7bebcaed65d785}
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
  expect: {a0: 0xbbba6277ea1148a1, a4: 0xbbba6277ea1148a1, a5: 0xb394ad372e04e91c, a7: 0xb394ad372e04e91c, s0: 0xaf7bebcaed65d78a, s2: 0xaf7bebcaed65d78a, x3: 2, flags: inexact}
- name: more writers, a product before a sum, as a floating left
  tags: [numeric-profile]
  given: {a1: 0x5537, a2: 3, a3: 0xacd6bf205b3e13a1, a6: 0xafd491ebae5cc0cc}
  run: C.BSTART.FP FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; fadd.fd a0, a2, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; fadd.fd a5, a2, ->a7; C.BSTOP
  expect: {a0: 0xacd6bf205b3e13a6, a4: 0xacd6bf205b3e13a6, a5: 0xafd491ebae5cc0d1, a7: 0xafd491ebae5cc0d1, flags: inexact}
- name: two writers, a quotient before a sum, as a floating left
  tags: [numeric-profile]
  given: {a1: 0x2feef, a2: 3, a3: 0xafa7d4616a5642b0, a6: 0xbd054742ba30a4b6, s1: 0xbf0a2e8bb2c22ef1}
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
  expect: {a0: 0xafa7d4616a5642b5, a4: 0xafa7d4616a5642b5, a5: 0xbd054742ba30a4bb, a7: 0xbd054742ba30a4bb, s0: 0xbf0a2e8bb2c22ef6, s2: 0xbf0a2e8bb2c22ef6, x3: 2, flags: inexact}
- name: more writers, a quotient before a sum, as a floating left
  tags: [numeric-profile]
  given: {a1: 0x2feef, a2: 3, a3: 0xbcdd9c4cf0fd2319, a6: 0xa30355854ce71b6d}
  run: C.BSTART.FP FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; fadd.fd a0, a2, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; fadd.fd a5, a2, ->a7; C.BSTOP
  expect: {a0: 0xbcdd9c4cf0fd231e, a4: 0xbcdd9c4cf0fd231e, a5: 0xa30355854ce71b72, a7: 0xa30355854ce71b72, flags: inexact}
- name: two writers, a sum before a sum, as a floating right
  tags: [numeric-profile]
  given: {a1: 0xffa0, a2: 0xb66fadd0672c7206, a3: 3, a6: 0xb4a72fc578c88ca4, s1: 0xb11060ed6b164b8d}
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
  expect: {a0: 0xb66fadd0672c720b, a4: 0x366fadd0672c720b, a5: 0xb4a72fc578c88ca9, a7: 0x34a72fc578c88ca9, s0: 0xb11060ed6b164b92, s2: 0x311060ed6b164b92, x3: 2, flags: inexact}
- name: more writers, a sum before a sum, as a floating right
  tags: [numeric-profile]
  given: {a1: 0xffa0, a2: 0xbf740a655d54abc9, a3: 3, a6: 0xb41916d0a37e37e2}
  run: C.BSTART.FP FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; fsub.fd a3, a0, ->a4; (addi a1, 5, ->a5)*3; addi a6, 5, ->a5; fsub.fd a3, a5, ->a7; C.BSTOP
  expect: {a0: 0xbf740a655d54abce, a4: 0x3f740a655d54abce, a5: 0xb41916d0a37e37e7, a7: 0x341916d0a37e37e7, flags: inexact}
- name: two writers, a load before a sum, as a floating right
  tags: [numeric-profile]
  given: {a2: 0xad52664f431fb4aa, a3: 3, a6: 0x440, a7: 0xafeb612edcce36de, s2: 0x480, s3: 0xb9408e5800031646, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xad52664f431fb4af, a4: 0x2d52664f431fb4af, a5: 0xafeb612edcce36e3, s0: 0x2feb612edcce36e3, s1: 0xb9408e580003164b, s4: 0x39408e580003164b, x3: 2, flags: inexact}
- name: more writers, a load before a sum, as a floating right
  tags: [numeric-profile]
  given: {a2: 0x440, a3: 0xa59ebbf50c6d3dd5, a4: 3, a7: 0x480, s0: 0x4c0, s1: 0x500, s2: 0xa478187ae3530cf0, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xa59ebbf50c6d3dda, a5: 0x259ebbf50c6d3dda, a6: 0xa478187ae3530cf5, s3: 0x2478187ae3530cf5, flags: inexact}
- name: two writers, a product before a sum, as a floating right
  tags: [numeric-profile]
  given: {a1: 0x5537, a2: 3, a3: 0xad150371b6e1180e, a6: 0xb260013813c83e64, s1: 0xb981fa1bb2bc1513}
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
  expect: {a0: 0xad150371b6e11813, a4: 0x2d150371b6e11813, a5: 0xb260013813c83e69, a7: 0x3260013813c83e69, s0: 0xb981fa1bb2bc1518, s2: 0x3981fa1bb2bc1518, x3: 2, flags: inexact}
- name: more writers, a product before a sum, as a floating right
  tags: [numeric-profile]
  given: {a1: 0x5537, a2: 3, a3: 0xb66dd06a94546055, a6: 0xa43dfdc0588ab493}
  run: C.BSTART.FP FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; fsub.fd a2, a0, ->a4; (mul a1, a2, ->a5)*3; addi a6, 5, ->a5; fsub.fd a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xb66dd06a9454605a, a4: 0x366dd06a9454605a, a5: 0xa43dfdc0588ab498, a7: 0x243dfdc0588ab498, flags: inexact}
- name: two writers, a quotient before a sum, as a floating right
  tags: [numeric-profile]
  given: {a1: 0x2feef, a2: 3, a3: 0xb59e4f290ecc3c4a, a6: 0xb7b9a3e037c9a7a7, s1: 0xbb52bdeebd2ae6a1}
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
  expect: {a0: 0xb59e4f290ecc3c4f, a4: 0x359e4f290ecc3c4f, a5: 0xb7b9a3e037c9a7ac, a7: 0x37b9a3e037c9a7ac, s0: 0xbb52bdeebd2ae6a6, s2: 0x3b52bdeebd2ae6a6, x3: 2, flags: inexact}
- name: more writers, a quotient before a sum, as a floating right
  tags: [numeric-profile]
  given: {a1: 0x2feef, a2: 3, a3: 0xa3666bdebf0e5952, a6: 0xbbb24b58bdaa7d12}
  run: C.BSTART.FP FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; fsub.fd a2, a0, ->a4; (div a1, a2, ->a5)*3; addi a6, 5, ->a5; fsub.fd a2, a5, ->a7; C.BSTOP
  expect: {a0: 0xa3666bdebf0e5957, a4: 0x23666bdebf0e5957, a5: 0xbbb24b58bdaa7d17, a7: 0x3bb24b58bdaa7d17, flags: inexact}
- name: two writers, a sum before a sum, as a floating addend
  tags: [numeric-profile]
  given: {a1: 0xffa0, a2: 0xa37e63a5cf0e0766, a5: 0xba40f56d624b26fd, s0: 0xbf7d16d537ef4f8e}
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
  expect: {a0: 0xa37e63a5cf0e076b, a3: 0xa37e63a5cf0e076b, a4: 0xba40f56d624b2702, a6: 0xba40f56d624b2702, a7: 0xbf7d16d537ef4f93, s1: 0xbf7d16d537ef4f93, x3: 2}
- name: more writers, a sum before a sum, as a floating addend
  tags: [numeric-profile]
  given: {a1: 0xffa0, a2: 0xa5b23d56ecb2ed49, a5: 0xb40f1ee8312024c7}
  run: |
    C.BSTART.FP FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    fmadd.fd zero, zero, a0, ->a3
    (addi a1, 5, ->a4)*3
    addi a5, 5, ->a4
    fmadd.fd zero, zero, a4, ->a6
    C.BSTOP
  expect: {a0: 0xa5b23d56ecb2ed4e, a3: 0xa5b23d56ecb2ed4e, a4: 0xb40f1ee8312024cc, a6: 0xb40f1ee8312024cc}
- name: two writers, a load before a sum, as a floating addend
  tags: [numeric-profile]
  given: {a2: 0xad670c3a09fa75aa, a5: 0x440, a6: 0xa7d66e22c7aef6e8, s1: 0x480, s2: 0xac2cdbe9979f74ab, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xad670c3a09fa75af, a3: 0xad670c3a09fa75af, a4: 0xa7d66e22c7aef6ed, a7: 0xa7d66e22c7aef6ed, s0: 0xac2cdbe9979f74b0, s3: 0xac2cdbe9979f74b0, x3: 2}
- name: more writers, a load before a sum, as a floating addend
  tags: [numeric-profile]
  given: {a2: 0x440, a3: 0xa010fba57a8ca779, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0xa79e5d7ff4f73a5e, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xa010fba57a8ca77e, a4: 0xa010fba57a8ca77e, a5: 0xa79e5d7ff4f73a63, s2: 0xa79e5d7ff4f73a63}
- name: two writers, a product before a sum, as a floating addend
  tags: [numeric-profile]
  given: {a1: 0x5537, a2: 3, a3: 0xa9e1cb35392cf3e5, a6: 0xb7fe689963f88f93, s1: 0xa7b1cbf38c4b0f00}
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
  expect: {a0: 0xa9e1cb35392cf3ea, a4: 0xa9e1cb35392cf3ea, a5: 0xb7fe689963f88f98, a7: 0xb7fe689963f88f98, s0: 0xa7b1cbf38c4b0f05, s2: 0xa7b1cbf38c4b0f05, x3: 2}
- name: more writers, a product before a sum, as a floating addend
  tags: [numeric-profile]
  given: {a1: 0x5537, a2: 3, a3: 0xa12217cec718dcd2, a6: 0xbb5793f1ba2923b4}
  run: |
    C.BSTART.FP FALL
    (mul a1, a2, ->a0)*2
    addi a3, 5, ->a0
    fmadd.fd zero, zero, a0, ->a4
    (mul a1, a2, ->a5)*3
    addi a6, 5, ->a5
    fmadd.fd zero, zero, a5, ->a7
    C.BSTOP
  expect: {a0: 0xa12217cec718dcd7, a4: 0xa12217cec718dcd7, a5: 0xbb5793f1ba2923b9, a7: 0xbb5793f1ba2923b9}
- name: two writers, a quotient before a sum, as a floating addend
  tags: [numeric-profile]
  given: {a1: 0x2feef, a2: 3, a3: 0xa7ad23721b8cf9f9, a6: 0xad19064e366ad2b2, s1: 0xa4d1ed4c5d97b04a}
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
  expect: {a0: 0xa7ad23721b8cf9fe, a4: 0xa7ad23721b8cf9fe, a5: 0xad19064e366ad2b7, a7: 0xad19064e366ad2b7, s0: 0xa4d1ed4c5d97b04f, s2: 0xa4d1ed4c5d97b04f, x3: 2}
- name: more writers, a quotient before a sum, as a floating addend
  tags: [numeric-profile]
  given: {a1: 0x2feef, a2: 3, a3: 0xb3fba88883669a33, a6: 0xab5e80fa0daf8495}
  run: |
    C.BSTART.FP FALL
    (div a1, a2, ->a0)*2
    addi a3, 5, ->a0
    fmadd.fd zero, zero, a0, ->a4
    (div a1, a2, ->a5)*3
    addi a6, 5, ->a5
    fmadd.fd zero, zero, a5, ->a7
    C.BSTOP
  expect: {a0: 0xb3fba88883669a38, a4: 0xb3fba88883669a38, a5: 0xab5e80fa0daf849a, a7: 0xab5e80fa0daf849a}
- name: two writers, a sum before a sum, as a condition's left
  given: {a1: 0xffa0, a2: 0xb94f436f5474b770, a3: 0xb94f436f5474b775, a5: 0xa3f020e696550495, a6: 0xa3f020e69655049a, s0: 0xbbb5b06a5618c9b5, s1: 0xbbb5b06a5618c9ba}
  run: |
    C.BSTART COND, 128
    addi a1, 5, ->a0
    addi a2, 5, ->a0
    setc.eq a0, a3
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
  expect: {tpc: 0x400, a0: 0xb94f436f5474b775, a4: 0xa3f020e69655049a, a7: 0xbbb5b06a5618c9ba, x3: 2}
- name: more writers, a sum before a sum, as a condition's left
  given: {a1: 0xffa0, a2: 0xb47f80397dd608e3, a3: 0xb47f80397dd608e8, a5: 0xba9f6b7a7973491e, a6: 0xba9f6b7a79734923}
  run: |
    C.BSTART COND, 128
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    setc.eq a0, a3
    C.BSTOP
    C.BSTART COND, 128
    (addi a1, 5, ->a4)*3
    addi a5, 5, ->a4
    setc.eq a4, a6
    C.BSTOP
  expect: {tpc: 0x300, a0: 0xb47f80397dd608e8, a4: 0xba9f6b7a79734923}
- name: two writers, a load before a sum, as a condition's left
  given: {a2: 0xaf02b258adbd52ac, a3: 0xaf02b258adbd52b1, a5: 0x440, a6: 0xb3bca481b598d292, a7: 0xb3bca481b598d297, s1: 0x480, s2: 0xbf3858467d585999, s3: 0xbf3858467d58599e, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
  run: |
    C.BSTART COND, 128
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    setc.ne a0, a3
    C.BSTOP
    C.BSTART COND, 128
    ldi [a5, 0], ->a4
    addi a6, 5, ->a4
    addi x3, 1, ->x3
    setc.ne a4, a7
    C.BSTOP
    C.BSTART COND, 128
    ldi [s1, 0], ->s0
    addi x3, 1, ->x3
    addi s2, 5, ->s0
    setc.ne s0, s3
    C.BSTOP
  expect: {a0: 0xaf02b258adbd52b1, a4: 0xb3bca481b598d297, s0: 0xbf3858467d58599e, x3: 2}
- name: more writers, a load before a sum, as a condition's left
  given: {a2: 0x440, a3: 0xbc3c71730c5e2c65, a4: 0xbc3c71730c5e2c6a, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0xa87650477cf603b0, s2: 0xa87650477cf603b5, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
  run: |
    C.BSTART COND, 128
    ldi [a1, 0], ->a0
    ldi [a2, 0], ->a0
    addi a3, 5, ->a0
    setc.ne a0, a4
    C.BSTOP
    C.BSTART COND, 128
    ldi [a6, 0], ->a5
    ldi [a7, 0], ->a5
    ldi [s0, 0], ->a5
    addi s1, 5, ->a5
    setc.ne a5, s2
    C.BSTOP
  expect: {a0: 0xbc3c71730c5e2c6a, a5: 0xa87650477cf603b5}
- name: two writers, a product before a sum, as a condition's left
  given: {a1: 0x5537, a2: 3, a3: 0xa78d4142918dbd63, a4: 0xa78d4142918dbd68, a6: 0xb5e9b71cdeb2d57a, a7: 0xb5e9b71cdeb2d57f, s1: 0xb2a79444ab587306, s2: 0xb2a79444ab58730b}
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
  expect: {a0: 0xa78d4142918dbd68, a5: 0xb5e9b71cdeb2d57f, s0: 0xb2a79444ab58730b, x3: 2}
- name: more writers, a product before a sum, as a condition's left
  given: {a1: 0x5537, a2: 3, a3: 0xa947f33fd052f603, a4: 0xa947f33fd052f608, a6: 0xbe4862178af5bf38, a7: 0xbe4862178af5bf3d}
  run: |
    C.BSTART COND, 128
    (mul a1, a2, ->a0)*2
    addi a3, 5, ->a0
    setc.eq a0, a4
    C.BSTOP
    C.BSTART COND, 128
    (mul a1, a2, ->a5)*3
    addi a6, 5, ->a5
    setc.ne a5, a7
    C.BSTOP
  expect: {tpc: 0x218, a0: 0xa947f33fd052f608, a5: 0xbe4862178af5bf3d}
- name: two writers, a quotient before a sum, as a condition's left
  given: {a1: 0x2feef, a2: 3, a3: 0xbb75c5fe5a4deac5, a4: 0xbb75c5fe5a4deaca, a6: 0xb7dfdf656ba3a593, a7: 0xb7dfdf656ba3a598, s1: 0xae7913510d6a47ac, s2: 0xae7913510d6a47b1}
  run: |
    C.BSTART COND, 128
    div a1, a2, ->a0
    addi a3, 5, ->a0
    setc.ne a0, a4
    C.BSTOP
    C.BSTART COND, 128
    div a1, a2, ->a5
    addi a6, 5, ->a5
    addi x3, 1, ->x3
    setc.eq a5, a7
    C.BSTOP
    C.BSTART COND, 128
    div a1, a2, ->s0
    addi x3, 1, ->x3
    addi s1, 5, ->s0
    setc.ne s0, s2
    C.BSTOP
  expect: {tpc: 0x224, a0: 0xbb75c5fe5a4deaca, a5: 0xb7dfdf656ba3a598, s0: 0xae7913510d6a47b1, x3: 2}
- name: more writers, a quotient before a sum, as a condition's left
  given: {a1: 0x2feef, a2: 3, a3: 0xbef6d94ebe207a92, a4: 0xbef6d94ebe207a97, a6: 0xab27ba78f5028e88, a7: 0xab27ba78f5028e8d}
  run: |
    C.BSTART COND, 128
    (div a1, a2, ->a0)*2
    addi a3, 5, ->a0
    setc.ne a0, a4
    C.BSTOP
    C.BSTART COND, 128
    (div a1, a2, ->a5)*3
    addi a6, 5, ->a5
    setc.eq a5, a7
    C.BSTOP
  expect: {tpc: 0x214, a0: 0xbef6d94ebe207a97, a5: 0xab27ba78f5028e8d}
- name: two writers, a sum before a sum, as a condition's right
  given: {a1: 0xffa0, a2: 0xb3d2021d2c7a5da6, a3: 0xb3d2021d2c7a5dab, a5: 0xb3a72d5777a9a1fa, a6: 0xb3a72d5777a9a1ff, s0: 0xb5b8a2c785a134b7, s1: 0xb5b8a2c785a134bc}
  run: |
    C.BSTART COND, 128
    addi a1, 5, ->a0
    addi a2, 5, ->a0
    setc.eq a3, a0
    C.BSTOP
    C.BSTART COND, 128
    addi a1, 5, ->a4
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    setc.ne a6, a4
    C.BSTOP
    C.BSTART COND, 128
    addi a1, 5, ->a7
    addi x3, 1, ->x3
    addi s0, 5, ->a7
    setc.ne s1, a7
    C.BSTOP
  expect: {tpc: 0x228, a0: 0xb3d2021d2c7a5dab, a4: 0xb3a72d5777a9a1ff, a7: 0xb5b8a2c785a134bc, x3: 2}
- name: more writers, a sum before a sum, as a condition's right
  given: {a1: 0xffa0, a2: 0xac82d2ad17fcf949, a3: 0xac82d2ad17fcf94e, a5: 0xa64d95f867ced9fa, a6: 0xa64d95f867ced9ff}
  run: |
    C.BSTART COND, 128
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    setc.eq a3, a0
    C.BSTOP
    C.BSTART COND, 128
    (addi a1, 5, ->a4)*3
    addi a5, 5, ->a4
    setc.eq a6, a4
    C.BSTOP
  expect: {tpc: 0x300, a0: 0xac82d2ad17fcf94e, a4: 0xa64d95f867ced9ff}
- name: two writers, a load before a sum, as a condition's right
  given: {a2: 0xa69d8fd38729f51d, a3: 0xa69d8fd38729f522, a5: 0x440, a6: 0xa0c9609c378f4726, a7: 0xa0c9609c378f472b, s1: 0x480, s2: 0xa8b0c55304ad2438, s3: 0xa8b0c55304ad243d, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
    setc.ne a7, a4
    C.BSTOP
    C.BSTART COND, 128
    ldi [s1, 0], ->s0
    addi x3, 1, ->x3
    addi s2, 5, ->s0
    setc.ne s3, s0
    C.BSTOP
  expect: {a0: 0xa69d8fd38729f522, a4: 0xa0c9609c378f472b, s0: 0xa8b0c55304ad243d, x3: 2}
- name: more writers, a load before a sum, as a condition's right
  given: {a2: 0x440, a3: 0xa134b75cc2379772, a4: 0xa134b75cc2379777, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0xb110352cfd4d3075, s2: 0xb110352cfd4d307a, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
    setc.eq s2, a5
    C.BSTOP
  expect: {tpc: 0x300, a0: 0xa134b75cc2379777, a5: 0xb110352cfd4d307a}
- name: two writers, a product before a sum, as a condition's right
  given: {a1: 0x5537, a2: 3, a3: 0xb3665d7759c30225, a4: 0xb3665d7759c3022a, a6: 0xad43414c542cb13d, a7: 0xad43414c542cb142, s1: 0xa23b559ca84b225f, s2: 0xa23b559ca84b2264}
  run: |
    C.BSTART COND, 128
    mul a1, a2, ->a0
    addi a3, 5, ->a0
    setc.ne a4, a0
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
  expect: {tpc: 0x310, a0: 0xb3665d7759c3022a, a5: 0xad43414c542cb142, s0: 0xa23b559ca84b2264, x3: 2}
- name: more writers, a product before a sum, as a condition's right
  given: {a1: 0x5537, a2: 3, a3: 0xab3da8d7c8c4b64c, a4: 0xab3da8d7c8c4b651, a6: 0xbd71213e7d790ec6, a7: 0xbd71213e7d790ecb}
  run: |
    C.BSTART COND, 128
    (mul a1, a2, ->a0)*2
    addi a3, 5, ->a0
    setc.eq a4, a0
    C.BSTOP
    C.BSTART COND, 128
    (mul a1, a2, ->a5)*3
    addi a6, 5, ->a5
    setc.eq a7, a5
    C.BSTOP
  expect: {tpc: 0x300, a0: 0xab3da8d7c8c4b651, a5: 0xbd71213e7d790ecb}
- name: two writers, a quotient before a sum, as a condition's right
  given: {a1: 0x2feef, a2: 3, a3: 0xb54f2a1efd115c41, a4: 0xb54f2a1efd115c46, a6: 0xb9574932a44ea740, a7: 0xb9574932a44ea745, s1: 0xb82ef37f23ddeca6, s2: 0xb82ef37f23ddecab}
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
    setc.eq a7, a5
    C.BSTOP
    C.BSTART COND, 128
    div a1, a2, ->s0
    addi x3, 1, ->x3
    addi s1, 5, ->s0
    setc.eq s2, s0
    C.BSTOP
  expect: {tpc: 0x310, a0: 0xb54f2a1efd115c46, a5: 0xb9574932a44ea745, s0: 0xb82ef37f23ddecab, x3: 2}
- name: more writers, a quotient before a sum, as a condition's right
  given: {a1: 0x2feef, a2: 3, a3: 0xba9d8c57661ddeb0, a4: 0xba9d8c57661ddeb5, a6: 0xa50d509b1655bcbf, a7: 0xa50d509b1655bcc4}
  run: |
    C.BSTART COND, 128
    (div a1, a2, ->a0)*2
    addi a3, 5, ->a0
    setc.ne a4, a0
    C.BSTOP
    C.BSTART COND, 128
    (div a1, a2, ->a5)*3
    addi a6, 5, ->a5
    setc.ne a7, a5
    C.BSTOP
  expect: {a0: 0xba9d8c57661ddeb5, a5: 0xa50d509b1655bcc4}
- name: two writers, a sum before a sum, as a bundle's target
  given: {a1: 0x2fd, a2: 0x209, a5: 0x411, a6: 0x31d, s1: 0x525, s2: 0x427}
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
  expect: {tpc: 0x434, a0: 0x20e, a3: 0x210, a4: 0x322, a7: 0x324, s0: 0x42c, s3: 0x42e, x3: 2}
- name: more writers, a sum before a sum, as a bundle's target
  given: {a1: 0x2fd, a2: 0x201, a5: 0x409, a6: 0x30b}
  run: |
    C.BSTART DIRECT, 128
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a3
    C.BSTART DIRECT, 128
    (addi a5, 5, ->a4)*3
    addi a6, 5, ->a4
    c.setc.tgt a4
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a7
    C.BSTOP
  expect: {tpc: 0x318, a0: 0x206, a3: 0x208, a4: 0x310, a7: 0x312}
- name: two writers, a load before a sum, as a bundle's target
  given: {a2: 0x205, a5: 0x440, a6: 0x319, s1: 0x480, s2: 0x425, memory: {0x400: 0203, 0x440: 1204, 0x480: 2605}}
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
  expect: {tpc: 0x432, a0: 0x20a, a3: 0x20c, a4: 0x31e, a7: 0x320, s0: 0x42a, s3: 0x42c, x3: 2}
- name: more writers, a load before a sum, as a bundle's target
  given: {a2: 0x440, a3: 0x20b, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x31f, memory: {0x400: 0203, 0x440: 0203, 0x480: 1804, 0x4c0: 1804, 0x500: 1804}}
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
  expect: {tpc: 0x32c, a0: 0x210, a4: 0x212, a5: 0x324, s2: 0x326}
- name: two writers, a product before a sum, as a bundle's target
  given: {a1: 0x5555555555555656, a2: 3, a3: 0x1ff, a6: 0xaaaaaaaaaaaaac04, a7: 0x30d, s2: 0xaaaaaaaaaaaaac5e, s3: 0x41d}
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
  expect: {tpc: 0x42a, a0: 0x204, a4: 0x206, a5: 0x312, s0: 0x314, s1: 0x422, s4: 0x424, x3: 2}
- name: more writers, a product before a sum, as a bundle's target
  given: {a1: 0x5555555555555656, a2: 3, a3: 0x207, a6: 0x15c, a7: 0x313}
  run: |
    C.BSTART DIRECT, 128
    (mul a1, a2, ->a0)*2
    addi a3, 5, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a4
    C.BSTART DIRECT, 128
    (mul a6, a2, ->a5)*3
    addi a7, 5, ->a5
    c.setc.tgt a5
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTOP
  expect: {tpc: 0x320, a0: 0x20c, a4: 0x20e, a5: 0x318, s0: 0x31a}
- name: two writers, a quotient before a sum, as a bundle's target
  given: {a1: 0x906, a2: 3, a3: 0x205, a6: 0xc36, a7: 0x311, s2: 0xf5a, s3: 0x41b}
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
  expect: {tpc: 0x428, a0: 0x20a, a4: 0x20c, a5: 0x316, s0: 0x318, s1: 0x420, s4: 0x422, x3: 2}
- name: more writers, a quotient before a sum, as a bundle's target
  given: {a1: 0x906, a2: 3, a3: 0x209, a6: 0xc42, a7: 0x319}
  run: |
    C.BSTART DIRECT, 128
    (div a1, a2, ->a0)*2
    addi a3, 5, ->a0
    c.setc.tgt a0
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->a4
    C.BSTART DIRECT, 128
    (div a6, a2, ->a5)*3
    addi a7, 5, ->a5
    c.setc.tgt a5
    C.BSTOP
    C.BSTART.STD FALL
    addtpc 0, ->s0
    C.BSTOP
  expect: {tpc: 0x326, a0: 0x20e, a4: 0x210, a5: 0x31e, s0: 0x320}
- name: two writers, a sum before a sum, as a jump's target
  given: {a1: 0x2fd, a2: 0x1ff, a5: 0x403, a6: 0x305, s1: 0x509, s2: 0x417}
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
  expect: {tpc: 0x422, a0: 0x204, a3: 0x204, a4: 0x30a, a7: 0x30a, s0: 0x41c, s3: 0x41c, x3: 2}
- name: more writers, a sum before a sum, as a jump's target
  given: {a1: 0x2fd, a2: 0x20b, a5: 0x40f, a6: 0x317}
  run: C.BSTART.STD FALL; (addi a1, 5, ->a0)*2; addi a2, 5, ->a0; jr a0, 0; addtpc 0, ->a3; (addi a5, 5, ->a4)*3; addi a6, 5, ->a4; jr a4, 0; addtpc 0, ->a7; C.BSTOP
  expect: {tpc: 0x322, a0: 0x210, a3: 0x210, a4: 0x31c, a7: 0x31c}
- name: two writers, a load before a sum, as a jump's target
  given: {a2: 0x203, a5: 0x440, a6: 0x30f, s1: 0x480, s2: 0x417, memory: {0x400: 0203, 0x440: 0c04, 0x480: 1805}}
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
  expect: {tpc: 0x422, a0: 0x208, a3: 0x208, a4: 0x314, a7: 0x314, s0: 0x41c, s3: 0x41c, x3: 2}
- name: more writers, a load before a sum, as a jump's target
  given: {a2: 0x440, a3: 0x203, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x30b, memory: {0x400: 0203, 0x440: 0203, 0x480: 0c04, 0x4c0: 0c04, 0x500: 0c04}}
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
  expect: {tpc: 0x316, a0: 0x208, a4: 0x208, a5: 0x310, s2: 0x310}
- name: two writers, a product before a sum, as a jump's target
  given: {a1: 0x5555555555555656, a2: 3, a3: 0x20b, a6: 0x15c, a7: 0x313, s2: 0x1b4, s3: 0x419}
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
  expect: {tpc: 0x424, a0: 0x210, a4: 0x210, a5: 0x318, s0: 0x318, s1: 0x41e, s4: 0x41e, x3: 2}
- name: more writers, a product before a sum, as a jump's target
  given: {a1: 0x5555555555555656, a2: 3, a3: 0x205, a6: 0x15a, a7: 0x315}
  run: C.BSTART.STD FALL; (mul a1, a2, ->a0)*2; addi a3, 5, ->a0; jr a0, 0; addtpc 0, ->a4; (mul a6, a2, ->a5)*3; addi a7, 5, ->a5; jr a5, 0; addtpc 0, ->s0; C.BSTOP
  expect: {tpc: 0x320, a0: 0x20a, a4: 0x20a, a5: 0x31a, s0: 0x31a}
- name: two writers, a quotient before a sum, as a jump's target
  given: {a1: 0x906, a2: 3, a3: 0x20b, a6: 0xc3c, a7: 0x31b, s2: 0xf6c, s3: 0x42d}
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
  expect: {tpc: 0x438, a0: 0x210, a4: 0x210, a5: 0x320, s0: 0x320, s1: 0x432, s4: 0x432, x3: 2}
- name: more writers, a quotient before a sum, as a jump's target
  given: {a1: 0x906, a2: 3, a3: 0x203, a6: 0xc24, a7: 0x30d}
  run: C.BSTART.STD FALL; (div a1, a2, ->a0)*2; addi a3, 5, ->a0; jr a0, 0; addtpc 0, ->a4; (div a6, a2, ->a5)*3; addi a7, 5, ->a5; jr a5, 0; addtpc 0, ->s0; C.BSTOP
  expect: {tpc: 0x318, a0: 0x208, a4: 0x208, a5: 0x312, s0: 0x312}
- name: two writers, a sum before a sum, as a system register's value
  given: {a1: 0xffa0, a2: 0xbf18530ae8ccd00c, a5: 0xb2a74c752f203ce9, s0: 0xb130f0fdc494e8c5}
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
  expect: {a0: 0xbf18530ae8ccd011, a3: 0xbf18530ae8ccd011, a4: 0xb2a74c752f203cee, a6: 0xb2a74c752f203cee, a7: 0xb130f0fdc494e8ca, s1: 0xb130f0fdc494e8ca, x3: 2}
- name: more writers, a sum before a sum, as a system register's value
  given: {a1: 0xffa0, a2: 0xa0964cd5fbbd0efd, a5: 0xadec4109a96ae09e}
  run: |
    C.BSTART.SYS FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a3
    (addi a1, 5, ->a4)*3
    addi a5, 5, ->a4
    ssrset a4, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a6
    C.BSTOP
  expect: {a0: 0xa0964cd5fbbd0f02, a3: 0xa0964cd5fbbd0f02, a4: 0xadec4109a96ae0a3, a6: 0xadec4109a96ae0a3}
- name: two writers, a load before a sum, as a system register's value
  given: {a2: 0xa1d2ec801767665c, a5: 0x440, a6: 0xaeef319df626d9e5, s1: 0x480, s2: 0xa8d458568c3aee90, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {a0: 0xa1d2ec8017676661, a3: 0xa1d2ec8017676661, a4: 0xaeef319df626d9ea, a7: 0xaeef319df626d9ea, s0: 0xa8d458568c3aee95, s3: 0xa8d458568c3aee95, x3: 2}
- name: more writers, a load before a sum, as a system register's value
  given: {a2: 0x440, a3: 0xa557374c13b43eaa, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: 0xb97b186b1d5d62e2, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {a0: 0xa557374c13b43eaf, a4: 0xa557374c13b43eaf, a5: 0xb97b186b1d5d62e7, s2: 0xb97b186b1d5d62e7}
- name: two writers, a product before a sum, as a system register's value
  given: {a1: 0x5537, a2: 3, a3: 0xb38ada1b083b687f, a6: 0xac2d8735773abd1d, s1: 0xa97da853fa00cf76}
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
  expect: {a0: 0xb38ada1b083b6884, a4: 0xb38ada1b083b6884, a5: 0xac2d8735773abd22, a7: 0xac2d8735773abd22, s0: 0xa97da853fa00cf7b, s2: 0xa97da853fa00cf7b, x3: 2}
- name: more writers, a product before a sum, as a system register's value
  given: {a1: 0x5537, a2: 3, a3: 0xa8c755507df992b8, a6: 0xa2b4d5de74b42920}
  run: |
    C.BSTART.SYS FALL
    (mul a1, a2, ->a0)*2
    addi a3, 5, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a4
    (mul a1, a2, ->a5)*3
    addi a6, 5, ->a5
    ssrset a5, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a7
    C.BSTOP
  expect: {a0: 0xa8c755507df992bd, a4: 0xa8c755507df992bd, a5: 0xa2b4d5de74b42925, a7: 0xa2b4d5de74b42925}
- name: two writers, a quotient before a sum, as a system register's value
  given: {a1: 0x2feef, a2: 3, a3: 0xbcf51c0442563ab0, a6: 0xbc4ac1035725e0ab, s1: 0xbaf1545a5a330b2c}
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
  expect: {a0: 0xbcf51c0442563ab5, a4: 0xbcf51c0442563ab5, a5: 0xbc4ac1035725e0b0, a7: 0xbc4ac1035725e0b0, s0: 0xbaf1545a5a330b31, s2: 0xbaf1545a5a330b31, x3: 2}
- name: more writers, a quotient before a sum, as a system register's value
  given: {a1: 0x2feef, a2: 3, a3: 0xb6e60f01df5535c7, a6: 0xa44d005c6efedd3a}
  run: |
    C.BSTART.SYS FALL
    (div a1, a2, ->a0)*2
    addi a3, 5, ->a0
    ssrset a0, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a4
    (div a1, a2, ->a5)*3
    addi a6, 5, ->a5
    ssrset a5, GLOBAL_PTR
    ssrget GLOBAL_PTR, ->a7
    C.BSTOP
  expect: {a0: 0xb6e60f01df5535cc, a4: 0xb6e60f01df5535cc, a5: 0xa44d005c6efedd3f, a7: 0xa44d005c6efedd3f}
- name: two writers, a sum before a sum, as a frame save
  given: {sp: 0x400, a1: 0xffa0, a2: 0xb3721204c1b74a41, a4: 0xb10e79c9636e6777, a6: 0xb16369c564f3f1af}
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
  expect: {sp: 0x3d0, a0: 0xb3721204c1b74a46, a3: 0xb10e79c9636e677c, a5: 0xb16369c564f3f1b4, x3: 2, memory: {0x3d0: b4f1f364c56963b1 77676e63c9790eb1 7c676e63c9790eb1 414ab7c1041272b3 464ab7c1041272b3}}
- name: more writers, a sum before a sum, as a frame save
  given: {sp: 0x400, a1: 0xffa0, a2: 0xb43c08bc3d93e175, a4: 0xbfda992a7732e54e}
  run: |
    C.BSTART.STD FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    (addi a1, 5, ->a3)*3
    addi a4, 5, ->a3
    C.BSTOP
    FENTRY [a2 ~ a3], sp!, 16
  expect: {sp: 0x3e0, a0: 0xb43c08bc3d93e17a, a3: 0xbfda992a7732e553, memory: {0x3e0: 53e532772a99dabf 75e1933dbc083cb4 7ae1933dbc083cb4}}
- name: two writers, a load before a sum, as a frame save
  given: {sp: 0x400, a2: 0xbb7b21637096d55c, a4: 0x440, a5: 0xbd0b7acda0c21534, a7: 0x480, s0: 0xb41e67ec09850898, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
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
  expect: {sp: 0x3d0, a0: 0xbb7b21637096d561, a3: 0xbd0b7acda0c21539, a6: 0xb41e67ec0985089d, x3: 2, memory: {0x3d0: 9d088509ec671eb4 3415c2a0cd7a0bbd 3915c2a0cd7a0bbd 5cd5967063217bbb 61d5967063217bbb}}
- name: more writers, a load before a sum, as a frame save
  given: {sp: 0x400, a2: 0x440, a3: 0xa40ea4e0bb6cd0a0, a5: 0x480, a6: 0x4c0, a7: 0x500, s0: 0xa853b1cc3754dab4, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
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
  expect: {sp: 0x3e0, a0: 0xa40ea4e0bb6cd0a5, a4: 0xa853b1cc3754dab9, memory: {0x3e0: b9da5437ccb153a8 a0d06cbbe0a40ea4 a5d06cbbe0a40ea4}}
- name: two writers, a product before a sum, as a frame save
  given: {sp: 0x400, a1: 0x5537, a2: 3, a3: 0xbf605891c93d7f04, a5: 0xa463f859d8f12758, a7: 0xb5008be2042db81d}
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
  expect: {sp: 0x3d0, a0: 0xbf605891c93d7f09, a4: 0xa463f859d8f1275d, a6: 0xb5008be2042db822, x3: 2, memory: {0x3d0: 22b82d04e28b00b5 5827f1d859f863a4 5d27f1d859f863a4 047f3dc9915860bf 097f3dc9915860bf}}
- name: more writers, a product before a sum, as a frame save
  given: {sp: 0x400, a1: 0x5537, a2: 3, a3: 0xa2af5d7efbb7a892, a5: 0xbce8676b86073d77}
  run: |
    C.BSTART.STD FALL
    (mul a1, a2, ->a0)*2
    addi a3, 5, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    (mul a1, a2, ->a4)*3
    addi a5, 5, ->a4
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
  expect: {sp: 0x3e0, a0: 0xa2af5d7efbb7a897, a4: 0xbce8676b86073d7c, memory: {0x3e0: 7c3d07866b67e8bc 92a8b7fb7e5dafa2 97a8b7fb7e5dafa2}}
- name: two writers, a quotient before a sum, as a frame save
  given: {sp: 0x400, a1: 0x2feef, a2: 3, a3: 0xa0c13c28d7591619, a5: 0xbb4083bd810fc796, a7: 0xa5314da2bfcd19f2}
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
  expect: {sp: 0x3d0, a0: 0xa0c13c28d759161e, a4: 0xbb4083bd810fc79b, a6: 0xa5314da2bfcd19f7, x3: 2, memory: {0x3d0: f719cdbfa24d31a5 96c70f81bd8340bb 9bc70f81bd8340bb 191659d7283cc1a0 1e1659d7283cc1a0}}
- name: more writers, a quotient before a sum, as a frame save
  given: {sp: 0x400, a1: 0x2feef, a2: 3, a3: 0xa8b26d156d922bcf, a5: 0xa0c2a4d4358034bf}
  run: |
    C.BSTART.STD FALL
    (div a1, a2, ->a0)*2
    addi a3, 5, ->a0
    C.BSTOP
    FENTRY [x3 ~ a0], sp!, 16
    C.BSTART.STD FALL
    (div a1, a2, ->a4)*3
    addi a5, 5, ->a4
    C.BSTOP
    FENTRY [a3 ~ a4], sp!, 16
  expect: {sp: 0x3e0, a0: 0xa8b26d156d922bd4, a4: 0xa0c2a4d4358034c4, memory: {0x3e0: c4348035d4a4c2a0 cf2b926d156db2a8 d42b926d156db2a8}}
- name: two writers, a sum before a sum, as a copy's destination
  given: {a1: 0xb03, a2: 0x3fb, a3: 0x440, a4: 3, a6: 0x47b, a7: 0x4c0, s1: 0x4fb, s2: 0x540, memory: {0x400: 9177, 0x440: 4f8d0f31a3ad5fdb, 0x480: b7b5, 0x4c0: 1d5165ab2b87512b, 0x500: 319c, 0x540: ddd1bb0febdbc35b}}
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
  expect: {a0: 0x400, a5: 0x480, s0: 0x500, x3: 2, memory: {0x400: 4f8d0f, 0x480: 1d5165, 0x500: ddd1bb}}
- name: more writers, a sum before a sum, as a copy's destination
  given: {a1: 0xb03, a2: 0x3fb, a3: 0x440, a4: 3, a6: 0x47b, a7: 0x4c0, memory: {0x400: 0596, 0x440: 13b5c9e1218bd37f, 0x480: 45d2, 0x4c0: 4587c18fab7385e1}}
  run: |
    C.BSTART.STD FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    C.BSTOP
    MCOPY [a0, a3, a4]
    C.BSTART.STD FALL
    (addi a1, 5, ->a5)*3
    addi a6, 5, ->a5
    C.BSTOP
    MCOPY [a5, a7, a4]
  expect: {a0: 0x400, a5: 0x480, memory: {0x400: 13b5c9, 0x481: 87c1}}
- name: two writers, a load before a sum, as a copy's destination
  given: {a1: 0x440, a2: 0x3fb, a3: 0x480, a4: 3, a6: 0x500, a7: 0x4bb, s0: 0x540, s2: 0x5c0, s3: 0x57b, s4: 0x600, memory: {0x400: 9fd8, 0x440: 080b, 0x480: e39bfba10989b9c5, 0x4c0: 1b09, 0x500: 080b, 0x540: 9d4ff5b3b72fbb1b, 0x580: 9926, 0x5c0: 080b, 0x600: c369153f09b54985}}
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
  expect: {a0: 0x400, a5: 0x4c0, s1: 0x580, x3: 2, memory: {0x400: e39bfb, 0x4c0: 9d4ff5, 0x580: c36915}}
- name: more writers, a load before a sum, as a copy's destination
  given: {a1: 0x440, a2: 0x480, a3: 0x3fb, a4: 0x4c0, a5: 3, a7: 0x540, s0: 0x580, s1: 0x5c0, s2: 0x4fb, s3: 0x600, memory: {0x400: 2d8f, 0x440: 080b, 0x480: 080b, 0x4c0: 2dfd49573dd7d14d, 0x500: 4180, 0x540: 080b, 0x580: 080b, 0x5c0: 080b, 0x600: e17bb7ed09abb3f7}}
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
  expect: {a0: 0x400, a6: 0x500, memory: {0x401: fd49, 0x500: e17bb7}}
- name: two writers, a product before a sum, as a copy's destination
  given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a4: 0x440, a6: 0x47b, a7: 0x4c0, s1: 0x4fb, s2: 0x540, memory: {0x400: fdec, 0x440: 018b8377b51b977b, 0x480: 87c3, 0x4c0: 0f8d2169b5af4363, 0x500: e78e, 0x540: 2bf953ddd127697f}}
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
  expect: {a0: 0x400, a5: 0x480, s0: 0x500, x3: 2, memory: {0x400: 018b83, 0x480: 0f8d21, 0x500: 2bf953}}
- name: more writers, a product before a sum, as a copy's destination
  given: {a1: 0xaaaaaaaaaaaaae58, a2: 3, a3: 0x3fb, a4: 0x440, a6: 0x47b, a7: 0x4c0, memory: {0x400: 3b52, 0x440: 813713cf3f3bf1b9, 0x480: 79aa, 0x4c0: 033b4159d1ed3fa3}}
  run: |
    C.BSTART.STD FALL
    (mul a1, a2, ->a0)*2
    addi a3, 5, ->a0
    C.BSTOP
    MCOPY [a0, a4, a2]
    C.BSTART.STD FALL
    (mul a1, a2, ->a5)*3
    addi a6, 5, ->a5
    C.BSTOP
    MCOPY [a5, a7, a2]
  expect: {a0: 0x400, a5: 0x480, memory: {0x400: 813713, 0x480: 033b41}}
- name: two writers, a quotient before a sum, as a copy's destination
  given: {a1: 0x2118, a2: 3, a3: 0x3fb, a4: 0x440, a6: 0x47b, a7: 0x4c0, s1: 0x4fb, s2: 0x540, memory: {0x400: 5dda, 0x440: 13f71bebe38f6b61, 0x480: 9f75, 0x4c0: abd165b17b53dbfb, 0x500: 7172, 0x540: 1309d9717dd381f1}}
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
  expect: {a0: 0x400, a5: 0x480, s0: 0x500, x3: 2, memory: {0x400: 13f71b, 0x480: abd165, 0x500: 1309d9}}
- name: more writers, a quotient before a sum, as a copy's destination
  given: {a1: 0x2118, a2: 3, a3: 0x3fb, a4: 0x440, a6: 0x47b, a7: 0x4c0, memory: {0x400: 67cc, 0x440: a549c725b5b30b31, 0x480: 19f0, 0x4c0: b7a9db2769d50d95}}
  run: |
    C.BSTART.STD FALL
    (div a1, a2, ->a0)*2
    addi a3, 5, ->a0
    C.BSTOP
    MCOPY [a0, a4, a2]
    C.BSTART.STD FALL
    (div a1, a2, ->a5)*3
    addi a6, 5, ->a5
    C.BSTOP
    MCOPY [a5, a7, a2]
  expect: {a0: 0x400, a5: 0x480, memory: {0x400: a549c7, 0x480: b7a9db}}
- name: two writers, a sum before a sum, as a fill's value
  given: {a1: -5, a2: 1, a3: 0x400, a4: 3, a6: 2, a7: 0x440, s1: 0x480}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a2, 5, ->a0
    C.BSTOP
    MSET [a3, a0, a4]
    C.BSTART.STD FALL
    addi a1, 5, ->a5
    addi a6, 5, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a5, a4]
    C.BSTART.STD FALL
    addi a1, 5, ->s0
    addi x3, 1, ->x3
    addi zero, 5, ->s0
    C.BSTOP
    MSET [s1, s0, a4]
  expect: {a0: 6, a5: 7, s0: 5, x3: 2, memory: {0x400: 060606, 0x440: 070707, 0x480: 050505}}
- name: more writers, a sum before a sum, as a fill's value
  given: {a1: -5, a2: -2, a3: 0x400, a4: 3, a6: -3, a7: 0x440}
  run: |
    C.BSTART.STD FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    C.BSTOP
    MSET [a3, a0, a4]
    C.BSTART.STD FALL
    (addi a1, 5, ->a5)*3
    addi a6, 5, ->a5
    C.BSTOP
    MSET [a7, a5, a4]
  expect: {a0: 3, a5: 2, memory: {0x400: 030303, 0x440: 020202}}
- name: two writers, a load before a sum, as a fill's value
  given: {a2: -3, a3: 0x440, a4: 3, a6: 0x480, a7: 0x4c0, s1: 0x500, s2: 1, s3: 0x540}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    C.BSTOP
    MSET [a3, a0, a4]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a5
    addi a2, 5, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a7, a5, a4]
    C.BSTART.STD FALL
    ldi [s1, 0], ->s0
    addi x3, 1, ->x3
    addi s2, 5, ->s0
    C.BSTOP
    MSET [s3, s0, a4]
  expect: {a0: 2, a5: 2, s0: 6, x3: 2, memory: {0x440: 020202, 0x4c0: 020202, 0x540: 060606}}
- name: more writers, a load before a sum, as a fill's value
  given: {a2: 0x440, a3: -3, a4: 0x480, a5: 3, a7: 0x4c0, s0: 0x500, s1: 0x540, s2: 1, s3: 0x580}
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
  expect: {a0: 2, a6: 6, memory: {0x480: 020202, 0x580: 060606}}
- name: two writers, a product before a sum, as a fill's value
  given: {a1: 3, a2: -2, a3: 0x400, a5: 0x440, a7: 0x480}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    addi a2, 5, ->a0
    C.BSTOP
    MSET [a3, a0, a1]
    C.BSTART.STD FALL
    mul zero, a1, ->a4
    addi a2, 5, ->a4
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a5, a4, a1]
    C.BSTART.STD FALL
    mul zero, a1, ->a6
    addi x3, 1, ->x3
    addi zero, 5, ->a6
    C.BSTOP
    MSET [a7, a6, a1]
  expect: {a0: 3, a4: 3, a6: 5, x3: 2, memory: {0x400: 030303, 0x440: 030303, 0x480: 050505}}
- name: more writers, a product before a sum, as a fill's value
  given: {a1: 3, a2: 2, a3: 0x400, a5: 0x440}
  run: |
    C.BSTART.STD FALL
    (mul zero, a1, ->a0)*2
    addi a2, 5, ->a0
    C.BSTOP
    MSET [a3, a0, a1]
    C.BSTART.STD FALL
    (mul zero, a1, ->a4)*3
    addi a2, 5, ->a4
    C.BSTOP
    MSET [a5, a4, a1]
  expect: {a0: 7, a4: 7, memory: {0x400: 070707, 0x440: 070707}}
- name: two writers, a quotient before a sum, as a fill's value
  given: {a1: 3, a2: 0x400, a4: -3, a5: 0x440, a7: 2, s0: 0x480}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    addi zero, 5, ->a0
    C.BSTOP
    MSET [a2, a0, a1]
    C.BSTART.STD FALL
    div zero, a1, ->a3
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    C.BSTOP
    MSET [a5, a3, a1]
    C.BSTART.STD FALL
    div zero, a1, ->a6
    addi x3, 1, ->x3
    addi a7, 5, ->a6
    C.BSTOP
    MSET [s0, a6, a1]
  expect: {a0: 5, a3: 2, a6: 7, x3: 2, memory: {0x400: 050505, 0x440: 020202, 0x480: 070707}}
- name: more writers, a quotient before a sum, as a fill's value
  given: {a1: 3, a2: 0x400, a4: 1, a5: 0x440}
  run: |
    C.BSTART.STD FALL
    (div zero, a1, ->a0)*2
    addi zero, 5, ->a0
    C.BSTOP
    MSET [a2, a0, a1]
    C.BSTART.STD FALL
    (div zero, a1, ->a3)*3
    addi a4, 5, ->a3
    C.BSTOP
    MSET [a5, a3, a1]
  expect: {a0: 5, a3: 6, memory: {0x400: 050505, 0x440: 060606}}
- name: two writers, a sum before a sum, as a copy's length
  given: {a1: -5, a2: -3, a3: 0x400, a4: 0x440, a6: 1, a7: 0x480, s0: 0x4c0, s2: 0x500, s3: 0x540, memory: {0x440: ff3b8f7da7e70b37, 0x4c0: 67cf915f079bef0d, 0x540: a13193852b4ff1c5}}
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
  expect: {a0: 2, a5: 6, s1: 6, x3: 2, memory: {0x400: ff3b, 0x480: 67cf915f079b, 0x500: a13193852b4f}}
- name: more writers, a sum before a sum, as a copy's length
  given: {a1: -5, a2: -1, a3: 0x400, a4: 0x440, a6: 2, a7: 0x480, s0: 0x4c0, memory: {0x440: cdf13f5351cdf57b, 0x4c0: 59213d4bafa9c7f3}}
  run: |
    C.BSTART.STD FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    (addi a1, 5, ->a5)*3
    addi a6, 5, ->a5
    C.BSTOP
    MCOPY [a7, s0, a5]
  expect: {a0: 4, a5: 7, memory: {0x400: cdf13f53, 0x480: 59213d4bafa9c7}}
- name: two writers, a load before a sum, as a copy's length
  given: {a2: 1, a3: 0x440, a4: 0x480, a6: 0x4c0, a7: -2, s0: 0x500, s1: 0x540, s3: 0x580, s4: 2, s5: 0x5c0, s6: 0x600, memory: {0x480: ab95435319f35357, 0x540: 914d299163376167, 0x600: 73237b612129810b}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    ldi [a6, 0], ->a5
    addi a7, 5, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [s0, s1, a5]
    C.BSTART.STD FALL
    ldi [s3, 0], ->s2
    addi x3, 1, ->x3
    addi s4, 5, ->s2
    C.BSTOP
    MCOPY [s5, s6, s2]
  expect: {a0: 6, a5: 3, s2: 7, x3: 2, memory: {0x440: ab95435319f3, 0x500: 914d29, 0x5c0: 73237b61212981}}
- name: more writers, a load before a sum, as a copy's length
  given: {a2: 0x440, a3: 2, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, s1: 0x580, s2: 0x5c0, s3: 0x600, memory: {0x4c0: 6547adb533793559, 0x600: e76fe5edfdf71d57}}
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
    addi zero, 5, ->a6
    C.BSTOP
    MCOPY [s2, s3, a6]
  expect: {a0: 7, a6: 5, memory: {0x480: 6547adb5337935, 0x5c0: e76fe5edfd}}
- name: two writers, a product before a sum, as a copy's length
  given: {a1: 3, a2: -3, a3: 0x400, a4: 0x440, a6: 1, a7: 0x480, s0: 0x4c0, s2: 0x500, s3: 0x540, memory: {0x440: 25792febe1e10f51, 0x4c0: bd33990f63ff819d, 0x540: 4be5018d9f5d2961}}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    addi a2, 5, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    mul zero, a1, ->a5
    addi a6, 5, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a5]
    C.BSTART.STD FALL
    mul zero, a1, ->s1
    addi x3, 1, ->x3
    addi a2, 5, ->s1
    C.BSTOP
    MCOPY [s2, s3, s1]
  expect: {a0: 2, a5: 6, s1: 2, x3: 2, memory: {0x400: 2579, 0x480: bd33990f63ff, 0x500: 4be5}}
- name: more writers, a product before a sum, as a copy's length
  given: {a1: 3, a2: -1, a3: 0x400, a4: 0x440, a6: 2, a7: 0x480, s0: 0x4c0, memory: {0x440: 773d1de1b7f9f347, 0x4c0: 4bebedcd973b7543}}
  run: |
    C.BSTART.STD FALL
    (mul zero, a1, ->a0)*2
    addi a2, 5, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    (mul zero, a1, ->a5)*3
    addi a6, 5, ->a5
    C.BSTOP
    MCOPY [a7, s0, a5]
  expect: {a0: 4, a5: 7, memory: {0x400: 773d1de1, 0x480: 4bebedcd973b75}}
- name: two writers, a quotient before a sum, as a copy's length
  given: {a1: 3, a2: 2, a3: 0x400, a4: 0x440, a6: -1, a7: 0x480, s0: 0x4c0, s2: -2, s3: 0x500, s4: 0x540, memory: {0x440: bbbbbb03b17db1cb, 0x4c0: 53390929d1a53ff9, 0x540: 29dd2f89ddf5ab41}}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    addi a2, 5, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    div zero, a1, ->a5
    addi a6, 5, ->a5
    addi x3, 1, ->x3
    C.BSTOP
    MCOPY [a7, s0, a5]
    C.BSTART.STD FALL
    div zero, a1, ->s1
    addi x3, 1, ->x3
    addi s2, 5, ->s1
    C.BSTOP
    MCOPY [s3, s4, s1]
  expect: {a0: 7, a5: 4, s1: 3, x3: 2, memory: {0x400: bbbbbb03b17db1, 0x480: 53390929, 0x500: 29dd2f}}
- name: more writers, a quotient before a sum, as a copy's length
  given: {a1: 3, a2: -3, a3: 0x400, a4: 0x440, a6: -1, a7: 0x480, s0: 0x4c0, memory: {0x440: df9d2f359dcfb199, 0x4c0: 576b61db2921015d}}
  run: |
    C.BSTART.STD FALL
    (div zero, a1, ->a0)*2
    addi a2, 5, ->a0
    C.BSTOP
    MCOPY [a3, a4, a0]
    C.BSTART.STD FALL
    (div zero, a1, ->a5)*3
    addi a6, 5, ->a5
    C.BSTOP
    MCOPY [a7, s0, a5]
  expect: {a0: 2, a5: 4, memory: {0x400: df9d, 0x480: 576b61db}}
- name: two writers, a sum before a sum, as a dimension
  given: {a1: -5, a2: 1, a3: 3, a6: -2}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a2, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a1, 5, ->a4
    addi zero, 5, ->a4
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a1, 5, ->a5
    addi x3, 1, ->x3
    addi a6, 5, ->a5
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a4: 5, a5: 3, x3: 2, tiles: {T#1: U8 | 3*6, T#2: U8 | 3*5, T#3: U8 shape=16x8 | 3 3 3}}
- name: more writers, a sum before a sum, as a dimension
  given: {a1: -5, a2: -3, a3: 3, a5: 1}
  run: |
    C.BSTART.STD FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    (addi a1, 5, ->a4)*3
    addi a5, 5, ->a4
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 2, a4: 6, tiles: {T#1: U8 shape=16x8 | 3 3, T#2: U8 | 3*6}}
- name: two writers, a load before a sum, as a dimension
  given: {a2: -1, a3: 3, a5: 0x440, a6: -2, s0: 0x480}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a5, 0], ->a4
    addi a6, 5, ->a4
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s0, 0], ->a7
    addi x3, 1, ->x3
    addi a6, 5, ->a7
    BSTART.VEC TEXPANDS, U8; B.DIM a7, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a4: 3, a7: 3, x3: 2, tiles: {T#1: U8 shape=16x8 | 3*4, T#2: U8 shape=16x8 | 3 3 3, T#3: U8 shape=16x8 | 3 3 3}}
- name: more writers, a load before a sum, as a dimension
  given: {a2: 0x440, a3: 2, a4: 3, a6: 0x480, a7: 0x4c0, s0: 0x500, s1: -1}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a2, 0], ->a0
    addi a3, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a5
    ldi [a7, 0], ->a5
    ldi [s0, 0], ->a5
    addi s1, 5, ->a5
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a5: 4, tiles: {T#1: U8 valid=1x7 repeat | 3, T#2: U8 shape=16x8 | 3*4}}
- name: two writers, a product before a sum, as a dimension
  given: {a1: 3, a3: -2}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    addi zero, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul zero, a1, ->a2
    addi a3, 5, ->a2
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a2, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul zero, a1, ->a4
    addi x3, 1, ->x3
    addi a3, 5, ->a4
    BSTART.VEC TEXPANDS, U8; B.DIM a4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a2: 3, a4: 3, x3: 2, tiles: {T#1: U8 | 3*5, T#2: U8 shape=16x8 | 3 3 3, T#3: U8 shape=16x8 | 3 3 3}}
- name: more writers, a product before a sum, as a dimension
  given: {a1: 3, a2: 1, a4: -1}
  run: |
    C.BSTART.STD FALL
    (mul zero, a1, ->a0)*2
    addi a2, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    (mul zero, a1, ->a3)*3
    addi a4, 5, ->a3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a3: 4, tiles: {T#1: U8 | 3*6, T#2: U8 shape=16x8 | 3*4}}
- name: two writers, a quotient before a sum, as a dimension
  given: {a1: 3, a2: -3, a4: 2, a6: -1}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    addi a2, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div zero, a1, ->a3
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div zero, a1, ->a5
    addi x3, 1, ->x3
    addi a6, 5, ->a5
    BSTART.VEC TEXPANDS, U8; B.DIM a5, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 2, a3: 7, a5: 4, x3: 2, tiles: {T#1: U8 shape=16x8 | 3 3, T#2: U8 valid=1x7 repeat | 3, T#3: U8 shape=16x8 | 3*4}}
- name: more writers, a quotient before a sum, as a dimension
  given: {a1: 3, a2: 2}
  run: |
    C.BSTART.STD FALL
    (div zero, a1, ->a0)*2
    addi a2, 5, ->a0
    BSTART.VEC TEXPANDS, U8; B.DIM a0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    (div zero, a1, ->a3)*3
    addi a2, 5, ->a3
    BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 7, a3: 7, tiles: {T#1: U8 valid=1x7 repeat | 3, T#2: U8 valid=1x7 repeat | 3}}
- name: two writers, a sum before a sum, as a tile's scalar
  given: {a1: 0xffa0, a2: 0xb8fab49222e1e988, a4: 0xbc01b02b97707de8, a6: 0xa95bdfb5e890aad7}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi a2, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a1, 5, ->a3
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a1, 5, ->a5
    addi x3, 1, ->x3
    addi a6, 5, ->a5
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xb8fab49222e1e98d
    a3: 0xbc01b02b97707ded
    a5: 0xa95bdfb5e890aadc
    x3: 2
    tiles:
      T#1: U32 | 0x22e1e98d | 0x22e1e98d
      T#2: U32 | 0x97707ded | 0x97707ded
      T#3: U32 | 0xe890aadc | 0xe890aadc
- name: more writers, a sum before a sum, as a tile's scalar
  given: {a1: 0xffa0, a2: 0xac49b3b3c1767b7c, a4: 0xb3c4b6797c42a828}
  run: |
    C.BSTART.STD FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    (addi a1, 5, ->a3)*3
    addi a4, 5, ->a3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 0xac49b3b3c1767b81, a3: 0xb3c4b6797c42a82d, tiles: {T#1: U32 | 0xc1767b81 | 0xc1767b81, T#2: U32 | 0x7c42a82d | 0x7c42a82d}}
- name: two writers, a load before a sum, as a tile's scalar
  given: {a2: 0xaf639e2930d48f9f, a4: 0x440, a5: 0xbf0a102fb6565d00, a7: 0x480, s0: 0xb360a9b7b02f881f, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a4, 0], ->a3
    addi a5, 5, ->a3
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a7, 0], ->a6
    addi x3, 1, ->x3
    addi s0, 5, ->a6
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xaf639e2930d48fa4
    a3: 0xbf0a102fb6565d05
    a6: 0xb360a9b7b02f8824
    x3: 2
    tiles:
      T#1: U32 | 0x30d48fa4 | 0x30d48fa4
      T#2: U32 | 0xb6565d05 | 0xb6565d05
      T#3: U32 | 0xb02f8824 | 0xb02f8824
- name: more writers, a load before a sum, as a tile's scalar
  given: {a2: 0x440, a3: 0xa87150cd36053a8d, a5: 0x480, a6: 0x4c0, a7: 0x500, s0: 0xbe747e77c9ee927e, memory: {0x400: a5ff, 0x440: a5ff, 0x480: a5ff, 0x4c0: a5ff, 0x500: a5ff}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a2, 0], ->a0
    addi a3, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a5, 0], ->a4
    ldi [a6, 0], ->a4
    ldi [a7, 0], ->a4
    addi s0, 5, ->a4
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 0xa87150cd36053a92, a4: 0xbe747e77c9ee9283, tiles: {T#1: U32 | 0x36053a92 | 0x36053a92, T#2: U32 | 0xc9ee9283 | 0xc9ee9283}}
- name: two writers, a product before a sum, as a tile's scalar
  given: {a1: 0x5537, a2: 3, a3: 0xb8e98f2c6f87b673, a5: 0xa39d3f3dc448c7ed, a7: 0xb294eed4b3ae2b74}
  run: |
    C.BSTART.STD FALL
    mul a1, a2, ->a0
    addi a3, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul a1, a2, ->a4
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul a1, a2, ->a6
    addi x3, 1, ->x3
    addi a7, 5, ->a6
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xb8e98f2c6f87b678
    a4: 0xa39d3f3dc448c7f2
    a6: 0xb294eed4b3ae2b79
    x3: 2
    tiles:
      T#1: U32 | 0x6f87b678 | 0x6f87b678
      T#2: U32 | 0xc448c7f2 | 0xc448c7f2
      T#3: U32 | 0xb3ae2b79 | 0xb3ae2b79
- name: more writers, a product before a sum, as a tile's scalar
  given: {a1: 0x5537, a2: 3, a3: 0xbcaf7fd21b237c27, a5: 0xa9a7dfb282182123}
  run: |
    C.BSTART.STD FALL
    (mul a1, a2, ->a0)*2
    addi a3, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    (mul a1, a2, ->a4)*3
    addi a5, 5, ->a4
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 0xbcaf7fd21b237c2c, a4: 0xa9a7dfb282182128, tiles: {T#1: U32 | 0x1b237c2c | 0x1b237c2c, T#2: U32 | 0x82182128 | 0x82182128}}
- name: two writers, a quotient before a sum, as a tile's scalar
  given: {a1: 0x2feef, a2: 3, a3: 0xba93bb5fb9e2b28c, a5: 0xa90a66a56bf4e8af, a7: 0xa5e64182781b5bcb}
  run: |
    C.BSTART.STD FALL
    div a1, a2, ->a0
    addi a3, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a1, a2, ->a4
    addi a5, 5, ->a4
    addi x3, 1, ->x3
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div a1, a2, ->a6
    addi x3, 1, ->x3
    addi a7, 5, ->a6
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect:
    a0: 0xba93bb5fb9e2b291
    a4: 0xa90a66a56bf4e8b4
    a6: 0xa5e64182781b5bd0
    x3: 2
    tiles:
      T#1: U32 | 0xb9e2b291 | 0xb9e2b291
      T#2: U32 | 0x6bf4e8b4 | 0x6bf4e8b4
      T#3: U32 | 0x781b5bd0 | 0x781b5bd0
- name: more writers, a quotient before a sum, as a tile's scalar
  given: {a1: 0x2feef, a2: 3, a3: 0xb6138518c954a63d, a5: 0xaf1d01723accb63e}
  run: |
    C.BSTART.STD FALL
    (div a1, a2, ->a0)*2
    addi a3, 5, ->a0
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    (div a1, a2, ->a4)*3
    addi a5, 5, ->a4
    BSTART.VEC TEXPANDS, U32; C.B.DIMI 1, 2, 1; B.IOR a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 0xb6138518c954a642, a4: 0xaf1d01723accb643, tiles: {T#1: U32 | 0xc954a642 | 0xc954a642, T#2: U32 | 0x3accb643 | 0x3accb643}}
- name: two writers, a sum before a sum, as a tile's stride
  given: {a1: -5, a2: 0x400, a4: -2, a5: 0x440, a7: 2, s0: 0x480, memory: {0x400: 9109290343d921dd, 0x440: 7b2dfb6d85aba5fd, 0x480: 690b074549d3376f}}
  run: |
    C.BSTART.STD FALL
    addi a1, 5, ->a0
    addi zero, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a1, 5, ->a3
    addi a4, 5, ->a3
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    addi a1, 5, ->a6
    addi x3, 1, ->x3
    addi a7, 5, ->a6
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 5, a3: 3, a6: 7, x3: 2, tiles: {T#1: U8 | 145 | 217, T#2: U8 | 123 | 109, T#3: U8 | 105 | 111}}
- name: more writers, a sum before a sum, as a tile's stride
  given: {a1: -5, a2: -3, a3: 0x400, a5: 0x440, memory: {0x400: 8b818753756b53b7, 0x440: a54f6b89c9670f21}}
  run: |
    C.BSTART.STD FALL
    (addi a1, 5, ->a0)*2
    addi a2, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    (addi a1, 5, ->a4)*3
    addi zero, 5, ->a4
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 2, a4: 5, tiles: {T#1: U8 | 139 | 135, T#2: U8 | 165 | 103}}
- name: two writers, a load before a sum, as a tile's stride
  given: {a2: 1, a3: 0x440, a5: 0x480, a6: 2, a7: 0x4c0, s1: 0x500, s2: 0x540, memory: {0x440: d3c7a173095f1d69, 0x4c0: 015111e371a5651f, 0x540: bf7b41859bdf0b95}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    addi a2, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a5, 0], ->a4
    addi a6, 5, ->a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [s1, 0], ->s0
    addi x3, 1, ->x3
    addi a2, 5, ->s0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s2, s0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a4: 7, s0: 6, x3: 2, tiles: {T#1: U8 | 211 | 29, T#2: U8 | 1 | 31, T#3: U8 | 191 | 11}}
- name: more writers, a load before a sum, as a tile's stride
  given: {a2: 0x440, a3: -1, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: 0x580, memory: {0x480: c7c5093f91d70d31, 0x580: 539f7393750d536d}}
  run: |
    C.BSTART.STD FALL
    ldi [a1, 0], ->a0
    ldi [a2, 0], ->a0
    addi a3, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a4, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a6, 0], ->a5
    ldi [a7, 0], ->a5
    ldi [s0, 0], ->a5
    addi a3, 5, ->a5
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s1, a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 4, a5: 4, tiles: {T#1: U8 | 199 | 145, T#2: U8 | 83 | 117}}
- name: two writers, a product before a sum, as a tile's stride
  given: {a1: 3, a2: -3, a3: 0x400, a5: 0x440, a7: 2, s0: 0x480, memory: {0x400: bd89d307977be3ff, 0x440: c99909d9b9714f57, 0x480: db1983d9138161ff}}
  run: |
    C.BSTART.STD FALL
    mul zero, a1, ->a0
    addi a2, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul zero, a1, ->a4
    addi zero, 5, ->a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    mul zero, a1, ->a6
    addi x3, 1, ->x3
    addi a7, 5, ->a6
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR s0, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 2, a4: 5, a6: 7, x3: 2, tiles: {T#1: U8 | 189 | 211, T#2: U8 | 201 | 113, T#3: U8 | 219 | 255}}
- name: more writers, a product before a sum, as a tile's stride
  given: {a1: 3, a2: -3, a3: 0x400, a5: -1, a6: 0x440, memory: {0x400: 5d378fdf9bb57915, 0x440: ef9f0955d36721c7}}
  run: |
    C.BSTART.STD FALL
    (mul zero, a1, ->a0)*2
    addi a2, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    (mul zero, a1, ->a4)*3
    addi a5, 5, ->a4
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a6, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 2, a4: 4, tiles: {T#1: U8 | 93 | 143, T#2: U8 | 239 | 211}}
- name: two writers, a quotient before a sum, as a tile's stride
  given: {a1: 3, a2: -3, a3: 0x400, a5: 0x440, a7: 0x480, memory: {0x400: 615d65e18f810fb9, 0x440: 8bddbb755ba1fdbd, 0x480: 0773b7e921217757}}
  run: |
    C.BSTART.STD FALL
    div zero, a1, ->a0
    addi a2, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div zero, a1, ->a4
    addi a2, 5, ->a4
    addi x3, 1, ->x3
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    div zero, a1, ->a6
    addi x3, 1, ->x3
    addi zero, 5, ->a6
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a7, a6; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 2, a4: 2, a6: 5, x3: 2, tiles: {T#1: U8 | 97 | 101, T#2: U8 | 139 | 187, T#3: U8 | 7 | 33}}
- name: more writers, a quotient before a sum, as a tile's stride
  given: {a1: 3, a2: 1, a3: 0x400, a5: 0x440, memory: {0x400: c37f19a583b35b43, 0x440: 378febd17b1b8b5d}}
  run: |
    C.BSTART.STD FALL
    (div zero, a1, ->a0)*2
    addi a2, 5, ->a0
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a3, a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    C.BSTART.STD FALL
    (div zero, a1, ->a4)*3
    addi a2, 5, ->a4
    BSTART.TLOAD U8; C.B.DIMI 1, 2, 1; B.IOR a5, a4; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  expect: {a0: 6, a4: 6, tiles: {T#1: U8 | 195 | 91, T#2: U8 | 55 | 139}}
