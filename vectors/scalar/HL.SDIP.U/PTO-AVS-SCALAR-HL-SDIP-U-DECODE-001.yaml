id: PTO-AVS-SCALAR-HL-SDIP-U-DECODE-001
summary: "HL.SDIP.U: encoding"
instruction: HL.SDIP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdip.u x2, sp, [a7, 0x4e4b]
    given: {sp: 0x8d614c9de46e03f4, a7: 0xffffffffffffb865, x2: 0x6d9b8ff7d503c7, memory: {0x6b0: cd2177d0117f75ca 95c6970149ac1bba}}
    run: hl.sdip.u x2, sp, [a7, 0x4e4b]
    expect: {memory: {0x6b0: c703d5f78f9b6d00 f4036ee49d4c618d}}
  - name: the fields of hl.sdip.u a6, a1, [u#3, 0x32c5]
    given: {a1: 0x33491684a94faa48, a6: 0xecb91c97d724633c, u: [28, 29, 0xffffffffffffd53b], memory: {0x800: 1d9127b5c5d36abb eb83590702213f2e}}
    run: hl.sdip.u a6, a1, [u#3, 0x32c5]
    expect: {memory: {0x800: 3c6324d7971cb9ec 48aa4fa984164933}}
  - name: the fields of hl.sdip.u a1, u#2, [s7, 0xd818]
    given: {a1: 0x5760aea379a7e324, s7: 0xffffffffffff2cc8, u: [28, 0x43d6edd555ed82a0], memory: {0x4e0: 29381461b9342b8f d5dd1b4f14af4b33}}
    run: hl.sdip.u a1, u#2, [s7, 0xd818]
    expect: {memory: {0x4e0: 24e3a779a3ae6057 a082ed55d5edd643}}
  - name: the fields of hl.sdip.u t#3, x0, [s5, -0x787a]
    given: {s5: 0x82ba, x0: 0xc187c1af594b4b8d, t: [24, 25, 0x16681e309c2a4317], memory: {0xa40: 05c84f71502b3045 7b0a61f828cc47e0}}
    run: hl.sdip.u t#3, x0, [s5, -0x787a]
    expect: {memory: {0xa40: 17432a9c301e6816 8d4b4b59afc187c1}}
  - name: the fields of hl.sdip.u a3, a4, [sp, 0x71b3]
    given: {sp: 0xffffffffffff9915, a3: 0xd290c43f09feb302, a4: 0xe06a216030c00fa0, memory: {0xac8: 81d6c04cf30e5885 3783a1daf3ef7750}}
    run: hl.sdip.u a3, a4, [sp, 0x71b3]
    expect: {memory: {0xac8: 02b3fe093fc490d2 a00fc03060216ae0}}
  - name: the fields of hl.sdip.u a2, a6, [s3, -0x53cc]
    given: {a2: 0x8d5eb8ffc18ef52c, a6: 0x69c24cbb0cf4e9e3, s3: 0x58cc, memory: {0x500: fbd7033763bc8e58 b7c88bc4f954a647}}
    run: hl.sdip.u a2, a6, [s3, -0x53cc]
    expect: {memory: {0x500: 2cf58ec1ffb85e8d e3e9f40cbb4cc269}}
  - name: the fields of hl.sdip.u t#2, t#3, [a3, -0xfe98]
    given: {a3: 0x103f8, t: [24, 0x5d82ec799fe16ae0, 0xb2950c2edbe8b69c], memory: {0x560: 1f382ccd567044fe 9bf02cc214e1ec06}}
    run: hl.sdip.u t#2, t#3, [a3, -0xfe98]
    expect: {memory: {0x560: e06ae19f79ec825d 9cb6e8db2e0c95b2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x52ea6f8aab912075, a1: 0xc6fa830037e89833, a2: 0x46f, memory: {0x468: 931f4be09fe162a1 df8687447fbe85db}}
  cases:
  - name: bit 16 inverted
    run: 0xf2417fd8f8de
  - name: bit 17 inverted
    run: 0xf2417fdbf8de
  - name: bit 18 inverted
    run: 0xf2417fddf8de
  - name: bit 19 inverted
    run: 0xf2417fd1f8de
  - name: bit 20 inverted
    run: 0xf2417fc9f8de
  - name: bit 21 inverted
    run: 0xf2417ff9f8de
  - name: bit 22 inverted
    run: 0xf2417f99f8de
