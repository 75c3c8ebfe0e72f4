id: PTO-AVS-SYS-C-SSRGET-RSVD-001
summary: C.SSRGET refuses every other register
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: C.SSRGET names only registers 0, 1 and 16
breaks: field-not-reserved
given: {t: [7]}
expect: {fault: IllegalInstruction}
cases:
- name: code 2
  run: BSTART.SYS FALL; 0x80ac
- name: code 3
  run: BSTART.SYS FALL; 0x80ec
- name: code 4
  run: BSTART.SYS FALL; 0x812c
- name: code 5
  run: BSTART.SYS FALL; 0x816c
- name: code 6
  run: BSTART.SYS FALL; 0x81ac
- name: code 7
  run: BSTART.SYS FALL; 0x81ec
- name: code 8
  run: BSTART.SYS FALL; 0x822c
- name: code 9
  run: BSTART.SYS FALL; 0x826c
- name: code 10
  run: BSTART.SYS FALL; 0x82ac
- name: code 11
  run: BSTART.SYS FALL; 0x82ec
- name: code 12
  run: BSTART.SYS FALL; 0x832c
- name: code 13
  run: BSTART.SYS FALL; 0x836c
- name: code 14
  run: BSTART.SYS FALL; 0x83ac
- name: code 15
  run: BSTART.SYS FALL; 0x83ec
- name: code 17
  run: BSTART.SYS FALL; 0x846c
- name: code 18
  run: BSTART.SYS FALL; 0x84ac
- name: code 19
  run: BSTART.SYS FALL; 0x84ec
- name: code 20
  run: BSTART.SYS FALL; 0x852c
- name: code 21
  run: BSTART.SYS FALL; 0x856c
- name: code 22
  run: BSTART.SYS FALL; 0x85ac
- name: code 23
  run: BSTART.SYS FALL; 0x85ec
- name: code 24
  run: BSTART.SYS FALL; 0x862c
- name: code 25
  run: BSTART.SYS FALL; 0x866c
- name: code 26
  run: BSTART.SYS FALL; 0x86ac
- name: code 27
  run: BSTART.SYS FALL; 0x86ec
- name: code 28
  run: BSTART.SYS FALL; 0x872c
- name: code 29
  run: BSTART.SYS FALL; 0x876c
- name: code 30
  run: BSTART.SYS FALL; 0x87ac
- name: code 31
  run: BSTART.SYS FALL; 0x87ec
