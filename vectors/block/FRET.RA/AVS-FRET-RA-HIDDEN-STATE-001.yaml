id: AVS-FRET-RA-HIDDEN-STATE-001
summary: FRET.RA among system registers and a reservation
instruction: FRET.RA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0xffffffffffffdde0, memory: {0x7b8: 3400000000000000 3f00000000000000 0700000000000000 b600000000000000 6c0a000000000000 e900000000000000 d500000000000000 de7649449a4b3147 9ae554bfca07564c}}
run: setret 0x480, ->ra; FRET.RA [a4 ~ s2], sp!, 0x2a20
expect: {tpc: 0xa00, sp: 0x800, a4: 0x4c5607cabf54e59a, a5: 0x47314b9a444976de, a6: 0xd5, a7: 0xe9, ra: 0xa6c, s0: 0xb6, s1: 7, s2: 63}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf4b9fce551c54a86, GLOBAL_PTR: 0xee3b55fc8d5d4435}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1080cc21de2d4e4b, ETEMP_ACR0: 0x4ab90617990c822, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
