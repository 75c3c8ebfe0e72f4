id: PTO-AVS-SCALAR-DMA-DECODE-001
summary: "DMA: encoding"
instruction: DMA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of dma [s1], a1
    given: {a1: 0x8d9, s1: 0x59e, memory: {0x59c: 765ae5809bd8ea32 4e333768ed853e6d 8eea96381068633f f1738c52550958d6 0fefd1610f818355 191764723744ae5c ca536b12b5cab3f6 14e8ad4647c6031e 5616af84}}
    run: dma [s1], a1
    expect: {memory: {0x8d9: e5809bd8ea324e33 3768ed853e6d8eea 96381068633ff173 8c52550958d60fef d1610f8183551917 64723744ae5cca53 6b12b5cab3f614e8 ad4647c6031e5616}}
  - name: the fields of dma [a7], s1
    given: {a7: 0x6fa, s1: 0x806, memory: {0x6f8: 763c5d72a6794d90 e9d8df47d40cdc30 16e2bf752425a7e3 d4fa1ae938b2fac1 f414e3848c86ff92 8b6ca440fdf05486 a616c34051f753de feb4bd2c9b4a42b1 1a21b620}}
    run: dma [a7], s1
    expect: {memory: {0x806: 5d72a6794d90e9d8 df47d40cdc3016e2 bf752425a7e3d4fa 1ae938b2fac1f414 e3848c86ff928b6c a440fdf05486a616 c34051f753defeb4 bd2c9b4a42b11a21}}
  - name: the fields of dma [s5], x2
    given: {s5: 0x687, x2: 0xa14, memory: {0x685: ccca638846921409 c839f871eb027252 298646d6c970ee3f 26798f9ed85cd58e 0562ed22cb34fae4 87b0b453c99c3d9c 7abeb3cc97510f19 486f400fa57377a3 00e27c5a}}
    run: dma [s5], x2
    expect: {memory: {0xa14: 638846921409c839 f871eb0272522986 46d6c970ee3f2679 8f9ed85cd58e0562 ed22cb34fae487b0 b453c99c3d9c7abe b3cc97510f19486f 400fa57377a300e2}}
  - name: the fields of dma [s7], a7
    given: {a7: 0x946, s7: 0x466, memory: {0x464: 5f53ba0a12ae8f1c 02737029e8b28ad8 222da14905469a23 cf10da8540ec2ee5 fd50f5b0f8277c36 71425e13a17eb116 4d29a7f73bff47b1 07d80d5e6afcd960 0b3151aa}}
    run: dma [s7], a7
    expect: {memory: {0x946: ba0a12ae8f1c0273 7029e8b28ad8222d a14905469a23cf10 da8540ec2ee5fd50 f5b0f8277c367142 5e13a17eb1164d29 a7f73bff47b107d8 0d5e6afcd9600b31}}
  - name: the fields of dma [a5], s5
    given: {a5: 0x63b, s5: 0x8ed, memory: {0x639: e29ab6400e00a5a7 4caa7de08bb99e63 adb6846e38e201a6 7905c4c1f900952b 236af000c9afab01 e41e5889d38d209e 724e660246ecc93f 609c6cd16f4b05d8 3cb24db0}}
    run: dma [a5], s5
    expect: {memory: {0x8ed: b6400e00a5a74caa 7de08bb99e63adb6 846e38e201a67905 c4c1f900952b236a f000c9afab01e41e 5889d38d209e724e 660246ecc93f609c 6cd16f4b05d83cb2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x40c, a1: 0xa55, memory: {0x40a: 616700cbb87ea743 60ad0ba4a023468d 1b11eb29d6f1535f 1f64d4ae0efc6612 439e44064bf6b54b 6799164ca01e526a d8a3c6ed13fc7570 6d12261b4c624bed 0c4af50a}}
  cases:
  - name: bit 3 inverted
    run: 0x00317003
  - name: bit 4 inverted
    run: 0x0031701b
  - name: bit 5 inverted
    run: 0x0031702b
  - name: bit 7 inverted
    run: 0x0031708b
  - name: bit 8 inverted
    run: 0x0031710b
  - name: bit 9 inverted
    run: 0x0031720b
  - name: bit 10 inverted
    run: 0x0031740b
  - name: bit 11 inverted
    run: 0x0031780b
  - name: bit 25 inverted
    run: 0x0231700b
  - name: bit 26 inverted
    run: 0x0431700b
  - name: bit 27 inverted
    run: 0x0831700b
  - name: bit 28 inverted
    run: 0x1031700b
  - name: bit 29 inverted
    run: 0x2031700b
  - name: bit 30 inverted
    run: 0x4031700b
  - name: bit 31 inverted
    run: 0x8031700b
