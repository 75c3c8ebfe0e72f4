id: AVS-LD-SMIN-HIDDEN-STATE-001
summary: LD.SMIN among system registers and a reservation
instruction: LD.SMIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s4: 0x698, s5: -91, x2: 0x4dfce214c340d902, memory: {0x698: 7a7b730cb9810464}}
run: ld.smin.f [s4], x2, ->s5
expect: {s5: 0x640481b90c737b7a, memory: {0x698: 02d940c314e2fc4d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6044fafa0b05d5b6, GLOBAL_PTR: 0x9f6dcc2f5900fc1f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbed4616b05f833cf, ETEMP_ACR0: 0x3ee4f30815f7625c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
