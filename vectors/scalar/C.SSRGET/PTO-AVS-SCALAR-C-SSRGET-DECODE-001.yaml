id: PTO-AVS-SCALAR-C-SSRGET-DECODE-001
summary: "C.SSRGET: encoding"
instruction: C.SSRGET
origin: avs fill, with the model's results
given: {x3: 0x7abc0b6f1ca65b53}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.ssrget THREAD_PTR, ->t
    given: {x3: 0x75afaef23aaa4643}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; c.ssrget THREAD_PTR, ->t
    expect: {t: [0x75afaef23aaa4643]}
  - name: the fields of c.ssrget GLOBAL_PTR, ->t
    given: {x3: 0x4dd3b14fcbf5994c}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; c.ssrget GLOBAL_PTR, ->t
    expect: {t: [0x4dd3b14fcbf5994c]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 11 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x886c
  - name: bit 12 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x906c
  - name: bit 13 inverted
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0xa06c
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: SSRID of 2
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x80ac
  - name: SSRID of 3
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x80ec
  - name: SSRID of 4
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x812c
  - name: SSRID of 5
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x816c
  - name: SSRID of 6
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x81ac
  - name: SSRID of 7
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x81ec
  - name: SSRID of 8
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x822c
  - name: SSRID of 9
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x826c
  - name: SSRID of 10
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x82ac
  - name: SSRID of 11
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x82ec
  - name: SSRID of 12
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x832c
  - name: SSRID of 13
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x836c
  - name: SSRID of 14
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x83ac
  - name: SSRID of 15
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x83ec
  - name: SSRID of 17
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x846c
  - name: SSRID of 18
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x84ac
  - name: SSRID of 19
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x84ec
  - name: SSRID of 20
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x852c
  - name: SSRID of 21
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x856c
  - name: SSRID of 22
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x85ac
  - name: SSRID of 23
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x85ec
  - name: SSRID of 24
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x862c
  - name: SSRID of 25
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x866c
  - name: SSRID of 26
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x86ac
  - name: SSRID of 27
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x86ec
  - name: SSRID of 28
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x872c
  - name: SSRID of 29
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x876c
  - name: SSRID of 30
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x87ac
  - name: SSRID of 31
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x87ec
