id: PTO-AVS-SYS-C-SSRGET-RSVD-001
summary: "C.SSRGET: encoding"
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {x3: 0x5191b8a121476e15}
expect: {fault: IllegalInstruction}
cases:
- name: SSRID of 2
  run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x80ac
- name: SSRID of 6
  run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x81ac
- name: SSRID of 11
  run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x82ec
- name: SSRID of 17
  run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x846c
- name: SSRID of 22
  run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x85ac
- name: SSRID of 27
  run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; 0x86ec
