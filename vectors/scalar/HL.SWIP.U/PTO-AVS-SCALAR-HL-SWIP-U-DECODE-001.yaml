id: PTO-AVS-SCALAR-HL-SWIP-U-DECODE-001
summary: The fixed bits and the fields of HL.SWIP.U
instruction: HL.SWIP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0x8499d97b8ffe0ab3, a0: 0xffffffffffff1f9f, ra: 0x47153800179af465, memory: {0x668: 3fff811a09c6cb18}}
    run: hl.swip.u ra, sp, [a0, 0xe6c9]
    expect: {memory: {0x668: 65f49a17b30afe8f}}
  - name: pattern 2
    given: {a0: 0x5d9, x1: 0x1f86052a80b7e73d, t: [0xdde42f1d1f79263e], memory: {0x7d8: 5fe47efc7f4da22c}}
    run: hl.swip.u x1, t#1, [a0, 0x1ff]
    expect: {memory: {0x7d8: 3de7b7803e26791f}}
  - name: pattern 3
    given: {sp: 0x6762e7769ef559f1, s5: 0xd8bef3f12c32fc2b, u: [28, 29, 30, 0x6902], memory: {0x928: 0de91364a9e5f889}}
    run: hl.swip.u s5, sp, [u#4, -0x5fda]
    expect: {memory: {0x928: 2bfc322cf159f59e}}
  - name: pattern 4
    given: {a4: 0x1363e11b3f50bcad, x0: 0xffffffffffffc95f, u: [0x9b095f3ef300f104], memory: {0x564: a30eab55abd38494}}
    run: hl.swip.u a4, u#1, [x0, 0x3c05]
    expect: {memory: {0x564: adbc503f04f100f3}}
  - name: pattern 5
    given: {a3: 0xc25c, s3: 0x41c7ac6a5bd4cba8, t: [24, 25, 26, 0x9c4fede05d13269f], memory: {0xaec: 29c25028cfbe6f6f}}
    run: hl.swip.u t#4, s3, [a3, -0xb770]
    expect: {memory: {0xaec: 9f26135da8cbd45b}}
  - name: pattern 6
    given: {a6: 0xe62efc44c069b052, x3: 0xdcb79679a1c566dc, t: [0xf452], memory: {0x7a4: e100ea576b24fbd6}}
    run: hl.swip.u a6, x3, [t#1, -0xecae]
    expect: {memory: {0x7a4: 52b069c0dc66c5a1}}
  - name: pattern 7
    given: {a0: 0x4b8d14a98d438b46, a3: 0xdde8effbb57b096a, a7: 0xffffffffffff2608, memory: {0x530: 0ddd5f84ffaee39e}}
    run: hl.swip.u a3, a0, [a7, 0xdf28]
    expect: {memory: {0x530: 6a097bb5468b438d}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5fff315a31af9973, a1: 0xd974bb383fbc3c4e, a2: 0x92f, memory: {0x928: 15640e9c3d6c2910}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xf2416fd8f8de
  - name: bit 17
    run: 0xf2416fdbf8de
  - name: bit 18
    run: 0xf2416fddf8de
  - name: bit 19
    run: 0xf2416fd1f8de
  - name: bit 20
    run: 0xf2416fc9f8de
  - name: bit 21
    run: 0xf2416ff9f8de
  - name: bit 29
    run: 0xf2414fd9f8de
