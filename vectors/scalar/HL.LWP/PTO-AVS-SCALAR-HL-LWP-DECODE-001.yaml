id: PTO-AVS-SCALAR-HL-LWP-DECODE-001
summary: "HL.LWP: encoding"
instruction: HL.LWP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwp [a0, a2<<13], ->a7, s4
    given: {a0: 0xe748, a2: -7, a7: -91, s4: -91, memory: {0x748: 5d8e465b2596fc1a}}
    run: hl.lwp [a0, a2<<13], ->a7, s4
    expect: {a7: 0x5b468e5d, s4: 0x1afc9625}
  - name: the fields of hl.lwp [a0, x3.neg], ->s3, a2
    given: {a0: 0x7e3, a2: -91, s3: -91, x3: 15, memory: {0x7d4: 47a2e12cbb420a14}}
    run: hl.lwp [a0, x3.neg], ->s3, a2
    expect: {a2: 0x140a42bb, s3: 0x2ce1a247}
  - name: the fields of hl.lwp [u#3, t#1.neg<<6], ->s7, a7
    given: {a7: -91, s7: -91, t: [1], u: [28, 29, 0x9e4], memory: {0x9a4: 078d368453b032de}}
    run: hl.lwp [u#3, t#1.neg<<6], ->s7, a7
    expect: {a7: 0xffffffffde32b053, s7: 0xffffffff84368d07}
  - name: the fields of hl.lwp [a7, t#3<<28], ->s5, a0
    given: {a0: -91, a7: 0x30000530, s5: -91, t: [24, 25, -3], memory: {0x530: d920523b6f8a46b2}}
    run: hl.lwp [a7, t#3<<28], ->s5, a0
    expect: {a0: 0xffffffffb2468a6f, s5: 0x3b5220d9}
  - name: the fields of hl.lwp [u#2, a5.uw<<1], ->sp, s6
    given: {sp: -91, a5: -11, s6: -91, u: [28, 0xfffffffe0000063a], memory: {0x624: db572caae9578f06}}
    run: hl.lwp [u#2, a5.uw<<1], ->sp, s6
    expect: {sp: 0xffffffffaa2c57db, s6: 0x68f57e9}
  - name: the fields of hl.lwp [a3, a6.sw<<18], ->s2, discard26
    given: {a3: 0xffffffffffc808d0, a6: 14, s2: -91, memory: {0x8d0: 53c53f9a830a9b5d}}
    run: hl.lwp [a3, a6.sw<<18], ->s2, discard26
    expect: {s2: 0xffffffff9a3fc553}
  - name: the fields of hl.lwp [s5, sp<<27], ->x2, x0
    given: {sp: -8, s5: 0x4000054c, x0: -91, x2: -91, memory: {0x54c: ff8697670b2de735}}
    run: hl.lwp [s5, sp<<27], ->x2, x0
    expect: {x0: 0x35e72d0b, x2: 0x679786ff}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x947, a1: -3, a2: -91, a3: -91, memory: {0x944: 295b9de165134819}}
  cases:
  - name: bit 4 inverted
    run: 0x00312209280e
  - name: bit 6 inverted
    run: 0x00312209285e
  - name: bit 7 inverted
    run: 0x00312209289e
  - name: bit 8 inverted
    run: 0x00312209291e
  - name: bit 9 inverted
    run: 0x003122092a1e
  - name: bit 10 inverted
    run: 0x003122092c1e
  - name: bit 16 inverted
    run: 0x00312208281e
  - name: bit 17 inverted
    run: 0x0031220b281e
  - name: bit 19 inverted
    run: 0x00312201281e
  - name: bit 22 inverted
    run: 0x00312249281e
