id: PTO-AVS-SCALAR-PRF-DECODE-001
summary: "PRF: encoding"
instruction: PRF
origin: avs fill, with the model's results
expect: {}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of prf [s7, x0.uw], unused=9
    given: {s7: 0xeec183e819f8d22e, x0: 0x89bf7b89cad8396}
    run: prf [s7, x0.uw], unused=9
  - name: the fields of prf [a5, s8.neg<<2], unused=10
    given: {a5: 0xc3d4db6b9c59fbf9, s8: 0x51667a5a040189c9}
    run: prf [a5, s8.neg<<2], unused=10
  - name: the fields of prf [sp, a2<<27], unused=29
    given: {sp: 0x4c9c90ccca4cf82a, a2: 0x70d4945ce0905a02}
    run: prf [sp, a2<<27], unused=29
  - name: the fields of prf [t#1, a0.sw<<7], unused=21
    given: {a0: 0x8a4b84942ddca9e1, t: [0x8e674be282371f8b]}
    run: prf [t#1, a0.sw<<7], unused=21
  - name: the fields of prf [a3, u#4<<28], unused=16
    given: {a3: 0x1fc1b865bc9903c3, u: [28, 29, 30, 0x9929dcf8cac751c1]}
    run: prf [a3, u#4<<28], unused=16
  - name: the fields of prf [t#1, a7.neg<<21], unused=2
    given: {a7: 0x50b1b3d90031b96a, t: [0x2f3403cf9bc77c9b]}
    run: prf [t#1, a7.neg<<21], unused=2
  - name: the fields of prf [s3, a6<<8], unused=6
    given: {a6: 0xdfcdbe3421f297cf, s3: 0x2f01215d69d21769}
    run: prf [s3, a6<<8], unused=6
  - name: the fields of prf [s5, u#1<<25], unused=19
    given: {s5: 0x124e828c5d01c179, u: [0xff54a7ec047b226d]}
    run: prf [s5, u#1<<25], unused=19
  - name: the fields of prf [x1, t#3<<8], unused=3
    given: {x1: 0x4a175f79cfe73806, t: [24, 25, 0x8fc1ae1160327102]}
    run: prf [x1, t#3<<8], unused=3
  - name: the fields of prf [u#3, s8<<16]
    given: {s8: 0x6b532579e5e883eb, u: [28, 29, 0x5a140589930c3a68]}
    run: prf [u#3, s8<<16]
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcd58db1a3f95ebde, a1: 0x18a7506b1773bbc9}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: 0x54317e0b
  - name: bit 2 inverted
    run: 0x54317e0d
  - name: bit 3 inverted
    run: 0x54317e01
  - name: bit 4 inverted
    run: 0x54317e19
  - name: bit 6 inverted
    run: 0x54317e49
