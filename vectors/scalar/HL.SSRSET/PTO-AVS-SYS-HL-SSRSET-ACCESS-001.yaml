id: PTO-AVS-SYS-HL-SSRSET-ACCESS-001
summary: "HL.SSRSET: directions"
instruction: HL.SSRSET
origin: avs fill, with the model's results
rule: A read-only register cannot be written, nor a write-only one read
breaks: system-register-writable
given: {a0: 1, a1: 2}
expect: {fault: IllegalInstruction}
cases:
- name: TIME
  run: BSTART.SYS FALL; hl.ssrset a0, TIME
- name: CORE_ID
  run: BSTART.SYS FALL; hl.ssrset a0, CORE_ID
- name: VENDOR
  run: BSTART.SYS FALL; hl.ssrset a0, VENDOR
- name: VERSION
  run: BSTART.SYS FALL; hl.ssrset a0, VERSION
- name: CORE_FEATURE
  run: BSTART.SYS FALL; hl.ssrset a0, CORE_FEATURE
- name: THREAD_ID
  run: BSTART.SYS FALL; hl.ssrset a0, THREAD_ID
- name: TILE_CAPACITY
  run: BSTART.SYS FALL; hl.ssrset a0, TILE_CAPACITY
- name: BLOCKNUM
  run: BSTART.SYS FALL; hl.ssrset a0, BLOCKNUM
- name: BLOCKID
  run: BSTART.SYS FALL; hl.ssrset a0, BLOCKID
- name: CYCLE
  run: BSTART.SYS FALL; hl.ssrset a0, CYCLE
- name: IPENDING_ACR1
  run: BSTART.SYS FALL; hl.ssrset a0, IPENDING_ACR1
- name: TOPEI_ACR1
  run: BSTART.SYS FALL; hl.ssrset a0, TOPEI_ACR1
- name: TIMER_TIME_ACR1
  run: BSTART.SYS FALL; hl.ssrset a0, TIMER_TIME_ACR1
- name: DBGID_ACR1
  run: BSTART.SYS FALL; hl.ssrset a0, DBGID_ACR1
