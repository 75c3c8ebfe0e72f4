id: PTO-AVS-AGU-HL-SH-PCR-ALIAS-001
summary: "HL.SH.PCR: routing, aliasing, nowhere, every code"
instruction: HL.SH.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x78b9684ab3f41cd0], u: [28, 29, 30, 31], memory: {0x8e4: d338}}
    run: hl.sh.pcr t#4, [0x1f9]
    expect: {memory: {0x8e4: d01c}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x61f2ad26ab1cdec4], memory: {0x710: 6744}}
    run: hl.sh.pcr u#4, [0x184]
    expect: {memory: {0x710: c4de}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x918: ed97}}
    run: hl.sh.pcr zero, [0x206]
    expect: {memory: {0x918: 0000}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0x5b3a2de3f80152de, memory: {0x86c: ebbd}}
    run: hl.sh.pcr sp, [0x1db]
    expect: {memory: {0x86c: de52}}
  - name: turn 4
    given: {tpc: 0xffffffffc0000774, a3: 0xc17fd6d80b9e9f90, memory: {0x770: bd25}}
    run: hl.sh.pcr a3, [0xfffffff]
    expect: {memory: {0x770: 909f}}
  - name: turn 5
    given: {tpc: 0x40000664, a4: 0x67911bcca6ff2e5c, memory: {0x664: 3dea}}
    run: hl.sh.pcr a4, [-0x10000000]
    expect: {memory: {0x664: 5c2e}}
  - name: turn 6
    given: {a5: 0x8d7c8106d876c09d, memory: {0x870: 99dd}}
    run: hl.sh.pcr a5, [0x1dc]
    expect: {memory: {0x870: 9dc0}}
  - name: turn 7
    given: {a6: 0x16ef9780f99ea00c, memory: {0x904: ad82}}
    run: hl.sh.pcr a6, [0x201]
    expect: {memory: {0x904: 0ca0}}
  - name: turn 8
    given: {a7: 0xfb9a684e599fc568, memory: {0x468: d95d}}
    run: hl.sh.pcr a7, [218]
    expect: {memory: {0x468: 68c5}}
  - name: turn 9
    given: {ra: 0x7b5466a63bb3d5b6, memory: {0x830: 235f}}
    run: hl.sh.pcr ra, [0x1cc]
    expect: {memory: {0x830: b6d5}}
  - name: turn 10
    given: {s0: 0x8736e3f5873aa5a1, memory: {0x804: 25a3}}
    run: hl.sh.pcr s0, [0x1c1]
    expect: {memory: {0x804: a1a5}}
  - name: turn 11
    given: {s1: 0x8474e2337c5f923f, memory: {0x9cc: b913}}
    run: hl.sh.pcr s1, [0x233]
    expect: {memory: {0x9cc: 3f92}}
  - name: turn 12
    given: {s2: 0x897b3fa19e710f84, memory: {0x7d4: f3c8}}
    run: hl.sh.pcr s2, [0x1b5]
    expect: {memory: {0x7d4: 840f}}
  - name: turn 13
    given: {s3: 0xeba3947744d533ec, memory: {0xa70: 5bdd}}
    run: hl.sh.pcr s3, [0x25c]
    expect: {memory: {0xa70: ec33}}
  - name: turn 14
    given: {s4: 0x2cca4fe3596f5516, memory: {0x4b0: b56a}}
    run: hl.sh.pcr s4, [236]
    expect: {memory: {0x4b0: 1655}}
  - name: turn 15
    given: {s5: 0x4b10287832e278b8, memory: {0x57c: 2f35}}
    run: hl.sh.pcr s5, [0x11f]
    expect: {memory: {0x57c: b878}}
  - name: turn 16
    given: {s6: 0xcb12db222ba79217, memory: {0x6b4: 5309}}
    run: hl.sh.pcr s6, [0x16d]
    expect: {memory: {0x6b4: 1792}}
  - name: turn 17
    given: {s7: 0x61ea9050aa1c42c6, memory: {0x908: 79c4}}
    run: hl.sh.pcr s7, [0x202]
    expect: {memory: {0x908: c642}}
  - name: turn 18
    given: {s8: 0xa44cb9f6bdaf39ff, memory: {0x6d0: 053a}}
    run: hl.sh.pcr s8, [0x174]
    expect: {memory: {0x6d0: ff39}}
  - name: turn 19
    given: {x0: 0x9dcf74c4696e9aab, memory: {0x82c: 577c}}
    run: hl.sh.pcr x0, [0x1cb]
    expect: {memory: {0x82c: ab9a}}
  - name: turn 20
    given: {x1: 0x224957bd0aff4bbd, memory: {0x760: f921}}
    run: hl.sh.pcr x1, [0x198]
    expect: {memory: {0x760: bd4b}}
  - name: turn 21
    given: {x2: 0x12046bc447ba6c4b, memory: {0x5b4: fd39}}
    run: hl.sh.pcr x2, [0x12d]
    expect: {memory: {0x5b4: 4b6c}}
  - name: turn 22
    given: {x3: 0x456ad1321206a8a4, memory: {0x678: 6f57}}
    run: hl.sh.pcr x3, [0x15e]
    expect: {memory: {0x678: a4a8}}
  - name: turn 23
    given: {sp: 0x9535b82245562d12, memory: {0x680: 6d74}}
    run: hl.sh.pcr sp, [0x160]
    expect: {memory: {0x680: 122d}}
  - name: turn 24
    given: {t: [0xd165e3a2b93f1e89], memory: {0x66c: 9d19}}
    run: hl.sh.pcr t#1, [0x15b]
    expect: {memory: {0x66c: 891e}}
  - name: turn 25
    given: {t: [24, 0x1482f57cdb3ba470], memory: {0x958: e9f1}}
    run: hl.sh.pcr t#2, [0x216]
    expect: {memory: {0x958: 70a4}}
  - name: turn 26
    given: {t: [24, 25, 0x61fb0468a152625e], memory: {0x46c: 2748}}
    run: hl.sh.pcr t#3, [219]
    expect: {memory: {0x46c: 5e62}}
  - name: turn 27
    given: {t: [24, 25, 26, 0x5102820ae58405ed], memory: {0x578: 850f}}
    run: hl.sh.pcr t#4, [0x11e]
    expect: {memory: {0x578: ed05}}
  - name: turn 28
    given: {u: [0x7d2ddf24dbd2f00f], memory: {0x818: 33b9}}
    run: hl.sh.pcr u#1, [0x1c6]
    expect: {memory: {0x818: 0ff0}}
  - name: turn 29
    given: {u: [28, 0xa26ddff0ca3f76b4], memory: {0x454: 2f87}}
    run: hl.sh.pcr u#2, [213]
    expect: {memory: {0x454: b476}}
  - name: turn 30
    given: {u: [28, 29, 0x44e4a75a66937cda], memory: {0x664: 0dca}}
    run: hl.sh.pcr u#3, [0x159]
    expect: {memory: {0x664: da7c}}
  - name: turn 31
    given: {u: [28, 29, 30, 0xf1c60c48b6605137], memory: {0x4a8: 05ac}}
    run: hl.sh.pcr u#4, [234]
    expect: {memory: {0x4a8: 3751}}
